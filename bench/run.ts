import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** npm runs scripts from the root; paths are meant from where it was called. */
export function asTyped(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

/** Lends a script a folder for as long as it runs, and shows its failure without a stack. */
export async function runScript(main: (scratch: string) => void | Promise<void>): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "tenor-bench-"));
  try {
    await main(scratch);
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Converged or not. */
export const FINISHED_STATUSES = [0, 3];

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
