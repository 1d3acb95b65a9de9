import { deserialize } from "node:v8";
import { createWorker } from "@tenor/inference/runtime";
import workerpool from "workerpool";

type Work = ReturnType<typeof createWorker>;

let work: Work | undefined;

function run(program: Uint8Array, job: Parameters<Work>[0]): ReturnType<Work> {
  // Deserialised arrays are views of their input, so each thread takes a copy of its own.
  work ??= createWorker(deserialize(Buffer.from(program)));
  return work(job);
}

workerpool.worker({ run });
