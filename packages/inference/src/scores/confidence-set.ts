// The Model Confidence Set of Hansen, Lunde and Nason (2011).
import { greatest, range } from "../collections";
import { mean } from "../diagnostics/moments";
import { dot } from "../numerics/dense";
import { Random } from "../random/random";
import { BOOTSTRAP_DRAWS } from "../sampling/settings";

/** A model is in the set at level a if its p-value is at least a. Rank 1 is eliminated last. */
export interface Membership {
  /** Its mean loss. */
  loss: number;
  p_max: number;
  rank_max: number;
  p_range: number;
  rank_range: number;
}

export interface Bootstrap {
  /** The length of its circular blocks. */
  block: number;
  seed: number;
}

/** A mean loss or a difference of such, and how far each resample moves it. */
interface Estimate {
  value: number;
  errors: Float64Array;
}

/** A test that the models left are equally good: the one to eliminate, and the p-value. */
type Test = (left: number[]) => { worst: number; p: number };

/** In units of the greatest loss: a difference that is this small is rounding. */
const ROUNDING = 1e-13;

/** Fewer leave the bootstrap next to nothing to draw. */
export const leastRows = (block: number): number => Math.max(4, 2 * block);

const FEW_BLOCKS = 10;

/** What a reader must be told, if the bootstrap has few blocks to draw from. */
export function cautionAbout(rows: number, block: number): string[] {
  if (rows >= FEW_BLOCKS * block) return [];
  return [
    `${rows} origins in blocks of ${block} are few, so the confidence set's p-values tend to be too small.`,
  ];
}

/** The cube root of the rows, or the forecasts' overlap if longer; but there must be two blocks. */
export function usualBlock(rows: number, horizon = 1): number {
  return Math.max(1, Math.min(Math.max(Math.ceil(Math.cbrt(rows)), horizon), Math.floor(rows / 2)));
}

function resample(losses: number[][], { block, seed }: Bootstrap): Estimate[] {
  const [rows, draws] = [losses[0].length, BOOTSTRAP_DRAWS];
  return losses.map((column) => {
    const value = mean(column);
    const sums = new Float64Array(rows + block + 1);
    for (let t = 0; t < rows + block; t++) sums[t + 1] = sums[t] + (column[t % rows] - value);
    // Every model meets the same blocks.
    const random = Random.fromSeed(seed, "blocks");
    const errors = new Float64Array(draws);
    for (let draw = 0; draw < draws; draw++) {
      for (let wanted = rows; wanted > 0; wanted -= block) {
        const start = Math.floor(rows * random.uniform());
        errors[draw] += (sums[start + Math.min(block, wanted)] - sums[start]) / rows;
      }
    }
    return { value, errors };
  });
}

/** A difference over its standard error. One that never varies is certain, unless it is zero. */
function studentised(a: Estimate, b: Estimate): Estimate {
  const errors = new Float64Array(a.errors.length);
  for (let i = 0; i < errors.length; i++) errors[i] = a.errors[i] - b.errors[i];
  const [value, sd] = [a.value - b.value, Math.sqrt(dot(errors, errors) / errors.length)];
  if (sd < ROUNDING)
    return { value: Math.abs(value) < ROUNDING ? 0 : value * Infinity, errors: errors.fill(0) };
  for (let i = 0; i < errors.length; i++) errors[i] /= sd;
  return { value: value / sd, errors };
}

/** The share of the resamples whose greatest statistic is at least the sample's. */
function pValue(statistics: Estimate[], isTwoSided: boolean): number {
  const seen = greatest(statistics.map(({ value }) => (isTwoSided ? Math.abs(value) : value)));
  const passed = new Uint8Array(statistics[0].errors.length);
  for (const { errors } of statistics) {
    for (let i = 0; i < errors.length; i++)
      if ((isTwoSided ? Math.abs(errors[i]) : errors[i]) >= seen) passed[i] = 1;
  }
  return seen === 0 ? 1 : mean(passed);
}

const placeOfGreatest = (values: number[]): number => values.indexOf(Math.max(...values));

/** Each model against the average of those left. */
function maxTest(models: Estimate[]): Test {
  return (left) => {
    const errors = new Float64Array(models[0].errors.length);
    for (const model of left) {
      const own = models[model].errors;
      for (let i = 0; i < errors.length; i++) errors[i] += own[i] / left.length;
    }
    const average = { value: mean(left.map((model) => models[model].value)), errors };
    const statistics = left.map((model) => studentised(models[model], average));
    const worst = left[placeOfGreatest(statistics.map(({ value }) => value))];
    return { worst, p: pValue(statistics, false) };
  };
}

/** Each model against each other. */
function rangeTest(models: Estimate[]): Test {
  const pairs = models.map((a, i) => models.slice(0, i).map((b) => studentised(a, b)));
  const excess = (i: number, j: number): number =>
    i > j ? pairs[i][j].value : -(pairs[j][i]?.value ?? Infinity);
  return (left) => {
    const worst =
      left[placeOfGreatest(left.map((i) => Math.max(...left.map((j) => excess(i, j)))))];
    const statistics = left.flatMap((i) => left.filter((j) => j < i).map((j) => pairs[i][j]));
    return { worst, p: pValue(statistics, true) };
  };
}

/** A model's p-value is the greatest of those of the tests up to the one that eliminates it. */
function eliminate(count: number, test: Test): { p: number; rank: number }[] {
  const results = range(count).map(() => ({ p: 1, rank: 1 }));
  for (let left = range(count), highest = 0; left.length > 1;) {
    const { worst, p } = test(left);
    highest = Math.max(highest, p);
    results[worst] = { p: highest, rank: left.length };
    left = left.filter((model) => model !== worst);
  }
  return results;
}

/** `losses` has a column for each model, of at least `leastRows` finite values. Equal columns count as one model. */
export function confidenceSet(losses: number[][], bootstrap: Bootstrap): Membership[] {
  const keys = losses.map((column) => column.join());
  const distinct = [...new Set(keys)];
  const scale = greatest(losses.flat().map(Math.abs)) || 1;
  const scaled = distinct.map((key) => losses[keys.indexOf(key)].map((loss) => loss / scale));
  const models = resample(scaled, bootstrap);
  const [byMax, byRange] = [maxTest, rangeTest].map((test) =>
    eliminate(models.length, test(models)),
  );
  return keys.map((key, model) => {
    const i = distinct.indexOf(key);
    return {
      loss: mean(losses[model]),
      p_max: byMax[i].p,
      rank_max: byMax[i].rank,
      p_range: byRange[i].p,
      rank_range: byRange[i].rank,
    };
  });
}
