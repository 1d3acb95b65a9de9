import { InputError } from "@tenor/dsl";
import { range, unique } from "../collections";
import { Catalogue, sharesOfMass } from "../modes/catalogue";
import { type Mode, NEGLIGIBLE } from "../modes/mode";
import type { Start } from "../modes/opening";
import { LOST_PRECISION } from "../moves/target";
import { Random } from "../random/random";
import { Engine } from "./engine";
import { type Jobs, runJobs } from "./jobs";
import { roughStarts } from "./rough-start";
import type { Run } from "./run";

/** Chains that share a search cannot reveal a mode that it missed, so there are two. */
const SEARCHES = 2;
const CLIMBS_IN_A_ROUND = 4;
/** A search ends after this many climbs, for each peak seen, have found nothing that matters. */
const PATIENCE_FOR_EACH_PEAK = 10;
const MOST_PATIENCE = 80;
const [LEAST_CLIMBS, MOST_CLIMBS] = [20, 200];
/** A search that lacks this share of the mass, in modes that each hold the least, goes on for up to so many times its budget. */
const [MOST_LACKED, LEAST_SHARE, OVERTIME] = [0.3, 0.05, 6];
const HOP_SHARE = 0.7;
/** Hops leave from the modes within this of the best, in log mass. */
const WORTH_A_HOP = 100;
/** A start with no density costs next to nothing, and counts for this much of a climb. */
const FALSE_START = 0.2;
/** The modes that get no pilot may hold this share of the mass. */
const MOST_LEFT_OUT = 0.01;

/**
 * `work` bounds a search's climbs × dates × coordinates. Each of `modes` needs a pilot chain and a
 * tuning of its own. Laplace's approximation to the states' integral can be several log units low.
 */
const LIMITS = {
  exact: { work: 4e6, modes: 32, negligible: NEGLIGIBLE },
  transport: { work: 2.5e6, modes: 8, negligible: NEGLIGIBLE + 3 },
};

export const NO_DENSITY =
  "No draw from the prior gives the data a positive density. Look for a variance that is " +
  "not positive, a log or a root of a negative number, or data outside a truncation.";

/** A hop redraws one param whole, or a share of all the coordinates (Wales and Doye 1997). */
function chooseHop(names: string[], known: Mode[], random: Random): Start["hop"] {
  if (known.length === 0 || random.uniform() > HOP_SHARE) return undefined;
  const worthy = known.filter(({ logMass }) => logMass > known[0].logMass - WORTH_A_HOP);
  const from = Math.floor(worthy.length * random.uniform() ** 2);
  const params = unique(names);
  const whole = params[Math.floor(params.length * random.uniform())];
  const share = 0.6 * random.uniform();
  return {
    from,
    redrawn: range(names.length).filter((i) => names[i] === whole || random.uniform() < share),
  };
}

/** Climbs from draws of the prior, and hops on from its best peaks, for longer the more peaks it meets. */
class Search {
  climbs = 0;
  /** Whether any climb met params at which the filter loses its digits. */
  imprecise = false;
  private lastNews = 0;

  constructor(
    readonly catalogue: Catalogue,
    private readonly budget: number,
  ) {}

  /** The number of climbs after which it is done, as things stand. */
  end(isBehind: boolean): number {
    const { modes, heights } = this.catalogue;
    if (isBehind) return OVERTIME * this.budget;
    if (modes.length === 0) return this.budget;
    const patience = PATIENCE_FOR_EACH_PEAK * Math.max(heights.size, modes.length);
    return Math.min(this.budget, this.lastNews + Math.min(MOST_PATIENCE, patience));
  }

  record({ summit, imprecise }: Jobs["climb"]["result"]): void {
    const hasNoDensity = "lowLogDensity" in summit && summit.lowLogDensity === -Infinity;
    this.climbs += hasNoDensity && this.catalogue.modes.length > 0 ? FALSE_START : 1;
    if (this.catalogue.add(summit)) this.lastNews = this.climbs;
    this.imprecise ||= imprecise;
  }
}

/** Finds the modes whose mass matters, in a posterior that can be climbed. */
export async function searchModes(run: Run): Promise<void> {
  const { compiled, settings, host } = run;
  const { program, plan } = compiled;
  const limits = program.transport ? LIMITS.transport : LIMITS.exact;
  const names = plan.coordinates.list.map(({ name }) => name);
  const random = Random.fromSeed(settings.seed, "search");
  const drawStart = roughStarts(compiled, random);
  const { terrain } = new Engine(program);
  const affordable = limits.work / (program.rows * names.length);
  const budget = Math.min(MOST_CLIMBS, Math.max(LEAST_CLIMBS, affordable));
  const searches = range(SEARCHES).map(
    () => new Search(new Catalogue(terrain, limits.negligible), budget),
  );
  const all = new Catalogue(terrain, limits.negligible);
  const isBehind = ({ catalogue }: Search): boolean =>
    sharesOfMass(all.modes)
      .filter((share, i) => share > LEAST_SHARE && !catalogue.twinOf(all.modes[i]))
      .reduce((a, b) => a + b, 0) > MOST_LACKED;

  for (let climbs = 0; !(climbs > 0 && run.isOutOfTime());) {
    const left = searches.map((search) =>
      Math.max(0, search.end(isBehind(search)) - search.climbs),
    );
    const going = searches.filter((_, i) => left[i] > 0);
    if (going.length === 0) break;
    const fraction = climbs / left.reduce((a, b) => a + b, climbs);
    host.onProgress?.({ phase: "search", fraction, sweeps: 0 });
    const owners = going.flatMap((search) =>
      range(climbs === 0 ? 1 : CLIMBS_IN_A_ROUND).map(() => search),
    );
    const jobs = owners.map(({ catalogue: { modes: known } }) => ({
      rough: drawStart(Random.fromSeed(settings.seed, `climb ${climbs++}`)),
      hop: chooseHop(names, known, random),
      known,
    }));
    (await runJobs(host.runner, "climb", jobs)).forEach((result, i) => {
      owners[i].record(result);
      all.add(result.summit);
    });
  }

  const { thatMatter, heights } = all;
  if (thatMatter.length === 0) {
    // The stand-in's mean may lie where the states have no density, and pilots do without it.
    if (program.transport) return;
    throw new InputError(searches.some(({ imprecise }) => imprecise) ? LOST_PRECISION : NO_DENSITY);
  }
  if (heights.size > thatMatter.length) {
    run.notes.push(
      "Some climbs ended at lower peaks, of negligible mass; the chains did not start there.",
    );
  }
  run.modes = thatMatter.slice(0, limits.modes);
  const leftOut = sharesOfMass(thatMatter).slice(limits.modes);
  if (leftOut.reduce((a, b) => a + b, 0) > MOST_LEFT_OUT) {
    run.faults.push(
      `The posterior has more than ${limits.modes} modes of like mass, and only those were sampled. Fix signs or an order with a \`require\`.`,
    );
  }
  if (searches.some(isBehind)) {
    run.faults.push(
      "Two independent searches for modes disagree: one never found the main modes of the other, so both may have missed more.",
    );
  }
}
