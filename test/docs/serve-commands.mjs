// Runs the built command, or a script, again and again in one process, for `bin/tenor`. Starting Node and warming up
// the compiler would otherwise take most of the snippets' time.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const pipes = process.argv[2];
const written = { stdout: "", stderr: "" };
for (const name of Object.keys(written)) {
  process[name].setMaxListeners(0);
  process[name].write = (text) => Boolean((written[name] += text));
}
// The argument parser exits on a wrong flag, and after --help.
let exited;
process.exit = (status) => {
  exited ??= status;
  throw new Error("exit");
};
process.on("uncaughtException", fail);

function fail(error) {
  written.stderr += error.stack;
  process.exitCode = 1;
}

for (let call = 0; ; call++) {
  const [entry, folder, ...args] = readFileSync(join(pipes, "request"), "utf8")
    .split("\0")
    .slice(0, -1);
  process.chdir(folder);
  process.argv = [process.execPath, entry, ...args];
  [process.exitCode, exited, written.stdout, written.stderr] = [0, undefined, "", ""];
  await import(`${pathToFileURL(entry)}?${call}`).catch(fail);
  await once(process, "beforeExit");
  for (const [name, text] of Object.entries(written)) writeFileSync(join(pipes, name), text);
  writeFileSync(join(pipes, "status"), String(exited ?? process.exitCode));
}
