import type { Law, ScalarFamily, Truncation } from "@tenor/dsl";
import {
  all,
  apply,
  call,
  divide,
  less,
  log,
  multiply,
  negate,
  select,
  sqrt,
  subtract,
  sum,
} from "../graph/algebra";
import { FAMILIES } from "../graph/library";
import { hasOp, isNode, type Scalar } from "../graph/node";
import { SCALAR_FAMILIES } from "./densities";
import { truncationOf } from "./laws";

/** A normal with one bound is written out, as a truncated state needs it at every date. */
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
