import type { Random } from "../random/random";

/** A message is a factor times an exponential, and takes a log only when the factor passes this. */
const MOST_FACTOR = 1e3;
/** A term whose exponent is this far below the greatest adds nothing to a sum. */
const NEGLIGIBLE = -37 - Math.log(MOST_FACTOR);

/**
 * Forward filtering and backward sampling over sites that each take one of `size`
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
  /** By site and configuration, the odds of the oldest digit given the rest; at the last site, of all. */
  private readonly odds: Float64Array;
  /** The message about each configuration is its factor times the exp of its exponent. */
  private readonly exponents: Float64Array;
  private readonly factors: Float64Array;
  private readonly weights: Float64Array;
  private readonly strides: Int32Array;
  private sites = 0;

  constructor(
    readonly capacity: number,
    readonly size: number,
    readonly order: number,
  ) {
    // Indices are kept as integers, as the remainder of a float is slow.
    this.configurations = (size ** (order + 1)) | 0;
    this.local = new Float64Array(size * capacity);
    this.linked = new Float64Array(this.configurations * capacity);
    this.odds = new Float64Array(this.configurations * capacity);
    this.exponents = new Float64Array(this.configurations);
    this.factors = new Float64Array(this.configurations);
    this.weights = new Float64Array(this.configurations);
    this.path = new Int32Array(capacity);
    this.strides = Int32Array.from({ length: order + 1 }, (_, colour) => size ** colour);
  }

  digit(configuration: number, site: number): number {
    return ((configuration / this.strideOf(site)) | 0) % this.size;
  }

  /** Returns the log of the potentials' sum over all paths. A potential that is NaN counts as zero. */
  filter(sites: number): number {
    const { configurations, size, capacity, exponents, factors, local, linked } = this;
    this.sites = sites;
    exponents.fill(0);
    factors.fill(1);
    for (let site = 0, stride = 1; site < sites; site++) {
      for (let block = 0; block < configurations; block += stride * size) {
        // The message stands at digit 0, which is therefore written last.
        for (let k = size - 1; k >= 0; k--) {
          const own = local[k * capacity + site];
          for (let rest = block, at = block + k * stride; rest < block + stride; rest++, at++) {
            const value = exponents[rest] + own + linked[at * capacity + site];
            exponents[at] = value < Infinity ? value : -Infinity;
            factors[at] = factors[rest];
          }
        }
      }
      if (site === sites - 1) break;
      stride = stride * size < configurations ? stride * size : 1;
      for (let block = 0; block < configurations; block += stride * size) {
        for (let rest = block; rest < block + stride; rest++) this.addUp(site, rest, stride, size);
      }
    }
    this.addUp(sites - 1, 0, 1, configurations);
    // The digits of the sites before the first were summed over too, and nothing read them.
    return exponents[0] + Math.log(factors[0]) - this.order * Math.log(size);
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

  /** Leaves the sum of some messages in the place of the first, and their odds in a site's row. */
  private addUp(site: number, from: number, stride: number, count: number): void {
    const { exponents, factors, odds } = this;
    const row = site * this.configurations;
    const end = from + stride * count;
    let top = -Infinity;
    for (let at = from; at < end; at += stride) if (exponents[at] > top) top = exponents[at];
    let total = 0;
    for (let at = from; at < end; at += stride) {
      const gap = exponents[at] - top;
      total += odds[row + at] =
        factors[at] * (gap === 0 ? 1 : gap > NEGLIGIBLE ? Math.exp(gap) : 0);
    }
    exponents[from] = total > MOST_FACTOR ? top + Math.log(total) : top;
    factors[from] = total > MOST_FACTOR ? 1 : total;
  }

  private choose(from: number, stride: number, count: number, random: Random): number {
    for (let i = 0; i < count; i++) this.weights[i] = this.odds[from + i * stride];
    return random.category(this.weights, count) | 0;
  }
}
