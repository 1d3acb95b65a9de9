/** The reference models, each with about the sweeps that Tenor takes in a second. That only sets the length of a run. */
export const PACES = { dns: 4000, "switching-volatility": 3000, "switching-decay": 1600 };

export interface Workload {
  model: keyof typeof PACES;
  data: string;
  /** A folder for draws. */
  scratch: string;
  /** For samplers that run for a time. */
  seconds: number;
  /** For samplers that run for a length; over all chains. */
  sweeps: number;
}
