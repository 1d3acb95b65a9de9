// What passes between the page and its workers. All of it is plain data.
import type { Progress } from "@tenor/inference";
import type { FitOptions } from "../api/fit";
import type { Unpacked } from "../data/files/disk";
import type { Digest } from "../report/digest";

export interface DroppedFile {
  name: string;
  bytes: Uint8Array;
  /** Unpacked once, when it was dropped. */
  workbook?: Unpacked;
}

/** A model, with the options and the files that the command would be given. */
export interface Request {
  text: string;
  options: FitOptions;
  files: DroppedFile[];
}

/** An error or a warning, at offsets in the editor's text. */
export interface Problem {
  from: number;
  to: number;
  severity: "error" | "warning";
  message: string;
}

export interface Trace {
  name: string;
  chains: Float64Array[];
}

export interface Fitted {
  digest: Digest;
  /** How the data were read, and which dates were fitted. */
  dataNotes: string[];
  /** As a run folder's draws.csv. */
  draws: Blob;
}

export type FitEvent = { progress: Progress } | { traces: Trace[]; isWarmup: boolean };
