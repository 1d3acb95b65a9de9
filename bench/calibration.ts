// Simulation-based calibration (Talts, Betancourt, Simpson, Vehtari and Gelman 2018): where params
// are drawn from the prior and data from the model, a right sampler ranks the truth uniformly.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { InputError, type Model } from "@tenor/dsl";
import { type Dataset, simulate } from "@tenor/inference";
import { prepare } from "../packages/cli/src/api/prepare";
import { printCalibration, rankTruth, type Ranks } from "./ranks";

const USAGE =
  "usage: npm run calibrate -- MODEL [--data FILE]... [--set NAME=VALUE]... [--runs N] [--dates N] [--seed N]";

function readArguments(): {
  model: Model;
  dataset: Dataset;
  runs: number;
  dates: number;
  seed: number;
} {
  const { values, positionals } = parseArgs({
    options: {
      data: { type: "string", multiple: true },
      set: { type: "string", multiple: true, default: [] },
      runs: { type: "string", default: "200" },
      dates: { type: "string", default: "24" },
      seed: { type: "string", default: "1" },
    },
    allowPositionals: true,
  });
  const [runs, dates, seed] = [values.runs, values.dates, values.seed].map(Number);
  const counts = [runs, dates, seed].every((count) => Number.isSafeInteger(count) && count > 0);
  if (positionals.length !== 1 || !counts) throw new InputError(USAGE);
  const set = Object.fromEntries(values.set.map((pair) => pair.split(/=(.*)/s)));
  // npm runs scripts from the root; paths are meant from where it was called.
  process.chdir(resolve(process.env.INIT_CWD ?? "."));
  const { model, dataset } = prepare(
    positionals[0],
    { data: values.data, set },
    { allowAbsent: true },
  );
  return { model, dataset, runs, dates, seed };
}

/** The dataset's calendar and maturities, with simulated values in place of its own. */
function withSimulated(dataset: Dataset, { firstRow, data }: ReturnType<typeof simulate>): Dataset {
  const bindings = new Map(dataset.bindings);
  for (const [name, simulated] of data) {
    const binding = bindings.get(name)!;
    const columns = binding.columns.map(({ header }, i) => {
      const rows = { from: firstRow, to: firstRow + simulated[i].length };
      if (rows.to > dataset.dates.length)
        throw new InputError("--dates is more than the data have.");
      const values = new Float64Array(dataset.dates.length).fill(NaN);
      values.set(simulated[i], firstRow);
      return { header, values, rows };
    });
    bindings.set(name, { ...binding, columns });
  }
  return { ...dataset, bindings };
}

async function main(): Promise<void> {
  const { model, dataset, runs, dates, seed } = readArguments();
  if (model.sources.some(({ text }) => /\bsample_(mean|sd)\(/.test(text))) {
    console.error(
      "Note: `sample_mean` and `sample_sd` make the prior follow the data, which can bend the ranks.",
    );
  }
  const results: Ranks[] = [];
  for (let run = 0; run < runs; run++) {
    const runSeed = (seed - 1) * runs + run;
    const simulation = simulate(model, dataset, { dates, seed: runSeed });
    try {
      results.push(
        await rankTruth(model, withSimulated(dataset, simulation), simulation.params, runSeed),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`Run ${run + 1} was refused: ${error.message}`);
    }
  }
  if (!printCalibration(results, runs)) process.exitCode = 1;
}

try {
  await main();
} catch (error) {
  const isUsage =
    error instanceof InputError || (error as { code?: string }).code?.startsWith("ERR_PARSE_ARGS");
  if (!isUsage) throw error;
  console.error((error as Error).message);
  process.exitCode = 2;
}
