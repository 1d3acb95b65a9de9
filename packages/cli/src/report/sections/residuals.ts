import type { FittedSeries } from "@tenor/inference";
import { BASIS_POINTS_IN_PERCENT, seriesErrors, yieldErrors } from "../../output/fit-summary";
import type { Digest } from "../digest";
import { type Axis, type Panel, type Section, section } from "../parts";
import { BLUE, DATE_AXIS, groupBy, INK, line, MATURITY_AXIS } from "../styles";
import { DATA_AXIS, PERCENT_AXIS, spaced, timesOf, VERMILION } from "../styles";

const MOST = { yields: 3, others: 6, residuals: 40 };
const BASIS_POINTS: Axis = { label: "basis points" };

/** Over the dates at which there are both. */
function meanOf({ data, fitted }: FittedSeries, of: "data" | "fitted"): number {
  const values = { data, fitted }[of].filter((_, t) => Number.isFinite(data[t] - fitted[t]));
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** A mean over other dates would not lie on the same curve. */
const LEAST_COVERAGE = 0.95;

function meanCurvePanel(yields: FittedSeries[]): Panel {
  const counts = yields.map(({ data }) => data.filter(Number.isFinite).length);
  const full = yields.filter((_, i) => counts[i] >= LEAST_COVERAGE * Math.max(...counts));
  const x = full.map(({ maturity }) => maturity!.years);
  const [data, fitted] = (["data", "fitted"] as const).map((of) =>
    full.map((it) => meanOf(it, of)),
  );
  return {
    title: `Mean curve of ${yields[0].maturity!.panel}`,
    x: MATURITY_AXIS,
    y: PERCENT_AXIS,
    layers: [
      line(x, fitted, { colour: VERMILION, label: "fitted" }),
      { kind: "dots", x, y: data, colour: INK, label: "data" },
    ],
  };
}

function maturityPanels(yields: FittedSeries[], { summary }: Digest): Panel[] {
  const { panel } = yields[0].maturity!;
  const x = yields.map(({ maturity }) => maturity!.years);
  const errors = yields.map(({ name }) => summary.fit.find(({ series }) => series === name));
  const ofErrors = (key: "rmse" | "me", title: string): Panel => {
    const y = errors.map((it) => (it?.[key] ?? NaN) * BASIS_POINTS_IN_PERCENT);
    return {
      title: `${title} of ${panel}`,
      ...{ x: MATURITY_AXIS, y: BASIS_POINTS, rule: 0 },
      layers: [line(x, y), { kind: "dots", x, y, colour: BLUE }],
    };
  };
  return [meanCurvePanel(yields), ofErrors("me", "Mean error"), ofErrors("rmse", "RMSE")];
}

function fitPanel({ name, maturity, data, fitted }: FittedSeries, x: number[]): Panel {
  return {
    title: name,
    x: DATE_AXIS,
    y: maturity ? PERCENT_AXIS : DATA_AXIS,
    layers: [
      line(x, data, { colour: "#b3b3b3", width: 3.5, label: "data" }),
      line(x, fitted, { width: 1, label: "fitted" }),
    ],
  };
}

function residualPanel({ name, maturity, data, fitted }: FittedSeries, x: number[]): Panel {
  const scale = maturity ? BASIS_POINTS_IN_PERCENT : 1;
  const residuals = data.map((value, t) => (value - fitted[t]) * scale);
  return {
    title: name,
    x: DATE_AXIS,
    y: maturity ? BASIS_POINTS : DATA_AXIS,
    rule: 0,
    layers: [line(x, residuals, { width: 0.8 })],
  };
}

export function residualsSection(digest: Digest): Section[] {
  const { observed, summary, states } = digest;
  const x = timesOf(states.dates.slice(-summary.sample.dates));
  const yields = observed.filter(({ maturity }) => maturity);
  const others = observed.filter(({ maturity }) => !maturity);
  const panels = [...groupBy(yields, ({ maturity }) => maturity!.panel).values()].map((own) =>
    own.toSorted((a, b) => a.maturity!.years - b.maturity!.years),
  );
  const shown = [
    ...panels.flatMap((own) => spaced(own, MOST.yields)),
    ...spaced(others, MOST.others),
  ];
  const some =
    observed.length > MOST.residuals
      ? ` ${MOST.residuals} of ${observed.length} series are shown.`
      : "";
  return section("fit", "Fit and residuals", [
    {
      id: "fit",
      caption: "The data, and the posterior mean of their fitted values.",
      wide: true,
      panels: shown.map((series) => fitPanel(series, x)),
    },
    {
      id: "fit-by-maturity",
      caption:
        "Fit by maturity. Errors are the data less their fitted values. The mean curve leaves out any maturity with many blanks.",
      panels: panels.flatMap((own) => maturityPanels(own, digest)),
    },
    {
      id: "residuals",
      caption: `Residuals: the data less their fitted values, each series on its own scale.${some}`,
      panels: spaced(observed, MOST.residuals).map((series) => residualPanel(series, x)),
    },
    yieldErrors(summary),
    seriesErrors(summary),
  ]);
}
