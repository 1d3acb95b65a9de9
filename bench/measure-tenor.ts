import { join } from "node:path";
import { efficiency, readDraws, type Efficiency } from "./draws";
import type { Workload } from "./workload";
import { inRepository, run, type Finished } from "./run";

interface Fit {
  converged: boolean;
  timing: { sampling_cpu_s: number };
}

export interface ColdStart {
  converged: boolean;
  wallSeconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

const CHAINS = 4;
const FINISHED_STATUSES = [0, 3];

function fit(data: string, out: string, flags: Record<string, number>): Finished<Fit> {
  const node = ["--import", new URL("report-usage.mjs", import.meta.url).href];
  const command = [
    inRepository("dist/tenor.js"),
    "fit",
    inRepository("fixtures/reference/models/dns.tenor"),
  ];
  const settings = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return run(
    process.execPath,
    [...node, ...command, "--data", data, "--json", "--out", out, ...settings],
    FINISHED_STATUSES,
  );
}

export function measureTenor({ data, scratch, sweeps }: Workload): Efficiency {
  const out = join(scratch, "long");
  const { result } = fit(data, out, {
    chains: CHAINS,
    threads: 1,
    draws: Math.ceil(sweeps / CHAINS),
  });
  return efficiency(readDraws(join(out, "draws.csv")), result.timing.sampling_cpu_s);
}

/** The whole process under default settings, from launch to a written run folder. */
export function measureColdStart({ data, scratch }: Workload, seed: number): ColdStart {
  const { result, wallSeconds, report } = fit(data, join(scratch, `cold-${seed}`), { seed });
  const usage: NodeJS.ResourceUsage = JSON.parse(report);
  return {
    converged: result.converged,
    wallSeconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMegabytes: (usage.maxRSS * 1024) / 1e6,
  };
}
