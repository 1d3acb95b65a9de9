import { SCALAR_OPS } from "@tenor/dsl/numeric";
import { range } from "../collections";
import type { Compiled } from "../compile";
import { quantile } from "../diagnostics/moments";
import { STATES } from "../graph/node";
import { startingParams } from "../prior/starts";
import type { Random } from "../random/random";
import type { Rough } from "./jobs";
import { Generator } from "../simulate/generator";

const PRIOR_DRAWS = 301;
/**
 * A path's level is spread evenly over this many prior sds each way: which reading of the data a
 * chain settles on hangs on it. Under transport, where Gauss-Newton steps find a level that is near, half stay close.
 */
const LEVEL_SDS = { usual: 2.5, withTransport: 0.6 };
/** Each date then moves this share of the way from the level to a draw from the prior. */
const ROUGHNESS = 0.25;
/** A normal's sd, in interquartile ranges. */
const SD_IN_IQR = 0.74;

/** Sorted draws of each state's first date from the prior. */
function firstStates(
  { graph, program }: Compiled,
  drawParams: () => number[],
  random: Random,
): Float64Array[] {
  const { template } = graph;
  const { from } = template.sampleRows;
  const generator = new Generator(template, graph.starts, {
    from,
    to: from + 1,
  });
  const worlds = range(PRIOR_DRAWS).map(() => generator.run(drawParams(), random)[STATES]);
  return range(program.code.layout.series[STATES]).map((column) => {
    const draws = worlds
      .map((states) => states[column]?.[from - generator.origin])
      .filter(Number.isFinite);
    return Float64Array.from(draws.length > 1 ? draws : [-1, 1]).sort();
  });
}

/** Spells of random labels, some of them long and some short. */
function roughRegimes({ graph, program }: Compiled, random: Random): number[] {
  const paths = graph.template.expanded.regimes.map(({ labels }) => {
    const spell = program.rows ** (0.3 + 0.6 * random.uniform());
    const draw = (): number => Math.ceil(labels.length * random.uniform());
    let label = draw();
    return range(program.rows).map(() => (label = random.uniform() * spell < 1 ? draw() : label));
  });
  return range(program.rows).flatMap((t) => paths.map((path) => path[t]));
}

/**
 * Gives params from the prior and, unless the model is linear, rough paths. A nonlinear path starts ragged, as the data
 * can smooth a path but a variance drawn from a smooth one would hold it fast.
 */
export function roughStarts(compiled: Compiled, random: Random): (stream: Random) => Rough {
  const { program, plan, graph } = compiled;
  const params = startingParams(graph);
  if (plan.isLinear) return (stream) => ({ params: params(random), random: stream.save() });
  const draws = firstStates(compiled, () => params(random), random);
  const medians = draws.map((sorted) => quantile(sorted, 0.5));
  const spreads = draws.map(
    (sorted) => SD_IN_IQR * (quantile(sorted, 0.75) - quantile(sorted, 0.25)) || 1,
  );
  const atEachDate = (row: () => number[]): number[] => range(program.rows).flatMap(row);
  const spread = atEachDate(() => spreads);
  const shares = atEachDate(() =>
    program.labels.flatMap((count) => range(count).map(() => 1 / count)),
  );
  const central = (): number[] =>
    draws.map((sorted) => quantile(sorted, 0.1 + 0.8 * random.uniform()));

  return (stream) => {
    const sds = plan.standIn && random.uniform() < 0.5 ? LEVEL_SDS.withTransport : LEVEL_SDS.usual;
    const level = draws.map((sorted) =>
      quantile(sorted, SCALAR_OPS.normalCdf(sds * (2 * random.uniform() - 1))),
    );
    const states = atEachDate(() => central().map((x, i) => level[i] + ROUGHNESS * (x - level[i])));
    const guide = { centre: atEachDate(() => (plan.standIn ? level : medians)), spread, shares };
    const weights = new Array<number>(program.rows * plan.conditional.weighted.length).fill(1);
    const spans = program.paths.map(() => 1);
    return {
      params: params(random),
      random: stream.save(),
      paths: { guide, spans, states, regimes: roughRegimes(compiled, random), weights },
    };
  };
}
