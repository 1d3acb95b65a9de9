import { InputError, type Model, ModelError } from "@tenor/dsl";
import { pushTo } from "../collections";
import type { Dataset } from "../data/dataset";
import { DATA, type Node, REGIMES, STATES } from "../graph/node";
import { type JointPrior, lowerJointPrior, lowerStationaryStarts } from "../lower/joint-prior";
import type { Template } from "../lower/template";
import { restrictedSampler } from "../prior/restricted";
import { readValues, type Values, writeValues } from "../prior/values";
import { Random } from "../random/random";
import { Generator } from "./generator";
import { exogenousColumns, lowerWithStandIns } from "./stand-ins";

/** Row i of every series is row `firstRow + i` of the dataset's calendar, and may run past its end. */
export interface Simulation {
  firstRow: number;
  /** By `data` statement. Series that the model only reads are copied. */
  data: Map<string, Float64Array[]>;
  params: Values;
  /** The true states, and the regimes as label numbers from 1. */
  latent: { name: string; values: Float64Array }[];
}

const MOST_PRIOR_DRAWS = 50_000;

function drawFromPrior(prior: JointPrior, random: Random): number[] {
  const draw = restrictedSampler(prior);
  for (let tries = 0; tries < MOST_PRIOR_DRAWS; tries++) {
    const { params, broken } = draw(random);
    if (broken.length === 0) return params;
  }
  throw new InputError(
    `None of ${MOST_PRIOR_DRAWS} draws from the prior met its requirements. Give the params with --at.`,
  );
}

function refuseWhatCannotBeWritten(template: Template, generator: Generator, dates: number): void {
  const [exogenous] = exogenousColumns(template);
  if (exogenous !== undefined && dates > template.sample.dates) {
    throw new InputError(
      `The model reads \`${template.columns[exogenous].header}\`, and the data leave room for only ${template.sample.dates} dates.`,
    );
  }
  for (const { targets, span } of generator.steps) {
    if (
      targets.every(
        (target) => (target as Node).op === "series" || generator.solvers.get(target as Node),
      )
    )
      continue;
    const message =
      "cannot simulate the data: what is observed here does not decide one series' present value";
    throw new ModelError([{ span, message }]);
  }
}

/** Draws `dates` scored dates from a model, at given params or at a draw from their prior. */
export function simulate(
  model: Model,
  dataset: Dataset,
  options: { dates: number; seed: number; at?: Values },
): Simulation {
  const { template, lacking } = lowerWithStandIns(model, dataset);
  if (lacking.length > 0)
    throw new InputError(`The model needs values of ${lacking.join(", ")}. Give them with --data.`);
  const { expanded, sampleRows } = template;
  const starts = lowerStationaryStarts(template);
  const prior = lowerJointPrior(template, starts);
  const rows = { from: sampleRows.from, to: sampleRows.from + options.dates };
  const generator = new Generator(template, starts, rows);
  refuseWhatCannotBeWritten(template, generator, options.dates);

  const random = Random.fromSeed(options.seed, "simulate");
  const params = options.at
    ? readValues(options.at, expanded.params, prior)
    : drawFromPrior(prior, random);
  const world = generator.run(params, random, (_, value) => {
    if (Number.isFinite(value)) return;
    throw new InputError(
      "The simulated data are not finite: the dynamics explode, a variance is not positive, or a series " +
        `that is read has a blank. ${options.at ? "Check the values." : "Try another --seed, or give the params with --at."}`,
    );
  });

  const firstRow = rows.from - generator.dataReach;
  const cut = (values: Float64Array): Float64Array =>
    values.slice(firstRow - generator.origin, rows.to - generator.origin);
  const data = new Map<string, Float64Array[]>();
  expanded.columns.forEach((column, i) => pushTo(data, column.data, cut(world[DATA][i])));
  const latent = [
    ...expanded.stateCells.map((name, i) => ({ name, values: cut(world[STATES][i]) })),
    ...expanded.regimes.map(({ name }, i) => ({ name, values: cut(world[REGIMES][i]) })),
  ];
  return { firstRow, data, params: writeValues(params, expanded.params), latent };
}
