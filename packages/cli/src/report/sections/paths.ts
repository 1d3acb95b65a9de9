import type { RegimeProbabilities } from "@tenor/inference";
import { regimeSpells } from "../../output/fit-summary";
import type { Digest } from "../digest";
import { type Axis, type Chart, type Layer, type Section, section } from "../parts";
import { band, BLUE, DATE_AXIS, firstShown, groupBy, INK, line, ORANGE } from "../styles";
import { DATA_AXIS, PERCENT_AXIS, spaced, stateAxis, timesOf } from "../styles";

const MOST_STATES = 24;
const MOST_LABELS = 12;

export function statesSection({ states: { dates, series }, inPercent }: Digest): Section[] {
  const x = timesOf(dates);
  return section("states", "Factors", [
    {
      id: "factors",
      caption: `The states and dated outputs, given all the data.${firstShown(MOST_STATES, series.length)}`,
      wide: true,
      panels: series.slice(0, MOST_STATES).map(({ name, mean, q05, q95 }) => ({
        title: name,
        x: DATE_AXIS,
        y: stateAxis(name, inPercent),
        layers: [
          band(x, q05, q95, { opacity: 0.35 }),
          line(x, mean, { width: 1, label: "posterior mean" }),
        ],
      })),
    },
  ]);
}

/** The shortest and longest yields or, in a model that has none, its first series. */
function backdrop({ dataset, summary }: Digest): { y: Axis; layers: Layer[] } {
  const bindings = [...dataset.bindings.values()];
  const panel = bindings.find(({ maturities }) => maturities);
  const from = dataset.dates.indexOf(summary.sample.from);
  const to = from + summary.sample.dates;
  const filled = (panel ?? bindings[0]).columns
    .map(({ header, values }) => ({ header, values: values.slice(from, to) }))
    .filter(({ values }) => values.some(Number.isFinite));
  const x = timesOf(dataset.dates.slice(from, to));
  return {
    y: panel ? PERCENT_AXIS : DATA_AXIS,
    layers: (panel ? spaced(filled, 2) : filled.slice(0, 1)).map(({ header, values }, i) =>
      line(x, values, {
        ...(i === 0 ? { colour: INK } : { colour: BLUE, dash: "4 1.5" }),
        label: panel ? `${header} yield` : header,
      }),
    ),
  };
}

/** Of two labels, the rarer says all. */
function labelsShown(regimes: RegimeProbabilities[]): RegimeProbabilities[] {
  const total = ({ smoothed }: RegimeProbabilities): number =>
    smoothed.reduce((sum, chance) => sum + (chance || 0), 0);
  return [...groupBy(regimes, ({ name }) => name).values()].flatMap((labels) =>
    labels.length === 2 ? labels.toSorted((a, b) => total(a) - total(b))[0] : labels,
  );
}

function regimeChart(digest: Digest, kind: "smoothed" | "filtered", given: string): Chart {
  const { y, layers } = backdrop(digest);
  const x = timesOf(digest.states.dates);
  const labels = labelsShown(digest.regimes);
  const shade = { kind: "shade", x, colour: ORANGE, opacity: 0.45 } as const;
  return {
    id: `regimes-${kind}`,
    caption: `Regime probabilities, given ${given}.${firstShown(MOST_LABELS, labels.length)}`,
    wide: true,
    panels: labels.slice(0, MOST_LABELS).flatMap(({ name, label, [kind]: chances }) =>
      chances
        ? {
            title: `${name} = ${label}`,
            x: DATE_AXIS,
            y,
            layers: [
              { ...shade, y: chances, label: `${kind} probability (right axis)` },
              ...layers,
            ],
          }
        : [],
    ),
  };
}

export function regimesSection(digest: Digest): Section[] {
  if (digest.regimes.length === 0) return [];
  return section("regimes", "Regimes", [
    regimeChart(digest, "smoothed", "all the data"),
    regimeChart(digest, "filtered", "the data up to each date"),
    regimeSpells(digest.summary, digest.dataset.frequency),
  ]);
}
