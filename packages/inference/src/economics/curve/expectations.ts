import type { Node, Scalar } from "../../graph/node";
import type { Rows } from "../../kernel/kernel";
import type { History } from "../history";

/** The short rate's expected average over some spans, from each of some dates. */
export interface Question {
  history: History;
  shortRate: Scalar;
  /** In dates. */
  spans: number[];
  rows: Rows;
}

export interface Expectations {
  /** What the expectations read of a date. */
  slots: Node[];
  /** How many draws can be afforded. */
  draws: number;
  /** At the history's present draw, by span and then date. `noise` estimates the variance that simulation adds. */
  compute(): { averages: Float64Array[]; noise?: Float64Array[] };
}
