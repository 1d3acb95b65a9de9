import type { Integral } from "./estimators";
import type { Mass } from "./prior-mass";
import type { EvidenceMethod } from "./settings";

/** Past this, the standard error is itself too rough to be believed. */
const MOST_SE = 0.5;
/** Importance sampling has only one side, so it needs more terms than a bridge to show its tail. */
export const LEAST_TERMS = { bridge: 8, importance: 30, annealed: 30, harmonic: 0 };
/** Of the estimate. A run of n effective draws leaves about 1 / n of the posterior above its greatest weight. */
const MOST_UNVISITED = 0.5;

interface Findings {
  method: EvidenceMethod;
  converged: boolean;
  integral: Integral;
  mass: Mass;
  isNoisy: boolean;
  timedOut: boolean;
}

function doubtAboutWeights({ method, integral, timedOut }: Findings): string | undefined {
  if (method === "harmonic") {
    return "The harmonic mean is for teaching: it is usually far too high, and its standard error does not show that.";
  }
  const { log, se, terms, unvisited } = integral;
  const remedy = `${timedOut ? "Raise --max-time, or fit" : "Fit"} again with a higher --ess.`;
  if (!Number.isFinite(log)) {
    return timedOut
      ? "Time ran out before there was an estimate. Raise --max-time."
      : `No proposed params had any weight. ${remedy}`;
  }
  if (!(se <= MOST_SE && terms >= LEAST_TERMS[method])) {
    return `The weights are degenerate: a few draws carry the whole estimate. ${remedy}`;
  }
  if (unvisited > MOST_UNVISITED) {
    return "The chains may have missed a mode: much mass was found where the run has no draws. Fit again with more --chains, or another --seed.";
  }
  return undefined;
}

/** Why an estimate cannot be trusted, if it cannot. */
export function doubtsAbout(findings: Findings): string[] {
  const { converged, mass, isNoisy } = findings;
  if (!converged) {
    return [
      "The run has not converged, so this is only a rough figure for the part of the posterior that its chains saw.",
    ];
  }
  const doubts = [
    isNoisy &&
      "The particle filter is too noisy, so the estimate may be too low. Raise --max-time, or compare on fewer dates.",
    doubtAboutWeights(findings),
    !(mass.se <= MOST_SE) &&
      "The `require`s keep too little of the prior for its share to be measured. Move the prior to where they hold, or raise --max-time.",
  ];
  return doubts.filter((doubt) => typeof doubt === "string");
}
