import workerpool, { type Pool } from "workerpool";

export function startPool(script: string, count: number): Pool {
  return workerpool.pool(script, {
    minWorkers: count,
    maxWorkers: count,
    workerType: "web",
    workerOpts: { type: "module" },
  });
}
