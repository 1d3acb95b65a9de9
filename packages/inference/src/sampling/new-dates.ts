import { ParticleFilter } from "../filter/particle-filter";
import { STATES } from "../graph/node";
import { Random } from "../random/random";
import { filterProgramFor } from "../results/filtered";
import type { Rough } from "./jobs";
import type { Run } from "./run";

const PARTICLES = 32;

/**
 * Draws each chain's regimes and nonlinear states at some rows, by the filter at its params. A path
 * that merely held its last value would misfit the new data, and drag the params to a poorer mode.
 * Transport moves a whole path at once, and needs no such help.
 */
export function fillNewDates(run: Run, rows: number[], chains: Rough[] = run.chains): void {
  const { program, plan } = run.compiled;
  const filterProgram =
    rows.length > 0 && !plan.isLinear && !program.transport && filterProgramFor(run);
  if (!filterProgram) return;
  const filter = new ParticleFilter(filterProgram, { particles: PARTICLES, keepsPaths: true });
  const random = Random.fromSeed(run.settings.seed, "new dates");
  const [width, count] = [program.code.layout.series[STATES], program.labels.length];
  for (const { params, paths } of chains) {
    if (!paths || filter.logLikelihood(params, random) === -Infinity) continue;
    const { states, regimes } = filter.drawPath(random);
    for (const t of rows) {
      for (let at = t * count; at < (t + 1) * count; at++) paths.regimes[at] = regimes[at];
      for (const { column } of filterProgram.values) {
        const at = t * width + column;
        paths.states[at] = paths.guide.centre[at] = states[at];
      }
    }
  }
}
