// Times each command on a small and a large input, and the compiling of each library model.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { type Api, type Call, commandLine, workloads } from "./command-calls";
import { BUILT_COMMAND } from "./measure-fit";
import { printMachine, printTable } from "./report";
import { asTyped, FINISHED_STATUSES, inRepository, run, runScript } from "./run";

const USAGE = "usage: npm run bench:commands -- [LARGE_PANEL.csv] [--only fit,curve,compile]";
const BUILT_API = pathToFileURL(inRepository("dist/index.js")).href;
/** A command that is quicker than this, in seconds, is run three times, and the median shown. */
const BRIEF = 0.45;

/** Reading the model and the data, compiling and explaining, in a process that has done none before. */
const TIME_COMPILING = `const { explain } = await import(${JSON.stringify(BUILT_API)});
const start = performance.now();
await explain(process.argv[1]);
console.log((performance.now() - start) / 1000);`;

function timeCommand(call: () => Call): number {
  const once = (): number =>
    run(process.execPath, [BUILT_COMMAND, ...commandLine(call()), "--json"], FINISHED_STATUSES)
      .wallSeconds;
  const first = once();
  return first < BRIEF ? [first, once(), once()].sort((a, b) => a - b)[1] : first;
}

async function timeApi(api: Api, { command, method, input, options }: Call): Promise<number> {
  const action = api[method ?? (command as keyof Api)] as (...args: unknown[]) => Promise<unknown>;
  const start = performance.now();
  await (input === undefined ? action(options) : action(input, options));
  return (performance.now() - start) / 1000;
}

async function printCompileTimes(api: Api): Promise<void> {
  const times = (await api.listModels()).map(({ name }) => {
    const args = ["--input-type=module", "--eval", TIME_COMPILING, name];
    return { name, seconds: run<number>(process.execPath, args).result };
  });
  const rows = times
    .sort((a, b) => b.seconds - a.seconds)
    .map(({ name, seconds }) => [`\`${name}\``, seconds.toFixed(2)]);
  await printTable(["model"], ["seconds to compile"], rows);
}

async function main(scratch: string): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { only: { type: "string" } },
    allowPositionals: true,
  });
  if (positionals.length > 1) throw new Error(USAGE);
  const isWanted = (name: string): boolean => values.only?.split(",").includes(name) ?? true;
  const api: Api = await import(BUILT_API);
  printMachine();

  const rows = new Map<string, string[]>();
  const sizes = {
    small: undefined,
    ...(positionals.length > 0 && { large: asTyped(positionals[0]) }),
  };
  for (const [size, panel] of Object.entries(sizes)) {
    for (const call of await workloads(api, join(scratch, size), panel)) {
      const { command } = call();
      if (!isWanted(command)) continue;
      const cells = [timeCommand(call), await timeApi(api, call())].map((time) => time.toFixed(2));
      console.error(`${command}, ${size}: ${cells.join(" s, ")} s`);
      rows.set(command, [...(rows.get(command) ?? [`\`${command}\``]), ...cells]);
    }
  }
  const headings = Object.keys(sizes).flatMap((size) => [`${size}, command`, `${size}, API`]);
  if (rows.size > 0) await printTable(["seconds"], headings, [...rows.values()]);
  if (isWanted("compile")) await printCompileTimes(api);
}

await runScript(main);
