import { filterProgramFor } from "../results/filtered";
import type { ChainMass } from "../sampling/restarts";
import type { Run } from "../sampling/run";
import type { DrawStore } from "../sampling/store";
import type { EvidenceHost } from "./estimate";
import type { Integration } from "./integrand";
import { METHODS } from "./methods";
import { fitProposal } from "./proposal";
import { Scales } from "./scales";
import type { StoredDraw } from "./stored-draws";
import { PARTICLES, tryFilter } from "./tune-filter";

/** Enough for an error of about one log unit. */
const PROPOSED_DRAWS = 64;

function drawsOf({ draws, paths, thin, pathThin }: DrawStore, chain: number): StoredDraw[] {
  return draws[chain].items.map((params, i) => ({
    params,
    path: paths[chain].items[((i + 1) * thin) / pathThin - 1],
  }));
}

/** The mass of what each chain has seen, by a short bridge of its own. Only the time limit cuts it short. */
export async function weighChains(
  run: Run,
  store: DrawStore,
  runner: EvidenceHost["runner"],
): Promise<ChainMass[]> {
  const { compiled, settings, frozen } = run;
  const filter = filterProgramFor(run);
  const masses: ChainMass[] = [];
  for (let chain = 0; filter && chain < run.chains.length && !run.isOutOfTime(); chain++) {
    const all = drawsOf(store, chain);
    const [draws, bridging] = [all.slice(0, all.length >> 1), all.slice(all.length >> 1)];
    const proposal = fitProposal(compiled.program, [draws]);
    const { components } = proposal;
    const open = (integration: Integration): Scales => {
      const setup = { program: compiled.program, integration, components, keys: frozen.keys };
      const stream = { seed: settings.seed, name: `mass ${chain}` };
      return new Scales(setup, runner(setup), stream, Infinity);
    };
    const pilot = { compiled, proposal, draws, open, isHurried: () => false };
    const { scales } = await tryFilter(pilot, filter, PARTICLES.few);
    const { log, se } = await METHODS.bridge.begin(scales, [bridging])(PROPOSED_DRAWS);
    masses.push({ log, se, mayBeLow: scales.isNoisy });
  }
  return masses;
}
