import { join } from "node:path";
import { efficiency, readDraws, type Efficiency } from "./draws";
import { BUILT_COMMAND, measureFit, type MeasuredFit } from "./measure-fit";
import { inRepository } from "./run";
import type { Workload } from "./workload";

const CHAINS = 4;

function fit({ model, data }: Workload, out: string, flags: Record<string, number>): MeasuredFit {
  const file = inRepository(`fixtures/reference/models/${model}.tenor`);
  const settings = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return measureFit(BUILT_COMMAND, [file, "--data", data, "--out", out, ...settings]);
}

export function measureTenor(workload: Workload): Efficiency {
  const out = join(workload.scratch, `${workload.model}-long`);
  const { timing } = fit(workload, out, {
    chains: CHAINS,
    threads: 1,
    draws: Math.ceil(workload.sweeps / CHAINS),
  });
  return efficiency(readDraws(join(out, "draws.csv")), timing.sampling_cpu_s);
}

export function measureColdStart(workload: Workload, seed: number): MeasuredFit {
  return fit(workload, join(workload.scratch, `${workload.model}-cold-${seed}`), { seed });
}
