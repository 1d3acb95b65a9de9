import type { Digest } from "../digest";
import type { ResponsesExtra } from "../extras";
import { type Axis, type Chart, type Section, section } from "../parts";
import { band, counting, firstShown, groupBy, line, lineStyle } from "../styles";

const MOST = { shocks: 12, series: 16, regimes: 4 };

function responseCharts(
  { responses }: ResponsesExtra,
  x: Axis,
  isRate: (series: string) => boolean,
): Chart[] {
  const byShock = [...groupBy(responses, ({ shock }) => shock)];
  return byShock.slice(0, MOST.shocks).map(([shock, own], number) => {
    const bySeries = [...groupBy(own, ({ series }) => series)];
    return {
      id: `responses-${number + 1}`,
      caption: `Responses to a shock to ${shock}: medians and 90% bands.${firstShown(MOST.series, bySeries.length)}`,
      panels: bySeries.slice(0, MOST.series).map(([series, byRegime]) => ({
        title: series,
        x,
        y: { label: isRate(series) ? "percentage points" : "own units" },
        rule: 0,
        layers: byRegime.slice(0, MOST.regimes).flatMap(({ regime, q05, q50, q95 }, i) => {
          const [style, horizons] = [lineStyle(i), counting(q50.length)];
          return [
            band(horizons, q05, q95, { colour: style.colour, opacity: 0.18, label: undefined }),
            line(horizons, q50, { ...style, label: regime && `while ${regime} lasts` }),
          ];
        }),
      })),
    };
  });
}

function shareCharts({ shares }: ResponsesExtra, x: Axis): Chart[] {
  return [...groupBy(shares, ({ regime }) => regime)]
    .slice(0, MOST.regimes)
    .map(([regime, own], number) => ({
      id: `variance-shares-${number + 1}`,
      caption: `Each shock's mean share of the forecast variance${regime && `, while ${regime} lasts`}.`,
      panels: [...groupBy(own, ({ series }) => series)]
        .slice(0, MOST.series)
        .map(([series, byShock]) => ({
          title: series,
          x,
          y: { label: "share", covers: [0, 1] },
          layers: byShock.map(({ shock, mean }, i) =>
            line(counting(mean.length), mean, { ...lineStyle(i), label: shock }),
          ),
        })),
    }));
}

export function responsesSection({
  extras: { responses },
  dataset,
  observed,
  inPercent,
}: Digest): Section[] {
  if (!responses) return [];
  const x = { label: `${dataset.frequency}s after the shock`, whole: true };
  const isRate = (series: string): boolean =>
    inPercent.includes(series) ||
    observed.some(({ name, maturity }) => maturity && name === series);
  const cuts = (["shock", "regime"] as const).map((key) => {
    const [count, most] = [groupBy(responses.responses, (it) => it[key]).size, MOST[`${key}s`]];
    return count > most ? ` The first ${most} of ${count} ${key}s are shown.` : "";
  });
  return section("responses", "Responses", [
    `A shock is one standard deviation (a Student-t one, its scale), made orthogonal in the order shown. That of an exogenous series is a lasting rise of 1.${cuts.join("")}`,
    ...responseCharts(responses, x, isRate),
    ...shareCharts(responses, x),
  ]);
}
