import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import { InputError } from "@tenor/dsl";
import type { Program, Runner, WeigherSetup, WeighRunner } from "@tenor/inference";
import workerpool from "workerpool";

export interface Threads {
  /** Runs a method of the threads' script on the first that is free. */
  call<Result>(method: string, args: unknown[]): Promise<Result>;
  runner(program: Program): Runner;
  weighRunner(setup: WeigherSetup): WeighRunner;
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
  let [closed, setups] = [false, 0];
  const call = async <Result>(method: string, args: unknown[]): Promise<Result> => {
    if (closed) throw new Error("the sampling threads are closed");
    return Promise.resolve(pool.exec(method, args)).catch(rethrow);
  };
  return {
    call,
    runner(program) {
      const shared = share(program);
      return { run: (job) => call("run", [shared, job]) };
    },
    weighRunner(setup) {
      const [shared, id] = [share(setup), setups++];
      return (job) => call("weigh", [shared, id, job]);
    },
    close() {
      // Not awaited: the pool would wait for ever for the exit of a thread that has crashed.
      if (!closed) pool.terminate(true);
      closed = true;
    },
  };
}

/** Does some work and then closes the threads. A signal closes them at once, and gives the reason for failing. */
export async function untilAborted<Result>(
  threads: Threads | undefined,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const stop = (): void => threads?.close();
  signal?.addEventListener("abort", stop);
  try {
    return await work();
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

/** Shared memory travels with every job uncopied, and each thread reads it once. */
function share(data: Program | WeigherSetup): Uint8Array {
  const bytes = serialize(data);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** An error loses its class between threads. */
function rethrow(error: Error): never {
  if (["InputError", "ModelError"].includes(error.name)) throw new InputError(error.message);
  throw new Error(`a sampling thread failed: ${error.message.split("\n")[0]}`, { cause: error });
}
