import { InputError, type Maturities } from "@tenor/dsl";
import { greatest, range, unique } from "../../collections";
import { YEARS_BETWEEN_DATES } from "../../data/dataset";
import { type Band, bandOf } from "../../diagnostics/distribution";
import { mean } from "../../diagnostics/moments";
import { DATA } from "../../graph/node";
import { loadsOf } from "../../graph/traverse";
import type { Rows } from "../../kernel/kernel";
import { Random } from "../../random/random";
import type { Fitted } from "../../results/kept-draws";
import { exogenousColumns } from "../../simulate/stand-ins";
import { bandWithout, DrawTable } from "../bands";
import { evaluator } from "../evaluator";
import { History } from "../history";
import { findPanel } from "../panel";
import { exactExpectations } from "./exact";
import type { Expectations } from "./expectations";
import type { Quote } from "./quoting";
import { ratesAt } from "./rates";
import { simulatedExpectations } from "./simulated";

export interface CurvePoint {
  date: string;
  maturity: string;
  yield: Band;
  /** The instantaneous forward rate. */
  forward: Band;
  /** The short rate's expected average over the bond's life. */
  expected_short_rate: Band;
  term_premium: Band;
}

export interface FittedCurve {
  /** In years, ascending. */
  maturities: number[];
  labels: string[];
  draws: number;
  expectations: "exact" | "simulated";
  /** The largest Monte Carlo error that simulation adds to a mean expected short rate or term premium. */
  simulation_se: number;
  /** By date, then maturity. */
  curve: CurvePoint[];
  notes: string[];
}

export interface CurveSettings {
  seed: number;
  panel?: string;
  /** Of `yield` alone: the other rates are continuously compounded. */
  quote?: Quote;
  /** By default, the observed ones. */
  maturities?: Maturities;
  /** Which of the sample's ISO dates to keep. They must be consecutive. */
  isWanted?(date: string): boolean;
}

/** The draws of every date and maturity are held at once, and thinned to keep their number below `aim`. */
const HELD = { aim: 5e6, most: 2.5e7 };
const LEAST_DRAWS = 100;

function rowsWanted({ template }: History, isWanted: CurveSettings["isWanted"]): Rows {
  const { sampleRows, dataset, sample } = template;
  const rows = range(sample.dates, sampleRows.from).filter(
    (row) => isWanted?.(dataset.dates[row]) ?? true,
  );
  if (rows.length > 0) return { from: rows[0], to: rows.at(-1)! + 1 };
  throw new InputError(`--from and --to keep none of the sample, ${sample.from} to ${sample.to}.`);
}

function heldNotes({ template }: History, { slots }: Expectations): string[] {
  const exogenous = exogenousColumns(template);
  const held = unique(loadsOf(slots, DATA).map(({ index }) => index))
    .filter((index) => exogenous.includes(index))
    .map((index) => template.expanded.columns[index].name);
  return held.length > 0 ? [`Expectations hold ${held.join(", ")} at each date's value.`] : [];
}

function explosionNotes(curve: CurvePoint[], labels: string[]): string[] {
  const wild = curve.filter(
    ({ expected_short_rate: { mean, q05, q95 } }) => q05 < q95 && (mean < q05 || mean > q95),
  );
  if (wild.length === 0) return [];
  const maturities = labels.filter((label) => wild.some(({ maturity }) => maturity === label));
  return [
    `Draws with explosive dynamics carry the mean expected short rate outside its band at ${maturities.join(", ")}. A \`require stable\` in the model rules them out.`,
  ];
}

/** A fit's yields, forwards, expected short rates and term premia, by date and maturity. */
export function fittedCurve(fitted: Fitted, settings: CurveSettings): FittedCurve {
  const history = new History(fitted);
  const panel = findPanel(history.template, settings.panel);
  const { labels, years } = settings.maturities ?? panel;
  const rows = rowsWanted(history, settings.isWanted);
  const [dates, width] = [rows.to - rows.from, years.length];
  const points = dates * width;
  if (points * LEAST_DRAWS > HELD.most) {
    throw new InputError(
      `${dates} dates at ${width} maturities pass the limit of ${HELD.most / LEAST_DRAWS} points. Choose fewer with --from, --to or --at-maturities.`,
    );
  }

  const { yields, quoted, forwards, shortRate, notes } = ratesAt(
    history,
    panel,
    { labels, years },
    settings.quote ?? "continuous",
  );
  const ratesNow = evaluator(
    history,
    years.flatMap((_, m) => [quoted[m], forwards[m], yields[m]]),
    rows,
  );
  const spans = years.map((each) => each / YEARS_BETWEEN_DATES[fitted.dataset.frequency]);
  const question = { history, shortRate, spans, rows };
  const exact = exactExpectations(question);
  const expectations =
    exact ?? simulatedExpectations(question, Random.fromSeed(settings.seed, "curve"));
  const draws = Math.min(expectations.draws, Math.max(LEAST_DRAWS, Math.floor(HELD.aim / points)));

  const [ofYield, ofForward, ofExpected, ofPremium] = range(4).map(
    () => new DrawTable(points, draws),
  );
  const noise = new DrawTable(exact ? 0 : points, draws);
  for (let draw = 0; draw < draws; draw++) {
    history.turnTo(draw, draws);
    const [rates, expected] = [ratesNow(), expectations.compute()];
    for (let t = 0, point = 0; t < dates; t++) {
      for (let m = 0; m < width; m++, point++) {
        ofYield.set(point, draw, rates[3 * point]);
        ofForward.set(point, draw, rates[3 * point + 1]);
        ofExpected.set(point, draw, expected.averages[m][t]);
        ofPremium.set(point, draw, rates[3 * point + 2] - expected.averages[m][t]);
        if (expected.noise) noise.set(point, draw, expected.noise[m][t]);
      }
    }
  }

  const expectedBand = (table: DrawTable, point: number): Band =>
    exact ? bandOf(table.of(point)) : bandWithout(table.of(point), noise.of(point));
  const noises = range(points).map((point) => mean(noise.of(point)));
  const curve = range(points).map((point): CurvePoint => ({
    date: fitted.dataset.dates[rows.from + Math.floor(point / width)],
    maturity: labels[point % width],
    yield: bandOf(ofYield.of(point)),
    forward: bandOf(ofForward.of(point)),
    expected_short_rate: expectedBand(ofExpected, point),
    term_premium: expectedBand(ofPremium, point),
  }));
  return {
    maturities: years,
    labels,
    draws,
    expectations: exact ? "exact" : "simulated",
    simulation_se: Math.sqrt(greatest(noises.filter(Number.isFinite)) / draws),
    curve,
    notes: [...notes, ...heldNotes(history, expectations), ...explosionNotes(curve, labels)],
  };
}
