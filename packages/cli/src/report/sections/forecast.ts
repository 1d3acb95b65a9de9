import { toScale } from "../../output/figures";
import type { Table } from "../../output/table";
import type { Digest } from "../digest";
import type { Fan, ForecastExtra } from "../extras";
import { type Axis, type Panel, type Section, section, type Values } from "../parts";
import { band, counting, DATE_AXIS, INK, line, lineStyle, PERCENT_AXIS } from "../styles";
import { DATA_AXIS, spaced, stateAxis, timesOf } from "../styles";

const MOST_FANS = 24;
const LEAST_HISTORY = 24;
const HORIZONS_LISTED = 3;

/** A series up to the forecast's origin. */
interface Past {
  y: Axis;
  values: Values;
  isSeen: boolean;
}

function pastOf(
  { dataset, summary, states, observed, inPercent }: Digest,
  series: string,
  continuous: boolean,
): Past {
  const end = dataset.dates.indexOf(summary.sample.to) + 1;
  for (const [name, { columns, maturities }] of dataset.bindings) {
    const column = columns.find(({ header }) => [header, `${name}[${header}]`].includes(series));
    if (!column) continue;
    const values = maturities && !continuous ? [] : column.values.slice(0, end);
    return { y: maturities ? PERCENT_AXIS : DATA_AXIS, values, isSeen: true };
  }
  const data = observed.find(({ name }) => name === series)?.data;
  const values = data ?? states.series.find(({ name }) => name === series)?.mean ?? [];
  return { y: stateAxis(series, inPercent), values, isSeen: data !== undefined };
}

function fanPanel(digest: Digest, { dates, continuous }: ForecastExtra, fan: Fan): Panel {
  const { y, values, isSeen } = pastOf(digest, fan.series, continuous);
  const length = Math.min(Math.max(LEAST_HISTORY, 2 * dates.length), digest.summary.sample.dates);
  const past = Array.from(values).slice(-length);
  const before = timesOf(digest.states.dates.slice(-length)).slice(length - past.length);
  // A fan opens from the last value, if that is known.
  const opens = isSeen && Number.isFinite(past.at(-1));
  const x = [...(opens ? before.slice(-1) : []), ...timesOf(dates)];
  const path = (future: number[]): number[] => (opens ? [past.at(-1)!, ...future] : future);
  return {
    title: fan.series,
    x: DATE_AXIS,
    y,
    layers: [
      line(before, past, { colour: INK, label: isSeen ? "data" : "posterior mean" }),
      band(x, path(fan.q05), path(fan.q95), { opacity: 0.2 }),
      band(x, path(fan.q25), path(fan.q75), { opacity: 0.4, label: "50% band" }),
      line(x, path(fan.q50), { label: "median" }),
    ],
  };
}

function forecastTable({ dates, observed }: ForecastExtra): Table {
  return {
    title: "The predictive distribution at some horizons",
    columns: { series: "series", date: "date", q05: "5%", q50: "median", q95: "95%" },
    rows: observed.flatMap(({ series, q05, q50, q95 }) =>
      spaced(counting(dates.length), HORIZONS_LISTED).map((h) => [
        series,
        dates[h],
        ...[q05, q50, q95].map((values) => toScale(values[h], q95.at(-1)! - q05.at(-1)!, 3)),
      ]),
    ),
  };
}

export function forecastSection(digest: Digest): Section[] {
  const { forecast } = digest.extras;
  if (!forecast) return [];
  const { dates, observed, states, regimes, faults, notes } = forecast;
  const fans = (all: Fan[]): Panel[] =>
    spaced(all, MOST_FANS).map((fan) => fanPanel(digest, forecast, fan));
  const chances: Panel = {
    title: "Regimes",
    x: DATE_AXIS,
    y: { label: "probability", covers: [0, 1] },
    layers: regimes.map(({ name, probabilities }, i) =>
      line(timesOf(dates), probabilities, { ...lineStyle(i), label: name }),
    ),
  };
  return section("forecast", "Forecasts", [
    faults.length > 0 && { warning: `NOT CONVERGED: ${faults.join(" ")}` },
    notes.join("\n"),
    {
      id: "fans",
      caption: `Fan charts, from ${digest.summary.sample.to}.`,
      panels: fans(observed),
    },
    { id: "state-fans", caption: "Fan charts of the states.", panels: fans(states) },
    regimes.length > 0 && {
      id: "regime-forecasts",
      caption: "Forecast probabilities of the regimes.",
      wide: true,
      panels: [chances],
    },
    forecastTable(forecast),
  ]);
}
