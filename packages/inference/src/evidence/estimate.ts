import type { Compiled } from "../compile";
import { Random } from "../random/random";
import { doubtsAbout } from "./doubts";
import type { Integral } from "./estimators";
import type { Integration } from "./integrand";
import { METHODS, type Round } from "./methods";
import { priorMass } from "./prior-mass";
import { fitProposal } from "./proposal";
import { Scales, type WeighRunner } from "./scales";
import type { EvidenceMethod, EvidenceProgress, EvidenceSettings } from "./settings";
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

/** The proposal's draws in the first round. */
const FIRST_ROUND = { exact: 8000, transport: 4000, filter: 256 };
const MOST_DRAWS = 2_000_000;
const GROWTH = { least: 1.25, most: 2 };
/** Of the standard error, and of the time, the shares that the prior's mass may take. */
const MASS_SHARE = { se: 0.4, time: 0.5 };
/** A run that has not converged gets only a rough figure. */
const ROUGH_SE = 1;

/** Weighs more draws, in rounds, until the standard error is small enough. */
async function spend(
  round: Round,
  first: number,
  isDone: (integral: Integral) => boolean,
  target: number,
): Promise<Integral> {
  for (let count = first; ;) {
    const integral = await round(count);
    if (isDone(integral) || integral.se <= target || count >= MOST_DRAWS) return integral;
    const wanted = GROWTH.least * (integral.se / target) ** 2;
    count = Math.min(MOST_DRAWS, Math.ceil(count * (wanted < GROWTH.most ? wanted : GROWTH.most)));
  }
}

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
  host.onProgress?.({ phase: "evidence", fraction: 0, draws: 0 });

  const { fitting, bridging, keys } = readHalves(compiled, fitted);
  const proposal = fitProposal(program, fitting);
  let opened = 0;
  const open = (integration: Integration): Scales => {
    const setup = { program, integration, components: proposal.components, keys };
    return new Scales(setup, host.runner(setup), { seed, name: `evidence ${opened++}` }, after(1));
  };
  const scales = await METHODS[method].choose({ compiled, proposal, draws: fitting.flat(), open });

  // The harmonic mean reads neither the prior nor the proposal, so it has no constants to restore.
  const isHarmonic = method === "harmonic";
  const target = converged ? asked : Math.max(asked, ROUGH_SE);
  const random = Random.fromSeed(seed, "prior mass");
  const mass = isHarmonic
    ? { log: 0, se: 0 }
    : priorMass(graph, random, MASS_SHARE.se * target, after(MASS_SHARE.time));
  const labellings = isHarmonic
    ? 1
    : program.symmetries.reduce((count, { permutations }) => count * permutations.length, 1);

  const ownTarget = Math.sqrt(target ** 2 - Math.min(mass.se, MASS_SHARE.se * target) ** 2);
  const isDone = ({ se }: Integral): boolean => {
    const spent = (Date.now() - began) / (1000 * maxTime);
    const fraction = Math.min(1, Math.max(spent, (ownTarget / se) ** 2 || 0));
    host.onProgress?.({
      phase: "evidence",
      fraction,
      draws: scales.count,
      se: Math.hypot(se, mass.se),
    });
    return spent > 1 || isHarmonic || !converged;
  };
  const round = METHODS[method].begin(scales, bridging);
  const integral = await spend(round, FIRST_ROUND[scales.kind], isDone, ownTarget);

  const log = integral.log + Math.log(labellings) - mass.log;
  const se = Math.hypot(integral.se, mass.se);
  const timedOut =
    !(se <= target) && Date.now() > after(mass.se > MASS_SHARE.se * target ? MASS_SHARE.time : 1);
  const doubts = doubtsAbout({ method, converged, integral, mass, timedOut });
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
