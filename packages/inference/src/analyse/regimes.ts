import { range } from "../collections";
import type { ModelGraph } from "../lower/lower";
import { startingParams } from "../prior/starts";
import { Random } from "../random/random";
import { checkProbabilities } from "./probabilities";
import { findSymmetries, type Symmetry } from "./symmetry";

const PROBES = 16;

/**
 * Checks the regimes' probabilities, and finds their symmetries, at draws from the prior. The model
 * that comes back lacks any ordering that relabelling will impose.
 */
export function examineRegimes(model: ModelGraph): { graph: ModelGraph; symmetries: Symmetry[] } {
  const { regimes } = model.template.expanded;
  if (regimes.length === 0) return { graph: model, symmetries: [] };
  const [draw, random] = [startingParams(model), Random.fromSeed(0, "probes")];
  const probes = range(PROBES).map(() => draw(random));
  for (const regime of regimes) checkProbabilities(regime, model.template, probes, random);
  const { symmetries, lifted } = findSymmetries(model, probes);
  const constraints = model.constraints.filter((constraint) => !lifted.includes(constraint));
  return { graph: { ...model, constraints }, symmetries };
}
