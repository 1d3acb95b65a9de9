// The folder runs/format-1 stands for the runs that users hold. Never write it again.
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { InputError, openRun } from "../../src/index";
import { workspace } from "../support";

const KEPT = fileURLToPath(new URL("../runs/format-1", import.meta.url));

function copy() {
  const { path } = workspace();
  cpSync(KEPT, path("run"), { recursive: true });
  return (...file) => path("run", ...file);
}

function edit(path, change) {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

test("a run of format 1 opens", async () => {
  const { summary, dataset, draws, states, paths, model } = await openRun(KEPT);
  expect(model.title).toBe(summary.model);
  expect(summary.sample).toMatchObject({ from: "2000-01-31", to: "2000-12-31", dates: 12 });
  expect(dataset.bindings.get("y").maturities).toEqual({
    labels: ["3M", "2Y", "10Y"],
    years: [0.25, 2, 10],
  });

  const column = draws.names.indexOf("c[2,level]");
  const intercept = draws.chains.flatMap((chain) =>
    [...chain].filter((_, i) => i % draws.names.length === column),
  );
  expect(intercept).toHaveLength(20);
  expect(intercept.reduce((a, b) => a + b) / 20).toBeCloseTo(
    summary.parameters["c[2,level]"].mean,
    12,
  );

  // So few draws all keep their paths, whose mean is then that of states.csv.
  const stride = paths.dates.length * paths.names.length;
  const first = paths.values.filter((_, i) => i % stride === 0);
  expect(first.reduce((a, b) => a + b) / first.length).toBeCloseTo(states.series[0].mean[0], 10);
});

test("its regimes and checkpoint open too", async () => {
  const { summary, regimes, paths, checkpoint } = await openRun(KEPT);
  expect(paths.names).toEqual(["f[level]", "f[slope]", "f[curvature]", "f[log_decay]", "s"]);
  const labels = paths.values.filter((_, i) => i % paths.names.length === 4);
  const dates = labels.filter((label) => label === 2).length / paths.index.length;
  expect(summary.regimes[1]).toMatchObject({
    name: "s",
    label: "2",
    dates: expect.closeTo(dates, 10),
  });
  expect(regimes[1].smoothed.reduce((a, b) => a + b)).toBeCloseTo(dates, 10);
  expect(checkpoint.frozen.keys.flat().map((cell) => checkpoint.params[cell])).toEqual([
    "c[1,level]",
    "c[2,level]",
  ]);
});

test("changed line endings and extra files do no harm", async () => {
  const path = copy();
  for (const file of [
    "run.json",
    "draws.csv",
    "states.csv",
    "regimes.csv",
    "data-1.csv",
    "checkpoint.json",
  ]) {
    edit(path(file), (text) => text.replaceAll("\n", "\r\n"));
  }
  writeFileSync(path("notes.txt"), "mine");
  const [opened, kept] = [await openRun(path()), await openRun(KEPT)];
  expect([opened.draws, opened.dataset]).toEqual([kept.draws, kept.dataset]);
});

const manifest = (change) => (path) =>
  edit(path("run.json"), (text) => {
    const json = JSON.parse(text);
    change(json);
    return JSON.stringify(json);
  });

test.each([
  ["a newer format", manifest((json) => (json.format = 2)), /format 2.*update Tenor/],
  ["a lost field", manifest((json) => delete json.data.dates), /damaged: at `data.dates`/],
  [
    "a wrong count",
    manifest((json) => (json.summary.draws = 1e12)),
    /draws.csv: the run is damaged/,
  ],
  [
    "a file outside it",
    manifest((json) => (json.data.statements[0].file = "../z.csv")),
    /not the name of a file in the folder/,
  ],
  ["a cut manifest", (path) => truncateSync(path("run.json"), 100), /run.json.*not valid JSON/],
  ["no manifest", (path) => rmSync(path("run.json")), /not a run/],
  ["a lost file", (path) => rmSync(path("states.csv")), /states.csv.*missing/],
  ["lost regimes", (path) => rmSync(path("regimes.csv")), /regimes.csv.*missing/],
  ["cut paths", (path) => truncateSync(path("paths.bin"), 80), /paths.bin.*changed/],
  ["an added row", (path) => appendFileSync(path("draws.csv"), "1,2\n"), /draws.csv.*changed/],
  [
    "edited data",
    (path) => edit(path("data-1.csv"), (text) => text.replace(",5", ",6")),
    /data-1.csv.*changed/,
  ],
])("a run with %s is refused", async (_, damage, message) => {
  const path = copy();
  damage(path);
  const error = await openRun(path()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test("a killed fit's folder is no run", async () => {
  const { path } = workspace();
  mkdirSync(path("run"));
  writeFileSync(path("run", "unfinished"), "");
  await expect(openRun(path("run"))).rejects.toThrow("has not finished");
});
