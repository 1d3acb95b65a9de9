import type { ConjugateBlock, ConjugateRule } from "../analyse/conjugacy";
import { pushTo, unique } from "../collections";
import type { Compiled } from "../compile";
import { type Node, PARAMS } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { type Factor, scalarsOf } from "../lower/factor";
import type { CollapsedBlock } from "../moves/tuning";

/** One step of a sweep, in words. */
export interface Block {
  updates: string[];
  sampler: string;
  reason: string;
  conditional: string;
}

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
};

const listed = (names: string[]): string => unique(names).join(", ");

/** A param's own name where `cells` hold all of it, and otherwise the names of those cells. */
function namesOf({ graph }: Compiled, cells: Node[]): string[] {
  const { params, paramCells } = graph.template.expanded;
  const chosen = new Set(cells);
  return params.flatMap((param) => {
    const own = loadsOf(param.cells, PARAMS);
    const taken = own.filter((cell) => chosen.has(cell));
    if (taken.length === own.length && own.length > 0) return [param.name];
    return taken.map(({ index }) => paramCells[index]);
  });
}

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

function explainCollapsed(
  compiled: Compiled,
  { sampler, coordinates }: CollapsedBlock,
  modes: number,
): Block[] {
  const { plan, graph } = compiled;
  if (coordinates.length === 0) return [];
  const namesAt = (chosen: number[]): string[] =>
    namesOf(
      compiled,
      chosen.flatMap((i) => plan.coordinates.list[i].cells),
    );
  const updates = namesAt(coordinates);
  const planned = plan.collapsed.coordinates;
  const added = coordinates.filter((i) => !planned.includes(i));
  const cells = new Set(coordinates.flatMap((i) => plan.coordinates.list[i].cells));
  const readers = graph.factors.filter((factor) =>
    loadsOf(scalarsOf(factor), PARAMS).some((cell) => cells.has(cell)),
  );
  const terms = unique(
    readers.map(({ role, name }) => (role === "prior" ? `p(${name})` : "p(data | params)")),
  );
  const reasons = [
    planned.length > 0 && `no conjugate rule fits ${listed(namesAt(planned))}`,
    modes > 1 && `all params jump between ${modes} modes, each with its own tuning`,
    modes === 1 && added.length > 0 && `${listed(namesAt(added))} mixed slowly in warm-up`,
    modes === 1 &&
      added.length === 0 &&
      sampler !== plan.collapsed.sampler &&
      "a random walk mixed slowly in warm-up",
    plan.collapsed.sampler === "hamiltonian" && "they are too many for a random walk",
    plan.states.cells.length > 0 &&
      "the states are integrated out, as they would hold the move back",
  ];
  return [
    {
      updates,
      sampler: sampler === "hamiltonian" ? "Hamiltonian" : "random-walk Metropolis",
      reason: reasons.filter(Boolean).join("; "),
      conditional: `p(${listed(updates)} | other params, data) ∝ ${terms.join(" ")}`,
    },
  ];
}

function explainStates({ plan }: Compiled): Block[] {
  const updates = unique(plan.states.cells.map(({ name }) => name));
  if (updates.length === 0) return [];
  return [
    {
      updates,
      sampler: "joint normal draw",
      reason: "linear and Gaussian given the params, so all dates are drawn at once",
      conditional: `${listed(updates)} | params, data ~ normal(J⁻¹b, J⁻¹), with J banded in the date`,
    },
  ];
}

/** The steps of a sweep, in order: as planned or, given the block that warm-up chose, as run. */
export function explain(
  compiled: Compiled,
  collapsed = compiled.plan.collapsed,
  modes = 1,
): Block[] {
  const alike = new Map<string, ConjugateBlock[]>();
  compiled.plan.batches.forEach((blocks, batch) => {
    for (const block of blocks) {
      const corrected = block.leftovers.length + block.constraints.length > 0;
      pushTo(alike, `${batch} ${block.rule} ${block.prior?.name} ${corrected}`, block);
    }
  });
  return [
    ...explainCollapsed(compiled, collapsed, modes),
    ...explainStates(compiled),
    ...[...alike.values()].map((blocks) => explainConjugate(compiled, blocks)),
  ];
}
