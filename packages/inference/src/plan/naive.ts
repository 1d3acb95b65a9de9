import { planPathMoves } from "../analyse/path-moves";
import type { ModelGraph } from "../lower/lower";
import { type Plan, tunedBlock } from "./plan";

/**
 * The textbook sampler: nothing is integrated out, and no state follows a move. The search for modes
 * stays, so that both samplers start from the same places and only their sweeps differ.
 */
export function naivePlan(model: ModelGraph, plan: Plan): Plan {
  const unconjugate = plan.blocksGivenPaths.flatMap(({ coordinates }) => coordinates);
  const blocks = [
    tunedBlock(
      "joint",
      unconjugate.toSorted((a, b) => a - b),
    ),
  ];
  return {
    ...plan,
    isLinear: false,
    isNaive: true,
    blocks,
    blocksGivenPaths: blocks,
    paths: planPathMoves(model, { ...plan.conditional, linear: [] }),
    collapses: [],
  };
}
