import type { Binding, Column, Frequency } from "@tenor/inference";

/** Statistics of the values that are there; NaN where there are too few. */
export interface ColumnSummary {
  name: string;
  mean: number;
  /** With n - 1 in the denominator. */
  sd: number;
  min: number;
  max: number;
  missing: number;
  /** At each of the description's `lags`. */
  autocorrelations: number[];
}

/** One date, one year and two years, in dates. */
export const LAGS: Record<Frequency, number[]> = {
  day: [1, 252, 504],
  week: [1, 52, 104],
  month: [1, 12, 24],
  quarter: [1, 4, 8],
  year: [1, 2],
};

/** The sum of the products that exist at a lag, about the mean. */
function sumOfProducts(values: Float64Array, mean: number, lag: number): number {
  const products = values
    .subarray(lag)
    .map((value, t) => (value - mean) * (values[t] - mean))
    .filter(isPresent);
  return products.length > 0 ? products.reduce((sum, product) => sum + product) : NaN;
}

const isPresent = (value: number): boolean => !Number.isNaN(value);

export function summarise(
  { header, values }: Pick<Column, "header" | "values">,
  lags: number[],
): ColumnSummary {
  const present = values.filter(isPresent).sort();
  const count = present.length;
  const mean = present.reduce((sum, value) => sum + value, 0) / count;
  const squares = sumOfProducts(values, mean, 0);
  return {
    name: header,
    mean,
    sd: count > 1 ? Math.sqrt(squares / (count - 1)) : NaN,
    min: present.at(0) ?? NaN,
    max: present.at(-1) ?? NaN,
    missing: values.length - count,
    autocorrelations: lags.map((lag) => sumOfProducts(values, mean, lag) / squares),
  };
}

export interface ShapeSummary extends ColumnSummary {
  /** Such as `1M - 72M`. */
  formula: string;
}

/**
 * A panel's slope and curvature as Tavanielli and Laurini (2023, Table 1) define them: the shortest yield
 * less the longest; and twice the one nearest 2 years, less the one nearest 3 months and the longest.
 */
export function summariseShape(panel: Binding, lags: number[]): ShapeSummary[] {
  const hasValues = (_: unknown, m: number): boolean => panel.columns[m].values.some(isPresent);
  const columns = panel.columns.filter(hasValues);
  if (!panel.maturities || columns.length < 2) return [];
  const labels = panel.maturities.labels.filter(hasValues);
  const years = panel.maturities.years.filter(hasValues);
  const long = years.length - 1;
  const nearest = (target: number, from: number, to: number): number => {
    const gaps = years.slice(from, to).map((each) => Math.abs(each - target));
    return from + gaps.indexOf(Math.min(...gaps));
  };
  const of = (header: string, formula: string, value: (y: number[]) => number): ShapeSummary => {
    const values = columns[0].values.map((_, t) =>
      value(columns.map((column) => column.values[t])),
    );
    return { ...summarise({ header, values }, lags), formula };
  };
  const slope = of("slope", `${labels[0]} - ${labels[long]}`, (y) => y[0] - y[long]);
  if (columns.length < 3) return [slope];
  const middle = nearest(2, 1, long);
  const short = nearest(0.25, 0, middle);
  const formula = `2 × ${labels[middle]} - ${labels[short]} - ${labels[long]}`;
  return [slope, of("curvature", formula, (y) => 2 * y[middle] - y[short] - y[long])];
}
