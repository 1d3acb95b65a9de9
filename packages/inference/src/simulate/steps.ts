import type { Law, Span } from "@tenor/dsl";
import { pushTo } from "../collections";
import { interpreter, type Leaves } from "../graph/interpret";
import { DATA, type Node, REGIMES, type Scalar, STATES } from "../graph/node";
import { loadsOf, topological } from "../graph/traverse";
import { lagged } from "../kernel/kernel";
import { argumentsOf } from "../lower/laws";
import { firstLabels, nextLabels } from "../lower/markov";
import type { StationaryStart } from "../lower/stationary";
import type { Template } from "../lower/template";
import { drawnBy, lawSampler } from "../prior/draw";
import type { Random } from "../random/random";

/** Fills `targets` at the rows from `from` up to `to`, both counted from the sample's first. */
export interface Step {
  name: string;
  span: Span;
  from: number;
  to: number;
  targets: Scalar[];
  inputs: Scalar[];
  /** Absent for a regime, and for data that are cells of a state. */
  law?: Law<Scalar>;
  draw(leaves: Leaves, random: Random): number[];
}

type Place = Pick<Step, "name" | "span" | "from" | "to">;

const lawStep = (law: Law<Scalar>, place: Place): Step => ({
  ...place,
  targets: drawnBy(law),
  inputs: argumentsOf(law),
  law,
  draw: lawSampler(law),
});

function regimeSteps({ expanded, reach, graph }: Template): Step[] {
  return expanded.regimes.flatMap((regime, chain): Step[] => {
    const { name, span } = regime;
    const [first, now] = [-reach.regimeLeads[chain], graph.series(REGIMES, chain)];
    const step = (chances: Scalar[], from: number, to: number): Step => {
      const evaluate = interpreter(chances);
      const draw: Step["draw"] = (leaves, random) => [1 + random.category(evaluate(leaves))];
      return { name, span, from, to, targets: [now], inputs: chances, draw };
    };
    return [
      step(firstLabels(regime), first, first + 1),
      step(nextLabels(regime, now), first + 1, Infinity),
    ];
  });
}

function stateSteps({ expanded, reach }: Template, starts: StationaryStart[][]): Step[] {
  const equations = expanded.states.flatMap(({ name, span, laws, start }, i) => {
    const [from, begun] = [-reach.states[i].lead, reach.states[i].order - reach.states[i].lead];
    return [
      ...(start === "stationary" ? [] : start).map((law) =>
        lawStep(law, { name, span, from, to: begun }),
      ),
      ...laws.map((law) => lawStep(law, { name, span, from: begun, to: Infinity })),
    ];
  });
  // A stationary start is written at the last of its dates, and is drawn at the first.
  const stationary = starts.flatMap((parts, group) => {
    const [member] = reach.stationaryGroups[group];
    const [{ name, span }, { lead, order }] = [expanded.states[member], reach.states[member]];
    return parts.map(({ value, mean, covariance }) => {
      const early = value.map((cell) => lagged(cell as Node, 1 - order));
      return lawStep(
        { kind: "mvnormal", value: early, mean, covariance },
        { name, span, from: -lead, to: 1 - lead },
      );
    });
  });
  return [...stationary, ...equations];
}

function observationSteps({ expanded, graph }: Template): Step[] {
  const always = { from: 0, to: Infinity };
  return [
    ...expanded.observations.flatMap(({ name, span, laws }) =>
      laws.map((law) => lawStep(law, { name, span, ...always })),
    ),
    ...expanded.exactObservations.map(({ name, span, value, stateCell }): Step => {
      const cell = graph.series(STATES, stateCell);
      return {
        name,
        span,
        ...always,
        targets: [value],
        inputs: [cell],
        draw: (leaves) => [leaves(cell)],
      };
    }),
  ];
}

/** Orders steps so that each comes after those that fill what it reads at the same date. */
function inOrder(steps: Step[]): Step[] {
  const fillers = new Map<Scalar, Step[]>();
  for (const step of steps) {
    for (const target of [...step.targets, ...loadsOf(step.targets, DATA)]) {
      if ((target as Node).lag <= 0) pushTo(fillers, target, step);
    }
  }
  const [ordered, visited] = [[] as Step[], new Set<Step>()];
  const visit = (step: Step): void => {
    if (visited.has(step)) return;
    visited.add(step);
    const needs = topological(step.inputs).flatMap((node) => fillers.get(node) ?? []);
    for (const need of needs) if (need.from < step.to && step.from < need.to) visit(need);
    ordered.push(step);
  };
  steps.forEach(visit);
  return ordered;
}

export function simulationSteps(template: Template, starts: StationaryStart[][]): Step[] {
  return inOrder([
    ...regimeSteps(template),
    ...stateSteps(template, starts),
    ...observationSteps(template),
  ]);
}
