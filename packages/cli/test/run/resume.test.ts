import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { fitOnce } from "../../src/compare/fit-once";
import { fit, openRun } from "../../src/index";
import { AR_DATA, AR_MODEL, workspace } from "../support";

const FORMAT_1 = fileURLToPath(new URL("../runs/format-1", import.meta.url));
const SHORT = { draws: 100, warmup: 40 };

function setUp(files = {}) {
  const { path } = workspace(files);
  const common = { data: [path("z.csv")], chains: 2, threads: 1 };
  return {
    path,
    common,
    run: (out, options, model = "ar.tenor") =>
      fit(path(model), { ...common, out: path(out), ...options }),
    results: (out) =>
      ["draws.csv", "states.csv", "paths.bin"].map((file) => readFileSync(path(out, file), "hex")),
  };
}

const failIn = (wanted) => ({
  onProgress({ phase }) {
    if (phase === wanted) throw new Error("a thread failed");
  },
});

test.each(["search", "warm-up", "sampling"])(
  "a fit that failed in %s resumes to the same draws, with its files gone",
  async (phase) => {
    const { path, run, results } = setUp();
    const whole = await run("whole", { seed: 5 });
    await expect(run("broken", { seed: 5, ...failIn(phase) })).rejects.toThrow("a thread failed");
    await expect(openRun(path("broken"))).rejects.toThrow("--resume");
    expect(readFileSync(path("broken/resume.bin"), "latin1")).not.toContain(path());
    for (const file of ["ar.tenor", "z.csv"]) rmSync(path(file));

    const { summary } = await fit(path("broken"), { resume: true, threads: 1 });
    expect(results("broken")).toEqual(results("whole"));
    expect(summary.parameters).toEqual(whole.summary.parameters);
    expect(readdirSync(path("broken"))).toEqual(readdirSync(path("whole")));
  },
);

test.each([
  ["--draws", SHORT, { draws: 700 }],
  ["--ess", { ess: 100 }, { ess: 900 }],
  ["--max-time", { maxTime: 1e-6 }, { maxTime: 100 }],
])("a larger %s extends a run to what it would have been", async (_, first, more) => {
  const { path, run, results } = setUp();
  const before = await run("extended", first);
  const after = await run("extended", { ...more, resume: true });
  await run("whole", { ...first, ...more });
  expect(after.summary.draws).toBeGreaterThan(before.summary.draws);
  expect(results("extended")).toEqual(results("whole"));
  expect((await openRun(path("extended"))).draws).toEqual(after.draws);
});

test("a run stays whole when its extension fails, and says when there is nothing to do", async () => {
  const { path, run } = setUp();
  const { draws } = await run("r", SHORT);
  const again = await run("r", { resume: true });
  expect(again.draws).toEqual(draws);
  expect(again.summary.warnings.join()).toContain("had finished");
  await expect(run("r", { resume: true, draws: 900, ...failIn("sampling") })).rejects.toThrow();
  expect((await openRun(path("r"))).draws).toEqual(draws);
});

test("what would change the draws is refused, and the run is left as it was", async () => {
  const { path, run } = setUp({
    "other.tenor": AR_MODEL.replace("spread = 3", "spread = 4"),
    "revised.csv": AR_DATA.replace(/2001-03-01,.*/, "2001-03-01,9"),
  });
  await run("r", SHORT);
  const files = () => readdirSync(path("r")).map((file) => readFileSync(path("r", file), "hex"));
  const before = files();
  for (const [options, message, model] of [
    [{}, "the model has changed", "other.tenor"],
    [{ set: { spread: 4 } }, "--set has changed"],
    [{ data: [path("revised.csv")] }, "data have changed, first at 2001-03-01"],
    [{ to: "2002-06" }, "data have changed, first at 2002-07-01"],
    [{ seed: 2 }, "--seed 1"],
    [{ chains: 3 }, "--chains 2"],
    [{ warmup: 41 }, "--warmup 40"],
    [{ draws: 50 }, "has 100 draws"],
  ])
    await expect(run("r", { resume: true, ...options }, model)).rejects.toThrow(message);
  expect(files()).toEqual(before);

  appendFileSync(path("r/resume.bin"), "x");
  await expect(run("r", { resume: true })).rejects.toThrow(/resume.bin: the run is damaged/);
});

test("with nothing to resume a fit begins, but never in a folder of other things", async () => {
  const { run } = setUp();
  const { summary } = await run("new", { ...SHORT, resume: true });
  expect(summary.warnings.join()).toContain("nothing to resume");
  await expect(run(".", { resume: true })).rejects.toThrow("is not empty");
});

test("a comparison takes up its own stopped fit", async () => {
  const { path, run, common } = setUp();
  await expect(run("ar", { ...SHORT, ...failIn("sampling") })).rejects.toThrow();
  const entrant = { name: "ar", input: path("ar.tenor"), options: {} };
  const folderFor = async (seed) =>
    (await fitOnce(entrant, path(), { ...common, ...SHORT, seed })).folder;
  expect([await folderFor(2), await folderFor(1)]).toEqual([path("ar-2"), path("ar")]);
});

test("a run from 0.1.0 is sampled again, keeps its old draws, and then resumes as any other", async () => {
  const { path } = workspace();
  cpSync(FORMAT_1, path("r"), { recursive: true });
  const first = await fit(path("r"), { resume: true, threads: 1, draws: 12 });
  const kept = /earlier-\w+/.exec(first.summary.notes.join())[0];
  expect((await openRun(path("r", kept))).draws).toEqual((await openRun(FORMAT_1)).draws);
  expect(existsSync(path("r", kept, "resume.bin"))).toBe(false);

  const [short] = first.draws.chains;
  const [long] = (await fit(path("r"), { resume: true, threads: 1, draws: 20 })).draws.chains;
  expect(long.subarray(0, short.length)).toEqual(short);
  expect(long.length / short.length).toBe(20 / 12);
});
