import { greatest } from "../collections";
import { logSumExp } from "../numerics/log-sum";
import type { Random } from "../random/random";
import type { Future } from "./future";
import { NUDGE, type Pin } from "./pin";
import type { Start } from "./starts";

export interface Drawing {
  future: Future;
  /** Paths take these in turn, each for an equal share. */
  starts: Start[];
  paths: number;
  random: Random;
}

/** The pins are aimed afresh as often as this many simulated dates for each path allow. */
const AIMING_DATES = 50;
/** One path in so many is solved twice. */
const PROBE_SPACING = 8;
/** Past this share of the weight in roots that the first solve missed, a pin starts again, cautiously. */
const MOST_MISSED = 0.01;

export function startOfPath({ starts, paths }: Drawing, path: number): number {
  return Math.floor((path * starts.length) / paths);
}

/** Aims along the slopes that the conditions have where all shocks are zero. */
function aim(pins: Pin[], dates: number, { future, random }: Drawing): void {
  const shocks = new Float64Array(dates * future.program.shocks);
  future.run(shocks, dates, random);
  const cells = pins.flatMap(({ conditions }) => conditions.map(({ cell }) => cell));
  const centre = cells.map((cell) => future.read(cell));
  const gradients = cells.map(() => shocks.slice());
  for (let i = 0; i < shocks.length; i++) {
    shocks[i] = NUDGE;
    future.run(shocks, dates);
    shocks[i] = 0;
    cells.forEach((cell, k) => (gradients[k][i] = (future.read(cell) - centre[k]) / NUDGE));
  }
  for (const pin of pins) pin.aim(gradients.splice(0, pin.conditions.length));
}

/**
 * The log weights of each pin's paths, whose mean weight is the density of its conditions. `take`
 * is called while the future holds each whole path; a later call for a path replaces an earlier.
 */
export function drawPinned(
  drawing: Drawing,
  pins: Pin[],
  take?: (path: number) => void,
): Float64Array[] {
  const { future, starts, paths, random } = drawing;
  const dates = greatest(pins.map((pin) => pin.dates));
  const spacing = Math.ceil((dates * dates * future.program.shocks) / AIMING_DATES);
  const logWeights = pins.map(() => new Float64Array(paths));
  const missed = pins.map((): number[] => []);
  future.labels.isProposal = true;
  for (let path = 0; path < paths; path++) {
    const start = startOfPath(drawing, path);
    if (start !== startOfPath(drawing, path - 1)) future.begin(starts[start]);
    if (path % spacing === 0) aim(pins, dates, drawing);
    pins.forEach((pin, i) => {
      logWeights[i][path] = pin.draw(random, take && future.horizon);
      take?.(path);
      if (pin.isCautious || path % PROBE_SPACING > 0) return;
      missed[i].push(pin.secondRoot(random, logWeights[i][path] > -Infinity));
    });
  }
  future.labels.isProposal = false;

  const doubtful = pins.filter(
    (_, i) =>
      logSumExp(missed[i]) > logSumExp(logWeights[i]) + Math.log(MOST_MISSED / PROBE_SPACING),
  );
  if (doubtful.length === 0) return logWeights;
  for (const pin of doubtful) pin.isCautious = true;
  const again = drawPinned(drawing, doubtful, take);
  return pins.map((pin, i) => again[doubtful.indexOf(pin)] ?? logWeights[i]);
}
