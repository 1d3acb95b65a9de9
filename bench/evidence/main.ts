// The checks of the evidence that take too long for CI.
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Evidence } from "@tenor/inference";
import { EVIDENCE_METHODS } from "@tenor/inference/evidence-settings";
import { range } from "../../packages/inference/src/collections";
import { mean, variance } from "../../packages/inference/src/diagnostics/moments";
import { BUILT_COMMAND, measureFit } from "../measure-fit";
import { dataFlags, declaresSeries, PANELS } from "../panels";
import { printMachine } from "../report";
import { asTyped, run, runScript } from "../run";
import { CLASSES, fitter, ONE_REGIME, simulated, TWO_REGIMES } from "./small-models";

const USAGE = `usage: npm run bench:evidence -- honesty [--seeds N]
       npm run bench:evidence -- regimes [--seeds N]
       npm run bench:evidence -- library DATA_FOLDER ${Object.keys(PANELS).join("|")} MODEL...`;
const DATES = 60;

function describe(all: Evidence[]): string {
  const logs = all.map((one) => one.log_evidence);
  const [spread, se] = [Math.sqrt(variance(logs)), Math.sqrt(mean(all.map((one) => one.se ** 2)))];
  const trusted = all.filter((one) => one.trusted).length;
  return `mean ${mean(logs).toFixed(3)}, sd ${spread.toFixed(4)}, se ${se.toFixed(4)}, ratio ${(spread / se).toFixed(2)}, ${trusted} trusted`;
}

const shown = ({ log_evidence, se, trusted }: Evidence): string =>
  `${log_evidence.toFixed(2)} ± ${se.toFixed(2)}${trusted ? "" : " (not trusted)"}`;

/** The spread of the estimates over seeds, beside their standard error. */
async function honesty(scratch: string, seeds: number[]): Promise<void> {
  for (const [name, one] of Object.entries(CLASSES)) {
    const fit = fitter(one, await simulated(scratch, one, DATES, 1));
    const first = await fit(0);
    const [refitted, reweighed]: Evidence[][] = [[], []];
    for (const seed of seeds) {
      refitted.push(await (await fit(seed))());
      reweighed.push(await first({ seed }));
    }
    console.log(`${name} (${refitted[0].likelihood})`);
    console.log(`  a fit for each seed: ${describe(refitted)}`);
    console.log(`  one fit: ${describe(reweighed)}`);
  }
}

/** The log Bayes factor of two regimes against one, on data from each. */
async function regimes(scratch: string, seeds: number[]): Promise<void> {
  for (const [name, truth] of Object.entries({ one: ONE_REGIME, two: TWO_REGIMES })) {
    for (const seed of seeds) {
      const file = await simulated(scratch, truth, 2 * DATES, seed);
      const one = await (await fitter(ONE_REGIME, file)(seed))();
      const two = await (await fitter(TWO_REGIMES, file)(seed))();
      const log_evidence = two.log_evidence - one.log_evidence;
      const factor = {
        ...two,
        log_evidence,
        se: Math.hypot(one.se, two.se),
        trusted: one.trusted && two.trusted,
      };
      console.log(`data from ${name}, seed ${seed}: ${shown(factor)}`);
    }
  }
}

/** Each method's estimate and time, under default settings. */
function library(scratch: string, [folder, panel, ...models]: string[]): void {
  if (!Object.hasOwn(PANELS, panel) || models.length === 0) throw new Error(USAGE);
  for (const [i, model] of models.entries()) {
    const out = join(scratch, String(i));
    const data = dataFlags(PANELS[panel], asTyped(folder), declaresSeries(model));
    const { wallSeconds } = measureFit(BUILT_COMMAND, [model, ...data, "--out", out]);
    console.log(`${model}: fitted in ${wallSeconds.toFixed(1)} s`);
    for (const method of EVIDENCE_METHODS) {
      const args = [BUILT_COMMAND, "evidence", out, "--method", method, "--json"];
      const { result, wallSeconds } = run<Evidence>(process.execPath, args, [0, 3]);
      const figure = result.log_evidence === null ? "no estimate" : shown(result);
      console.log(`  ${method} (${result.likelihood}): ${figure} in ${wallSeconds.toFixed(1)} s`);
    }
  }
}

await runScript((scratch) => {
  const { values, positionals } = parseArgs({
    options: { seeds: { type: "string", default: "20" } },
    allowPositionals: true,
  });
  const [check, ...rest] = positionals;
  const count = Number(values.seeds);
  if (!(Number.isInteger(count) && count > 1)) throw new Error(USAGE);
  printMachine();
  if (check === "honesty") return honesty(scratch, range(count, 1));
  if (check === "regimes") return regimes(scratch, range(count, 1));
  if (check === "library") return library(scratch, rest);
  throw new Error(USAGE);
});
