import { type Diagnostic, ModelError } from "@tenor/dsl";
import { greatest, unique } from "../collections";
import { derivatives } from "../graph/derivative";
import type { Vector } from "../graph/matrix";
import { isLoadOf, type Node, Reads, reads, type Scalar, STATES } from "../graph/node";
import { loadsOf, rewriter } from "../graph/traverse";
import type { LatentCell } from "../lower/dated-factors";
import { type Factor, type GaussianFactor, scalarsOf } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import { nonlinearCells } from "./linearity";

/** A factor whose residual is `intercept` plus `slopes` times the states. */
export interface LinearFactor {
  factor: GaussianFactor;
  intercept: Vector;
  slopes: Map<Node, Scalar>[];
}

/** States that are linear and Gaussian given the params. */
export interface LinearStates {
  /** `memory` is the longest lag at which any factor reads the cell. */
  cells: (LatentCell & { memory: number })[];
  factors: LinearFactor[];
}

/** One date's elimination takes about cells × window² operations, and is written out in full. */
const MOST_ELIMINATION_WORK = 150_000;

const isState = (leaf: Node): boolean => isLoadOf(leaf, STATES);
const readsStates = (scalar: Scalar): boolean => reads(scalar, Reads.states);

function whyNotLinear(factor: Factor, cellNames: string[]): string | undefined {
  const names = (cells: Node[]): string =>
    unique(cells.map(({ index }) => `\`${cellNames[index] ?? factor.name}\``)).join(", ");
  if (factor.kind !== "gaussian") {
    const isTruncated = "truncation" in factor.law && factor.law.truncation;
    if (isTruncated) return "it is truncated";
    return factor.kind === "density" ? "it is not normal" : "its scale depends on a state";
  }
  const inVariance = loadsOf(factor.covariance.flat(), STATES);
  if (inVariance.length > 0) return `its variance depends on ${names(inVariance)}`;
  const nonlinear = factor.residual.flatMap((cell) => nonlinearCells(cell, isState));
  return nonlinear.length > 0 ? `its mean is not linear in ${names(nonlinear)}` : undefined;
}

function refuseOtherClasses({ template }: ModelGraph, factors: Factor[]): void {
  const { regimes, stateCells } = template.expanded;
  const hint = "this release samples models whose states are linear and Gaussian given the params";
  const refusals = new Map<string, Diagnostic>();
  for (const { name, span } of regimes) {
    refusals.set(name, { span, hint, message: `cannot sample the regime \`${name}\`` });
  }
  for (const factor of factors) {
    const cause = whyNotLinear(factor, stateCells);
    const message = `cannot sample the equation of \`${factor.name}\`: ${cause}`;
    if (cause && !refusals.has(factor.name))
      refusals.set(factor.name, { span: factor.span, hint, message });
  }
  if (refusals.size > 0) throw new ModelError([...refusals.values()]);
}

function refuseTooLarge({ cells, factors }: LinearStates): void {
  const window = cells.reduce((total, { memory }) => total + memory + 1, 0);
  if (cells.length * window ** 2 <= MOST_ELIMINATION_WORK) return;
  const message =
    `the states are too many: ${cells.length} cells, ${window} with their lags, ` +
    `and cells × (cells with lags)² may be at most ${MOST_ELIMINATION_WORK}`;
  throw new ModelError([{ span: factors[0].factor.span, message }]);
}

/** Finds the linear form of every factor that reads a state, or refuses the model with the reason. */
export function analyseStates(model: ModelGraph): LinearStates {
  const reading = model.factors.filter((factor) => scalarsOf(factor).some(readsStates));
  refuseOtherClasses(model, reading);
  const withoutStates = rewriter((node) => (isState(node) ? 0 : undefined));
  const factors = (reading as GaussianFactor[]).map((factor) => ({
    factor,
    intercept: factor.residual.map((cell) => withoutStates(cell)),
    slopes: factor.residual.map((cell) => derivatives(cell, isState)),
  }));
  const loads = loadsOf(reading.flatMap(scalarsOf), STATES);
  const cells = model.latent.map((cell) => {
    const own = loads.filter(({ index }) => index === cell.column);
    return { ...cell, memory: greatest(own.map(({ lag }) => lag)) };
  });
  refuseTooLarge({ cells, factors });
  return { cells, factors };
}
