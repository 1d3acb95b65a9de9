import type { Maturities } from "@tenor/dsl";

export type Frequency = "year" | "quarter" | "month" | "week" | "day";

export interface Column {
  /** The header under which the user knows it. */
  header: string;
  /** One value for each of the dataset's dates; NaN where it is missing. */
  values: Float64Array;
  /** The rows that its file covers, blank ones included; `to` is exclusive. */
  rows: { from: number; to: number };
}

/** The columns that one `data` statement stands for, in the order of its dim. */
export interface Binding {
  columns: Column[];
  /** Present for a yield panel. */
  maturities?: Maturities;
}

/** Data on one regular calendar, matched to a model's `data` statements. */
export interface Dataset {
  /** ISO dates, ascending, one for each step. */
  dates: string[];
  frequency: Frequency;
  /** The first row that may be scored. Earlier rows are there for lags to reach. */
  firstRow: number;
  /** By the name of the `data` statement. */
  bindings: Map<string, Binding>;
}

export const YEARS_BETWEEN_DATES: Record<Frequency, number> = {
  year: 1,
  quarter: 1 / 4,
  month: 1 / 12,
  week: 1 / 52,
  day: 1 / 252,
};
