import { InputError } from "@tenor/dsl";
import { range } from "../collections";
import { startingParams } from "../prior/starts";
import { Random } from "../random/random";
import { type Mode, runJobs } from "./jobs";
import type { Run } from "./run";

const CLIMBS_FOR_EACH_CHAIN = 2;
const MOST_SEARCHES = 10;
/** A mode this far below the best, in log mass, holds too little to matter. */
const NEGLIGIBLE = 8;

export const LOST_PRECISION =
  "The filter loses more than ten digits, as the model's variances differ too much in size. " +
  "Narrow a very wide `start`, or keep a variance away from zero.";

const best = (modes: Mode[]): Mode => modes.reduce((a, b) => (b.logMass > a.logMass ? b : a));

/** Each chain's climbs from its own prior draws. */
async function search({ compiled, settings, host }: Run): Promise<Mode[][]> {
  const randoms = range(settings.chains).map((chain) =>
    Random.fromSeed(settings.seed, `search ${chain}`),
  );
  const drawStart = startingParams(compiled.graph);
  let imprecise = false;
  for (let attempt = 0; attempt < MOST_SEARCHES; attempt++) {
    const jobs = randoms.map((random) => ({
      starts: range(CLIMBS_FOR_EACH_CHAIN).map(() => drawStart(random)),
      random: random.save(),
    }));
    const results = await runJobs(host.runner, "search", jobs);
    if (results.some(({ modes }) => modes.length > 0)) return results.map(({ modes }) => modes);
    imprecise ||= results.some((result) => result.imprecise);
  }
  throw new InputError(
    imprecise
      ? LOST_PRECISION
      : "No draw from the prior gives the data a positive density. Look for a variance that is " +
          "not positive, a log or a root of a negative number, or data outside a truncation.",
  );
}

/** Starts each chain near the best mode that it found, unless that holds negligible mass. */
export async function startChains(run: Run): Promise<void> {
  const { compiled, settings, host } = run;
  host.onProgress?.({ phase: "search", fraction: 0, sweeps: 0 });
  const found = await search(run);
  const top = best(found.flat());
  if (process.env.DEBUG_MODES)
    console.error(
      found
        .map((m) => m.map((x) => x.logDensity.toFixed(1) + "/" + x.logMass.toFixed(1)).join(" "))
        .join(" | "),
    );
  const matters = (mode: Mode): boolean => mode.logMass > top.logMass - NEGLIGIBLE;
  const restarted = found.filter((modes) => !modes.some(matters)).length;
  if (restarted > 0) {
    run.notes.push(
      `${restarted} of ${found.length} chains climbed only to modes of negligible mass, and restarted at the best.`,
    );
  }
  const jobs = found.map((modes, chain) => ({
    mode: modes.some(matters) ? best(modes) : top,
    block: compiled.plan.collapsed,
    random: Random.fromSeed(settings.seed, chain).save(),
  }));
  run.chains = (await runJobs(host.runner, "begin", jobs)).map(({ chain }) => chain);
}
