import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export interface Finished<Result> {
  /** The JSON on its standard output. */
  result: Result;
  wallSeconds: number;
  /** What it wrote to descriptor 3. */
  report: string;
}

export function run<Result>(command: string, args: string[], statuses = [0]): Finished<Result> {
  const start = performance.now();
  const { error, status, output } = spawnSync(command, args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const wallSeconds = (performance.now() - start) / 1000;
  if (error || status === null || !statuses.includes(status)) {
    throw new Error(`${[command, ...args].join(" ")} failed:\n${error?.message ?? output[2]}`);
  }
  return { result: JSON.parse(output[1] ?? ""), wallSeconds, report: output[3] ?? "" };
}
