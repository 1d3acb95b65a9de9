import { firstShare } from "../analyse/shares";
import { range } from "../collections";
import type { Program } from "../emit/program";
import { effectiveSize } from "../diagnostics/ess";
import { quantile } from "../diagnostics/moments";
import { REGIMES, STATES } from "../graph/node";
import { startMachine, Target } from "../moves/target";
import { type Guide, GuideBuilder } from "../paths/guide";
import type { Path } from "../sampling/jobs";
import { fitMixture } from "./fit-mixture";
import { Mixture } from "./mixture";
import { spaced, type StoredDraw } from "./stored-draws";
import type { WeigherSetup } from "./weigher";

export interface Proposal {
  components: WeigherSetup["components"];
  /** For each guide, the stored paths that make it. */
  paths: Path[][];
}

const MOST_POINTS = 4000;
const LEAST_PATHS = 8;
/** A share of very heavy tails, which bounds the weights and looks for mass that the chains missed. */
const DEFENCE = { share: 0.05, df: 1 };
/** Keeps the guide's width above zero where a cell is always seen. */
const LEAST_SPREAD = 1e-6;

/** The effective share of the draws, for the median coordinate. */
function efficiencyOf(chains: Float64Array[][]): number {
  const sizes = Float64Array.from(range(chains[0][0].length), (i) =>
    effectiveSize(chains.map((points) => Float64Array.from(points, (point) => point[i]))),
  );
  return Math.min(1, quantile(sizes.sort(), 0.5) / (chains.length * chains[0].length)) || 1;
}

export function fitProposal(program: Program, fitting: StoredDraw[][]): Proposal {
  const target = new Target(startMachine(program));
  const pointOf = ({ params }: StoredDraw): Float64Array => {
    target.params.set(params);
    return target.unconstrain().slice();
  };
  const each = Math.ceil(MOST_POINTS / fitting.length);
  const chains = fitting.map((chain) => spaced(chain, each).map(pointOf));
  // A probability that has rounded to 0 lies at infinity.
  const points = chains.flat().filter((point) => point.every(Number.isFinite));
  const fitted = fitMixture({
    points: points.length > 0 ? points : [target.point.map(() => 0)],
    efficiency: efficiencyOf(chains),
  });

  const mixture = new Mixture(fitted);
  const withPaths = fitting.flat().filter(({ path }) => path);
  const owners = withPaths.map((draw) => mixture.ownerOf(pointOf(draw)));
  const paths = fitted.map((_, k) => {
    const own = withPaths.filter((_, i) => owners[i] === k);
    return (own.length >= LEAST_PATHS ? own : withPaths).map(({ path }) => path!);
  });
  const components = fitted.flatMap((one, guide) => [
    { ...one, guide, share: one.share * (1 - DEFENCE.share) },
    { ...one, guide, share: one.share * DEFENCE.share, df: DEFENCE.df },
  ]);
  return { components, paths };
}

/** The guide of the Gaussian stand-in that some paths make. */
export function guideOf({ rows, labels, code }: Program, paths: Path[]): Guide {
  const centre = new Array<number>(rows * code.layout.series[STATES]).fill(0);
  const shares = new Array<number>(rows * firstShare(labels, labels.length)).fill(0);
  const builder = new GuideBuilder(
    { centre, spread: centre.map(() => LEAST_SPREAD), shares },
    labels,
  );
  for (const { states, regimes } of paths)
    builder.observe({ [STATES]: states, [REGIMES]: regimes });
  return builder.finish();
}
