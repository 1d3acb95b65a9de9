import type { CollapsePlan } from "../analyse/collapse";
import type { PathPlan } from "../analyse/path-moves";
import { unique } from "../collections";
import type { Compiled } from "../compile";
import { type Node, PARAMS, REGIMES } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { scalarsOf } from "../lower/factor";
import type { TunedBlock } from "../moves/tuning";
import { type Block, listed, namesOf, stateNames } from "./names";

const TARGETS: Record<TunedBlock["target"], { reason: string; given: string; data: string }> = {
  marginal: {
    reason: "the states are integrated out, as they would hold the move back",
    given: "other params, data",
    data: "p(data | params)",
  },
  joint: {
    reason:
      "the move holds the states and regimes, as integrating out the linear states would not free it",
    given: "rest",
    data: "p(data, latent series | params)",
  },
  transport: {
    reason: "the states follow the params under a Gaussian stand-in, and the ratio corrects for it",
    given: "data",
    data: "Σ over the regimes of p(data, states, regimes | params) / det L, with the states at m + L⁻ᵀz",
  },
};

const WITHOUT_REGIMES = "p(data, states | params) / det L, with the states at m + L⁻ᵀz";

type Reason = string | false;

function whyTransport(compiled: Compiled): Reason[] {
  const { conditional, paths } = compiled.plan;
  const nonlinear = conditional.nonlinear.map(({ column }) => column);
  return [
    nonlinear.length > 0 && `${listed(stateNames(compiled, nonlinear))} is not linear-Gaussian`,
    paths.some(({ array, followers }) => array === REGIMES && followers.length > 0) &&
      "a regime enters an observation beside states, which would hold it back",
  ];
}

function whyTuned(
  planned: TunedBlock,
  { sampler, coordinates }: TunedBlock,
  namesAt: (coordinates: number[]) => string,
  modes: number,
): Reason[] {
  const added = coordinates.filter((i) => !planned.coordinates.includes(i));
  const slow = added.length > 0 ? namesAt(added) : sampler !== planned.sampler && "a random walk";
  return [
    planned.coordinates.length > 0 && `no conjugate rule fits ${namesAt(planned.coordinates)}`,
    modes === 1 && slow && `${slow} mixed slowly in warm-up`,
    planned.sampler === "hamiltonian" && "they are too many for a random walk",
  ];
}

/** `modes` is the number of modes that the block jumps between. */
export function explainTuned(
  compiled: Compiled,
  block: TunedBlock | undefined,
  modes: number,
): Block[] {
  if (!block || (block.coordinates.length === 0 && block.target !== "transport")) return [];
  const { plan, graph } = compiled;
  const { target, sampler, coordinates } = block;
  const cellsAt = (chosen: number[]): Node[] =>
    chosen.flatMap((i) => plan.coordinates.list[i].cells);
  const namesAt = (chosen: number[]): string => listed(namesOf(compiled, cellsAt(chosen)));
  const latent = graph.latent.map(({ column }) => column);
  const regimes = graph.template.expanded.regimes.map(({ name }) => name);
  const moved = target === "transport" ? [...stateNames(compiled, latent), ...regimes] : [];
  const updates = [...namesOf(compiled, cellsAt(coordinates)), ...moved];
  const cells = new Set(cellsAt(coordinates));
  const priors = graph.priors
    .filter((prior) =>
      loadsOf([...prior.cells, ...prior.factors.flatMap(scalarsOf)], PARAMS).some((cell) =>
        cells.has(cell),
      ),
    )
    .map(({ name }) => `p(${name})`);
  const reasons = [
    ...(target === "transport"
      ? whyTransport(compiled)
      : whyTuned(
          plan.blocksGivenPaths.find((other) => other.target === target)!,
          block,
          namesAt,
          modes,
        )),
    modes > 1 && `all params jump between ${modes} modes, each with its own tuning`,
    (target === "joint" || (target === "marginal" ? plan.states.cells : latent).length > 0) &&
      TARGETS[target].reason,
    target === "transport" && regimes.length > 0 && "the regimes are summed out",
  ];
  const data =
    target === "transport" && regimes.length === 0 ? WITHOUT_REGIMES : TARGETS[target].data;
  const held = target === "marginal" && !plan.isLinear ? ", the other latent series" : "";
  const name = sampler === "hamiltonian" ? "Hamiltonian" : "random-walk Metropolis";
  return [
    {
      updates,
      sampler: target === "transport" ? `${name} with transport` : name,
      reason: reasons.filter(Boolean).join("; "),
      conditional: `p(${listed(updates)} | ${TARGETS[target].given}${held}) ∝ ${[...unique(priors), data].join(" ")}`,
    },
  ];
}

export function explainStates(compiled: Compiled): Block[] {
  const { states, isLinear } = compiled.plan;
  const updates = stateNames(
    compiled,
    states.cells.map(({ column }) => column),
  );
  if (updates.length === 0) return [];
  return [
    {
      updates,
      sampler: "joint normal draw",
      reason: `linear and Gaussian given the ${isLinear ? "params" : "rest"}, so all dates are drawn at once`,
      conditional: `${listed(updates)} | ${isLinear ? "params, data" : "rest"} ~ normal(J⁻¹b, J⁻¹), with J banded in the date`,
    },
  ];
}

export function explainPath(
  compiled: Compiled,
  { array, columns, followers, memory }: PathPlan,
): Block {
  const { regimes } = compiled.graph.template.expanded;
  const isRegime = array === REGIMES;
  const own = isRegime
    ? columns.map((chain) => regimes[chain].name)
    : stateNames(compiled, columns);
  const following = stateNames(compiled, followers);
  const joined = columns.length > 1 || (isRegime && memory > 1);
  const reasons = [
    isRegime
      ? "a finite Markov chain, so its whole path is drawn at once"
      : "not linear-Gaussian, so its whole path is drawn among candidates at each date",
    joined && `its labels over ${memory + 1} dates make one product chain`,
    following.length > 0 &&
      `it enters an observation beside ${listed(following)}, which would hold it back, so they follow each candidate`,
  ];
  return {
    updates: [...own, ...following],
    sampler: isRegime && following.length === 0 ? "forward filter, backward sample" : "path move",
    reason: reasons.filter(Boolean).join("; "),
    conditional:
      `p(${listed(own)} | rest) ∝ Π over the dates of each equation that reads it` +
      (following.length > 0 ? `, over det L, with ${listed(following)} at m + L⁻ᵀz` : ""),
  };
}

export function explainCollapse(compiled: Compiled, { block }: CollapsePlan): Block {
  const regimes = compiled.graph.template.expanded.regimes.map(({ name }) => name);
  const params = namesOf(compiled, block.cells);
  return {
    updates: [...regimes, ...params],
    sampler: "collapsed Metropolis",
    reason: `a label with few dates has params that fit just those, so each date is also moved with ${listed(params)} integrated out`,
    conditional: `p(${listed(regimes)} | rest) ∝ p(${listed(regimes)}) ∫ p(rest | ${listed([...regimes, ...params])}) d(${listed(params)}), a normal integral`,
  };
}

export function explainWeights({ plan }: Compiled): Block[] {
  const names = unique(plan.conditional.weighted.map(({ name }) => name));
  if (names.length === 0) return [];
  return [
    {
      updates: names.map((name) => `weights of ${name}`),
      sampler: "gamma",
      reason: "a Student-t error is normal given a latent precision",
      conditional: "w | rest ~ gamma((df + 1)/2, (df + (e / scale)²)/2), for each error e",
    },
  ];
}
