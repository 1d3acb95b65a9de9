import { FINISHED_STATUSES, inRepository, run } from "./run";

export const BUILT_COMMAND = inRepository("dist/tenor.js");

/** The part of `fit --json` that is measured. A number that is not finite is null. */
interface Fit {
  converged: boolean;
  parameters: Record<string, Record<"mean" | "rhat" | "ess_bulk" | "ess_tail", number | null>>;
  chains: number;
  draws: number;
  thin: number;
  divergences: number;
  fit: { maturity?: string; rmse: number }[];
  timing: { sampling_cpu_s: number };
}

export interface MeasuredFit extends Fit {
  wallSeconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

/** The whole process of `tenor fit`, from launch to a written run folder. */
export function measureFit(command: string, args: string[]): MeasuredFit {
  const preload = ["--import", new URL("report-usage.mjs", import.meta.url).href];
  const { result, wallSeconds, report } = run<Fit>(
    process.execPath,
    [...preload, command, "fit", ...args, "--json"],
    FINISHED_STATUSES,
  );
  const usage: NodeJS.ResourceUsage = JSON.parse(report);
  return {
    ...result,
    wallSeconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMegabytes: (usage.maxRSS * 1024) / 1e6,
  };
}
