import { type Model, ModelError, type Span } from "@tenor/dsl";
import { examineRegimes } from "../analyse/regimes";
import { pushTo, unique } from "../collections";
import type { Dataset } from "../data/dataset";
import { quantile } from "../diagnostics/moments";
import type { Scalar } from "../graph/node";
import { type JointPrior, lowerJointPrior, lowerStationaryStarts } from "../lower/joint-prior";
import { lower } from "../lower/lower";
import { observedSeries } from "../lower/sample";
import type { StationaryStart } from "../lower/stationary";
import type { Template } from "../lower/template";
import { makePlan } from "../plan/plan";
import { priorSampler } from "../prior/draw";
import { decidingPriors, restrictedSampler } from "../prior/restricted";
import { startingParams } from "../prior/starts";
import { Random } from "../random/random";
import { Generator } from "./generator";
import { lowerWithStandIns } from "./stand-ins";

export interface ModelDescription {
  size: { params: number; states: number; regimes: number; observed: number; dates: number };
  /** For each `require` and each stationary start, the share of the prior that it keeps. */
  requirements: { text: string; mass: number; se: number }[];
  /** Of each observed series, over the sample's first `PREDICTED_DATES` dates. */
  prior_predictive: { series: string; q05: number; q50: number; q95: number }[];
  /** Why something above is left out. */
  notes: string[];
  /** Why `fit` would refuse the model, if it would. */
  refusal?: string;
}

const PREDICTED_DATES = 12;
const PREDICTIVE_DRAWS = 200;
const LEAST_PREDICTIVE_DRAWS = 20;
const MASS_DRAWS = 4000;

function surveyPrior(
  prior: JointPrior,
  random: Random,
): Pick<ModelDescription, "requirements"> & { kept: number[][] } {
  // Most draws serve only the shares, so the other params are drawn just for those that go on.
  const deciding = decidingPriors(prior);
  const draw = restrictedSampler({ ...prior, priors: deciding });
  const complete = priorSampler(prior.priors.filter((part) => !deciding.includes(part)));
  const spans = unique(
    prior.constraints.filter(({ kind }) => kind === "require").map(({ span }) => span),
  );
  const draws = Array.from({ length: spans.length > 0 ? MASS_DRAWS : PREDICTIVE_DRAWS }, () =>
    draw(random),
  );
  const kept = draws.filter(({ broken }) => broken.length === 0).map(({ params }) => params);
  // Conditions that no draw meets may still be met somewhere; this throws if they cannot be.
  if (kept.length === 0) startingParams(prior)(random);
  const requirements = spans.map((span: Span) => {
    const count = draws.filter(({ broken }) => !broken.some((part) => part.span === span)).length;
    const smoothed = (count + 1) / (draws.length + 2);
    const text = span.source.text.slice(span.start, span.end).replace(/\s+/g, " ");
    return {
      text,
      mass: count / draws.length,
      se: Math.sqrt((smoothed * (1 - smoothed)) / draws.length),
    };
  });
  return {
    requirements,
    kept: kept.slice(0, PREDICTIVE_DRAWS).map((params) => complete(random, params)),
  };
}

function predict(
  template: Template,
  generator: Generator,
  draws: number[][],
  random: Random,
): ModelDescription["prior_predictive"] {
  const values = new Map<Scalar, number[]>();
  for (const params of draws) {
    generator.run(
      params,
      random,
      (observed, value) => Number.isNaN(value) || pushTo(values, observed, value),
    );
  }
  return observedSeries(template).map(([observed, series]) => {
    const sorted = Float64Array.from(values.get(observed) ?? [NaN]).sort();
    return {
      series,
      q05: quantile(sorted, 0.05),
      q50: quantile(sorted, 0.5),
      q95: quantile(sorted, 0.95),
    };
  });
}

function refusalOf(template: Template, starts: StationaryStart[][]): string | undefined {
  try {
    makePlan(examineRegimes(lower(template, starts)).graph, []);
    return undefined;
  } catch (error) {
    if (error instanceof ModelError) return error.message;
    throw error;
  }
}

/** A model's size and what its prior implies. A series that no file supplies is all blank in `dataset`. */
export function describeModel(model: Model, dataset: Dataset, seed: number): ModelDescription {
  const { template, lacking } = lowerWithStandIns(model, dataset);
  const { expanded, sample, sampleRows } = template;
  const starts = lowerStationaryStarts(template);
  const random = Random.fromSeed(seed, "check");
  const { requirements, kept } = surveyPrior(lowerJointPrior(template, starts), random);
  const obstacles = [
    ...(lacking.length > 0 ? [`the model needs values of ${lacking.join(", ")}`] : []),
    ...(kept.length < LEAST_PREDICTIVE_DRAWS
      ? ["too few draws from the prior meet its requirements"]
      : []),
  ];
  const rows = {
    from: sampleRows.from,
    to: Math.min(sampleRows.to, sampleRows.from + PREDICTED_DATES),
  };
  return {
    size: {
      params: expanded.paramCells.length,
      states: expanded.stateCells.length,
      regimes: expanded.regimes.length,
      observed: observedSeries(template).length,
      dates: sample.dates,
    },
    requirements,
    prior_predictive:
      obstacles.length > 0
        ? []
        : predict(template, new Generator(template, starts, rows), kept, random),
    notes: obstacles.map((obstacle) => `There are no prior predictive ranges, as ${obstacle}.`),
    refusal: refusalOf(template, starts),
  };
}
