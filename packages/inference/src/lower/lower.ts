import { greatest } from "../collections";
import { gate, min, select } from "../graph/algebra";
import { diagonal } from "../graph/matrix";
import { REGIMES, type Scalar, STATES } from "../graph/node";
import { loadsOf, type Rewrite } from "../graph/traverse";
import type { Rows } from "../kernel/kernel";
import { DatedFactors, type LatentCell } from "./dated-factors";
import type { Factor } from "./factor";
import { type JointPrior, lowerJointPrior, lowerStationaryStarts } from "./joint-prior";
import { argumentsOf, valuesOf } from "./laws";
import { rowsOfChances } from "./markov";
import { checkNeededData } from "./missing-data";
import { locationOf } from "./moments";
import { ownersOfCells } from "./reach";
import type { StationaryStart } from "./stationary";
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
  starts: StationaryStart[][];
  /** The priors' factors, then those that count at some dates. */
  factors: Factor[];
  latent: LatentCell[];
  /** Rewrites a scalar of the template, such as one of a factor's `law`, as the factors have it. */
  resolve: Rewrite;
  /** From the first date of any latent series to the end of the sample, in the table's t. */
  rows: Rows;
  sampleRows: Rows;
  /** The dates at which each regime exists. */
  regimeRows: Rows[];
  /** The states, the dated outputs, then the regimes. They are NaN at dates where they do not exist. */
  series: Named[];
  /** Each observed value, in data alone. */
  observed: Named[];
  /** The model's centre for each of `observed`, then each regime's chance of keeping each label. */
  averaged: Named[];
  /** The least probability in each of `rowsOfChances`, regime by regime. It is 0 at dates where the row is not used. */
  leastChances: Scalar[];
}

const leadOf = ({ reach }: Template): number =>
  greatest([...reach.states.map(({ lead }) => lead), ...reach.regimeLeads]);

function makeTable(template: Template): Table {
  const { graph, expanded, reach, sampleRows } = template;
  const equations = [...expanded.states, ...expanded.observations].flatMap(({ laws }) => laws);
  const scalars = [
    ...equations.flatMap(argumentsOf),
    ...expanded.regimes.flatMap(({ transition }) => transition.flat()),
    ...expanded.outputs.flatMap(({ cells }) => cells),
  ];
  const lags = [...loadsOf(scalars, STATES), ...loadsOf(scalars, REGIMES)].map(({ lag }) => lag);
  // Blank rows at both ends let the kernels read any lag with no test.
  const margin = 1 + greatest([...lags, ...reach.states.map(({ order }) => order)]);
  const origin = sampleRows.from - leadOf(template) - margin;
  return new Table(graph, origin, sampleRows.to + margin - origin);
}

function reportedSeries(template: Template, table: Table, dated: DatedFactors): Named[] {
  const { states, outputs, regimes } = template.expanded;
  const owners = ownersOfCells(states);
  const named = [
    ...[...states, ...outputs.filter((output) => output.dated)].flatMap(({ cells, cellNames }) =>
      cells.map((value, i) => ({ name: cellNames[i], value })),
    ),
    ...regimes.map(({ name }, chain) => ({ name, value: template.graph.series(REGIMES, chain) })),
  ];
  return named.map(({ name, value }) => {
    const first = greatest([
      ...loadsOf([value], STATES).map(
        ({ index, lag }) => dated.rowsOfState(owners[index]).from + lag,
      ),
      ...loadsOf([value], REGIMES).map(({ index, lag }) => dated.rowsOfRegime(index).from + lag),
    ]);
    return {
      name,
      value: select(
        table.flag((t) => t >= first),
        dated.resolve(value),
        NaN,
      ),
    };
  });
}

function leastChances({ expanded }: Template, table: Table, dated: DatedFactors): Scalar[] {
  return expanded.regimes.flatMap((regime, chain) => {
    const { from } = dated.rowsOfRegime(chain);
    return rowsOfChances(regime).map((chances, place) => {
      const isUsed = (t: number): boolean =>
        place < regime.transition.length ? t > from || regime.start === "stationary" : t === from;
      return gate(table.flag(isUsed), dated.resolve(chances.reduce((a, b) => min(a, b))));
    });
  });
}

export function observedValues({ expanded }: Template): (Named & { centre: Scalar })[] {
  return expanded.observations.flatMap(({ laws, cells, cellNames }) =>
    laws.flatMap((law) => {
      const centres = locationOf(law);
      return valuesOf(law).map((value, i) => ({
        name: cellNames[cells.indexOf(value)],
        value,
        centre: centres[i],
      }));
    }),
  );
}

export function lower(template: Template, starts = lowerStationaryStarts(template)): ModelGraph {
  const prior = lowerJointPrior(template, starts);
  const table = makeTable(template);
  const dated = new DatedFactors(template, table, starts);
  checkNeededData(dated.factors, table, template);
  const { regimes } = template.expanded;
  const observed = observedValues(template);
  const averaged = [
    ...observed.map(({ name, centre }) => ({ name, value: centre })),
    ...regimes.flatMap(({ name, transition }) =>
      diagonal(transition).map((value) => ({ name, value })),
    ),
  ];
  return {
    ...prior,
    template,
    table,
    starts,
    factors: [...prior.priors.flatMap(({ factors }) => factors), ...dated.factors],
    latent: dated.latent,
    resolve: dated.resolve,
    rows: { from: dated.sample.from - leadOf(template), to: dated.sample.to },
    sampleRows: dated.sample,
    series: reportedSeries(template, table, dated),
    regimeRows: regimes.map((_, chain) => dated.rowsOfRegime(chain)),
    observed,
    averaged: averaged.map(({ name, value }) => ({ name, value: dated.resolve(value) })),
    leastChances: leastChances(template, table, dated),
  };
}
