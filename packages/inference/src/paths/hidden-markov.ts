import type { Random } from "../random/random";

/** A term this far below the greatest adds nothing to a sum of exponentials. */
const NEGLIGIBLE = -37;

/**
 * Forward filtering and backward sampling, in logs, over sites that each take one of `size`
 * candidates, where a potential spans `order` + 1 sites in a row.
 *
 * Site i has the colour i mod (order + 1), so any such span has one site of each colour, and a
 * configuration is a number with a digit for each colour. Giving every site of a colour the same
 * candidate therefore sets one configuration at all sites at once.
 */
export class HiddenMarkov {
  readonly configurations: number;
  /** The log potentials, by candidate and then site, and by configuration and then site. */
  readonly local: Float64Array;
  readonly linked: Float64Array;
  /** The candidate of each site, after `sample`. */
  readonly path: Int32Array;
  private readonly forward: Float64Array;
  private readonly message: Float64Array;
  private readonly weights: Float64Array;
  private readonly strides: number[];
  private sites = 0;

  constructor(
    readonly capacity: number,
    readonly size: number,
    readonly order: number,
  ) {
    this.configurations = size ** (order + 1);
    this.local = new Float64Array(size * capacity);
    this.linked = new Float64Array(this.configurations * capacity);
    this.forward = new Float64Array(this.configurations * capacity);
    this.message = new Float64Array(this.configurations);
    this.weights = new Float64Array(this.configurations);
    this.path = new Int32Array(capacity);
    this.strides = Array.from({ length: order + 1 }, (_, colour) => size ** colour);
  }

  digit(configuration: number, site: number): number {
    return Math.floor(configuration / this.strideOf(site)) % this.size;
  }

  /** Returns the log of the potentials' sum over all paths. A potential that is NaN counts as zero. */
  filter(sites: number): number {
    const { configurations, size, capacity, forward, message, local, linked } = this;
    this.sites = sites;
    message.fill(0);
    for (let site = 0; site < sites; site++) {
      const [stride, next, row] = [
        this.strideOf(site),
        this.strideOf(site + 1),
        site * configurations,
      ];
      for (let block = 0; block < configurations; block += stride * size) {
        for (let k = 0; k < size; k++) {
          const own = local[k * capacity + site];
          for (let rest = block, at = block + k * stride; rest < block + stride; rest++, at++) {
            const value = message[rest] + own + linked[at * capacity + site];
            forward[row + at] = value < Infinity ? value : -Infinity;
          }
        }
      }
      for (let block = 0; block < configurations; block += next * size) {
        for (let rest = block; rest < block + next; rest++)
          message[rest] = this.logSum(row + rest, next, size);
      }
    }
    // The digits of the sites before the first were summed over too, and nothing read them.
    return (
      this.logSum((sites - 1) * configurations, 1, configurations) - this.order * Math.log(size)
    );
  }

  /** Draws `path`, and returns the log of its potential. */
  sample(random: Random): number {
    const { configurations, capacity } = this;
    let configuration = this.choose((this.sites - 1) * configurations, 1, configurations, random);
    let potential = 0;
    for (let site = this.sites - 1; site >= 0; site--) {
      const [k, stride] = [this.digit(configuration, site), this.strideOf(site)];
      this.path[site] = k;
      potential += this.local[k * capacity + site] + this.linked[configuration * capacity + site];
      if (site === 0) break;
      configuration -= k * stride;
      configuration +=
        stride *
        this.choose((site - 1) * configurations + configuration, stride, this.size, random);
    }
    return potential;
  }

  /** The log of those potentials of `path` that read a site. */
  potentialAround(site: number, sites: number): number {
    const { path, order, capacity } = this;
    let total = this.local[path[site] * capacity + site];
    for (let last = site; last <= site + order && last < sites; last++) {
      let configuration = 0;
      for (let i = Math.max(0, last - order); i <= last; i++) {
        configuration += path[i] * this.strideOf(i);
      }
      total += this.linked[configuration * capacity + last];
    }
    return total;
  }

  private strideOf(site: number): number {
    return this.strides[site % this.strides.length];
  }

  /** Also leaves the terms, over the greatest of them, in `weights`. */
  private logSum(from: number, stride: number, count: number): number {
    const { forward, weights } = this;
    let top = -Infinity;
    for (let i = 0; i < count; i++)
      if (forward[from + i * stride] > top) top = forward[from + i * stride];
    let total = 0;
    for (let i = 0; i < count; i++) {
      const gap = forward[from + i * stride] - top;
      total += weights[i] = gap === 0 ? 1 : gap > NEGLIGIBLE ? Math.exp(gap) : 0;
    }
    return total === 1 ? top : top + Math.log(total);
  }

  private choose(from: number, stride: number, count: number, random: Random): number {
    this.logSum(from, stride, count);
    return random.category(this.weights, count);
  }
}
