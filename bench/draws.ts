import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { diagnose } from "../packages/inference/src/diagnostics/diagnose";

/** Each param's chains, by name. */
export type Draws = Map<string, Float64Array[]>;

export interface Efficiency {
  bulkPerSecond: number;
  tailPerSecond: number;
  /** The param of least bulk ESS. */
  slowest: string;
  maxRhat: number;
  cpuSeconds: number;
  /** CPU time from nothing to convergence. */
  coldSeconds?: number;
}

/** A file without a `chain` column is one chain. Chains are cut to the shortest. */
export function readDraws(path: string): Draws {
  const [names, ...rows]: string[][] = parse(readFileSync(path));
  const chainAt = names.indexOf("chain");
  const ids = [...new Set(rows.map((row) => row[chainAt]))];
  const chains = ids.map((id) => rows.filter((row) => row[chainAt] === id));
  const length = Math.min(...chains.map((chain) => chain.length));
  const column = (at: number): Float64Array[] =>
    chains.map((chain) => Float64Array.from(chain.slice(-length), (row) => Number(row[at])));
  const draws = new Map(names.map((name, at) => [name, column(at)]));
  draws.delete("chain");
  draws.delete("draw");
  return draws;
}

/** Every sampler is judged from its draws, by this one estimator. */
export function efficiency(draws: Draws, cpuSeconds: number): Efficiency {
  const params = [...draws].map(([name, chains]) => ({ name, ...diagnose(chains) }));
  const bulk = Math.min(...params.map((param) => param.ess_bulk));
  const slowest = params.find((param) => param.ess_bulk === bulk);
  if (!slowest) throw new Error("the draws are too few, or constant; give more --seconds");
  return {
    bulkPerSecond: bulk / cpuSeconds,
    tailPerSecond: Math.min(...params.map((param) => param.ess_tail)) / cpuSeconds,
    slowest: slowest.name,
    maxRhat: Math.max(...params.map((param) => param.rhat)),
    cpuSeconds,
  };
}
