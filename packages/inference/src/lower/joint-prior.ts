import type { Law } from "@tenor/dsl";
import type { Node, Scalar } from "../graph/node";
import { casesOf } from "./cases";
import { conjuncts, type Constraint, constraintsOfLaw } from "./constraints";
import { type Factor, factorsOfLaw } from "./factor";
import { valuesOf } from "./laws";
import { type StationaryStart, stationaryStarts } from "./stationary";
import type { Template } from "./template";

/** The prior of one independent part of a param. */
export interface Prior {
  /** The param's name. */
  name: string;
  law: Law<Scalar>;
  cells: Node[];
  factors: Factor[];
}

/** The priors, each after those that it reads, and the constraints that restrict them jointly. */
export interface JointPrior {
  priors: Prior[];
  constraints: Constraint[];
}

/** The stationary starts of each of `reach.stationaryGroups`. */
export function lowerStationaryStarts({ expanded, reach }: Template): StationaryStart[][] {
  return reach.stationaryGroups.map((group) =>
    stationaryStarts(
      group.map((i) => expanded.states[i]),
      reach.states[group[0]].order,
    ),
  );
}

export function lowerJointPrior(template: Template, starts: StationaryStart[][]): JointPrior {
  const { params, requirements, states, regimes } = template.expanded;
  const priors = params.flatMap(({ name, span, laws }) =>
    laws.map((law) => ({
      name,
      law,
      cells: valuesOf(law) as Node[],
      factors: factorsOfLaw(law, { role: "prior", name, span }),
    })),
  );
  const implied = starts.flatMap((parts, group) => {
    const span = states[template.reach.stationaryGroups[group][0]].startSpan;
    return parts.flatMap(({ stable }) =>
      casesOf([stable], regimes).map(({ assume }) => ({ condition: assume(stable), span })),
    );
  });
  const required = [...requirements, ...implied];
  const constraints = [
    ...params.flatMap(({ laws, span }) => laws.flatMap((law) => constraintsOfLaw(law, span))),
    ...required.flatMap(({ condition, span }) =>
      conjuncts(condition).map((part): Constraint => ({ kind: "require", condition: part, span })),
    ),
  ];
  return { priors, constraints };
}
