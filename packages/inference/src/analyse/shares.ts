import { multiply, product, sum } from "../graph/algebra";
import { isState, type Scalar } from "../graph/node";
import { type Case, casesOf } from "../lower/cases";
import { type GaussianFactor, mapFactor } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import { type LinearFactor, linearFactors } from "./states";

/** The array of each label's weight in the stand-in, by date, then chain and label. It is frozen in warm-up. */
export const SHARES = "shares";

/** Where a chain's first label stands among the columns of `SHARES`, given each chain's count of labels. */
export function firstShare(labels: number[], chain: number): number {
  return labels.slice(0, chain).reduce((a, b) => a + b, 0);
}

/** Averages the potentials of some factors over the regimes' labels, so that they read no regime. */
export function averageOverRegimes(model: ModelGraph, factors: GaussianFactor[]): LinearFactor[] {
  const { graph, expanded } = model.template;
  const counts = expanded.regimes.map(({ labels }) => labels.length);
  const shareOf = ({ labels }: Case): Scalar =>
    product(
      labels.map(([{ index, lag }, label]) =>
        graph.series(SHARES, firstShare(counts, index) + label - 1, lag),
      ),
    );
  const average = (scalar: Scalar): Scalar =>
    sum(
      casesOf([scalar], expanded.regimes).map((one) => multiply(shareOf(one), one.assume(scalar))),
    );

  return linearFactors(factors, isState).flatMap(({ factor, slopes }) => {
    const switching = [...factor.covariance.flat(), ...slopes.flatMap((row) => [...row.values()])];
    return casesOf(switching, expanded.regimes).map((one) => {
      const [linear] = linearFactors([mapFactor(factor, one.assume)], isState);
      return { ...linear, intercept: linear.intercept.map(average), weight: shareOf(one) };
    });
  });
}
