import type { Law, ScalarFamily, Truncation } from "@tenor/dsl";
import {
  add,
  all,
  apply,
  call,
  divide,
  exp,
  half,
  less,
  log,
  max,
  min,
  multiply,
  negate,
  select,
  sqrt,
  square,
  subtract,
  sum,
} from "../graph/algebra";
import { FAMILIES } from "../graph/library";
import { hasOp, isNode, Reads, reads, type Scalar } from "../graph/node";
import { LOG_ROOT_TWO_PI } from "../numerics/normal-tail";
import { SCALAR_FAMILIES } from "./densities";
import { truncationOf } from "./laws";

/** Beside the cdf at one point, that this far below it is nothing. */
const FAR_BELOW = 40;

/** Where the log cdf rises by less than this, the midpoint rule has more digits than the difference. */
const NARROW = 1e-5;

/** The log mass of a standard normal between two points. It is taken in the lower tail, where the cdf keeps its digits. */
function logNormalMass(from: Scalar, to: Scalar, width: Scalar): Scalar {
  const centre = half(add(from, to));
  const near = select(less(0, centre), negate(from), to);
  const far = max(subtract(near, width), subtract(min(near, 0), FAR_BELOW));
  const [whole, outside] = [near, far].map((z) => apply("logNormalCdf", z));
  const rise = subtract(whole, outside);
  return select(
    less(rise, NARROW),
    sum([log(width), negate(half(square(centre))), -LOG_ROOT_TWO_PI]),
    add(whole, log(subtract(1, exp(negate(max(rise, NARROW)))))),
  );
}

/** A normal's is written out where it has one bound, or fixed bounds and a mean that moves, as a truncated state needs it at every date. */
function logMassOf(
  family: ScalarFamily,
  args: Scalar[],
  { lower, upper }: Truncation<Scalar>,
): Scalar {
  if (lower === -Infinity && upper === Infinity) return 0;
  if (family === "normal" && (lower === -Infinity || upper === Infinity)) {
    const [mean, sd] = args;
    return apply(
      "logNormalCdf",
      divide(upper === Infinity ? subtract(mean, lower) : subtract(upper, mean), sd),
    );
  }
  if (family === "normal" && !isNode(lower) && !isNode(upper) && reads(args[0], Reads.states)) {
    const [mean, sd] = args;
    const [from, to] = [lower, upper].map((bound) => divide(subtract(bound, mean), sd));
    return logNormalMass(from, to, divide(upper - lower, sd));
  }
  const input = [FAMILIES.indexOf(family), lower, upper, ...args];
  return call("logMass", input.length, input)[0];
}

/** A scalar with the same sign, less the factors that cannot be negative. */
function signOf(scalar: Scalar): Scalar {
  if (!isNode(scalar)) return Math.sign(scalar);
  if (["sqrt", "exp", "abs", "softplus", "logistic"].includes(scalar.op)) return 1;
  const [a, b, c] = scalar.args;
  if (hasOp(scalar, "select")) return select(a, signOf(b), signOf(c));
  return ["multiply", "divide"].includes(scalar.op) ? multiply(signOf(a), signOf(b)) : scalar;
}

function positiveArguments(law: Law<Scalar>): Scalar[] {
  if (law.kind === "scalar") return SCALAR_FAMILIES[law.family].positive.map((i) => law.args[i]);
  if (law.kind === "dirichlet") return law.alpha;
  if (law.kind === "inv_wishart") return [subtract(law.df, law.value.length - 1)];
  return law.kind === "lkj" ? [law.eta] : [];
}

/**
 * What a law's log density has beside its Gaussian or its `logDensityOf`: minus the log of the mass
 * that truncation keeps, and minus infinity where an argument is out of range.
 */
export function logNormaliserOf(law: Law<Scalar>): Scalar {
  const masses = truncationOf(law).map((bounds, i) => {
    if (law.kind === "scalar") return logMassOf(law.family, law.args, bounds);
    return law.kind === "mvnormal"
      ? logMassOf("normal", [law.mean[i], sqrt(law.covariance[i][i])], bounds)
      : 0;
  });
  const folded = law.kind === "scalar" && law.family === "half_normal" ? Math.LN2 : 0;
  const valid = all(positiveArguments(law).map((arg) => less(0, signOf(arg))));
  return sum([folded, log(valid), negate(sum(masses))]);
}
