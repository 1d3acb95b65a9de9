// Fits library models to each panel under default settings, one at a time.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { BUILT_COMMAND, measureFit, type MeasuredFit } from "./measure-fit";
import { dataFlags, declaresSeries, PANELS } from "./panels";
import { printMachine, printTable } from "./report";
import { asTyped, run, runScript } from "./run";

const USAGE =
  "usage: npm run bench:library -- DATA_FOLDER [--models a,b] " +
  `[--panels ${Object.keys(PANELS)}] [--seed N] [--max-time S] [--command PATH/tenor.js]`;
const PANELS_WITH_MACRO_SERIES = ["us", "fama-bliss", "brazil"];
const BASIS_POINTS_IN_PERCENT = 100;

const COLUMNS: Record<string, (fit: MeasuredFit) => string> = {
  seconds: ({ wallSeconds }) => wallSeconds.toFixed(1),
  "CPU s": ({ cpuSeconds }) => cpuSeconds.toFixed(0),
  "peak MB": ({ peakMegabytes }) => peakMegabytes.toFixed(0),
  converged: ({ converged }) => (converged ? "yes" : "no"),
  "largest R-hat": (fit) => Math.max(...diagnostics(fit, "rhat")).toFixed(3),
  "least ESS": (fit) => Math.min(...diagnostics(fit, "ess_bulk", "ess_tail")).toFixed(0),
  "diverged, %": ({ divergences, chains, draws, thin }) =>
    ((100 * divergences) / (chains * draws * thin)).toFixed(2),
  "RMSE, bp": (fit) => (BASIS_POINTS_IN_PERCENT * yieldRmse(fit)).toFixed(1),
  "sigma, bp": ({ parameters: { sigma } }) =>
    sigma ? (BASIS_POINTS_IN_PERCENT * sigma.mean!).toFixed(2) : "",
};

function diagnostics(fit: MeasuredFit, ...keys: ("rhat" | "ess_bulk" | "ess_tail")[]): number[] {
  return Object.values(fit.parameters).flatMap((param) => keys.map((key) => param[key] ?? NaN));
}

/** Each maturity weighs the same. */
function yieldRmse({ fit }: MeasuredFit): number {
  const yields = fit.filter(({ maturity }) => maturity !== undefined);
  return Math.hypot(...yields.map(({ rmse }) => rmse)) / Math.sqrt(yields.length);
}

function paperModels(command: string): string[] {
  const { result } = run<{ models: { name: string }[] }>(process.execPath, [
    command,
    "models",
    "--json",
  ]);
  return result.models.map(({ name }) => name).filter((name) => name.startsWith("mdns"));
}

function readArguments(): {
  command: string;
  folder: string;
  models: string[];
  panels: string[];
  settings: string[];
} {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    options: { models: text, panels: text, command: text, seed: text, "max-time": text },
    allowPositionals: true,
  });
  const { models, panels, command: path, ...settings } = values;
  const chosen = panels?.split(",") ?? PANELS_WITH_MACRO_SERIES;
  if (positionals.length !== 1 || !chosen.every((name) => Object.hasOwn(PANELS, name)))
    throw new Error(USAGE);
  const command = path ? asTyped(path) : BUILT_COMMAND;
  return {
    command,
    folder: asTyped(positionals[0]),
    models: models?.split(",") ?? paperModels(command),
    panels: chosen,
    settings: Object.entries(settings).map(([name, value]) => `--${name}=${value}`),
  };
}

async function main(scratch: string): Promise<void> {
  const { command, folder, models, panels, settings } = readArguments();
  const cases = models.flatMap((model) => {
    const withMacro = declaresSeries(model);
    return panels.map((panel) => ({
      model,
      panel,
      data: dataFlags(PANELS[panel], folder, withMacro),
    }));
  });
  const out = join(scratch, "run");
  const rows: string[][] = [];
  printMachine();
  for (const { model, panel, data } of cases) {
    try {
      const fit = measureFit(command, [model, ...data, ...settings, "--out", out]);
      const cells = Object.values(COLUMNS).map((show) => show(fit));
      const facts = Object.keys(COLUMNS).map((heading, i) => `${heading}: ${cells[i]}`);
      console.error(`${model} on ${panel}: ${facts.join("; ")}`);
      rows.push([model, panel, ...cells]);
    } catch (error) {
      // A fit that fails does not cost the others.
      console.error((error as Error).message);
      rows.push([model, panel, ...Object.keys(COLUMNS).map(() => "failed")]);
      process.exitCode = 1;
    }
    rmSync(out, { recursive: true, force: true });
  }
  await printTable(["model", "panel"], Object.keys(COLUMNS), rows);
}

await runScript(main);
