export interface Workload {
  data: string;
  /** A folder for draws. */
  scratch: string;
  /** For samplers that run for a time. */
  seconds: number;
  /** For samplers that run for a length; over all chains. */
  sweeps: number;
}
