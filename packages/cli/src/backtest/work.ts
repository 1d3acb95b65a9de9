import { InputError } from "@tenor/dsl";
import { startThreads, type Threads, untilAborted } from "../threads/pool";
import type { BacktestFolder } from "./folder";
import type { Design } from "./format";
import { JOBS, type Pilot } from "./jobs";
import type { Study } from "./study";

export interface BacktestProgress {
  phase: "backtest";
  fraction: number;
  /** Of the jobs that this call has to do, each being a model at an origin. */
  done: number;
  jobs: number;
}

export interface Job {
  model: number;
  origin: string;
}

interface Working {
  threads: number;
  /** In seconds. No job is begun after it. */
  maxTime?: number;
  onProgress?(progress: BacktestProgress): void;
  signal?: AbortSignal;
}

export function jobsOf({ models, origins }: Design): Job[] {
  return models.flatMap((_, i) => origins.map((origin) => ({ model: i + 1, origin })));
}

/** Picks a shard's jobs. They are neighbours, so that it needs few models' pilots. */
export function shardPicker(shard: string): (jobs: Job[]) => Job[] {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(shard)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) {
    throw new InputError(
      `--shard must be I/N, with I from 1 to N, such as 2/8; not ${JSON.stringify(shard)}`,
    );
  }
  return (jobs) => jobs.filter((_, i) => Math.floor((i * count) / jobs.length) === index - 1);
}

function onThreads(threads: Threads): typeof JOBS {
  return {
    pilot: (...args) => threads.call("pilot", args),
    origin: (...args) => threads.call("origin", args),
  };
}

/** Does those of the jobs that have no file yet. Each thread takes one at a time, the pilots first. */
export async function work(
  study: Study,
  folder: BacktestFolder,
  wanted: Job[],
  { threads, maxTime = Infinity, onProgress, signal }: Working,
): Promise<void> {
  const deadline = performance.now() + 1000 * maxTime;
  const jobs = wanted.filter(({ model, origin }) => !folder.hasJob(model, origin));
  if (jobs.length === 0) return;
  const count = Math.min(threads, jobs.length);
  // A signal is heard only while this thread is free.
  const pool =
    count > 1 || signal
      ? startThreads(count, new URL("./backtest-worker.js", import.meta.url))
      : undefined;
  const runner = pool ? onThreads(pool) : JOBS;

  const findPilot = async (model: number): Promise<Pilot> => {
    const kept = folder.readPilot(model);
    if (kept) return kept;
    const pilot = await runner.pilot(study.sitting(model, study.design.origins[0]));
    folder.writePilot(model, pilot);
    return pilot;
  };
  const pilots = new Map<number, Promise<Pilot>>();
  let done = 0;
  const report = (): void =>
    onProgress?.({ phase: "backtest", fraction: done / jobs.length, done, jobs: jobs.length });
  const tasks = [
    ...[...new Set(jobs.map(({ model }) => model))].map(
      (model) => () => pilots.set(model, findPilot(model)).get(model),
    ),
    ...jobs.map(({ model, origin }) => async () => {
      const [sitting, pilot] = [study.sitting(model, origin), await pilots.get(model)!];
      folder.writeJob(
        model,
        origin,
        await runner.origin(sitting, pilot, study.targets(model, origin)),
      );
      done++;
      report();
    }),
  ].values();
  const takeTasks = async (): Promise<void> => {
    for (const task of tasks) if (performance.now() < deadline) await task();
  };
  await untilAborted(pool, signal, () => {
    report();
    return Promise.all(Array.from({ length: count }, takeTasks));
  });
}
