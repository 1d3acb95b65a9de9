import { logSumExp } from "../numerics/log-sum";
import type { Evidence } from "./estimate";

/** Where a model stands among others. A figure is null where it would rest on evidence that is not trusted. */
export interface Standing {
  /** Against the best of the trusted models, so at most 0. */
  log_bayes_factor: number | null;
  log_bayes_factor_se: number | null;
  /** With equal prior odds. */
  probability: number | null;
  /** How strongly the data speak against it. */
  reading: string | null;
}

/** The scale of Kass and Raftery (1995), by the least value of twice the log Bayes factor. */
const SCALE: [least: number, reading: string][] = [
  [10, "very strong"],
  [6, "strong"],
  [2, "positive"],
  [0, "barely worth a mention"],
];

function readingOf(gap: number, se: number): string {
  return gap < 2 * se ? "too close to call" : SCALE.find(([least]) => 2 * gap >= least)![1];
}

export function rank(all: Pick<Evidence, "log_evidence" | "se" | "trusted">[]): Standing[] {
  const trusted = all.filter((one) => one.trusted);
  const best = trusted.toSorted((a, b) => b.log_evidence - a.log_evidence)[0];
  const total = logSumExp(trusted.map((one) => one.log_evidence));
  const isWhole = trusted.length === all.length;
  return all.map((one) => {
    if (!one.trusted || (!isWhole && trusted.length < 2)) {
      return {
        log_bayes_factor: null,
        log_bayes_factor_se: null,
        probability: null,
        reading: null,
      };
    }
    const factor = one.log_evidence - best.log_evidence;
    const se = one === best ? 0 : Math.hypot(one.se, best.se);
    return {
      log_bayes_factor: factor,
      log_bayes_factor_se: se,
      probability: isWhole ? Math.exp(one.log_evidence - total) : null,
      reading: one !== best ? readingOf(-factor, se) : isWhole ? "best" : "best of those trusted",
    };
  });
}
