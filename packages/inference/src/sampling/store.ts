import { range } from "../collections";
import type { Jobs, Path } from "./jobs";

interface Kept<T> {
  items: T[];
  thin: number;
}

/** A store as plain data. */
export interface SavedStore extends Pick<
  DrawStore,
  "sweeps" | "roundEnd" | "divergences" | "imprecise" | "visits" | "occupancy"
> {
  draws: Kept<Float64Array>[];
  paths: Kept<Path>[];
}

/** Keeps every `thin`th of a growing sequence, doubling `thin` so that at most `capacity` are held. */
class Thinned<T> {
  items: T[] = [];
  thin = 1;

  constructor(private capacity: number) {}

  save(): Kept<T> {
    return { items: [...this.items], thin: this.thin };
  }

  load({ items, thin }: Kept<T>): void {
    [this.items, this.thin] = [[...items], thin];
    this.capacity = Math.max(this.capacity, items.length);
  }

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
  /** The sweep at which the chains are next judged. */
  roundEnd = 0;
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
        // A copy, as a view would hold on to its neighbours when they are thinned out.
        this.draws[chain].items.push(draws.slice(i * this.paramCount, (i + 1) * this.paramCount));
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

  /** The draws and paths are shared, not copied: nothing changes them. */
  save(): SavedStore {
    const { sweeps, roundEnd, divergences, imprecise } = this;
    return {
      ...{ sweeps, roundEnd, divergences, imprecise },
      visits: [...this.visits],
      occupancy: [...this.occupancy],
      draws: this.draws.map((kept) => kept.save()),
      paths: this.paths.map((kept) => kept.save()),
    };
  }

  load({ draws, paths, visits, occupancy, ...counts }: SavedStore): void {
    Object.assign(this, counts, { visits: [...visits], occupancy: [...occupancy] });
    draws.forEach((kept, chain) => this.draws[chain].load(kept));
    paths.forEach((kept, chain) => this.paths[chain].load(kept));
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
