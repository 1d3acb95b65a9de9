import type { PathLayout, Program } from "../emit/program";
import { REGIMES, STATES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import type { Random } from "../random/random";
import type { Candidates } from "./candidates";
import { HiddenMarkov } from "./hidden-markov";
import { Shortlist } from "./shortlist";

export interface PathOutcome {
  /** Minus the log density of the new path given the rest: an estimate of the path's entropy. */
  entropy: number;
  /** The share of the dates whose value changed. */
  moved: number;
}

/** One column that a move writes, and where its candidates are kept. */
interface Lane {
  array: Float64Array;
  width: number;
  column: number;
}

/**
 * Draws a whole path among candidates, by one forward-backward pass. For regimes that is forward
 * filtering and backward sampling. Where linear states follow each candidate, their standardised
 * values are held fixed, and the `local` kernel's density holds the Jacobian.
 *
 * A state that is read at lags up to p moves at every pth date, which keeps the chain first-order.
 */
export class PathMove {
  readonly chain: HiddenMarkov;
  private readonly stride: number;
  private readonly lanes: Lane[];
  /** By candidate, site and lane. The last candidate holds what stood before the move. */
  private readonly values: Float64Array;
  private readonly logWeights: Float64Array;
  private readonly potentials: Float64Array;
  private readonly shortlist?: Shortlist;
  private readonly linkedDensity: Float64Array;
  private readonly before: Float64Array;
  private readonly kernels: Record<"anchor" | "local" | "linked", () => void>;
  private readonly layout: PathLayout;
  private first = 0;
  private sites = 0;
  private arePlaced = false;

  constructor(
    private readonly machine: Machine,
    program: Program,
    index: number,
    private readonly candidates: Candidates,
    /** How many of the candidates go on to be linked; a move costs the square of that. */
    shortlisted = candidates.size,
  ) {
    const layout = (this.layout = program.paths[index]);
    const { arrays, kernels } = machine;
    const lane = (name: string, column: number): Lane => ({
      array: arrays[name],
      width: program.code.layout.series[name],
      column,
    });
    this.lanes = [
      ...layout.columns.map((c) => lane(layout.array, c)),
      ...layout.followers.map((c) => lane(STATES, c)),
    ];
    this.stride = layout.array === REGIMES ? 1 : Math.max(1, layout.memory);
    // An odd capacity keeps the rows of potentials from sharing cache sets.
    const capacity = Math.ceil((layout.rows.to - layout.rows.from) / this.stride) | 1;
    this.chain = new HiddenMarkov(capacity, shortlisted, layout.memory / this.stride);
    this.values = new Float64Array((candidates.size + 1) * capacity * this.lanes.length);
    this.logWeights = new Float64Array(candidates.size * capacity);
    this.potentials = this.chain.local;
    if (shortlisted < candidates.size) {
      this.shortlist = new Shortlist(candidates.size, shortlisted);
      this.potentials = this.logWeights.slice();
    }
    this.before = new Float64Array(
      layout.followers.length > 0 && this.stride > 1 ? arrays[STATES].length : 0,
    );
    this.linkedDensity = arrays.linkedDensity;
    this.kernels = {
      anchor: kernels[`anchor${index}`],
      local: kernels[`local${index}`],
      linked: kernels[`linked${index}`],
    };
  }

  step(random: Random): PathOutcome {
    const { chain, candidates, values } = this;
    this.weigh(random);
    const logTotal = chain.filter(this.sites);
    if (!Number.isFinite(logTotal)) {
      this.write(candidates.size, 0, 1);
      return { entropy: NaN, moved: 0 };
    }
    const entropy = logTotal - chain.sample(random);
    this.writePath();
    let [logWeight, moved] = [0, 0];
    for (let site = 0; site < this.sites; site++) {
      const k = chain.path[site];
      logWeight += this.logWeights[k * chain.capacity + site];
      moved += Number(
        values[this.placeOf(k, site)] !== values[this.placeOf(candidates.size, site)],
      );
    }
    return { entropy: (entropy + logWeight) * this.stride, moved: moved / this.sites };
  }

  /** Fills the chain's potentials, which leaves the arrays in disorder. */
  weigh(random: Random): void {
    const { from, to } = this.layout.rows;
    this.first = from + Math.floor(Math.min(this.stride, to - from) * random.uniform());
    this.sites = Math.ceil((to - this.first) / this.stride);
    this.read(this.candidates.size, 0);
    if (!this.arePlaced) this.placeCandidates(random);
    this.weighCandidates();
    if (this.shortlist) this.keepShortlisted(this.shortlist, random);
    this.weighLinks();
  }

  private placeCandidates(random: Random): void {
    const { candidates, chain, values, sites, first, stride, logWeights } = this;
    candidates.prepare(random);
    for (let k = 0; k < candidates.size; k++) {
      for (let site = 0; site < sites; site++) {
        logWeights[k * chain.capacity + site] = candidates.place(
          k,
          first + site * stride,
          values[this.placeOf(candidates.size, site)],
          values,
          this.placeOf(k, site),
        );
      }
    }
    this.arePlaced = candidates.areFixed === true && !this.shortlist;
  }

  private weighCandidates(): void {
    const { candidates, chain, sites, first, stride, logWeights } = this;
    const { localDensity, [STATES]: states } = this.machine.arrays;
    const own = this.layout.columns.length;
    if (this.before.length > 0) this.before.set(states);
    this.kernels.anchor();
    for (let k = 0; k < candidates.size; k++) {
      const row = k * chain.capacity;
      this.write(k, 0, 1, own);
      this.kernels.local();
      this.read(k, own);
      for (let site = 0; site < sites; site++) {
        this.potentials[row + site] = logWeights[row + site] + localDensity[first + site * stride];
      }
    }
    if (this.before.length > 0) states.set(this.before);
  }

  /** Moves each site's picked candidates to its first places. */
  private keepShortlisted(shortlist: Shortlist, random: Random): void {
    const { chain, values, potentials, logWeights, lanes, candidates } = this;
    const { picked, logChances } = shortlist;
    const kept = new Float64Array(chain.size * (lanes.length + 1));
    for (let site = 0; site < this.sites; site++) {
      let present = 0;
      while (
        present < candidates.size - 1 &&
        values[this.placeOf(present, site)] !== values[this.placeOf(candidates.size, site)]
      )
        present++;
      shortlist.pick(potentials, site, chain.capacity, present, random);
      for (let i = 0, at = 0; i < chain.size; i++) {
        for (let lane = 0; lane < lanes.length; lane++)
          kept[at++] = values[this.placeOf(picked[i], site) + lane];
        kept[at++] = logWeights[picked[i] * chain.capacity + site] - logChances[i];
        chain.local[i * chain.capacity + site] =
          potentials[picked[i] * chain.capacity + site] - logChances[i];
      }
      for (let i = 0, at = 0; i < chain.size; i++) {
        for (let lane = 0; lane < lanes.length; lane++)
          values[this.placeOf(i, site) + lane] = kept[at++];
        logWeights[i * chain.capacity + site] = kept[at++];
      }
    }
  }

  /** Steps through the configurations as an odometer does, rewriting only the colours that change. */
  private weighLinks(): void {
    const { chain } = this;
    if (chain.order === 0) return;
    for (let configuration = 0; configuration < chain.configurations; configuration++) {
      for (let colour = 0; colour <= chain.order; colour++) {
        const k = chain.digit(configuration, colour);
        this.write(k, colour, chain.order + 1);
        if (k > 0) break;
      }
      this.kernels.linked();
      this.gatherLinks(configuration * chain.capacity);
    }
  }

  /** Each site takes the densities since the site before it, and the last also those after it. */
  private gatherLinks(row: number): void {
    const { sites, first, stride, linkedDensity } = this;
    const { linked } = this.chain;
    if (stride === 1) linked.set(linkedDensity.subarray(first, first + sites), row);
    else {
      linked.fill(0, row, row + sites);
      for (let t = first; t <= first + (sites - 1) * stride; t++)
        linked[row + Math.ceil((t - first) / stride)] += linkedDensity[t];
    }
    for (let t = first + (sites - 1) * stride + 1; t < linkedDensity.length; t++)
      linked[row + sites - 1] += linkedDensity[t];
  }

  private placeOf(k: number, site: number): number {
    return (k * this.chain.capacity + site) * this.lanes.length;
  }

  private writePath(): void {
    const { values, lanes, sites, first, stride } = this;
    const { path } = this.chain;
    for (let i = 0; i < lanes.length; i++) {
      const { array, width, column } = lanes[i];
      for (let site = 0; site < sites; site++)
        array[(first + site * stride) * width + column] =
          values[this.placeOf(path[site], site) + i];
    }
  }

  /** Writes candidate k to the arrays at every `step`th site from `from`. */
  private write(k: number, from: number, step: number, laneCount = this.lanes.length): void {
    const { values, lanes, sites, stride } = this;
    for (let i = 0; i < laneCount; i++) {
      const { array, width, column } = lanes[i];
      let to = (this.first + from * stride) * width + column;
      let at = this.placeOf(k, from) + i;
      for (let site = from; site < sites; site += step) {
        array[to] = values[at];
        to += step * stride * width;
        at += step * lanes.length;
      }
    }
  }

  /** Keeps what stands in the arrays as candidate k, from lane `from` on. */
  private read(k: number, from: number): void {
    for (let i = from; i < this.lanes.length; i++) {
      const { array, width, column } = this.lanes[i];
      for (let site = 0; site < this.sites; site++) {
        this.values[this.placeOf(k, site) + i] =
          array[(this.first + site * this.stride) * width + column];
      }
    }
  }
}
