import { climbable } from "../plan/plan";
import { explore } from "./explore";
import { startNaively } from "./naive-start";
import { startPlainly } from "./plain-trial";
import type { Run } from "./run";
import { searchModes } from "./search";
import { startAtModes } from "./warm-up";

/** Gives a run its chains: at the modes, or from pilots where there are none to be climbed to. */
export async function startAfresh(run: Run): Promise<void> {
  if (climbable(run.compiled.plan)) await searchModes(run);
  if (run.modes.length === 0) {
    run.crossesByChance = true;
    await explore(run);
  } else if (!(await startPlainly(run))) {
    await (run.compiled.plan.isNaive ? startNaively(run) : startAtModes(run));
  }
}
