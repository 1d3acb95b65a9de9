import { findPeak, type Flank, type Shape } from "../numerics/shapes";
import type { Random } from "./random";

/**
 * An exact draw from a shape within an interval, by rejection (Devroye 1986, chapter 7). On each
 * side of the peak the envelope is flat as far as the reach, then follows the chord of the log
 * density, which concavity keeps above it. The acceptance rate is the same however far out we are.
 */
export function drawLogConcave(random: Random, shape: Shape, from: number, to: number): number {
  const { place, flanks } = findPeak(shape, from, to);
  const envelopes = flanks.map(envelop);
  const total = envelopes.reduce((sum, { area }) => sum + area, 0);
  // The distribution is narrower, or wider, than floating point can tell.
  if (!(total > 0 && total < Infinity)) return place;
  for (;;) {
    const first = random.uniform() * total <= envelopes[0].area;
    const { flank, rate, area } = envelopes[first ? 0 : envelopes.length - 1];
    let distance = random.uniform() * area;
    let envelopeFall = 0;
    if (distance > flank.reach) {
      distance = flank.reach - Math.log(random.uniform()) / rate;
      envelopeFall = rate * distance;
    }
    if (
      distance <= flank.room &&
      Math.log(random.uniform()) < envelopeFall - flank.fall(distance)
    ) {
      return place + flank.direction * distance;
    }
  }
}

function envelop(flank: Flank): { flank: Flank; rate: number; area: number } {
  const fall = flank.fall(flank.reach);
  const rate = fall / flank.reach;
  const tailArea = flank.reach < flank.room ? Math.exp(-fall) / rate : 0;
  return { flank, rate, area: flank.reach + tailArea };
}
