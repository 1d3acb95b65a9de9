import type { ConjugateBlock, ConjugateRule } from "../analyse/conjugacy";
import { pushTo } from "../collections";
import type { Compiled } from "../compile";
import type { Factor } from "../lower/factor";
import { climbable, type TunedBlock } from "./plan";
import {
  explainCollapse,
  explainJumps,
  explainPath,
  explainStates,
  explainTuned,
  explainWeights,
} from "./explain-moves";
import { conjugateFormula, isCorrected } from "./formulas/conjugate";
import { Joint } from "./formulas/joint";
import { type Block, listed, namesOf, written } from "./names";

const RULES: Record<ConjugateRule, { sampler: string; role: string }> = {
  normal: {
    sampler: "normal",
    role: "a normal prior, and linear in the mean of",
  },
  "inverse-gamma": {
    sampler: "inverse gamma",
    role: "an inverse gamma prior, and scales the variance of",
  },
  gamma: {
    sampler: "gamma",
    role: "a gamma prior, and scales the precision of",
  },
  "inverse-wishart": {
    sampler: "inverse Wishart",
    role: "an inverse Wishart prior, and is the covariance of",
  },
  dirichlet: {
    sampler: "Dirichlet",
    role: "a Dirichlet prior, and gives the transition probabilities of",
  },
  beta: {
    sampler: "beta",
    role: "a beta prior, and is a transition probability of",
  },
};

function explainConjugate(joint: Joint, blocks: ConjugateBlock[]): Block {
  const { compiled } = joint;
  const { sampler, role } = RULES[blocks[0].rule];
  const updates = namesOf(
    compiled,
    blocks.flatMap(({ cells }) => cells),
  );
  const own = new Set(blocks.flatMap(({ cells }) => cells));
  const isOwnPrior = (factor: Factor): boolean =>
    compiled.graph.priors.some(
      ({ cells, factors }) => own.has(cells[0]) && factors.includes(factor),
    );
  const readers = blocks.flatMap(({ factors }) => factors).filter((factor) => !isOwnPrior(factor));
  const leftovers = blocks.flatMap((block) => [
    ...block.leftovers.map(({ role, name }) =>
      role === "start" ? `the start of ${name}` : `the scale of ${name}`,
    ),
    ...block.constraints.map(({ kind }) => (kind === "require" ? "a requirement" : "a truncation")),
  ]);
  const apart = blocks.length > 1 ? `; ${blocks.length} independent draws` : "";
  const corrected = leftovers.length > 0;
  return {
    updates,
    sampler: corrected ? `${sampler} proposal, with a Metropolis-Hastings correction` : sampler,
    reason:
      `conjugate: has ${role} ${listed(readers.map(({ name }) => name)) || "nothing"}${apart}` +
      (corrected ? `; the ratio holds ${listed(leftovers)}` : ""),
    ...written(conjugateFormula(joint, blocks)),
  };
}

/** The steps of a sweep, in order: as planned or, given the blocks that warm-up chose, as run. */
export function explain(compiled: Compiled, tuned = compiled.plan.blocks, modes = 1): Block[] {
  const joint = new Joint(compiled);
  const jumpsApart = modes > 1 && tuned[0].target !== climbable(compiled.plan);
  const explainTarget = (target: TunedBlock["target"]): Block[] =>
    explainTuned(
      joint,
      tuned.find((block) => block.target === target),
      jumpsApart ? 1 : modes,
    );
  const alike = new Map<string, ConjugateBlock[]>();
  compiled.plan.batches.forEach((blocks, batch) => {
    for (const block of blocks) {
      pushTo(alike, `${batch} ${block.rule} ${block.prior?.name} ${isCorrected(block)}`, block);
    }
  });
  return [
    ...explainTarget("marginal"),
    ...explainStates(joint),
    ...(jumpsApart ? explainJumps(joint, modes) : explainTarget("transport")),
    ...compiled.plan.paths.map((path) => explainPath(joint, path)),
    ...compiled.plan.collapses.map((collapse) => explainCollapse(joint, collapse)),
    ...explainTarget("joint"),
    ...explainWeights(joint),
    ...[...alike.values()].map((blocks) => explainConjugate(joint, blocks)),
  ];
}
