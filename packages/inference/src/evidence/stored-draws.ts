import { range } from "../collections";
import type { Compiled } from "../compile";
import { REGIMES, STATES } from "../graph/node";
import { clearestKey, relabel } from "../paths/relabel";
import type { Posterior } from "../results/posterior";
import type { Path } from "../sampling/jobs";
import { exchangeableDims } from "./exchangeable";

/** What the evidence needs of a run. All of it is in the run's documented files. */
export type Fitted = Pick<Posterior, "draws" | "paths"> & {
  summary: Pick<Posterior["summary"], "converged" | "draws">;
};

/** A draw as a chain's arrays would hold it. */
export interface StoredDraw {
  params: Float64Array;
  path?: Path;
}

/** Each chain's draws in two halves, so that a proposal is never judged by the draws that shaped it. */
export interface Halves {
  fitting: StoredDraw[][];
  bridging: StoredDraw[][];
  /** For each symmetry, the params that increase in every draw. */
  keys: number[][];
  /** How many such ordered regions there are, all of one mass. */
  labellings: number;
}

/** Draws beyond this many, over all chains, are thinned away. */
const MOST_DRAWS = 16_000;
const PROBES = 32;

/** Whether the stored paths hold all the latent cells; they lack the blanks of an `mvnormal` observation. */
export function pathsAreWhole({ graph }: Compiled): boolean {
  return graph.latent.every(({ column }) => column < graph.template.expanded.stateCells.length);
}

function pathAt(
  { graph, program }: Compiled,
  { names, dates, values }: Fitted["paths"],
  at: number,
): Path {
  const { [STATES]: width, [REGIMES]: chains } = program.code.layout.series;
  const stored = Math.min(width, graph.template.expanded.stateCells.length);
  const states = new Float64Array(program.rows * width);
  const regimes = new Float64Array(program.rows * chains).fill(1);
  for (let date = 0; date < dates.length; date++) {
    const [t, row] = [program.dates.from + date, (at * dates.length + date) * names.length];
    // A series is NaN before it begins.
    for (let i = 0; i < stored; i++) states[t * width + i] = values[row + i] || 0;
    for (let i = 0; i < chains; i++) {
      regimes[t * chains + i] = values[row + names.length - chains + i] || 1;
    }
  }
  return { states, regimes };
}

function readChains(compiled: Compiled, { draws, paths, summary }: Fitted): StoredDraw[][] {
  const columns = compiled.graph.template.expanded.paramCells.map((name) =>
    draws.names.indexOf(name),
  );
  const stride = Math.ceil((summary.draws * draws.chains.length) / MOST_DRAWS);
  const kept = compiled.plan.isLinear ? [] : paths.index;
  const places = new Map(kept.map(({ chain, draw }, at) => [`${chain - 1} ${draw - 1}`, at]));
  return draws.chains.map((table, chain) =>
    range(summary.draws).flatMap((row) => {
      const at = places.get(`${chain} ${row}`);
      if (at === undefined && (row + 1) % stride !== 0) return [];
      const params = Float64Array.from(columns, (i) => table[row * draws.names.length + i]);
      return [{ params, path: at === undefined ? undefined : pathAt(compiled, paths, at) }];
    }),
  );
}

/** Reads a run's draws, and relabels them into one ordered region. */
export function readHalves(compiled: Compiled, fitted: Fitted): Halves {
  const chains = readChains(compiled, fitted);
  const middle = Math.floor(chains[0].length / 2);
  const early = chains.flatMap((chain) => chain.slice(0, middle).map(({ params }) => params));
  const { symmetries: ofRegimes, labels } = compiled.program;
  const symmetries = [...ofRegimes, ...exchangeableDims(compiled, spaced(early, PROBES))];
  const keys = symmetries.map((symmetry) => clearestKey(symmetry, early));
  const ordered = chains.map((chain) =>
    chain.map(({ params, path }): StoredDraw => {
      const draw = { params, regimes: path?.regimes ?? new Float64Array(0) };
      const named = relabel(symmetries, keys, draw, labels.length);
      return { params: named.params, path: path && { ...path, regimes: named.regimes } };
    }),
  );
  return {
    fitting: ordered.map((chain) => chain.slice(0, middle)),
    bridging: ordered.map((chain) => chain.slice(middle)),
    keys,
    labellings: symmetries.reduce((count, { permutations }) => count * permutations.length, 1),
  };
}

/** At most `count` of the items, evenly spaced. */
export function spaced<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  return range(count).map((i) => items[Math.floor((i * items.length) / count)]);
}
