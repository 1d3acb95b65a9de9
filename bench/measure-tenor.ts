import { join } from "node:path";
import { efficiency, readDraws, type Efficiency } from "./draws";
import { BUILT_COMMAND, measureFit, type MeasuredFit } from "./measure-fit";
import { inRepository } from "./run";
import type { Workload } from "./workload";

const CHAINS = 4;

function fit(data: string, out: string, flags: Record<string, number>): MeasuredFit {
  const model = inRepository("fixtures/reference/models/dns.tenor");
  const settings = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return measureFit(BUILT_COMMAND, [model, "--data", data, "--out", out, ...settings]);
}

export function measureTenor({ data, scratch, sweeps }: Workload): Efficiency {
  const out = join(scratch, "long");
  const { timing } = fit(data, out, {
    chains: CHAINS,
    threads: 1,
    draws: Math.ceil(sweeps / CHAINS),
  });
  return efficiency(readDraws(join(out, "draws.csv")), timing.sampling_cpu_s);
}

export function measureColdStart({ data, scratch }: Workload, seed: number): MeasuredFit {
  return fit(data, join(scratch, `cold-${seed}`), { seed });
}
