import type { Model } from "@tenor/dsl";
import {
  compile,
  type Dataset,
  DEFAULT_SETTINGS,
  inProcessRunner,
  samplePosterior,
  type Values,
} from "@tenor/inference";
import { range } from "../packages/inference/src/collections";
import { logMass } from "../packages/inference/src/numerics/mass";

/** Far fewer than a converged run's effective size, so that they are nearly independent. */
const DRAWS_RANKED = 99;
const LEAST_EXPECTED_IN_A_BIN = 5;
/** The chance that a right sampler fails, over all params together. */
const LEVEL = 0.01;

export interface Ranks {
  converged: boolean;
  /** For each param's cell, how many of the draws lie below its true value. */
  ranks: Map<string, number>;
}

export async function rankTruth(
  model: Model,
  dataset: Dataset,
  truth: Values,
  seed: number,
): Promise<Ranks> {
  const compiled = compile(model, dataset);
  const host = { runner: inProcessRunner(compiled.program), cpuSeconds: () => 0 };
  const { summary, draws } = await samplePosterior(
    compiled,
    { ...DEFAULT_SETTINGS, seed, maxTime: 60 },
    host,
  );
  const kept = range(DRAWS_RANKED).map((i) =>
    Math.floor((i * summary.chains * summary.draws) / DRAWS_RANKED),
  );
  const { params, paramCells } = compiled.graph.template.expanded;
  const ranks = new Map<string, number>();
  for (const { name, cellNames } of params) {
    const values = [truth[name]].flat(cellNames.length + 2) as number[];
    cellNames.forEach((cell, i) => {
      if (!paramCells.includes(cell)) return;
      const column = draws.names.indexOf(cell);
      const drawAt = (k: number): number =>
        draws.chains[Math.floor(k / summary.draws)][
          (k % summary.draws) * draws.names.length + column
        ];
      ranks.set(cell, kept.filter((k) => drawAt(k) < values[i]).length);
    });
  }
  return { converged: summary.converged, ranks };
}

/** Prints Pearson's chi-square of each param's ranks, and returns whether all look uniform. */
export function printCalibration(results: Ranks[], runs: number): boolean {
  const bins = [10, 5, 4, 2].find((count) => results.length >= count * LEAST_EXPECTED_IN_A_BIN);
  if (!bins) {
    console.error(
      `${results.length} fitted runs are too few; the test needs ${2 * LEAST_EXPECTED_IN_A_BIN}.`,
    );
    return false;
  }
  const expected = results.length / bins;
  const rows = [...results[0].ranks.keys()].map((param) => {
    const counts = range(bins).map(() => 0);
    for (const { ranks } of results)
      counts[Math.floor((ranks.get(param)! * bins) / (DRAWS_RANKED + 1))]++;
    const chiSquare = counts.reduce(
      (total, count) => total + (count - expected) ** 2 / expected,
      0,
    );
    const p = Math.exp(logMass("gamma", [(bins - 1) / 2, 0.5], chiSquare, Infinity));
    return {
      param,
      ranks: counts.join(" "),
      "chi-square": Number(chiSquare.toFixed(1)),
      p: Number(p.toPrecision(2)),
    };
  });
  console.table(rows);
  const unconverged = results.filter(({ converged }) => !converged).length;
  console.log(
    `${runs} runs: ${runs - results.length} refused, ${unconverged} not converged (and counted).`,
  );
  const failed = rows.filter(({ p }) => p < LEVEL / rows.length).map(({ param }) => param);
  console.log(
    failed.length > 0
      ? `The ranks of ${failed.join(", ")} are not uniform.`
      : `No param departs from uniform ranks at the joint level ${LEVEL}.`,
  );
  return failed.length === 0;
}
