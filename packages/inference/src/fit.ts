import type { Compiled } from "./compile";
import { weighChains } from "./evidence/chain-masses";
import type { EvidenceHost } from "./evidence/estimate";
import { inProcessWeighRunner } from "./evidence/scales";
import type { Posterior } from "./results/posterior";
import { Fit } from "./sampling/sample";
import type { Host, Settings } from "./sampling/settings";
import type { Snapshot } from "./sampling/snapshot";

export interface FitHost extends Host {
  /** Where chains that disagree are weighed; by default, on this thread. */
  weighRunner?: EvidenceHost["runner"];
}

/**
 * Starts, tunes and runs the chains until they converge, and summarises their draws. Given a snapshot
 * that suits `compiled`, it goes on from there; `ess`, `draws` and `maxTime` may then have changed.
 */
export function samplePosterior(
  compiled: Compiled,
  settings: Settings,
  host: FitHost,
  from?: Snapshot,
): Promise<Posterior> {
  const { weighRunner = inProcessWeighRunner } = host;
  const fit = new Fit(compiled, settings, host, (run, store) =>
    weighChains(run, store, weighRunner),
  );
  return fit.complete(from);
}
