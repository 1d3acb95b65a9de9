import type { CollapsePlan } from "../analyse/collapse";
import type { PathPlan } from "../analyse/path-moves";
import { unique } from "../collections";
import type { Compiled } from "../compile";
import { type Node, REGIMES } from "../graph/node";
import { blockOfAll, type TunedBlock } from "./plan";
import type { Joint } from "./formulas/joint";
import {
  allLatent,
  collapseFormula,
  movedBy,
  pathFormula,
  statesFormula,
  tunedFormula,
  weightsFormula,
} from "./formulas/moves";
import { type Block, listed, namesOf, stateNames, written } from "./names";

const WHY_TARGET: Record<TunedBlock["target"], string> = {
  marginal: "the states are integrated out, as they would hold the move back",
  joint:
    "the move holds the states and regimes, as integrating out the linear states would not free it",
  transport:
    "the states follow the params under a Gaussian stand-in, and the ratio corrects for it",
};
const WHY_NAIVE = "--naive holds all else still";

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
export function explainTuned(joint: Joint, block: TunedBlock | undefined, modes: number): Block[] {
  if (!block || (block.coordinates.length === 0 && block.target !== "transport")) return [];
  const { compiled } = joint;
  const { plan, graph } = compiled;
  const { target, sampler, coordinates } = block;
  const cellsAt = (chosen: number[]): Node[] =>
    chosen.flatMap((i) => plan.coordinates.list[i].cells);
  const namesAt = (chosen: number[]): string => listed(namesOf(compiled, cellsAt(chosen)));
  const latent = graph.latent.map(({ column }) => column);
  const regimes = graph.template.expanded.regimes.map(({ name }) => name);
  const moved = target === "transport" ? [...stateNames(compiled, latent), ...regimes] : [];
  const updates = [...namesOf(compiled, cellsAt(coordinates)), ...moved];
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
      (plan.isNaive ? WHY_NAIVE : WHY_TARGET[target]),
    target === "transport" && regimes.length > 0 && "the regimes are summed out",
  ];
  const name = sampler === "hamiltonian" ? "Hamiltonian" : "random-walk Metropolis";
  return [
    {
      updates,
      sampler: target === "transport" ? `${name} with transport` : name,
      reason: reasons.filter(Boolean).join("; "),
      ...written(tunedFormula(joint, target, cellsAt(coordinates))),
    },
  ];
}

/** Jumps that are a step of their own, beside a block that holds the paths. */
export function explainJumps(joint: Joint, modes: number): Block[] {
  const block = blockOfAll(joint.compiled.plan.coordinates, "transport");
  return explainTuned(joint, block, modes).map((explained) => ({
    ...explained,
    sampler: "Metropolis jumps",
    reason: `the search found ${modes} modes; ${WHY_TARGET.transport}`,
  }));
}

export function explainStates(joint: Joint): Block[] {
  const { compiled } = joint;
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
      ...written(statesFormula(joint)),
    },
  ];
}

export function explainPath(joint: Joint, path: PathPlan): Block {
  const { array, columns, followers, memory } = path;
  const isRegime = array === REGIMES;
  const own = joint.names(movedBy(path));
  const following = joint.names({ states: followers });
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
    ...written(pathFormula(joint, path)),
  };
}

export function explainCollapse(joint: Joint, collapse: CollapsePlan): Block {
  const regimes = joint.names({ regimes: allLatent(joint).regimes });
  const params = joint.names({ params: collapse.block.cells });
  return {
    updates: [...regimes, ...params],
    sampler: "collapsed Metropolis",
    reason: `a label with few dates has params that fit just those, so each date is also moved with ${listed(params)} integrated out`,
    ...written(collapseFormula(joint, collapse)),
  };
}

export function explainWeights(joint: Joint): Block[] {
  const names = unique(joint.compiled.plan.conditional.weighted.map(({ name }) => name));
  if (names.length === 0) return [];
  return [
    {
      updates: names.map((name) => `weights of ${name}`),
      sampler: "gamma",
      reason: "a Student-t error is normal given a latent precision",
      ...written(weightsFormula(joint)),
    },
  ];
}
