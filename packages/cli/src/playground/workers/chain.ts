import { createWorker, type Job, type JobResult, type Program } from "@tenor/inference/runtime";
import workerpool from "workerpool";

let work: ReturnType<typeof createWorker> | undefined;

/** Shared memory needs headers that a plain host does not send, so each job brings the program. */
function run(program: Program, job: Job): JobResult {
  work ??= createWorker(program);
  return work(job);
}

workerpool.worker({ run });
