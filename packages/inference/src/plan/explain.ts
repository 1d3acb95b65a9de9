import type { ConjugateBlock, ConjugateRule } from "../analyse/conjugacy";
import { pushTo } from "../collections";
import type { Compiled } from "../compile";
import type { Factor } from "../lower/factor";
import type { TunedBlock } from "../moves/tuning";
import {
  explainCollapse,
  explainPath,
  explainStates,
  explainTuned,
  explainWeights,
} from "./explain-moves";
import { type Block, listed, namesOf } from "./names";

const RULES: Record<ConjugateRule, { sampler: string; role: string; conditional: string }> = {
  normal: {
    sampler: "normal",
    role: "a normal prior, and linear in the mean of",
    conditional:
      "normal(P⁻¹b, P⁻¹), with P = Σ X′V⁻¹X and b = Σ X′V⁻¹r over the prior and the dates",
  },
  "inverse-gamma": {
    sampler: "inverse gamma",
    role: "an inverse gamma prior, and scales the variance of",
    conditional: "inv_gamma(shape + n/2, scale + Σ e²/2), over its n residuals e",
  },
  gamma: {
    sampler: "gamma",
    role: "a gamma prior, and scales the precision of",
    conditional: "gamma(shape + n/2, rate + Σ e²/2), over its n residuals e",
  },
  "inverse-wishart": {
    sampler: "inverse Wishart",
    role: "an inverse Wishart prior, and is the covariance of",
    conditional: "inv_wishart(df + n, scale + Σ e e′), over its n residuals e",
  },
  dirichlet: {
    sampler: "Dirichlet",
    role: "a Dirichlet prior, and gives the transition probabilities of",
    conditional: "dirichlet(alpha + n), with n the counts of the transitions",
  },
  beta: {
    sampler: "beta",
    role: "a beta prior, and is a transition probability of",
    conditional: "beta(a + n, b + m), with n and m the counts of its two transitions",
  },
};

function explainConjugate(compiled: Compiled, blocks: ConjugateBlock[]): Block {
  const { sampler, role, conditional } = RULES[blocks[0].rule];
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
    conditional: `${listed(updates)} | rest ~ ${conditional}`,
  };
}

/** The steps of a sweep, in order: as planned or, given the blocks that warm-up chose, as run. */
export function explain(compiled: Compiled, tuned = compiled.plan.blocks, modes = 1): Block[] {
  const explainTarget = (target: TunedBlock["target"]): Block[] =>
    explainTuned(
      compiled,
      tuned.find((block) => block.target === target),
      modes,
    );
  const alike = new Map<string, ConjugateBlock[]>();
  compiled.plan.batches.forEach((blocks, batch) => {
    for (const block of blocks) {
      const corrected = block.leftovers.length + block.constraints.length > 0;
      pushTo(alike, `${batch} ${block.rule} ${block.prior?.name} ${corrected}`, block);
    }
  });
  return [
    ...explainTarget("marginal"),
    ...explainStates(compiled),
    ...explainTarget("transport"),
    ...compiled.plan.paths.map((path) => explainPath(compiled, path)),
    ...compiled.plan.collapses.map((collapse) => explainCollapse(compiled, collapse)),
    ...explainTarget("joint"),
    ...explainWeights(compiled),
    ...[...alike.values()].map((blocks) => explainConjugate(compiled, blocks)),
  ];
}
