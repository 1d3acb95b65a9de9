import { RANDOM_WALK } from "../../backtest/format";
import type { BacktestResult } from "../../backtest/merge";
import { counted } from "../../data/wording";
import { designLine, originWarnings, scoresTable, testsTable } from "../../output/backtest";
import { type Chapter, type Chart, type Layer, section } from "../parts";
import {
  counting,
  DATA_AXIS,
  DATE_AXIS,
  firstShown,
  groupBy,
  INK,
  line,
  lineStyle,
  PERCENT_AXIS,
  spaced,
  timesOf,
} from "../styles";

/** A backtest names a yield by its maturity. */
const MATURITY = /^[\d.]+[DWMY]$/;
const MOST = { series: 8, horizons: 6, warnings: 12 };

function accuracyChart({ scores }: BacktestResult): Chart {
  const models = [...new Set(scores.map(({ model }) => model))].filter((it) => it !== RANDOM_WALK);
  return {
    id: "accuracy",
    caption:
      "Root mean squared errors over those of the random walk. Below 1 the model does better.",
    wide: true,
    panels: spaced([...groupBy(scores, ({ horizon }) => horizon)], MOST.horizons).map(
      ([horizon, own]) => {
        const bySeries = groupBy(own, ({ series }) => series);
        const x = counting(bySeries.size);
        const errors = (model: string): number[] =>
          [...bySeries.values()].map((rows) => rows.find((it) => it.model === model)?.rmse ?? NaN);
        const walk = errors(RANDOM_WALK);
        return {
          title: `Horizon ${horizon}`,
          x: { label: "series", categories: [...bySeries.keys()] },
          y: { label: "ratio of RMSEs" },
          rule: 1,
          layers: models.flatMap((model, i): Layer[] => {
            const [y, style] = [errors(model).map((error, s) => error / walk[s]), lineStyle(i)];
            return [line(x, y, { ...style, label: model }), { kind: "dots", x, y, ...style }];
          }),
        };
      },
    ),
  };
}

function outcomeCharts({ forecasts }: BacktestResult): Chart[] {
  const made = forecasts.filter(({ model }) => model !== RANDOM_WALK);
  const models = [...new Set(made.map(({ model }) => model))];
  const byHorizon = [...groupBy(made, ({ horizon }) => horizon)].sort(([a], [b]) => a - b);
  return spaced(byHorizon, MOST.horizons).map(([horizon, own]) => ({
    id: `forecasts-${horizon}`,
    caption: `Outcomes, and their mean forecasts from ${counted(horizon, "date")} before.`,
    panels: spaced([...groupBy(own, ({ series }) => series)], MOST.series).map(([series, rows]) => {
      const outcomes = [...new Map(rows.map(({ date, outcome }) => [date, outcome]))].sort(
        ([a], [b]) => a.localeCompare(b),
      );
      return {
        title: series,
        x: DATE_AXIS,
        y: MATURITY.test(series) ? PERCENT_AXIS : DATA_AXIS,
        layers: [
          line(
            timesOf(outcomes.map(([date]) => date)),
            outcomes.map(([, value]) => value),
            { colour: INK, width: 1.8, label: "outcome" },
          ),
          ...[...groupBy(rows, ({ model }) => model)].map(([model, its]) =>
            line(
              timesOf(its.map(({ date }) => date)),
              its.map(({ mean }) => mean),
              { ...lineStyle(models.indexOf(model)), label: model },
            ),
          ),
        ],
      };
    }),
  }));
}

export function backtestChapter(result: BacktestResult, title: string): Chapter {
  const { converged, origins, notes } = result;
  const warnings = originWarnings(result);
  const tally = `${origins.filter((one) => one.converged).length} of ${counted(origins.length, "fit")} converged.`;
  return {
    title,
    about: [designLine(result)],
    verdict: { sound: converged, text: converged ? tally : `NOT CONVERGED: ${tally}` },
    sections: [
      ...section("forecasts", "Forecasts", [accuracyChart(result), ...outcomeCharts(result)]),
      ...section("scores", "Scores and tests", [
        scoresTable(result),
        testsTable(result),
        [...notes, ...warnings.slice(0, MOST.warnings), firstShown(MOST.warnings, warnings.length)]
          .join("\n")
          .trim(),
      ]),
    ],
  };
}
