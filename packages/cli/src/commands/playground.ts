import { Option, type Command } from "commander";
import { DEFAULT_PORT } from "../playground/port";
import { print } from "../output/print";
import { jsonFlag, numeric } from "./flags";

export function addPlayground(program: Command): void {
  program
    .command("playground")
    .description("edit and fit models in a browser")
    .option("--port <N>", `the port to serve on; 0 takes any (default: ${DEFAULT_PORT})`, numeric)
    .addOption(
      new Option("--out <DIR>", "write it as a folder for a web host instead").conflicts("port"),
    )
    .addOption(jsonFlag())
    .action(run);
}

async function run({
  port,
  out,
  json,
}: {
  port?: number;
  out?: string;
  json?: boolean;
}): Promise<void> {
  const { playground, writePlayground } = await import("../api/playground");
  if (out !== undefined) {
    await writePlayground(out);
    return print({ json }, { folder: out }, [`Wrote ${out}. Any web host can serve it.`]);
  }
  const { url } = await playground({ port });
  print({ json }, { url }, [`The playground is at ${url}\nCtrl-C stops it.`]);
}
