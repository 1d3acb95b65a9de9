import type { Syntax } from "@tenor/dsl";
import type { ConjugateBlock, ConjugateRule } from "../../analyse/conjugacy";
import { unique } from "../../collections";
import type { Node } from "../../graph/node";
import { setting } from "../../graph/traverse";
import type { Factor } from "../../lower/factor";
import type { Joint } from "./joint";
import type { NormalForm } from "./law";
import { call, type Formula, joined, math, sumOver, symbol, symbols, words } from "./notation";
import type { Term } from "./terms";

interface Parts {
  joint: Joint;
  block: ConjugateBlock;
  /** These are of all the blocks that are written as one. */
  cells: Node[];
  fitting: Factor[];
  /** The terms that update the prior. */
  evidence: Term[];
}

/** A family with its arguments, and the lines that say what they are. */
type ClosedForm = (parts: Parts) => { of?: Formula; law: Formula; legend: Formula[] };

/** A quantity of one term, such as X[t], numbered where there are several terms. */
function ofTerm({ joint }: Parts, terms: Term[], term: Term, ...wishes: string[]): Formula {
  const suffix = terms.length > 1 ? `_${terms.indexOf(term) + 1}` : "";
  const name = joint.wording.spare(...wishes.map((wish) => wish + suffix));
  return symbol(term.dates ? `${name}[t]` : name);
}

function priorOf({ joint, block }: Parts): Syntax.Distribution {
  const { definitions } = joint.compiled.model.program;
  return (definitions.get(block.prior!.name) as Syntax.ParamStatement).prior;
}

const priorArguments = (parts: Parts): Formula[] =>
  priorOf(parts).args.map((arg) =>
    arg.kind === "binary" && arg.operator === "+"
      ? parts.joint.wording.quote(arg)
      : parts.joint.wording.summand(arg),
  );

/** a′ V⁻¹ b, for the covariance V of a term's errors. */
function weighed(a: Formula, { variance, shape, weight }: NormalForm, b: Formula): Formula {
  if (weight) return math`${a}′ ${call("diag", math`${weight} / ${variance}`)} ${b}`;
  if (shape === "one") return math`${a}′ ${b} / ${variance}`;
  return math`${a}′ ${shape === "matrix" ? variance : call("diag", variance)}⁻¹ ${b}`;
}

const normal: ClosedForm = (parts) => {
  const { joint, cells } = parts;
  const terms = parts.evidence.filter(({ role }) => role !== "prior");
  const [theta, J, b] = [
    joint.spare("theta", "beta"),
    joint.spare("J", "H"),
    joint.spare("b", "u"),
  ];
  const [J0, m0] = [joint.spare("J0", "H0"), joint.spare("m0", "u0")];
  const regressions = terms.map((term) => ({
    ...term,
    form: term.normal!,
    X: ofTerm(parts, terms, term, "X", "Z"),
    r: ofTerm(parts, terms, term, "r", "d"),
  }));
  const sums = (right: "X" | "r"): Formula[] =>
    regressions.map((one) => sumOver(one.dates, weighed(one.X, one.form, one[right])));
  return {
    of: theta,
    law: call("mvnormal", math`${J}⁻¹ ${b}, ${J}⁻¹`),
    legend: [
      math`${J} = ${joined([J0, ...sums("X")], " + ")}`,
      math`${b} = ${joined([math`${J0} ${m0}`, ...sums("r")], " + ")}`,
      ...regressions.map(({ form, X, r }) => math`${r} − ${X} ${theta} = ${form.residual}`),
      words`${theta} stacks the cells of ${joint.symbols({ params: cells })}; the priors give it mean ${m0} and precision ${J0}`,
    ],
  };
};

/** Each term's residual, under a short name, and the sum of what `square` makes of them. */
function squares(
  parts: Parts,
  square: (residual: Formula, form: NormalForm) => Formula,
): { total: Formula; legend: Formula[] } {
  const { evidence } = parts;
  const named = evidence.map((term) => ({
    ...term,
    e: ofTerm(parts, evidence, term, "e", "epsilon"),
  }));
  const sums = named.map(({ dates, e, normal }) => sumOver(dates, square(e, normal!)));
  return {
    total: sums.length > 1 ? math`(${joined(sums, " + ")})` : (sums[0] ?? math`0`),
    legend: named.map(({ e, normal }) => math`${e} = ${normal!.residual}`),
  };
}

