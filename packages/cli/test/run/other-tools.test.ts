// Runs the snippets of docs/run-folder.md. TENOR_PYTHON names a Python that has ArviZ.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { fit } from "../../src/index";
import { AR_MODEL, ROOT, workspace } from "../support";

const MANUAL = readFileSync(join(ROOT, "docs/run-folder.md"), "utf8");
const MODEL = `${AR_MODEL}dim d = {a, b}\nparam A[d, d] ~ gamma(2, 1)\noutput square = mu^2\n`;

test.for([
  {
    tool: "R's posterior",
    language: "r",
    command: ["Rscript", "-e"],
    probe: 'find.package("posterior")',
    print: "write.csv(lapply(diagnostics, unclass), row.names = FALSE)",
  },
  {
    tool: "ArviZ",
    language: "python",
    command: [process.env.TENOR_PYTHON ?? "python3", "-c"],
    probe: 'import importlib.util as u; assert u.find_spec("arviz")',
    print: 'print(diagnostics.rename(columns={"r_hat": "rhat"}).to_csv(index_label="variable"))',
  },
])("$tool reads draws.csv, and finds our R-hat and ESS", async (given, { skip }) => {
  const { folder, path } = workspace({ "m.tenor": MODEL });
  const [program, flag] = given.command;
  const execute = (code) => spawnSync(program, [flag, code], { cwd: folder, encoding: "utf8" });
  skip(execute(given.probe).status !== 0, `${given.tool} is not installed`);

  // An odd number, so that splitting a chain drops a draw.
  const options = { data: [path("z.csv")], draws: 301, threads: 1, out: path("runs/dns") };
  const { summary } = await fit(path("m.tenor"), options);
  const snippet = MANUAL.split(`\`\`\`${given.language}\n`)[1].split("```")[0];
  const { status, stdout, stderr } = execute(snippet + given.print);
  expect(status, stderr).toBe(0);

  const ours = { ...summary.parameters, ...summary.outputs };
  const theirs = parse(stdout, { columns: true, skip_empty_lines: true });
  expect(theirs.map(({ variable }) => variable)).toEqual(Object.keys(ours));
  for (const row of theirs) {
    for (const key of ["mean", "rhat", "ess_bulk", "ess_tail"])
      expect(row[key] / ours[row.variable][key], `${key} of ${row.variable}`).toBeCloseTo(1, 8);
  }
});
