import { type Expanded, InputError, type Law } from "@tenor/dsl";
import { greatest, unique } from "../collections";
import type { Column, Dataset } from "../data/dataset";
import { DATA, type Node, type Scalar } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import type { Rows } from "../kernel/kernel";
import { argumentsOf, valuesOf } from "./laws";
import type { Reach } from "./reach";

/** The dates that are scored. `cuts` says why any rows of the observed series are not. */
export interface Sample {
  from: string;
  to: string;
  dates: number;
  cuts: string[];
}

/** A column that the right side of an equation reads, `back` dates before the sample's first. */
interface Need {
  column: number;
  back: number;
}

const dataIn = (laws: Law<Scalar>[]): Node[] => loadsOf(laws.flatMap(argumentsOf), DATA);

/** The data on the left of an `observe`. */
export function observedData(expanded: Expanded<Scalar>): Node[] {
  const values = [
    ...expanded.observations.flatMap(({ laws }) => laws.flatMap(valuesOf)),
    ...expanded.exactObservations.map(({ value }) => value),
  ];
  return loadsOf(values, DATA);
}

/** Each observed value, with its name. */
export function observedSeries({ expanded }: { expanded: Expanded<Scalar> }): [Scalar, string][] {
  return [
    ...expanded.observations.flatMap(({ cells, cellNames }) =>
      cells.map((cell, i): [Scalar, string] => [cell, cellNames[i]]),
    ),
    ...expanded.exactObservations.map(({ value, name }): [Scalar, string] => [value, name]),
  ];
}

export function dataNeeds(expanded: Expanded<Scalar>, reach: Reach): Need[] {
  const needs = (loads: Node[], lead: number): Need[] =>
    loads.map(({ index, lag }) => ({ column: index, back: lag + lead }));
  return [
    ...expanded.observations.flatMap(({ laws }) => needs(dataIn(laws), 0)),
    ...expanded.states.flatMap((state, i) => [
      ...needs(dataIn(state.laws), reach.states[i].lead - reach.states[i].order),
      ...needs(dataIn(state.start === "stationary" ? [] : state.start), reach.states[i].lead),
    ]),
    ...expanded.regimes.flatMap(({ transition, start }, i) =>
      needs(
        loadsOf(transition.flat(), DATA),
        reach.regimeLeads[i] - Number(start !== "stationary"),
      ),
    ),
  ];
}

const isPresent = (value: number): boolean => !Number.isNaN(value);

/** The rows of the observed series, cut to where what the equations read exists. */
export function findSample(
  expanded: Expanded<Scalar>,
  reach: Reach,
  dataset: Dataset,
  columns: Column[],
): { rows: Rows; sample: Sample } {
  const observed = observedData(expanded);
  const files = observed.map(({ index }) => columns[index].rows);
  const whole = {
    from: Math.max(dataset.firstRow, Math.min(...files.map(({ from }) => from))),
    to: greatest(files.map(({ to }) => to)),
  };
  const start = { row: whole.from, why: "" };
  const end = { row: whole.to, why: "" };
  const startAt = (column: number, first: number, back: number): void => {
    if (first + back <= start.row) return;
    const name = `\`${columns[column].header}\``;
    start.row = first + back;
    start.why =
      back > 0 ? `${name} is read ${back} date${back > 1 ? "s" : ""} back` : `${name} begins there`;
  };

  for (const { index, lag } of observed) if (lag > 0) startAt(index, columns[index].rows.from, lag);
  const endogenous = new Set(observed.map(({ index }) => index));
  for (const { column, back } of dataNeeds(expanded, reach)) {
    const { values, header } = columns[column];
    const first = values.findIndex(isPresent);
    if (first < 0) throw new InputError(`The model reads \`${header}\`, which has no values.`);
    if (back > 0 || !endogenous.has(column)) startAt(column, first, Math.max(back, 0));
    const to = values.findLastIndex(isPresent) + 1;
    if (!endogenous.has(column) && to < end.row) {
      Object.assign(end, { row: to, why: `\`${header}\` ends there` });
    }
  }

  if (start.row >= end.row) {
    const causes = unique([start.why, end.why])
      .filter(Boolean)
      .join(", and ")
      .replaceAll(" there", " outside them");
    throw new InputError(`None of the observed dates is left to fit${causes && `: ${causes}`}.`);
  }
  const [from, to] = [dataset.dates[start.row], dataset.dates[end.row - 1]];
  const cuts = [
    ...(start.why ? [`starts at ${from}, as ${start.why}`] : []),
    ...(end.why ? [`ends at ${to}, as ${end.why}`] : []),
  ];
  return {
    rows: { from: start.row, to: end.row },
    sample: { from, to, dates: end.row - start.row, cuts },
  };
}
