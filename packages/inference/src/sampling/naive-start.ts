import { range } from "../collections";
import { Random } from "../random/random";
import { runJobs } from "./jobs";
import type { Run } from "./run";

/** A naive sampler has no jumps. Its chains take the modes in turn, so that R-hat shows if they never meet. */
export async function startNaively(run: Run): Promise<void> {
  const { compiled, settings, host, modes } = run;
  const jobs = range(settings.chains).map((i) => ({
    mode: modes[i % modes.length],
    blocks: compiled.plan.blocks,
    random: Random.fromSeed(settings.seed, i).save(),
  }));
  run.chains = (await runJobs(host.runner, "begin", jobs)).map(({ chain }) => chain);
  if (modes.length > settings.chains) {
    run.faults.push(
      `The posterior has ${modes.length} modes, which is more than the chains, and --naive does not jump between them.`,
    );
  }
  Object.assign(run, { modes: [], crossesByChance: true });
}
