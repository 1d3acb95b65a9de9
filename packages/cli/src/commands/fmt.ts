import type { Command } from "commander";
import { print, type FormatFlags } from "../output/print";
import { EXIT_BAD_INPUT, reportFailure } from "./exit";
import { jsonFlag } from "./flags";

export function addFmt(program: Command): void {
  program
    .command("fmt")
    .description("format model files in place")
    .argument("<FILE...>", ".tenor files")
    .option("--check", "change nothing, and exit with 1 if a file is not formatted")
    .addOption(jsonFlag())
    .action(run);
}

async function run(files: string[], flags: FormatFlags & { check?: boolean }): Promise<void> {
  const { format } = await import("../api/format");
  const changed: string[] = [];
  const failed: string[] = [];
  for (const file of files) {
    try {
      if ((await format(file, { write: !flags.check })).changed) changed.push(file);
    } catch (error) {
      reportFailure(error);
      failed.push(file);
    }
  }
  const verdict = flags.check ? "is not formatted" : "formatted";
  print(flags, { changed, failed }, [changed.map((file) => `${file}: ${verdict}`).join("\n")]);
  if (flags.check && changed.length > 0) process.exitCode = EXIT_BAD_INPUT;
}
