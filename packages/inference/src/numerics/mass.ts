import type { ScalarFamily } from "@tenor/dsl";
import { restrict } from "./laws";
import { findPeak, type Flank, type Shape } from "./shapes";

/** log P(lower < X < upper), also far in a tail. NaN if an argument is invalid. */
export function logMass(
  family: ScalarFamily,
  args: number[],
  lower: number,
  upper: number,
): number {
  const restriction = restrict(family, args, lower, upper);
  if (!restriction) return NaN;
  const { law, from, to } = restriction;
  if (from === to) return -Infinity;
  return Math.min(0, logShapeMass(law.shape, from, to) - (law.logShare ?? 0));
}

export function logShapeMass(shape: Shape, from: number, to: number): number {
  if (from === -Infinity && to === Infinity) return 0;
  return fromTails(shape, from, to) ?? byIntegration(shape, from, to);
}

/** Undefined where the tails underflow or cancel. */
function fromTails({ tail }: Shape, from: number, to: number): number | undefined {
  if (!tail) return undefined;
  const below = from === -Infinity ? 0 : tail(from, false);
  const above = to === Infinity ? 0 : tail(to, true);
  if (below + above <= 0.5) return Math.log1p(-below - above);
  const whole = below > above ? tail(from, true) : tail(to, false);
  const mass = whole - Math.min(below, above);
  return mass > 1e-250 && mass > 1e-4 * whole ? Math.log(mass) : undefined;
}

/** Integrates the density relative to its peak, so that nothing underflows. */
function byIntegration(shape: Shape, from: number, to: number): number {
  const peak = findPeak(shape, from, to);
  return peak.logDensity + Math.log(peak.flanks.reduce((sum, flank) => sum + area(flank), 0));
}

/** The five-point Gauss-Legendre rule on (-1, 1). */
const NODES = [-0.906179845938664, -0.5384693101056831, 0, 0.5384693101056831, 0.906179845938664];
const WEIGHTS = [
  0.2369268850561891, 0.4786286704993665, 0.5688888888888889, 0.4786286704993665,
  0.2369268850561891,
];
const PANELS_PER_REACH = 4;

/** By concavity, the log density has fallen this far after as many reaches. */
const NEGLIGIBLE_FALL = 36;

function area({ room, reach, fall }: Flank): number {
  const width = reach / PANELS_PER_REACH;
  let sum = 0;
  for (let panel = 0; panel < NEGLIGIBLE_FALL * PANELS_PER_REACH; panel++) {
    const start = panel * width;
    if (start >= room || fall(start) > NEGLIGIBLE_FALL) break;
    const half = Math.min(width, room - start) / 2;
    for (let k = 0; k < NODES.length; k++) {
      sum += half * WEIGHTS[k] * Math.exp(-Math.max(0, fall(start + half * (1 + NODES[k]))));
    }
  }
  return sum;
}
