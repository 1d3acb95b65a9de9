import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { fit, openRun } from "../../src/index";
import { workspace } from "../support";

const FORMAT_1 = fileURLToPath(new URL("../runs/format-1", import.meta.url));

// `z` cannot tell the sign of m, and `w` can.
const MODEL = `data z[t]: series
data w[t]: series
const prior = 3
param m ~ normal(0, prior)
observe z[t] ~ normal(m^2, 1)
observe w[t] ~ normal(m, 2)
`;

function setUp() {
  const rows = (w) =>
    Array.from({ length: 120 }, (_, i) => `${1900 + i}-12-31,${4 + Math.sin(i * i)},${w(i)}`);
  const csv = (w) => ["date,z,w", ...rows(w)].join("\n");
  const { path } = workspace({
    "m.tenor": MODEL,
    "up.csv": csv(() => 2),
    "down.csv": csv(() => -2),
    "shock.csv": csv((i) => (i < 100 ? 2 : -400)),
  });
  return async (out, file, to, earlier = undefined, more = {}) => {
    let climbs = -1;
    const { summary, draws } = await fit(path("m.tenor"), {
      ...{ data: [path(file)], to: String(to), out: path(out), chains: 2, threads: 1, ...more },
      startFrom: earlier && path(earlier),
      onProgress: ({ phase }) => (climbs += Number(phase === "search")),
    });
    return { ...summary, m: summary.parameters.m, draws, searched: climbs > 0 };
  };
}

test("small updates make no search, until they add up", async () => {
  const run = setUp();
  await run("a", "up.csv", 1999);
  const [warm, cold] = [await run("b", "up.csv", 2002, "a"), await run("cold", "up.csv", 2002)];
  expect([warm.searched, warm.converged, cold.searched]).toEqual([false, true, true]);
  expect(warm.warmup).toBeLessThan(cold.warmup);
  expect(Math.abs(warm.m.mean - cold.m.mean)).toBeLessThan(
    4 * Math.hypot(warm.m.mcse, cold.m.mcse),
  );

  const next = await run("c", "up.csv", 2005, "b");
  expect([next.searched, next.notes.join()]).toEqual([true, expect.stringContaining("5%")]);
  expect((await run("d", "up.csv", 2008, "c")).searched).toBe(false);
});

test.each([
  ["revised data", "down.csv", 1999, {}, "too far behind"],
  ["one date that moves the mass to another mode", "shock.csv", 2000, {}, "moved m"],
  ["another prior", "up.csv", 1999, { set: { prior: 2 } }, "another model"],
])("after %s the draws are those of a fit from cold", async (_, file, to, more, note) => {
  const run = setUp();
  await run("a", "up.csv", 1999);
  const warm = await run("b", file, to, "a", more);
  expect(warm.draws).toEqual((await run("cold", file, to, undefined, more)).draws);
  expect(Math.sign(warm.m.mean)).toBe(file === "up.csv" ? 1 : -1);
  expect(warm.notes.join()).toContain(note);
});

test("a run that did not converge lends nothing", async () => {
  const run = setUp();
  await run("a", "up.csv", 1999, undefined, { draws: 10 });
  expect((await run("b", "up.csv", 2000, "a")).notes.join()).toContain("has not converged");
  await expect(run("c", "up.csv", 2000, "absent")).rejects.toThrow("no such folder");
});

test("a run from 0.1.0 lends its params", async () => {
  const { modelText: text, dataOptions, settings } = await openRun(FORMAT_1);
  const options = { ...dataOptions, ...settings, threads: 1, out: workspace().path("r") };
  const { summary } = await fit(
    { text },
    { ...options, to: "2001-01", maxTime: 1e-6, startFrom: FORMAT_1 },
  );
  expect(summary.sample.dates).toBe(13);
  expect(summary.notes.join()).toContain("its params joined the starting points");
});
