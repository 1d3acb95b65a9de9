import { deserialize } from "node:v8";
import { createWeigher, createWorker, type Weigher, type WeighJob } from "@tenor/inference/runtime";
import workerpool from "workerpool";

type Work = ReturnType<typeof createWorker>;

let work: Work | undefined;

function run(program: Uint8Array, job: Parameters<Work>[0]): ReturnType<Work> {
  // Deserialised arrays are views of their input, so each thread takes a copy of its own.
  work ??= createWorker(deserialize(Buffer.from(program)));
  return work(job);
}

let weigher: { id: number; weigh: Weigher } | undefined;

function weigh(setup: Uint8Array, id: number, job: WeighJob): ReturnType<Weigher> {
  if (weigher?.id !== id) weigher = { id, weigh: createWeigher(deserialize(Buffer.from(setup))) };
  return weigher.weigh(job);
}

workerpool.worker({ run, weigh });
