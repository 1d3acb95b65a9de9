import { fittedCurve, type FittedCurve } from "@tenor/inference";
import { boundOf } from "../data/calendar/calendar";
import type { DataOptions } from "../data/options";
import { askedMaturities } from "../data/yields/maturity";
import { curveExtra } from "../report/extras";
import type { Run } from "../run/run";
import { fromRun, type FromRun, type KeepOption } from "./from-run";
import { validate } from "./options";

/** `from` and `to` choose among the sample's dates, and `quote` says how to quote `yield`. */
export interface CurveOptions
  extends KeepOption, Pick<DataOptions, "from" | "to" | "quote" | "maturityUnit"> {
  /** Such as `["2Y", "20Y"]`; by default, those that were fitted. */
  atMaturities?: string[];
  /** The `data` statement of the yields, if not the first. */
  panel?: string;
  /** By default, the run's. */
  seed?: number;
}

export type CurveResult = FromRun & FittedCurve;

/** A run's yields, forwards, expected short rates and term premia, by date and maturity. */
export async function curve(input: Run | string, options: CurveOptions = {}): Promise<CurveResult> {
  const { atMaturities, maturityUnit, panel, quote, seed, keep } = validate("curve", options);
  const maturities = atMaturities && askedMaturities(atMaturities, maturityUnit);
  const [from, to] = [boundOf("from", options)?.first, boundOf("to", options)?.last];
  const isWanted = (date: string): boolean => date >= (from ?? date) && date <= (to ?? date);
  return fromRun(
    input,
    (run) =>
      fittedCurve(run, { maturities, panel, quote, isWanted, seed: seed ?? run.settings.seed }),
    keep ? (result) => ({ curve: curveExtra(result) }) : undefined,
  );
}
