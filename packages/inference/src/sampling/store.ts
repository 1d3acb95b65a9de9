import { range } from "../collections";
import type { Jobs, Path } from "./jobs";

/** Keeps every `thin`th of a growing sequence, doubling `thin` so that at most `capacity` are held. */
class Thinned<T> {
  items: T[] = [];
  thin = 1;

  constructor(private readonly capacity: number) {}

  makeRoomFor(total: number, leastThin = 1): void {
    while (Math.floor(total / this.thin) > this.capacity || this.thin < leastThin) {
      this.items = this.items.filter((_, i) => i % 2 === 1);
      this.thin *= 2;
    }
  }
}

/** What is kept of each chain's sweeps. Every kept path belongs to a kept draw. */
export class DrawStore {
  sweeps = 0;
  divergences = 0;
  imprecise = 0;
  /** How many sweeps ended near each mode, where there are several. */
  readonly visits: number[] = [];
  /** For each label from 1, how many sweeps had it in each cell of the regimes' array. */
  readonly occupancy: Float64Array[] = [];
  readonly draws: Thinned<Float64Array>[];
  readonly paths: Thinned<Path>[];

  constructor(
    chains: number,
    private readonly paramCount: number,
    capacity: { draws: number; paths: number },
  ) {
    this.draws = range(chains).map(() => new Thinned(capacity.draws));
    this.paths = range(chains).map(() => new Thinned(capacity.paths));
  }

  get thin(): number {
    return this.draws[0].thin;
  }

  get pathThin(): number {
    return this.paths[0].thin;
  }

  makeRoomFor(sweeps: number): void {
    for (const draws of this.draws) draws.makeRoomFor(sweeps);
    for (const paths of this.paths) paths.makeRoomFor(sweeps, this.thin);
  }

  add(results: Jobs["sample"]["result"][], sweeps: number): void {
    const count = Math.floor((this.sweeps + sweeps) / this.thin) - this.draws[0].items.length;
    results.forEach(({ draws, paths, occupancy, divergences, visits, imprecise }, chain) => {
      for (let i = 0; i < count; i++) {
        this.draws[chain].items.push(
          draws.subarray(i * this.paramCount, (i + 1) * this.paramCount),
        );
      }
      this.paths[chain].items.push(...paths);
      occupancy.forEach(
        (counts, label) =>
          (this.occupancy[label] = counts.map((n, i) => n + (this.occupancy[label]?.[i] ?? 0))),
      );
      this.divergences += divergences;
      visits.forEach(
        (sweeps, region) => (this.visits[region] = (this.visits[region] ?? 0) + sweeps),
      );
      this.imprecise += imprecise;
    });
    this.sweeps += sweeps;
  }

  /** One param's draws in each chain. */
  traces(cell: number): Float64Array[] {
    return this.draws.map(({ items }) => {
      const trace = new Float64Array(items.length);
      for (let i = 0; i < trace.length; i++) trace[i] = items[i][cell];
      return trace;
    });
  }
}
