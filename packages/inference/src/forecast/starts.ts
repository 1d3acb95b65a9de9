import { range } from "../collections";
import type { Compiled } from "../compile";
import { interpreter } from "../graph/interpret";
import { isNode, PARAMS, REGIMES, STATES, TABLE } from "../graph/node";
import { Gibbs } from "../moves/gibbs";
import { startMachine } from "../moves/target";
import type { Random } from "../random/random";
import type { Path } from "../sampling/jobs";
import type { DrawStore } from "../sampling/store";
import { type Fitted, KeptDraws } from "../results/kept-draws";

/** A draw of the posterior, as far as the future depends on it. */
export interface Start {
  params: ArrayLike<number>;
  /** The state cells and then the regimes, at the sample's last date and at each lag from it. */
  latent: number[][];
}

/** New draws of the states stop at this many dates in all. */
const MOST_DATES_DRAWN = 3e6;

/** Prepares to read the last dates of a path that is laid out as a chain's arrays are. */
function tailReader({ graph, program }: Compiled, depth: number): (path: Path) => number[][] {
  const { stateCells, regimes } = graph.template.expanded;
  const chosen = [
    ...stateCells.map((cell) => graph.series.find(({ name }) => name === cell)!),
    ...graph.series.slice(graph.series.length - regimes.length),
  ];
  const evaluate = interpreter(chosen.map(({ value }) => value));
  const widths = program.code.layout.series;
  return (path) => {
    const arrays: Record<string, Float64Array> = { ...path, [TABLE]: program.table };
    return range(depth).map((back) =>
      evaluate(({ symbol, index, lag }) => {
        const t = graph.sampleRows.to - 1 - back - lag;
        return arrays[symbol][t * widths[symbol] + index] ?? NaN;
      }),
    );
  };
}

/** For each chain, the draws that kept their paths. */
export function startsInStore(compiled: Compiled, store: DrawStore, depth: number): Start[][] {
  const [tailOf, spacing] = [tailReader(compiled, depth), store.pathThin / store.thin];
  return store.paths.map(({ items }, chain) =>
    items.map((path, i) => ({
      params: store.draws[chain].items[(i + 1) * spacing - 1],
      latent: tailOf(path),
    })),
  );
}

function keptStarts(fitted: Fitted, { graph }: Compiled, depth: number): Start[] {
  const kept = new KeptDraws(fitted, graph.template);
  const { names, dates, values } = fitted.paths;
  const { stateCells, regimes } = graph.template.expanded;
  const columns = [
    ...stateCells.map((name) => names.indexOf(name)),
    ...range(regimes.length, names.length - regimes.length),
  ];
  return range(kept.count).map((path) => ({
    params: kept.params(path),
    latent: range(depth).map((back) => {
      const at = ((path + 1) * dates.length - 1 - back) * names.length;
      return columns.map((column) => (back < dates.length ? values[at + column] : NaN));
    }),
  }));
}

/**
 * At most `most` starts from a fit. Where the params alone give the states' law, every draw of
 * them serves, with states that are drawn afresh.
 */
export function startsOfFit(
  fitted: Fitted,
  compiled: Compiled,
  { depth, most }: { depth: number; most: number },
  random: Random,
): Start[] {
  const { graph, plan, program } = compiled;
  const count = Math.min(most, Math.floor(MOST_DATES_DRAWN / program.rows));
  const { chains, names } = fitted.draws;
  if (!plan.isLinear || count <= fitted.paths.index.length)
    return keptStarts(fitted, compiled, depth);

  const columns = graph.template.expanded.params.flatMap(({ cells, cellNames }) =>
    cells.flatMap((cell, i) => (isNode(cell) ? [[cell.index, names.indexOf(cellNames[i])]] : [])),
  );
  const draws = chains[0].length / names.length || 1;
  const machine = startMachine(program);
  const { [PARAMS]: params, [STATES]: states, [REGIMES]: regimes } = machine.arrays;
  const [gibbs, tailOf] = [new Gibbs(machine, program), tailReader(compiled, depth)];
  return range(count).map((i) => {
    const draw = Math.floor((i * draws * chains.length) / count);
    const [chain, row] = [chains[Math.floor(draw / draws)], (draw % draws) * names.length];
    for (const [cell, column] of columns) params[cell] = chain[row + column];
    gibbs.drawStates(random);
    return { params: params.slice(), latent: tailOf({ states, regimes }) };
  });
}
