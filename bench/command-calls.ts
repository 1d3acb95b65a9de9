// What bench/commands.ts times. One call serves the command line and the API alike.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type * as Tenor from "../packages/cli/src/index";

export type Api = typeof Tenor;

export interface Call {
  command: string;
  /** The API's function, if it has another name. */
  method?: keyof Api;
  input?: string | string[];
  options?: Record<string, unknown>;
}

const STABLE = [
  [0.9, 0, 0],
  [0, 0.9, 0],
  [0, 0, 0.9],
];
const VASICEK = { kappa: 0.2, theta: 6, v: 1, x: [4] };

export function commandLine({ command, input = [], options = {} }: Call): string[] {
  const flags = Object.entries(options).map(
    ([name, value]) =>
      `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}=${value}`,
  );
  return [command, ...[input].flat(), ...flags];
}

function losses(rows: number, models: number): string {
  const line = (cell: (model: number) => unknown): string =>
    Array.from({ length: models }, (_, model) => cell(model)).join();
  const body = Array.from({ length: rows }, (_, t) =>
    line((model) => Math.sin(t * t * (model + 1)) ** 2),
  );
  return [line((model) => `m${model}`), ...body].join("\n");
}

/**
 * Without a panel, the bundled sample under default settings. On a large one the fit is cut short and `facts`
 * simulates a tenth as much, and the commands that are only many fits or likelihoods are left out.
 * Each call is made afresh, as a command will not write over its last output.
 */
export async function workloads(api: Api, folder: string, panel?: string): Promise<(() => Call)[]> {
  mkdirSync(folder);
  let files = 0;
  const fresh = (extension = ""): string => join(folder, `${files++}${extension}`);
  const fileOf = (text: string, extension: string): string => {
    const path = fresh(extension);
    writeFileSync(path, text);
    return path;
  };
  const data = panel ? { data: [panel] } : {};
  const fitting = { ...data, ...(panel && { chains: 2, draws: 100, warmup: 100 }) };
  const { dates } = await api.describeData(data);
  const { params } = await api.simulate("dns", { ...data, dates: 1 });
  const at = fileOf(JSON.stringify({ ...params, A: STABLE }), ".json");
  const curveAt = fileOf(JSON.stringify(VASICEK), ".json");
  const atMaturities = Array.from({ length: panel ? 360 : 10 }, (_, i) => `${i + 1}M`);
  const lossFile = fileOf(panel ? losses(2000, 20) : losses(120, 5), ".csv");
  const model = await api.newModel(panel ? "mdns-p-macro-end" : "dns");
  const run = fresh();
  await api.fit("dns", { ...fitting, out: run });

  const calls: (() => Call)[] = [
    () => ({ command: "fmt", method: "format", input: fileOf(model, ".tenor") }),
    () => ({ command: "check", input: "dns", options: data }),
    () => ({ command: "explain", input: "dns", options: data }),
    () => ({ command: "data", method: "describeData", options: data }),
    () => ({
      command: "simulate",
      input: "dns",
      options: { ...data, dates, at, out: fresh(".csv") },
    }),
    () => ({ command: "loglik", input: "dns", options: { ...data, at } }),
    () => ({ command: "price", input: "vasicek", options: { at: curveAt, atMaturities } }),
    () => ({ command: "fit", input: "dns", options: { ...fitting, out: fresh() } }),
    () => ({ command: "forecast", input: run, options: { horizon: 12 } }),
    () => ({ command: "curve", input: run }),
    () => ({ command: "responses", input: run }),
    () => ({ command: "facts", input: run, options: panel ? { simulations: 100 } : {} }),
    () => ({ command: "mcs", input: lossFile }),
    () => ({ command: "report", input: run, options: { out: fresh(".html") } }),
  ];
  const ofSmall: (() => Call)[] = [
    () => ({ command: "models", method: "listModels" }),
    // A new seed each time, as a run keeps its evidence.
    () => ({ command: "evidence", input: run, options: { seed: files++ } }),
    () => ({ command: "compare", input: ["dns", "dns-independent"], options: { out: fresh() } }),
    () => ({
      command: "backtest",
      input: ["dns"],
      options: { last: 4, horizons: [1], out: fresh() },
    }),
  ];
  return panel ? calls : [...calls, ...ofSmall];
}
