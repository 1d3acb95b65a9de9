import type { Evidence, Standing } from "@tenor/inference";
import type { ComparedModel, Comparison } from "../api/compare";
import { fixed, toScale } from "./figures";
import { BASIS_POINTS_IN_PERCENT, ERROR_COLUMNS } from "./fit-summary";
import type { Page } from "./print";
import { sampleLines } from "./sample";
import type { Cell, Table } from "./table";

const NO_FIGURE = { value: NaN, shown: "-" };

export const EVIDENCE_COLUMNS = { log_evidence: "log evidence", se: "se" };

export function evidenceCells({ log_evidence, se }: Evidence): Cell[] {
  const decimals = se < 0.05 ? 3 : 2;
  return [fixed(log_evidence, decimals), fixed(se, decimals)];
}

/** What a reader must be told of an estimate. */
export function cautions({ doubts, timed_out }: Evidence): string[] {
  if (doubts.length > 0) return doubts.map((doubt) => `NOT TRUSTED: ${doubt}`);
  return timed_out
    ? ["Time ran out before the standard error reached its target. Raise --max-time."]
    : [];
}

export function cautionsByModel({
  models,
  trusted,
}: {
  models: Ranked[];
  trusted: boolean;
}): string[] {
  return [
    ...models.flatMap((model) => cautions(model).map((caution) => `${model.name}: ${caution}`)),
    ...(trusted
      ? []
      : ["A model that is not trusted is not ranked, and without it there are no probabilities."]),
  ];
}

export type Ranked = Evidence & Standing & { name: string };

export function standings(models: Ranked[]): Table {
  const shown = (value: number | null, decimals: number): Cell =>
    value === null ? NO_FIGURE : fixed(value, decimals);
  return {
    columns: {
      name: "model",
      ...EVIDENCE_COLUMNS,
      log_bayes_factor: "log Bayes factor",
      probability: "probability",
      reading: "evidence against it",
    },
    rows: models.map((model) => [
      model.name,
      ...[model.log_evidence, model.se, model.log_bayes_factor].map((value) => shown(value, 2)),
      shown(model.probability, 3),
      model.reading ?? (model.trusted ? "-" : "NOT TRUSTED"),
    ]),
  };
}

/** A table for each of ME, RMSE and MAE, with a row for each yield or other series and a column for each model. */
function errorTables(models: ComparedModel[], ofYields: boolean): Table[] {
  const byLabel = models.map(({ fit }) => {
    const own = fit.filter(({ maturity }) => (maturity !== undefined) === ofYields);
    // With two panels a maturity alone would not say which is meant.
    const distinct = new Set(own.map(({ maturity }) => maturity)).size === own.length;
    return new Map(own.map((one) => [(distinct && one.maturity) || one.series, one]));
  });
  const labels = [...new Set(byLabel.flatMap((errors) => [...errors.keys()]))];
  if (labels.length === 0) return [];
  const subject = ofYields ? "maturity" : "series";
  return (["me", "rmse", "mae"] as const).map((key) => ({
    title: `${ERROR_COLUMNS[key]} of the ${ofYields ? "yields, in basis points" : "series, in their own units"}`,
    columns: {
      [subject]: subject,
      ...Object.fromEntries(models.map(({ name }, i) => [`model_${i + 1}`, name])),
    },
    rows: labels.map((label) => [
      label,
      ...byLabel.map((errors) => {
        const one = errors.get(label);
        if (!one) return NO_FIGURE;
        return ofYields
          ? fixed(one[key] * BASIS_POINTS_IN_PERCENT, 1)
          : toScale(one[key], one.rmse, 3);
      }),
    ]),
  }));
}

export function comparisonPage(comparison: Comparison): Page {
  const { models, data_notes, sample } = comparison;
  return [
    [...data_notes, ...sampleLines(sample)].join("\n"),
    standings(models),
    "Bayes factors are against the best model, and are read on the scale of Kass and Raftery (1995). They hang on the priors: try --vary.",
    ...errorTables(models, true),
    ...errorTables(models, false),
    [
      `The runs are in ${models.map(({ run }) => run).join(", ")}`,
      ...cautionsByModel(comparison),
    ].join("\n"),
  ];
}
