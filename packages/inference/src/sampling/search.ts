import { InputError } from "@tenor/dsl";
import { range, unique } from "../collections";
import { LOST_PRECISION, startMachine, Target } from "../moves/target";
import { startingParams } from "../prior/starts";
import { Random } from "../random/random";
import { type Rough, runJobs } from "./jobs";
import type { Run } from "./run";
import type { Start, Summit } from "../modes/climb";
import { type Mode, NEGLIGIBLE } from "../modes/mode";

const FIRST_CLIMBS = 2;
const CLIMBS_IN_A_ROUND = 8;
/** The search ends after this many climbs, for each peak seen, have found nothing that matters. */
const PATIENCE_FOR_EACH_PEAK = 20;
const MOST_PATIENCE = 160;
/** Climbs × dates × coordinates: the bound on a search's work, within the least and most climbs. */
const MOST_WORK = 8e6;
const [LEAST_CLIMBS, MOST_CLIMBS] = [40, 400];
const HOP_SHARE = 0.7;
/** Hops leave from this many of the best modes, and from all that matter. */
const LEAST_KEPT = 8;
/** Each needs a pilot chain and a tuning of its own. */
const MOST_MODES = 32;
/** Two peaks are one unless the straight path between them dips this far below the lower. */
const VALLEY = 0.5;

export const NO_DENSITY =
  "No draw from the prior gives the data a positive density. Look for a variance that is " +
  "not positive, a log or a root of a negative number, or data outside a truncation.";

/** The distinct modes found so far, the one with most mass first. */
class Catalogue {
  modes: Mode[] = [];
  /** Whether any climb met params at which the filter loses its digits. */
  imprecise = false;
  /** The rounded height of every peak seen, which shows how rugged the posterior is. */
  readonly heights = new Set<number>();

  constructor(private readonly target: Target) {}

  get thatMatter(): Mode[] {
    return this.modes.filter(({ logMass }) => logMass > this.modes[0].logMass - NEGLIGIBLE);
  }

  /** Returns whether the summit is news: a mode that matters, and was not known. */
  add(summit: Summit): boolean {
    if ("lowLogDensity" in summit && summit.lowLogDensity > -Infinity)
      this.heights.add(Math.round(summit.lowLogDensity));
    if (!("mode" in summit)) return false;
    const { mode } = summit;
    const twin = this.modes.find((other) => this.areJoined(mode, other));
    if (twin && twin.logDensity >= mode.logDensity) return false;
    if (!twin) this.heights.add(Math.round(mode.logDensity));
    const others = this.modes.filter((other) => other !== twin);
    this.modes = [...others, mode].sort((a, b) => b.logMass - a.logMass);
    this.modes.splice(Math.max(LEAST_KEPT, Math.min(MOST_MODES + 1, this.thatMatter.length)));
    return this.thatMatter.includes(mode) && (!twin || mode.logDensity > twin.logDensity + 1);
  }

  private areJoined(a: Mode, b: Mode): boolean {
    const floor = Math.min(a.logDensity, b.logDensity) - VALLEY;
    return [0.5, 0.2, 0.8].every((share) => {
      const between = a.centre.map((x, i) => x + share * (b.centre[i] - x));
      return this.target.logDensityAt(between) > floor;
    });
  }
}

/** A hop redraws one param whole, or a share of all the coordinates (Wales and Doye 1997). */
function chooseHop(names: string[], known: number, random: Random): Start["hop"] {
  if (known === 0 || random.uniform() > HOP_SHARE) return undefined;
  const from = Math.floor(known * random.uniform() ** 2);
  const params = unique(names);
  const whole = params[Math.floor(params.length * random.uniform())];
  const share = 0.6 * random.uniform();
  return {
    from,
    redrawn: range(names.length).filter((i) => names[i] === whole || random.uniform() < share),
  };
}

/** Climbs from draws of the prior, and hops on from the best peaks, for longer the more peaks it meets. */
export async function catalogueModes(run: Run, target: Target, held?: Rough): Promise<Catalogue> {
  const { compiled, settings, host } = run;
  const names = compiled.plan.coordinates.list.map(({ name }) => name);
  const random = Random.fromSeed(settings.seed, "search");
  const drawParams = startingParams(compiled.graph);
  const catalogue = new Catalogue(target);
  // With paths held the peaks are only starting points, and each climb costs more.
  const affordable = (held ? MOST_WORK / 5 : MOST_WORK) / (compiled.program.rows * names.length);
  const most = Math.min(MOST_CLIMBS, Math.max(LEAST_CLIMBS, affordable));
  let [climbs, lastNews] = [0, 0];

  for (let end = most; climbs < end && !(climbs > 0 && run.isOutOfTime());) {
    host.onProgress?.({ phase: "search", fraction: climbs / end, sweeps: 0 });
    const known = catalogue.modes;
    const jobs = range(climbs === 0 ? FIRST_CLIMBS : CLIMBS_IN_A_ROUND).map((i) => ({
      start: { params: drawParams(random), hop: chooseHop(names, known.length, random) },
      known,
      held,
      random: Random.fromSeed(settings.seed, `climb ${climbs + i}`).save(),
    }));
    for (const result of await runJobs(host.runner, "climb", jobs)) {
      climbs++;
      if (catalogue.add(result.summit)) lastNews = climbs;
      catalogue.imprecise ||= result.imprecise;
    }
    const peaks = Math.max(catalogue.heights.size, catalogue.modes.length);
    const patience = Math.min(MOST_PATIENCE, PATIENCE_FOR_EACH_PEAK * peaks);
    if (catalogue.modes.length > 0) end = Math.min(most, lastNews + patience);
  }

  return catalogue;
}

/** Finds the modes of a linear-Gaussian model whose mass matters. */
export async function searchModes(run: Run): Promise<void> {
  const { program } = run.compiled;
  const { thatMatter, heights, imprecise } = await catalogueModes(
    run,
    new Target(startMachine(program), program),
  );
  if (thatMatter.length === 0) throw new InputError(imprecise ? LOST_PRECISION : NO_DENSITY);
  if (heights.size > thatMatter.length) {
    run.notes.push(
      "Some climbs ended at lower peaks, of negligible mass; the chains did not start there.",
    );
  }
  run.modes = thatMatter.slice(0, MOST_MODES);
  run.hasTooManyModes = thatMatter.length > MOST_MODES;
  if (run.hasTooManyModes) {
    run.notes.push(
      `The posterior has more than ${MOST_MODES} modes of like mass, and only those were sampled. Fix signs or an order with a \`require\`.`,
    );
  }
}
