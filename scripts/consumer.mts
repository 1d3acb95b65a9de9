// A user's program, which check-install.mjs compiles and runs against the installed package.
import { fit, type FitOptions } from "tenor-lang";

const options: FitOptions = { chains: 2, threads: 2, draws: 100, warmup: 100 };
const { summary } = await fit("dns", options);
console.log(JSON.stringify(Object.keys(summary.parameters)));

// @ts-expect-error This compiles only if the declarations have lost their types.
export const wrong: string = summary.sample.dates;
