// What the two replications share. Each step is a `tenor` command, printed so that it can be run alone.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, URL } from "node:url";
import { parseArgs } from "node:util";

const BUILT = [process.execPath, fileURLToPath(new URL("../dist/tenor.js", import.meta.url))];
const NOT_CONVERGED = 3;

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Runs one command and returns its output. A fit that has not converged stops nothing, but sets the exit status. */
function tenor(...args) {
  console.error(`\n$ tenor ${args.join(" ")}`);
  const [program, ...script] = process.env.TENOR ? [process.env.TENOR] : BUILT;
  const { status, stdout, error } = spawnSync(program, [...script, ...args], {
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status === NOT_CONVERGED) process.exitCode = NOT_CONVERGED;
  else if (status !== 0) stop(error?.message ?? "The replication stopped at that command.");
  return stdout;
}

/** `FILE… [--OPTION VALUE]… [-- DATA FLAGS]`, with a default for each option. */
function readArguments(defaults) {
  const args = process.argv.slice(2);
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const options = Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]),
  );
  try {
    const parsed = parseArgs({ args: args.slice(0, end), options, allowPositionals: true });
    return { ...parsed, dataFlags: args.slice(end + 1) };
  } catch (error) {
    const known = Object.keys(defaults).map((name) => `--${name}`);
    stop(`${error.message}\nThe options are ${known.join(", ")}. Data flags go after --.`);
  }
}

export class Replication {
  /** `paperFlags` cut the paper's sample out of the user's files. */
  constructor({ name, models, paperFlags, options = {} }) {
    const { values, positionals, dataFlags } = readArguments({
      out: join("runs", name),
      models: models.join(","),
      seed: "1",
      "max-time": "1800",
      ...options,
    });
    const files = positionals.flatMap((file) => ["--data", file]);
    this.options = values;
    this.models = values.models.split(",");
    this.data = [...files, ...(files.length > 0 ? paperFlags : []), ...dataFlags];
    this.folders = [];
  }

  path(name) {
    return join(this.options.out, name);
  }

  table(file, ...command) {
    const latex = tenor(...command, "--latex");
    mkdirSync(this.options.out, { recursive: true });
    writeFileSync(this.path(file), latex);
  }

  describeData(file) {
    this.table(file, "data", ...this.data);
  }

  compare(file, models) {
    const { seed, "max-time": maxTime } = this.options;
    const flags = [...this.data, "--seed", seed, "--max-time", maxTime, "--out"];
    if (models.length === 1) {
      this.folders.push(this.path(join("fits", basename(models[0]))));
      this.table(file, "fit", ...models, ...flags, this.folders.at(-1), "--resume");
    } else if (models.length > 1) {
      const command = ["compare", ...models, ...flags, this.path("fits")];
      this.folders.push(...JSON.parse(tenor(...command, "--json")).models.map(({ run }) => run));
      // This fits nothing: `compare` takes up the runs that it finds.
      this.table(file, ...command);
    }
  }

  backtest(file, ...flags) {
    const folder = this.path("backtest");
    const settings = [...this.data, ...flags, "--seed", this.options.seed, "--out", folder];
    this.table(file, "backtest", ...this.models, ...settings);
    this.folders.push(folder);
  }

  report(...flags) {
    const figures = ["--svg", this.path("figures")];
    tenor("report", ...this.folders, ...flags, "--out", this.path("report.html"));
    tenor("report", ...this.folders, ...figures, "--out", this.path("report.tex"));
    console.log(`The tables and figures are in ${this.options.out}. Start with report.html.`);
    if (process.exitCode) console.log("Some fits or evidences are NOT to be relied on: see above.");
  }
}
