import { multiply, square } from "../../graph/algebra";
import { cholesky, invertLower, times } from "../../graph/matrix";
import { REGIMES, type Scalar, STATES } from "../../graph/node";
import { loadsOf, rewriter } from "../../graph/traverse";
import { lagged } from "../../kernel/kernel";
import { type Factor, type GaussianFactor, mapFactor, scalarsOf } from "../../lower/factor";
import type { ModelGraph } from "../../lower/lower";

const lagsOf = (scalars: Scalar[], array: string): number[] =>
  loadsOf(scalars, array).map(({ lag }) => lag);

/** The law of a state that is neither normal nor Student-t. */
export const isSkewed = ({ kind, role }: Factor): boolean =>
  kind === "density" && role !== "observation";

/** A stationary start spans several dates. It becomes each cell's law given the older ones, at that cell's date. */
function dateByDate(start: GaussianFactor, { table }: ModelGraph): Factor[] {
  const residual = start.residual.toReversed();
  const root = cholesky(start.covariance.map((row) => row.toReversed()).toReversed());
  return times(invertLower(root), residual).map((whitened, i) => {
    const sd = root[i][i];
    const part = { ...start, residual: [multiply(whitened, sd)], covariance: [[square(sd)]] };
    const lags = [STATES, REGIMES].flatMap((array) => lagsOf(scalarsOf(part), array));
    const lead = lagsOf([residual[i]], STATES).length > 0 ? Math.min(...lags) : 0;
    const earlier = rewriter((node) => (node.op === "series" ? lagged(node, -lead) : undefined));
    return { ...mapFactor(part, earlier), dates: table.dates((t) => start.dates!.has(t + lead)) };
  });
}

/** The factors that count at some dates, arranged so that those up to any date are a whole model of it. */
export function filterFactors(model: ModelGraph): Factor[] {
  return model.factors.flatMap((factor) => {
    if (!factor.dates) return [];
    const spansDates =
      factor.kind === "gaussian" &&
      factor.role === "start" &&
      lagsOf(factor.residual, STATES).some((lag) => lag > 0);
    return spansDates ? dateByDate(factor, model) : [factor];
  });
}
