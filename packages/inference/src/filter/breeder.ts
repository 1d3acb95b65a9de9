import type { Random } from "../random/random";

/** A way to give the particles their children at each date. */
export interface Breeder {
  /** What a guide expects of each of the last date's candidates. */
  readonly expected: Float64Array;
  /** Called once the params are set. */
  begin(): void;
  breed(t: number, random: Random): void;
}
