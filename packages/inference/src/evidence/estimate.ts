import type { Compiled } from "../compile";
import { Random } from "../random/random";
import { doubtsAbout, LEAST_TERMS } from "./doubts";
import type { Integral } from "./estimators";
import type { Integration } from "./integrand";
import { METHODS } from "./methods";
import { priorMass } from "./prior-mass";
import { fitProposal } from "./proposal";
import { Scales, type WeighRunner } from "./scales";
import type { EvidenceMethod, EvidenceProgress, EvidenceSettings } from "./settings";
import { spend } from "./spend";
import { type Fitted, readHalves } from "./stored-draws";
import type { WeigherSetup } from "./weigher";

/** The log marginal likelihood, as plain JSON. */
export interface Evidence {
  /** NaN where there is no estimate at all. */
  log_evidence: number;
  se: number;
  method: EvidenceMethod;
  /** Whether there are no `doubts`. */
  trusted: boolean;
  /** Why the estimate should not be relied on. */
  doubts: string[];
  /** How the states and regimes were integrated out. */
  likelihood: Integration["kind"];
  /** How many draws were weighed. */
  draws: number;
  /** The log of the share of the prior that the `require`s keep. It is counted in `log_evidence` and `se`. */
  prior_mass: { log: number; se: number };
  /** Whether the time limit stopped it short of the standard error that was asked for. */
  timed_out: boolean;
}

/** What the evidence needs from the platform. */
export interface EvidenceHost {
  runner(setup: WeigherSetup): WeighRunner;
  onProgress?(progress: EvidenceProgress): void;
}

/** Of the standard error, the share that the prior's mass may take. */
const MASS_SHARE = 0.4;
/** The shares of the time limit by which the pilots, and then the prior's mass, are done. */
const DONE_BY = { pilots: 0.08, mass: 0.5 };
/** A run that has not converged gets only a rough figure. */
const ROUGH_SE = 1;

/** The log of the density of the data under a model, from a run of it. */
export async function estimateEvidence(
  compiled: Compiled,
  fitted: Fitted,
  { method, seed, se: asked, maxTime }: EvidenceSettings,
  host: EvidenceHost,
): Promise<Evidence> {
  const { graph, program } = compiled;
  const { converged } = fitted.summary;
  const began = Date.now();
  const after = (share: number): number => began + 1000 * maxTime * share;
  const spent = (): number => (Date.now() - began) / (1000 * maxTime);
  host.onProgress?.({ phase: "evidence", fraction: 0, draws: 0 });

  const { fitting, bridging, keys, labellings } = readHalves(compiled, fitted);
  const proposal = fitProposal(program, fitting);
  let opened = 0;
  const open = (integration: Integration, own = program): Scales => {
    const setup = { program: own, integration, components: proposal.components, keys };
    return new Scales(setup, host.runner(setup), { seed, name: `evidence ${opened++}` }, after(1));
  };
  const isHurried = (): boolean => !converged || spent() > DONE_BY.pilots;
  const scales = await METHODS[method].choose({
    compiled,
    proposal,
    draws: fitting.flat(),
    open,
    isHurried,
  });

  // The harmonic mean reads neither the prior nor the proposal, so it has no constants to restore.
  const isHarmonic = method === "harmonic";
  const target = converged ? asked : ROUGH_SE;
  const massTarget = MASS_SHARE * target;
  const mass = isHarmonic
    ? { log: 0, se: 0 }
    : priorMass(graph, Random.fromSeed(seed, "prior mass"), massTarget, after(DONE_BY.mass));

  const ownTarget = Math.sqrt(target ** 2 - Math.min(mass.se, massTarget) ** 2);
  const isDone = ({ se }: Integral): boolean => {
    const fraction = Math.min(1, Math.max(spent(), (ownTarget / se) ** 2 || 0));
    host.onProgress?.({
      phase: "evidence",
      fraction,
      draws: scales.count,
      se: Math.hypot(se, mass.se),
    });
    return spent() > 1 || isHarmonic || !converged;
  };
  const integral = await spend(
    METHODS[method].begin(scales, bridging),
    scales.pace,
    { se: ownTarget, terms: LEAST_TERMS[method] },
    isDone,
  );

  const log = integral.log + (isHarmonic ? 0 : Math.log(labellings) - mass.log);
  const se = Math.hypot(integral.se, mass.se);
  const isShort = !(se <= target && integral.terms >= LEAST_TERMS[method]);
  const timedOut = isShort && spent() > (mass.se > massTarget ? DONE_BY.mass : 1);
  const { isNoisy } = scales;
  const doubts = doubtsAbout({ method, converged, integral, mass, isNoisy, timedOut });
  return {
    log_evidence: Number.isFinite(log) ? log : NaN,
    se: Number.isFinite(log + se) ? se : NaN,
    method,
    trusted: doubts.length === 0,
    doubts,
    likelihood: scales.kind,
    draws: scales.count,
    prior_mass: mass,
    timed_out: timedOut,
  };
}
