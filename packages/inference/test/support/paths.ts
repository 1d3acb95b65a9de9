import { diagnose } from "../../src/diagnostics/diagnose";
import { range } from "./engine";

/** The mean and Monte Carlo error of a function of one series at one date, over the kept paths. */
export function pathSummary({ paths, summary }, name, date, of = (value) => value) {
  const { names, dates, index, values } = paths;
  const at = (path) => values[(path * dates.length + date) * names.length + names.indexOf(name)];
  const traces = range(summary.chains, 1).map((chain) =>
    Float64Array.from(index.flatMap((kept, path) => (kept.chain === chain ? [of(at(path))] : []))),
  );
  return diagnose(traces);
}

export const labelShare = (posterior, name, date, label) =>
  pathSummary(posterior, name, date, (value) => Number(value === label));
