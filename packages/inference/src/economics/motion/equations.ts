import type { Law } from "@tenor/dsl";
import { type Node, type Scalar, STATES } from "../../graph/node";
import { valuesOf } from "../../lower/laws";
import type { Template } from "../../lower/template";
import { datumUnder, invert } from "../../simulate/solve-datum";

/** One independent part of a `state` or an `observe`. */
export interface Equation {
  law: Law<Scalar>;
  /** Of each of its values. */
  names: string[];
  isObservation: boolean;
}

/** Gives the right side for each state, observed expression and datum, only when it is asked for. */
export type Definitions = Map<Scalar, () => Scalar | undefined>;

/** `sidesOf` says what stands for the values of an equation. It is called at most once for each. */
export function definitionsOf(
  { expanded, graph }: Template,
  sidesOf: (equation: Equation) => Scalar[],
): Definitions {
  const definitions: Definitions = new Map();
  const define = (target: Scalar, side: () => Scalar): void => {
    const datum = datumUnder(target);
    if (datum) definitions.set(datum, () => invert(target as Node, side()));
    definitions.set(target, side);
  };
  [...expanded.states, ...expanded.observations].forEach(({ laws, cells, cellNames }, place) => {
    for (const law of laws) {
      const values = valuesOf(law);
      const names = values.map((value) => cellNames[cells.indexOf(value)]);
      const isObservation = place >= expanded.states.length;
      let sides: Scalar[] | undefined;
      values.forEach((value, i) =>
        define(value, () => (sides ??= sidesOf({ law, names, isObservation }))[i]),
      );
    }
  });
  for (const { value, stateCell } of expanded.exactObservations) {
    define(value, () => graph.series(STATES, stateCell));
  }
  return definitions;
}
