import { availableParallelism, cpus } from "node:os";
import { format } from "prettier";
import type { Efficiency } from "./draws";
import type { MeasuredFit } from "./measure-fit";

const RHAT_LIMIT = 1.01;

const rounded = (value: number): number => Number(value.toPrecision(3));

export function printMachine(): void {
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
}

/** As Markdown, with the columns of figures set to the right. Short rows end in blanks. */
export async function printTable(
  labels: string[],
  figures: string[],
  rows: string[][],
): Promise<void> {
  const alignments = [...labels.map(() => "---"), ...figures.map(() => "--:")];
  const lines = [[...labels, ...figures], alignments, ...rows].map(
    (cells) => `| ${alignments.map((_, i) => cells[i] ?? "").join(" | ")} |`,
  );
  process.stdout.write(`\n${await format(lines.join("\n"), { parser: "markdown" })}`);
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

export function printColdStarts(runs: MeasuredFit[]): void {
  const spread = (measure: (run: MeasuredFit) => number): object => {
    const sorted = runs.map((run) => rounded(measure(run))).sort((a, b) => a - b);
    return { median: median(sorted), least: sorted[0], most: sorted.at(-1) };
  };
  const converged = runs.filter((run) => run.converged).length;
  console.log(`\nCold start, default settings: ${converged} of ${runs.length} seeds converged`);
  console.table({
    "wall time, s": spread((run) => run.wallSeconds),
    "CPU time, s": spread((run) => run.cpuSeconds),
    "peak memory, MB": spread((run) => run.peakMegabytes),
  });
}

export function printEfficiencies(samplers: Record<string, Efficiency>, tenor: Efficiency): void {
  const rows = Object.entries({ Tenor: tenor, ...samplers }).map(([name, measured]) => [
    measured.maxRhat < RHAT_LIMIT ? name : `${name} (not converged)`,
    {
      "bulk ESS/s": rounded(measured.bulkPerSecond),
      "tail ESS/s": rounded(measured.tailPerSecond),
      slowest: measured.slowest,
      "R-hat": Number(measured.maxRhat.toFixed(3)),
      "CPU s": rounded(measured.cpuSeconds),
      "Tenor / this": rounded(tenor.bulkPerSecond / measured.bulkPerSecond),
      ...(measured.coldSeconds && {
        "cold, CPU s": rounded(measured.coldSeconds),
        "cold / Tenor's": rounded(measured.coldSeconds / tenor.coldSeconds!),
      }),
    },
  ]);
  console.log("\nLeast effective sample size over the params, per CPU-second of sampling");
  console.table(Object.fromEntries(rows));
}
