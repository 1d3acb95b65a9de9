import type { Command } from "commander";
import { print, type FormatFlags } from "../output/print";
import { addFormatFlags } from "./flags";

export function addModels(program: Command): void {
  addFormatFlags(program.command("models").description("list the library's models")).action(run);
}

async function run(flags: FormatFlags): Promise<void> {
  const { listModels } = await import("../api/library");
  const models = await listModels();
  const rows = models.map(({ name, title }) => [name, title]);
  print(flags, { models }, [{ columns: { name: "name", title: "title" }, rows }]);
}
