import { curveTable } from "../../output/curve";
import type { Digest } from "../digest";
import type { CurveExtra } from "../extras";
import { type Panel, type Section, section } from "../parts";
import { band, DATE_AXIS, INK, line, lineStyle, MATURITY_AXIS } from "../styles";
import { PERCENT_AXIS, timesOf } from "../styles";

const RATES = {
  yield: "Yield",
  forward: "Forward rate",
  expected_short_rate: "Expected short rate",
  term_premium: "Term premium",
};

function premiumPanels({ dates, series }: CurveExtra): Panel[] {
  const x = timesOf(dates);
  return series.map(({ maturity, premium }) => ({
    title: maturity,
    ...{ x: DATE_AXIS, y: PERCENT_AXIS, rule: 0 },
    layers: [band(x, premium.q05, premium.q95), line(x, premium.q50, { label: "median" })],
  }));
}

function splitPanels({ dates, series }: CurveExtra): Panel[] {
  const x = timesOf(dates);
  return series.map(({ maturity, expected, yield: fitted }) => ({
    title: maturity,
    ...{ x: DATE_AXIS, y: PERCENT_AXIS },
    layers: [
      band(x, expected, fitted, { label: "term premium" }),
      line(x, expected, { ...lineStyle(1), label: "expected short rate" }),
      line(x, fitted, { colour: INK, width: 1, label: "fitted yield" }),
    ],
  }));
}

function lastDatePanels({ last }: CurveExtra): Panel[] {
  const x = last.map(({ years }) => years);
  return Object.entries(RATES).map(([rate, title]) => {
    const [q05, q50, q95] = (["q05", "q50", "q95"] as const).map((part) =>
      last.map((point) => point[rate as keyof typeof RATES][part]),
    );
    const layers = [band(x, q05, q95), line(x, q50, { label: "median" })];
    return { title, x: MATURITY_AXIS, y: PERCENT_AXIS, layers };
  });
}

export function curveSection({ extras: { curve } }: Digest): Section[] {
  if (!curve) return [];
  const last = curve.dates.at(-1);
  return section("curve", "Term premia", [
    [
      "The term premium is the zero yield less the short rate's expected average over the bond's life.",
      ...curve.notes,
    ].join("\n"),
    curve.dates.length > 1 && {
      id: "term-premia",
      caption: "Term premia.",
      wide: true,
      panels: premiumPanels(curve),
    },
    curve.dates.length > 1 && {
      id: "expected-rates",
      caption:
        "Yields, split into expected short rates and term premia. The lines are posterior medians.",
      wide: true,
      panels: splitPanels(curve),
    },
    {
      id: "term-structure",
      caption: `The term structure on ${last}.`,
      panels: lastDatePanels(curve),
    },
    { ...curveTable(curve.last), title: "Medians and 90% bands, in percent a year" },
  ]);
}
