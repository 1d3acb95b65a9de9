import type { Law, ScalarFamily } from "./expanded";

export interface Parameter {
  name: string;
  /** 0 for a scalar, 1 for a vector, 2 for a square matrix. */
  rank: 0 | 1 | 2;
  positive?: boolean;
}

/** A family of distributions of scalars, vectors or square matrices, as `rank` says. */
export interface Family {
  rank: 0 | 1 | 2;
  parameters: Parameter[];
  /** The least and greatest value of a cell, whatever the arguments. */
  support: [number, number];
  /** Whether only a param can have it. */
  priorOnly?: boolean;
}

const real = (name: string, rank: Parameter["rank"] = 0): Parameter => ({ name, rank });
const positive = (name: string, rank: 0 | 1 = 0): Parameter => ({ name, rank, positive: true });

const LINE: Family["support"] = [-Infinity, Infinity];
const HALF_LINE: Family["support"] = [0, Infinity];

/** The continuous distributions. A regime's `markov` and `categorical` are not among them. */
export const FAMILIES: Record<ScalarFamily | Exclude<Law<unknown>["kind"], "scalar">, Family> = {
  normal: { rank: 0, parameters: [real("mean"), positive("sd")], support: LINE },
  student_t: {
    rank: 0,
    parameters: [positive("df"), real("mean"), positive("scale")],
    support: LINE,
  },
  lognormal: { rank: 0, parameters: [real("meanlog"), positive("sdlog")], support: HALF_LINE },
  gamma: { rank: 0, parameters: [positive("shape"), positive("rate")], support: HALF_LINE },
  inv_gamma: { rank: 0, parameters: [positive("shape"), positive("scale")], support: HALF_LINE },
  beta: { rank: 0, parameters: [positive("a"), positive("b")], support: [0, 1] },
  uniform: { rank: 0, parameters: [real("lo"), real("hi")], support: LINE },
  half_normal: { rank: 0, parameters: [positive("sd")], support: HALF_LINE },
  mvnormal: { rank: 1, parameters: [real("mean", 1), real("covariance", 2)], support: LINE },
  dirichlet: { rank: 1, parameters: [positive("alpha", 1)], support: [0, 1], priorOnly: true },
  inv_wishart: {
    rank: 2,
    parameters: [positive("df"), real("scale", 2)],
    support: LINE,
    priorOnly: true,
  },
  lkj: { rank: 2, parameters: [positive("eta")], support: [-1, 1], priorOnly: true },
};

export type FamilyName = keyof typeof FAMILIES;

export function isFamily(name: string): name is FamilyName {
  return Object.hasOwn(FAMILIES, name);
}
