import { InputError, type Maturities } from "@tenor/dsl";
import { divide, multiply, subtract } from "../../graph/algebra";
import type { Scalar } from "../../graph/node";
import type { History } from "../history";
import type { Panel } from "../panel";
import { agree, type FittedYield, fittedYields, isLacking } from "./fitted-yields";
import { maturitiesBehind, type Quote, quotedYield } from "./quoting";

/** Rates in percent, in the model's own series. A forward is NaN where the model has none. */
export interface Rates {
  yields: Scalar[];
  /** The yields again, as they are to be quoted. */
  quoted: Scalar[];
  forwards: Scalar[];
  shortRate: Scalar;
  notes: string[];
}

/** In years: half the span of a forward's central difference, and a maturity that stands for 0. */
const STEP = 0.002;
const INSTANT = 1e-6;
/** In percent: how far the yield at 0 may be from that an instant later. */
const CONTINUOUS = 1e-3;

/** The yield at maturity 0; or an instant later, where the formula for loadings is 0/0 there. */
function limitAtZero(history: History, panel: Panel, nearly: FittedYield): FittedYield {
  const [exactly] = fittedYields(history, panel, [0]);
  if (isLacking(nearly)) return exactly;
  return !isLacking(exactly) && agree(history, exactly, nearly, CONTINUOUS) ? exactly : nearly;
}

export function ratesAt(
  history: History,
  panel: Panel,
  { labels, years }: Maturities,
  quote: Quote,
): Rates {
  const spans = years.map((each) => [
    Math.max(each - STEP, each / 2),
    Math.min(each + STEP, 1.5 * each),
  ]);
  const wanted = [
    INSTANT,
    ...years.flatMap((each) => maturitiesBehind(quote, each)),
    ...spans.flat(),
  ].filter((each) => each > 0);
  const found = fittedYields(history, panel, wanted);
  const atZero = limitAtZero(history, panel, found[0]);
  const at = (maturity: number): FittedYield => found[wanted.indexOf(maturity)] ?? atZero;
  const needed = (fitted: FittedYield, label: string): Scalar => {
    if (!isLacking(fitted)) return fitted;
    throw new InputError(
      `The model has no yield at ${label}: ${fitted.lack}. Its panel has ${panel.labels.join(", ")}.`,
    );
  };

  const yields = years.map((maturity, m) => needed(at(maturity), labels[m]));
  const atCoupon = (time: number): Scalar =>
    needed(at(time), `${+time.toFixed(4)}Y, a coupon date`);
  const quoted = years.map((maturity) => quotedYield(quote, maturity, atCoupon));
  const forwards = spans.map(([before, after], m) => {
    const [low, high] = [at(before), at(after)];
    if (isLacking(low) || isLacking(high)) return NaN;
    if (before === after) return yields[m];
    return divide(subtract(multiply(after, high), multiply(before, low)), after - before);
  });
  if (!isLacking(atZero)) return { yields, quoted, forwards, shortRate: atZero, notes: [] };
  const observed = fittedYields(history, panel, panel.years);
  const shortest = observed.findIndex((fitted) => !isLacking(fitted));
  const note = `The model has no yield at maturity 0, as ${atZero.lack}. The fitted ${panel.labels[shortest]} yield stands for the short rate.`;
  return { yields, quoted, forwards, shortRate: observed[shortest] as Scalar, notes: [note] };
}
