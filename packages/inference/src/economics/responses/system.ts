import { InputError } from "@tenor/dsl";
import { range } from "../../collections";
import { add } from "../../graph/algebra";
import { dot } from "../../graph/matrix";
import { DATA, isLoadOf, type Node, REGIMES, type Scalar, STATES } from "../../graph/node";
import { loadsOf } from "../../graph/traverse";
import { lagged } from "../../kernel/kernel";
import { valuesOf } from "../../lower/laws";
import { locationOf, spreadOf } from "../../lower/moments";
import type { Template } from "../../lower/template";
import { linearise, type Point } from "../motion/linearise";
import { INPUTS, Motion, SLOTS } from "../motion/motion";

export interface Responder {
  series: string;
  /** For a yield, its maturity's label. */
  maturity?: string;
}

export interface Shock {
  name: string;
  /** An `error` is an observation's, which no later date feels; `exogenous` is a lasting rise of 1 in such a series. */
  kind: "equation" | "error" | "exogenous";
}

/** A model's step from one date to the next, to first order, with every regime staying as it is. */
export interface System {
  slots: Node[];
  responders: Responder[];
  shocks: Shock[];
  /** A row for each slot and then each responder: the slopes in the slots, and then in the shocks. */
  at(point: Point): number[][];
}

/** States, observed series and dated outputs. A state that is seen exactly goes by the name of its data. */
function respondersOf({ expanded, dataset, graph }: Template): (Responder & { value: Scalar })[] {
  const { states, observations, outputs, exactObservations, columns } = expanded;
  const seen = new Map(exactObservations.map((it) => [graph.series(STATES, it.stateCell), it]));
  return [...states, ...observations, ...outputs.filter(({ dated }) => dated)].flatMap(
    ({ cells, cellNames }) =>
      cells.map((cell, i) => {
        const { name, value } = seen.get(cell as Node) ?? { name: cellNames[i], value: cell };
        const source = isLoadOf(value, DATA) ? columns[value.index] : undefined;
        const labels = source && dataset.bindings.get(source.data)?.maturities?.labels;
        return { series: name, ...(labels && { maturity: labels[source.index] }), value: cell };
      }),
  );
}

export function localSystem(template: Template): System {
  const { graph, expanded } = template;
  const responders = respondersOf(template);
  const found: { name: string; input: Node; family: Node[]; kind: Shock["kind"] }[] = [];
  const newShocks = (names: string[], kind: Shock["kind"]): Node[] => {
    const family = names.map((_, i) => graph.cell(INPUTS, found.length + i));
    found.push(...names.map((name, i) => ({ name, input: family[i], family, kind })));
    return family;
  };
  const motion = new Motion(template, {
    values: ({ law, names, isObservation }) => {
      const shown = valuesOf(law).map(
        (value, i) => responders.find((it) => it.value === value)?.series ?? names[i],
      );
      const inputs = newShocks(shown, isObservation ? "error" : "equation");
      const spread = spreadOf(law, range(names.length));
      return locationOf(law).map((centre, i) => add(centre, dot(spread[i], inputs)));
    },
    label: (chain) => graph.series(REGIMES, chain, 1),
    exogenous: (datum) =>
      add(lagged(datum, 1), newShocks([expanded.columns[datum.index].name], "exogenous")[0]),
  });
  const shown = responders.map(({ value }) => motion.ahead(value));
  const next = motion.close();

  const carried = loadsOf(next, INPUTS);
  const order = [
    ...responders.map(({ series }) => series),
    ...expanded.columns.map(({ name }) => name),
  ];
  const sorted = found.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const shocks = sorted.map(({ name, family, kind }): Shock => {
    const isFelt = kind === "error" && family.some((input) => carried.includes(input));
    return { name, kind: isFelt ? "equation" : kind };
  });
  if (shocks.every(({ kind }) => kind === "error")) {
    throw new InputError(
      "The model has no responses: it has no states, and reads no lag of its data.",
    );
  }
  const slots = motion.slots.map((_, i) => graph.series(SLOTS, i));
  return {
    slots: motion.slots,
    responders: responders.map(({ series, maturity }) => ({
      series,
      ...(maturity && { maturity }),
    })),
    shocks,
    at: linearise([...next, ...shown], [...slots, ...sorted.map(({ input }) => input)]),
  };
}
