// All that a thread needs to run chains, with neither the parser nor the compiler.
export type { Program } from "./emit/program";
export { createWeigher, type Weigher, type WeighJob } from "./evidence/weigher";
export type { Job, JobResult } from "./sampling/jobs";
export { createWorker } from "./sampling/worker";
