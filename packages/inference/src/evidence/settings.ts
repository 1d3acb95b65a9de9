export const EVIDENCE_METHODS = ["bridge", "importance", "annealed", "harmonic"] as const;
export type EvidenceMethod = (typeof EVIDENCE_METHODS)[number];

export interface EvidenceSettings {
  method: EvidenceMethod;
  seed: number;
  /** The standard error to reach. */
  se: number;
  /** In seconds. */
  maxTime: number;
}

export const DEFAULT_EVIDENCE_SETTINGS = { method: "bridge", se: 0.1, maxTime: 600 } as const;

export interface EvidenceProgress {
  phase: "evidence";
  /** An estimate of how much is done, from 0 to 1. */
  fraction: number;
  /** How many draws have been weighed. */
  draws: number;
  se?: number;
}
