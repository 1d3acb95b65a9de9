import { InputError } from "@tenor/dsl";
import type { Future } from "./future";
import type { Condition } from "./pin";
import type { Series } from "./series";

/** What a scenario says of one series: a value for each horizon from 1, or NaN. */
export interface Assumption {
  series: Series;
  values: number[];
}

/** Each costs a simulation of every path, and their slopes form a dense matrix. */
const MOST_CONDITIONS = 240;

/** Sets the exogenous series, which hold each value until the next, and returns the conditions on the rest. */
export function applyScenario(future: Future, assumptions: Assumption[]): Condition[] {
  const conditions: Condition[] = [];
  const owners = new Map<number, string>();
  for (const { series, values } of assumptions) {
    values.forEach((value, date) => {
      if (Number.isNaN(value)) return;
      const exogenous = future.exogenous.get(series);
      if (exogenous) return void exogenous.fill(value, date);
      const cell = future.cellOf(series, date + 1);
      const shock = future.ownShock(cell);
      if (shock === undefined) {
        throw new InputError(
          `A scenario cannot set \`${series.name}\`: it takes data, observed series and states.`,
        );
      }
      if (owners.has(shock)) {
        throw new InputError(
          `The scenario sets both \`${owners.get(shock)}\` and \`${series.name}\` at horizon ${date + 1}, and one decides the other.`,
        );
      }
      owners.set(shock, series.name);
      conditions.push({ cell, value });
    });
  }
  if (conditions.length > MOST_CONDITIONS) {
    throw new InputError(
      `The scenario has ${conditions.length} conditions on series that the model forecasts, and the limit is ${MOST_CONDITIONS}.`,
    );
  }
  return conditions;
}
