import { unique } from "../../collections";
import { YEARS_BETWEEN_DATES } from "../../data/dataset";
import { mean, quantile } from "../../diagnostics/moments";
import type { Template } from "../../lower/template";
import { Random } from "../../random/random";
import type { Fitted } from "../../results/kept-draws";
import { DrawTable } from "../bands";
import { History } from "../history";
import { findPanel, type Panel } from "../panel";
import { replicator } from "./replicate";
import { campbellShiller, garch, means, type Sample, volatilityRegression } from "./statistics";

export interface Fact {
  name: string;
  maturity: string;
  /** For `regime_mean`, such as `s[high]`. */
  regime?: string;
  data: number;
  /** These are over the simulations in which the fact exists. */
  mean: number;
  q025: number;
  q50: number;
  q975: number;
}

export interface Facts {
  /** Those whose yields stayed finite. */
  simulations: number;
  /** By name, then regime, then maturity. */
  facts: Fact[];
  notes: string[];
}

/** A maturity with no values would leave undecided every fact that leans on it. */
function withoutEmpty(
  { name, yields, labels, years }: Panel,
  { columns, sampleRows }: Template,
): Panel {
  const hasValues = (_: unknown, m: number): boolean =>
    columns[yields[m].index].values.subarray(sampleRows.from, sampleRows.to).some(Number.isFinite);
  return {
    name,
    yields: yields.filter(hasValues),
    labels: labels.filter(hasValues),
    years: years.filter(hasValues),
  };
}

/** Stylised facts of a fit's yields, beside those of yields simulated from its posterior. */
export function stylisedFacts(
  fitted: Fitted,
  settings: { seed: number; simulations: number; panel?: string },
): Facts {
  const history = new History(fitted);
  const panel = withoutEmpty(findPanel(history.template, settings.panel), history.template);
  const regimes = history.template.expanded.regimes.flatMap(({ name, labels }) =>
    labels.map((label) => `${name}[${label}]`),
  );
  const families = [
    means(panel, regimes),
    campbellShiller(panel, YEARS_BETWEEN_DATES[fitted.dataset.frequency]),
    volatilityRegression(panel),
    garch(panel),
  ];
  const statistics = families.flatMap((family) => family.statistics);
  const measure = (sample: Sample): number[] =>
    statistics.flatMap(({ of }) => Array.from(of(sample)));
  const { data, simulate } = replicator(history, panel.yields);
  const ofData = measure(data);

  const table = new DrawTable(ofData.length, settings.simulations);
  const random = Random.fromSeed(settings.seed, "facts");
  let simulations = 0;
  for (let i = 0; i < settings.simulations; i++) {
    history.turnTo(i, settings.simulations);
    const sample = simulate(random);
    if (!sample) continue;
    measure(sample).forEach((value, fact) => table.set(fact, simulations, value));
    simulations++;
  }

  const facts = statistics
    .flatMap((statistic) => statistic.facts)
    .map((fact, i): Fact => {
      const values = table.of(i).subarray(0, simulations).filter(Number.isFinite).sort();
      const [q025, q50, q975] = [0.025, 0.5, 0.975].map((p) => quantile(values, p));
      return { ...fact, data: ofData[i], mean: mean(values), q025, q50, q975 };
    });
  const keyOf = ({ name, regime }: Fact): string => `${name} ${regime}`;
  const lost = settings.simulations - simulations;
  return {
    simulations,
    facts: unique(facts.map(keyOf)).flatMap((key) => facts.filter((fact) => keyOf(fact) === key)),
    notes: [
      ...families.flatMap(({ notes }) => notes),
      ...(lost > 0
        ? [
            `${lost} of ${settings.simulations} simulations are left out, as their yields were not finite.`,
          ]
        : []),
    ],
  };
}
