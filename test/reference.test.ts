// Answers from other programs. Panels that cannot be redistributed are read from TENOR_DATA.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { evidence, fit, loglik } from "../dist/index.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const folders = [
  join(root, "packages/models/data"),
  process.env.TENOR_DATA ?? join(root, "../shared/data"),
];
const findData = (path) => folders.map((folder) => join(folder, basename(path))).find(existsSync);
const readAnswers = (name) =>
  JSON.parse(readFileSync(join(root, "fixtures/reference", name), "utf8"));
const needs = (files) => `needs ${files.map((file) => basename(file))} in the folder TENOR_DATA`;

const FLAGS = { "--from": "from", "--to": "to" };

for (const { command, model, data, flags, at, expect: exact } of readAnswers("exact.json")) {
  if (command !== "loglik") continue;
  it(`gives the likelihood of ${basename(model)} on ${basename(data[0])}`, async ({ skip }) => {
    skip(!data.every(findData), needs(data));
    const span = flags.flatMap((flag, i) => (i % 2 === 0 ? [[FLAGS[flag], flags[i + 1]]] : []));
    const options = { data: data.map(findData), at, ...Object.fromEntries(span) };
    const result = await loglik(join(root, "fixtures", model), options);
    const tolerance = 1e-6 * Math.abs(exact.loglik) + 4.5 * result.se;
    expect(Math.abs(result.loglik - exact.loglik)).toBeLessThan(tolerance);
    expect(result.se).toBeLessThan(0.1);
  });
}

// The last two take a minute or more for each seed, so they run only where TENOR_SEEDS lists some.
const QUICK = ["dns", "switching-volatility"];
const seeds = process.env.TENOR_SEEDS?.split(",").map(Number);
const cases = [...QUICK, "switching-decay", "moving-decay"].flatMap((file) =>
  (seeds ?? [1]).map((seed) => [file, seed]),
);

it.for(cases)(
  "gives the posterior of %s.tenor with seed %i",
  { timeout: 900_000 },
  async ([file, seed], { skip }) => {
    skip(!seeds && !QUICK.includes(file), "slow: set TENOR_SEEDS=1,2,3");
    const { data, parameters, log_evidence } = readAnswers(`posterior-${file}.json`);
    skip(!findData(data), needs([data]));
    const out = mkdtempSync(join(tmpdir(), "tenor-"));
    onTestFinished(() => rmSync(out, { recursive: true }));
    const model = join(root, `fixtures/reference/models/${file}.tenor`);
    const { summary } = await fit(model, { data: [findData(data)], out, seed });

    expect(summary.converged).toBe(true);
    for (const [name, theirs] of Object.entries(parameters)) {
      const ours = summary.parameters[name];
      const error = Math.hypot(ours.mcse, theirs.mcse);
      expect(Math.abs(ours.mean - theirs.mean), `mean of ${name}`).toBeLessThan(4.5 * error);
      // An sd has a smaller Monte Carlo error than a mean, for any kurtosis up to 5.
      expect(Math.abs(ours.sd - theirs.sd), `sd of ${name}`).toBeLessThan(4.5 * error);
    }
    if (!log_evidence) return;
    const found = await evidence(out);
    const error = Math.hypot(found.se, log_evidence.se);
    expect(error).toBeLessThan(0.1);
    expect(Math.abs(found.log_evidence - log_evidence.value)).toBeLessThan(4.5 * error);
  },
);
