import type { Command } from "commander";
import { print, type FormatFlags } from "../output/print";
import { jsonFlag } from "./flags";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("copy a model out to edit, with `extends` resolved")
    .argument("<NAME>", "the name of a library model, or a .tenor file")
    .argument("<FILE>", "the file to write, which must not exist")
    .addOption(jsonFlag())
    .action(run);
}

async function run(name: string, file: string, flags: FormatFlags): Promise<void> {
  const { newModel } = await import("../api/library");
  await newModel(name, file);
  print(flags, { file }, [`Wrote ${file}`]);
}
