import { greatest } from "../collections";
import { select } from "../graph/algebra";
import { type Scalar, STATES } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import type { Rows } from "../kernel/kernel";
import { DatedFactors, type LatentCell } from "./dated-factors";
import type { Factor } from "./factor";
import { type JointPrior, lowerJointPrior, lowerStationaryStarts } from "./joint-prior";
import { argumentsOf, locationOf, valuesOf } from "./laws";
import { checkNeededData } from "./missing-data";
import { ownersOfCells } from "./reach";
import { Table } from "./table";
import type { Template } from "./template";

export interface Named {
  name: string;
  value: Scalar;
}

/** A model's joint density as factors over a graph, with what a run reports of it. */
export interface ModelGraph extends JointPrior {
  template: Template;
  table: Table;
  /** The priors' factors, then those that count at some dates. */
  factors: Factor[];
  latent: LatentCell[];
  /** From the first date of any latent series to the end of the sample, in the table's t. */
  rows: Rows;
  sampleRows: Rows;
  /** The states and the dated outputs. They are NaN at dates where they do not exist. */
  series: Named[];
  /** Each observed value, in data alone, and the model's centre for it. */
  fitted: (Named & { observed: Scalar })[];
}

function makeTable({ graph, expanded, reach, sampleRows }: Template): Table {
  const equations = [...expanded.states, ...expanded.observations].flatMap(({ laws }) => laws);
  const scalars = [
    ...equations.flatMap(argumentsOf),
    ...expanded.outputs.flatMap(({ cells }) => cells),
  ];
  const lags = loadsOf(scalars, STATES).map(({ lag }) => lag);
  // Blank rows at both ends let the kernels read any lag with no test.
  const margin = 1 + greatest([...lags, ...reach.states.map(({ order }) => order)]);
  const origin = sampleRows.from - greatest(reach.states.map(({ lead }) => lead)) - margin;
  return new Table(graph, origin, sampleRows.to + margin - origin);
}

function reportedSeries(template: Template, table: Table, dated: DatedFactors): Named[] {
  const { states, outputs } = template.expanded;
  const owners = ownersOfCells(states);
  return [...states, ...outputs.filter((output) => output.dated)].flatMap(({ cells, cellNames }) =>
    cells.map((cell, i) => {
      const begins = loadsOf([cell], STATES).map(
        ({ index, lag }) => dated.rowsOfState(owners[index]).from + lag,
      );
      const first = greatest(begins);
      const exists = table.flag((t) => t >= first);
      return { name: cellNames[i], value: select(exists, dated.resolve(cell), NaN) };
    }),
  );
}

function fittedValues({ expanded }: Template, dated: DatedFactors): ModelGraph["fitted"] {
  return expanded.observations.flatMap(({ laws, cells, cellNames }) =>
    laws.flatMap((law) => {
      const centres = locationOf(law);
      return valuesOf(law).map((observed, i) => ({
        name: cellNames[cells.indexOf(observed)],
        value: dated.resolve(centres[i]),
        observed,
      }));
    }),
  );
}

export function lower(template: Template): ModelGraph {
  const starts = lowerStationaryStarts(template);
  const prior = lowerJointPrior(template, starts);
  const table = makeTable(template);
  const dated = new DatedFactors(template, table, starts);
  checkNeededData(dated.factors, table, template);
  const lead = greatest(template.reach.states.map((state) => state.lead));
  return {
    ...prior,
    template,
    table,
    factors: [...prior.priors.flatMap(({ factors }) => factors), ...dated.factors],
    latent: dated.latent,
    rows: { from: dated.sample.from - lead, to: dated.sample.to },
    sampleRows: dated.sample,
    series: reportedSeries(template, table, dated),
    fitted: fittedValues(template, dated),
  };
}
