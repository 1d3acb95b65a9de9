// Does with each snippet what a reader of the docs would. docs/architecture.md gives the rules.
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse as parseCsv } from "csv-parse/sync";
import { transformWithEsbuild } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT, TENOR } from "../../packages/cli/test/support";
import { snippetsOf } from "./snippets";
import { standInsFor } from "./stand-ins";

const ENTRY = process.env.TENOR_ENTRY ?? TENOR;
const API = pathToFileURL(join(ENTRY, "../index.js")).href;
const NOT_CONVERGED = 3;

/** A line without its digits and spacing, which change with the draws. */
const shapeOf = (line) =>
  line
    .replace(/-?\d[\d.]*(e-?\d+)?/g, "0")
    .replace(/\s+/g, " ")
    .trim();

class Reader {
  constructor(folder, env) {
    Object.assign(this, { folder, env });
    mkdirSync(join(folder, "node_modules"), { recursive: true });
    symlinkSync(join(ENTRY, "../.."), join(folder, "node_modules/tenor-lang"));
  }

  async run(program, args, status = 0) {
    const [error, stdout, stderr] = await new Promise((resolve) => {
      const options = { cwd: this.folder, env: this.env, maxBuffer: Infinity };
      execFile(program, args, options, (...result) => resolve(result));
    });
    expect(error ? (error.code ?? error.signal) : 0, stdout + stderr).toBe(status);
    return stdout;
  }

  /** Variables last from one snippet to the next, as in a terminal. */
  sh(code, status) {
    const session = `touch .variables; . ./.variables; trap 'export -p > .variables' EXIT; set -a`;
    return this.run("bash", ["-e", "-o", "pipefail", "-c", `${session}\n${code}`], status);
  }

  /** Each line of output that is shown must start a line of the real output, in order. */
  async console(code) {
    for (const step of code.split(/^\$ /m).slice(1)) {
      const [command, ...shown] = step.split("\n");
      if (this.env.BRIEFLY) await this.sh(command);
      else {
        let lines = (await this.sh(command, step.includes("NOT CONVERGED") ? NOT_CONVERGED : 0))
          .split("\n")
          .map(shapeOf);
        for (const line of shown.map(shapeOf).filter((line) => line !== "" && line !== "…")) {
          const place = lines.findIndex((real) => real.startsWith(line.replace(/\.$/, "")));
          expect(place, `no line like "${line}" in\n${lines.join("\n")}`).not.toBe(-1);
          lines = lines.slice(place + 1);
        }
      }
    }
  }

  /** A whole model is checked. A few statements out of one can only be parsed. */
  async tenor(code, file) {
    if (!file) writeFileSync(join(this.folder, "snippet.tenor"), code);
    const isWhole = file !== undefined || /^(model|extends) /m.test(code);
    await this.sh(`tenor ${isWhole ? "check" : "fmt"} ${file ?? "snippet.tenor"}`);
  }

  /** A snippet may leave out its import, and may read a model's `text`. */
  js(code) {
    const limit = this.env.BRIEFLY ? "{ maxTime: 0.001, draws: 4, threads: 1 }" : "{}";
    const given = `const api_ = await import("${API}");
      Object.assign(globalThis, api_, {
        text: await api_.newModel("dns"),
        fit: (model, options) => api_.fit(model, { ...options, ...${limit} }),
      });`;
    writeFileSync(join(this.folder, "snippet.mjs"), `${given}\n${code}`);
    return this.sh('TENOR_ENTRY="$PWD/snippet.mjs" BRIEFLY= tenor');
  }

  async ts(code) {
    return this.js((await transformWithEsbuild(code, "snippet.ts")).code);
  }

  r(code) {
    return this.run("Rscript", ["-e", code]);
  }

  python(code) {
    return this.run(process.env.TENOR_PYTHON ?? "python3", ["-c", code]);
  }

  json = (code) => JSON.parse(code);
  csv = (code) => parseCsv(code);
}

/** What a snippet needs beside Node, and a command that succeeds where that is installed. */
const TOOLS = [
  ["R's posterior", /posterior::/, `Rscript -e 'find.package("posterior")'`],
  ["R's jsonlite", /from-r\.R/, `Rscript -e 'find.package("jsonlite")'`],
  ["ArviZ", /import arviz/, "${TENOR_PYTHON:-python3} -c 'import arviz'"],
  ["NumPy", /numpy\./, "${TENOR_PYTHON:-python3} -c 'import numpy'"],
  ["Python", /^python3 /m, "python3 --version"],
];

function missingTool(code) {
  const [name] =
    TOOLS.find(
      ([, use, probe]) => use.test(code) && spawnSync(probe, { shell: true }).status !== 0,
    ) ?? [];
  return name;
}

/** A test for each snippet of some pages. `folderOf` says which pages share their files. */
export function readPages(pages, { briefly, folderOf }) {
  const scratch = mkdtempSync(join(tmpdir(), "tenor-docs-"));
  const env = {
    ...process.env,
    PATH: [join(ROOT, "test/docs/bin"), process.env.PATH].join(delimiter),
    TENOR: "tenor",
    TENOR_ROOT: ROOT,
    TENOR_ENTRY: ENTRY,
    TENOR_PIPES: scratch,
    BRIEFLY: briefly ? "yes" : "",
  };
  const readers = new Map();
  let server;
  beforeAll(() => {
    execFileSync("mkfifo", ["request", "status"], { cwd: scratch });
    const script = join(ROOT, "test/docs/serve-commands.mjs");
    server = spawn(process.execPath, [script, scratch], { stdio: "inherit" });
  });
  afterAll(async () => {
    if (server?.kill("SIGKILL")) await once(server, "exit");
    rmSync(scratch, { recursive: true, force: true });
  });

  for (const page of pages) {
    const snippets = snippetsOf(page).filter(({ language }) => language !== "text");
    if (snippets.length === 0) continue;
    const folder = join(scratch, folderOf(page));
    const title = `${page}, ${briefly ? "briefly, on stand-in files" : "as written"}`;
    describe.skipIf(process.platform === "win32")(title, () => {
      test.for(snippets)("$title", async ({ language, code, file }, { skip }) => {
        const missing = missingTool(code);
        skip(missing !== undefined, `${missing} is not installed`);
        if (!readers.has(folder)) readers.set(folder, new Reader(folder, env));
        const reader = readers.get(folder);
        expect(reader[language], `a way to run ${language}`).toBeTypeOf("function");
        if (file) writeFileSync(join(folder, file), code);
        if (briefly) await reader.sh(standInsFor(code));
        await reader[language](code, file);
      });
    });
  }
}
