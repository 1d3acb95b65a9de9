import { range } from "../collections";
import type { Random } from "../random/random";

/** A message is a factor times an exponential, and takes a log only when the factor passes this. */
const MOST_FACTOR = 1e3;
/** A term whose exponent is this far below the greatest adds nothing to a sum. */
const NEGLIGIBLE = 44;
const STEPS_IN_A_UNIT = 64;
const SHRUNK = Float64Array.from(range(NEGLIGIBLE * STEPS_IN_A_UNIT), (step) =>
  Math.exp(-step / STEPS_IN_A_UNIT),
);

/** exp(-gap) to 13 digits, from a table and a short series: `Math.exp` took a third of the filter's time. */
function shrink(gap: number): number {
  if (gap === 0) return 1;
  if (!(gap < NEGLIGIBLE)) return 0;
  const step = (gap * STEPS_IN_A_UNIT) | 0;
  const x = step * (1 / STEPS_IN_A_UNIT) - gap;
  const square = x * x;
  return (
    SHRUNK[step] * (1 + x + square * (1 / 2 + x * (1 / 6) + square * (1 / 24 + x * (1 / 120))))
  );
}

/**
 * Forward filtering and backward sampling over sites that each take one of `size`
 * candidates, where a potential spans `order` + 1 sites in a row.
 *
 * Site i has the colour i mod (order + 1), so any such span has one site of each colour, and a
 * configuration is a number with a digit for each colour. Giving every site of a colour the same
 * candidate therefore sets one configuration at all sites at once. A window is the same candidates
 * with the newest site as the leading digit.
 */
export class HiddenMarkov {
  readonly configurations: number;
  /** The log potentials, by candidate and then site, and by configuration and then site. */
  readonly local: Float64Array;
  readonly linked: Float64Array;
  /** The candidate of each site, after `sample`. */
  readonly path: Int32Array;
  /** By site and window, the odds of the oldest candidate given the rest; at the last site, of all. */
  private readonly odds: Float64Array;
  /** For each colour of a window's newest site, where each window's row of `linked` starts. */
  private readonly rows: Int32Array;
  /** A message is its factor times the exp of its exponent. There is one for each window less its oldest site. */
  private readonly exponents: Float64Array;
  private readonly factors: Float64Array;
  private readonly windowExponents: Float64Array;
  private readonly windowFactors: Float64Array;
  private readonly strides: Int32Array;
  private sites = 0;

  constructor(
    readonly capacity: number,
    readonly size: number,
    readonly order: number,
  ) {
    // Indices are kept as integers, as the remainder of a float is slow.
    const configurations = (this.configurations = (size ** (order + 1)) | 0);
    this.local = new Float64Array(size * capacity);
    this.linked = new Float64Array(configurations * capacity);
    this.odds = this.linked.slice();
    this.exponents = new Float64Array(configurations / size);
    this.factors = this.exponents.slice();
    this.windowExponents = new Float64Array(configurations);
    this.windowFactors = this.windowExponents.slice();
    this.path = new Int32Array(capacity);
    this.strides = Int32Array.from({ length: order + 1 }, (_, colour) => size ** colour);
    this.rows = new Int32Array((order + 1) * configurations).map((_, at) => {
      const [newest, window] = [Math.floor(at / configurations), at % configurations];
      const place = (age: number): number =>
        this.digit(window, order - age) * this.strideOf(newest + order + 1 - age);
      return capacity * range(order + 1).reduce((total, age) => total + place(age), 0);
    });
  }

  digit(configuration: number, site: number): number {
    return ((configuration / this.strideOf(site)) | 0) % this.size;
  }

  /** Returns the log of the potentials' sum over all paths. A potential that is NaN counts as zero. */
  filter(sites: number): number {
    const { configurations, size, capacity, exponents, factors, local, linked, rows } = this;
    const { windowExponents, windowFactors } = this;
    const messages = exponents.length;
    this.sites = sites;
    exponents.fill(0);
    factors.fill(1);
    for (let site = 0, firstRow = 0; site < sites; site++) {
      for (let k = 0, window = 0; k < size; k++) {
        const own = local[k * capacity + site];
        for (let older = 0; older < messages; older++, window++) {
          const value = exponents[older] + own + linked[rows[firstRow + window] + site];
          windowExponents[window] = value < Infinity ? value : -Infinity;
          windowFactors[window] = factors[older];
        }
      }
      firstRow = firstRow + configurations < rows.length ? firstRow + configurations : 0;
      this.addUp(site, site < sites - 1 ? size : configurations);
    }
    // The candidates of the sites before the first were summed over too, and nothing read them.
    return exponents[0] + Math.log(factors[0]) - this.order * Math.log(size);
  }

  /** Draws `path`, and returns the log of its potential. */
  sample(random: Random): number {
    const { configurations, capacity, size, odds, sites, path, local, linked, rows } = this;
    const messages = this.exponents.length;
    let window = random.category(odds, configurations, (sites - 1) * configurations) | 0;
    let potential = 0;
    let firstRow = ((sites - 1) % this.strides.length) * configurations;
    for (let site = sites - 1; site >= 0; site--) {
      const k = (path[site] = (window / messages) | 0);
      potential += local[k * capacity + site] + linked[rows[firstRow + window] + site];
      firstRow = (firstRow || rows.length) - configurations;
      if (site === 0) break;
      window = (window - k * messages) * size;
      window += random.category(odds, size, (site - 1) * configurations + window) | 0;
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

  /** Makes a message of each `count` windows in turn, and leaves their odds in a site's row. */
  private addUp(site: number, count: number): void {
    const { exponents, factors, odds, configurations, windowExponents, windowFactors } = this;
    const row = site * configurations;
    for (let from = 0, message = 0; from < configurations; from += count, message++) {
      const end = from + count;
      let top = -Infinity;
      for (let at = from; at < end; at++) if (windowExponents[at] > top) top = windowExponents[at];
      let total = 0;
      for (let at = from; at < end; at++) {
        total += odds[row + at] = windowFactors[at] * shrink(top - windowExponents[at]);
      }
      exponents[message] = total > MOST_FACTOR ? top + Math.log(total) : top;
      factors[message] = total > MOST_FACTOR ? 1 : total;
    }
  }
}
