import * as inference from "@tenor/inference";
import { askedMaturities } from "../data/yields/maturity";
import type { ModelInput } from "../models/source";
import { validate, type ModelOptions } from "./options";
import { prepare, type Remarks } from "./prepare";
import { withValues, type ValuesInput } from "./values";

export interface PriceOptions extends ModelOptions {
  /** The params that the curve reads, and its arguments under their own names. */
  at: ValuesInput;
  /** Such as `["3M", "10Y"]`. */
  atMaturities: string[];
  /** Which curve, if the model has several. */
  curve?: string;
}

export interface PriceResult extends inference.Prices, Remarks {
  /** In years, ascending. */
  maturities: number[];
  labels: string[];
}

/** The yields of a model's `curve`, at given params, factors and regime. */
export async function price(input: ModelInput, options: PriceOptions): Promise<PriceResult> {
  const { at, atMaturities, maturityUnit, curve } = validate("price", options ?? {}, [
    "at",
    "atMaturities",
  ]);
  const { labels, years } = askedMaturities(atMaturities, maturityUnit);
  const { model, dataset, remarks } = prepare(input, options, { allowAbsent: true });
  const prices = withValues(at, (values) =>
    inference.price(model, dataset, { at: values, years, curve }),
  );
  return { maturities: years, labels, ...prices, ...remarks };
}