const scale =
  (family: "inv_gamma" | "gamma"): ClosedForm =>
  (parts) => {
    const { name } = parts.block.prior!;
    const [own, n] = [symbol(name), parts.joint.spare("n", "N")];
    const atOne = setting(parts.cells, 1);
    const isUnscaled = parts.fitting.every(
      (factor) =>
        factor.kind === "gaussian" &&
        factor.covariance.length === 1 &&
        atOne(factor.covariance[0][0]) === 1,
    );
    const { total, legend } = squares(parts, (e, form) => {
      const { weight, variance, shape } = form;
      const plain = weight ? math`${weight} ${e}²` : math`${e}²`;
      if (isUnscaled) return plain;
      const standard = shape === "matrix" ? weighed(e, form, e) : math`${plain} / ${variance}`;
      return family === "gamma" ? math`${standard} / ${own}` : math`${own} ${standard}`;
    });
    const [shape, rate] = priorArguments(parts);
    const scaled = words([family === "gamma" ? "precision" : "variance"]);
    const isScalar = parts.joint.compiled.graph.template.expanded.paramCells.includes(name);
    const counted = isScalar
      ? words`the sum is over the ${n} residuals whose ${scaled} ${own} scales`
      : words`each cell of ${own} has its own sum, over the ${n} residuals whose ${scaled} it scales`;
    return {
      law: call(family, math`${shape} + ${n}/2, ${rate} + ½ ${total}`),
      legend: [...legend, counted],
    };
  };

const covariance: ClosedForm = (parts) => {
  const { joint, block, evidence } = parts;
  const { name } = block.prior!;
  const [own, n, k] = [symbol(name), joint.spare("n", "N"), joint.spare("k", "kappa")];
  const isPlain = evidence.every(
    ({ normal }) => normal!.shape === "matrix" && normal!.owner === name,
  );
  const { total, legend } = squares(parts, (e) =>
    isPlain ? math`${e} ${e}′` : math`${e} ${e}′ / ${k}`,
  );
  const [df, scatter] = priorArguments(parts);
  const { shape } = joint.compiled.graph.template.expanded.params.find((one) => one.name === name)!;
  const sum = shape.length > 2 ? words`each matrix of ${own} has its own sum,` : words`the sum is`;
  const counted = isPlain
    ? words`${sum} over the ${n} residuals of which it is the covariance`
    : words`${sum} over the ${n} parts of them, in its order, whose covariance is it times some ${k}`;
  return {
    law: call("inv_wishart", math`${df} + ${n}, ${scatter} + ${total}`),
    legend: [...legend, counted],
  };
};

const chainsOf = ({ evidence }: Parts): Formula =>
  symbols(unique(evidence.map(({ name }) => name)));

const dirichlet: ClosedForm = (parts) => {
  const [n, own] = [parts.joint.spare("n", "N"), symbol(parts.block.prior!.name)];
  return {
    law: call("dirichlet", math`${priorArguments(parts)[0]} + ${n}`),
    legend: [
      words`row by row; ${n} counts, for each cell of ${own}, the steps of ${chainsOf(parts)} that have it as their chance`,
    ],
  };
};

const beta: ClosedForm = (parts) => {
  const { joint, block } = parts;
  const [n, m, own] = [joint.spare("n", "N"), joint.spare("m", "M"), symbol(block.prior!.name)];
  const isFlat = priorOf(parts).family.text === "uniform";
  const [a, b] = isFlat ? [math`1`, math`1`] : priorArguments(parts);
  return {
    law: call("beta", math`${a} + ${n}, ${b} + ${m}`),
    legend: [
      words`cell by cell; ${n} steps of ${chainsOf(parts)} have the chance ${own}, and ${m} have ${math`1 − ${own}`}`,
    ],
  };
};

const CLOSED_FORMS: Record<ConjugateRule, ClosedForm> = {
  normal,
  "inverse-gamma": scale("inv_gamma"),
  gamma: scale("gamma"),
  "inverse-wishart": covariance,
  dirichlet,
  beta,
};

export const isCorrected = ({ leftovers, constraints }: ConjugateBlock): boolean =>
  leftovers.length + constraints.length > 0;

/** The conditional of some blocks of one rule and one prior: as a product, then as the family that it is. */
export function conjugateFormula(joint: Joint, blocks: ConjugateBlock[]): Formula[] {
  const [block] = blocks;
  const reads = { params: blocks.flatMap(({ cells }) => cells) };
  const fitting = blocks.flatMap(({ factors }) => factors);
  const evidence = joint.terms.filter(({ role, factors: [own] }) =>
    fitting.some((factor) => factor.role === role && factor.span === own?.span),
  );
  const names = joint.symbols(reads);
  const parts = { joint, block, cells: reads.params, fitting, evidence };
  const { of = names, law, legend } = CLOSED_FORMS[block.rule](parts);
  const target = joint.target({ of: names, reads, holdsWeights: true });
  if (!isCorrected(block))
    return [...target, words`so ${math`${of} | ${words`rest`} ~ ${law}`}`, ...legend];
  const g = joint.spare("g", "rho");
  const chance = math`min(1, ${g}(${words`new`}) / ${g}(${words`old`}))`;
  return [
    ...target,
    words`propose ${math`${of} ~ ${law}`}`,
    ...legend,
    words`accept with chance ${chance}, where ${g} is the product above over the proposal's density`,
    ...(block.rule === "normal" && block.constraints.length > 0
      ? [
          words`where proposal after proposal breaks a constraint, take elliptical slices of the product`,
        ]
      : []),
  ];
}
