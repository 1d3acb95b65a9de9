// What later commands found of a fit, cut down to what a report shows. A run's folder keeps these.
import type { CurvePoint, Facts, FittedCurve, Forecast, ImpulseResponse } from "@tenor/inference";
import { type Predicted, quantile, type Responses } from "@tenor/inference";
import { groupBy, spaced } from "./styles";

type Quantiles<Name extends string> = Record<Name, number[]>;
export type Bands = Quantiles<"q05" | "q50" | "q95">;

export interface Fan extends Bands, Quantiles<"q25" | "q75"> {
  series: string;
}

export interface ForecastExtra {
  dates: string[];
  /** Whether yields are quoted as the run's data are. */
  continuous: boolean;
  observed: Fan[];
  states: Fan[];
  regimes: { name: string; probabilities: number[] }[];
  faults: string[];
  notes: string[];
}

export interface CurveExtra {
  dates: string[];
  /** Of a few maturities. The yield and its expected part are medians. */
  series: { maturity: string; yield: number[]; expected: number[]; premium: Bands }[];
  /** The last date, at every maturity. */
  last: (CurvePoint & { years: number })[];
  notes: string[];
}

/** By horizon, from 0. */
export interface Response extends Bands {
  /** Empty where there is none. */
  regime: string;
  shock: string;
  series: string;
}

export interface ResponsesExtra {
  responses: Response[];
  shares: (Omit<Response, keyof Bands> & { mean: number[] })[];
}

export interface Extras {
  forecast?: ForecastExtra;
  curve?: CurveExtra;
  responses?: ResponsesExtra;
  facts?: Facts;
}

const QUARTILE_PATHS = 4000;
const MATURITIES_SHOWN = 3;

function bandsOf(rows: Record<keyof Bands, number>[]): Bands {
  const [q05, q50, q95] = (["q05", "q50", "q95"] as const).map((key) =>
    rows.map((row) => row[key]),
  );
  return { q05, q50, q95 };
}

function fansOf(rows: Predicted[], paths: Forecast["paths"]): Fan[] {
  return [...groupBy(rows, ({ series }) => series)].map(([series, own]) => {
    const sorted = paths
      .find((path) => path.series === series)!
      .values.map((values) => {
        const step = Math.ceil(values.length / QUARTILE_PATHS);
        return new Float64Array(Math.floor(values.length / step))
          .map((_, i) => values[i * step])
          .sort();
      });
    const [q25, q75] = [0.25, 0.75].map((p) => sorted.map((values) => quantile(values, p)));
    return { series, ...bandsOf(own), q25, q75 };
  });
}

export function forecastExtra(
  result: Forecast & { quote: string; faults: string[]; notes: string[] },
): ForecastExtra {
  const { forecasts, states, regimes, paths, quote, faults, notes } = result;
  return {
    dates: [...new Set(forecasts.map(({ date }) => date))],
    continuous: quote === "continuous",
    observed: fansOf(forecasts, paths),
    states: fansOf(states, paths),
    regimes: [...groupBy(regimes, ({ name, label }) => `${name}[${label}]`)].map(([name, own]) => ({
      name,
      probabilities: own.map(({ probability }) => probability),
    })),
    faults,
    notes,
  };
}

export function curveExtra({ curve, labels, maturities, notes }: FittedCurve): CurveExtra {
  const byMaturity = groupBy(curve, ({ maturity }) => maturity);
  // The shortest bond has next to no premium.
  const shown = spaced(labels, MATURITIES_SHOWN + 1).slice(-MATURITIES_SHOWN);
  return {
    dates: byMaturity.get(labels[0])!.map(({ date }) => date),
    series: shown.map((maturity) => {
      const points = byMaturity.get(maturity)!;
      return {
        maturity,
        yield: points.map((point) => point.yield.q50),
        expected: points.map((point) => point.expected_short_rate.q50),
        premium: bandsOf(points.map((point) => point.term_premium)),
      };
    }),
    last: curve.slice(-labels.length).map((point, i) => ({ ...point, years: maturities[i] })),
    notes,
  };
}

export function responsesExtra({ responses, decompositions }: Responses): ResponsesExtra {
  const yields = new Set(responses.flatMap(({ series, maturity }) => (maturity ? [series] : [])));
  const shown = spaced([...yields], MATURITIES_SHOWN);
  const paths = (rows: ImpulseResponse[]): ImpulseResponse[][] => {
    const kept = rows.filter(({ series, maturity }) => !maturity || shown.includes(series));
    return [...groupBy(kept, (it) => JSON.stringify([it.regime, it.shock, it.series])).values()];
  };
  const named = ([{ regime, shock, series }]: ImpulseResponse[]): Omit<Response, keyof Bands> => ({
    regime: regime ?? "",
    shock,
    series,
  });
  return {
    responses: paths(responses).map((rows) => ({ ...named(rows), ...bandsOf(rows) })),
    shares: paths(decompositions).map((rows) => ({
      ...named(rows),
      mean: rows.map(({ mean }) => mean),
    })),
  };
}
