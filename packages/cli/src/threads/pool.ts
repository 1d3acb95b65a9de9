import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import { InputError } from "@tenor/dsl";
import type { Program, Runner } from "@tenor/inference";
import workerpool from "workerpool";

export interface Threads {
  runner(program: Program): Runner;
  /** Ends the threads; jobs that are running, and any that come later, are rejected. */
  close(): void;
}

/** Starts the threads now, so that they load while the model compiles. */
export function startThreads(
  count: number,
  // The build puts worker.js beside every other file.
  script = new URL("./worker.js", import.meta.url),
): Threads {
  const pool = workerpool.pool(fileURLToPath(script), {
    minWorkers: count,
    maxWorkers: count,
    workerType: "thread",
    // The host's own flags, such as --input-type or --import, are not meant for the sampler.
    workerThreadOpts: { execArgv: [] },
    // A thread has nothing to tidy, so it gets no period of grace.
    workerTerminateTimeout: 1,
  });
  let closed = false;
  return {
    runner(program) {
      const shared = share(program);
      return {
        async run(job) {
          if (closed) throw new Error("the sampling threads are closed");
          return Promise.resolve(pool.exec("run", [shared, job])).catch(rethrow);
        },
      };
    },
    close() {
      // Not awaited: the pool would wait for ever for the exit of a thread that has crashed.
      if (!closed) pool.terminate(true);
      closed = true;
    },
  };
}

/** Shared memory travels with every job uncopied, and each thread reads it once. */
function share(program: Program): Uint8Array {
  const bytes = serialize(program);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** An error loses its class between threads. */
function rethrow(error: Error): never {
  if (["InputError", "ModelError"].includes(error.name)) throw new InputError(error.message);
  throw new Error(`a sampling thread failed: ${error.message.split("\n")[0]}`, { cause: error });
}
