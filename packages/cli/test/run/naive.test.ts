import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { evidence, explain, fit, openRun } from "../../src/index";
import { AR_MODEL, workspace } from "../support";

test("a naive run says so, resumes as one, and serves the later commands", async () => {
  const { path } = workspace({
    "ar.tenor": AR_MODEL.replace("inv_gamma(3, 1)", "lognormal(0, 1)"),
  });
  const [model, data] = [path("ar.tenor"), [path("z.csv")]];
  const fitTo = (out, options) => fit(model, { data, threads: 1, out: path(out), ...options });
  const resume = (out, options) => fit(path(out), { resume: true, threads: 1, ...options });

  await fitTo("parts", { naive: true, draws: 100 });
  await expect(resume("parts", { naive: false })).rejects.toThrow("it began with --naive");
  await resume("parts", { draws: 2500 });
  await fitTo("whole", { naive: true, draws: 2500 });
  const draws = (out) => readFileSync(path(out, "draws.csv"));
  expect(draws("parts").equals(draws("whole"))).toBe(true);

  const { settings, summary } = await openRun(path("parts"));
  expect(settings.naive).toBe(true);
  expect(summary.notes.join()).toContain("--naive");
  expect(summary.blocks).toEqual((await explain(model, { data, naive: true })).blocks);
  expect(summary.blocks).not.toEqual((await explain(model, { data })).blocks);

  const usual = await fitTo("usual", { startFrom: path("whole") });
  expect(usual.summary.notes.join()).toContain("differs from it in --naive");
  await expect(resume("usual", { naive: true })).rejects.toThrow("it began without --naive");

  const a = await evidence(path("whole"), { threads: 1 });
  const b = await evidence(path("usual"), { threads: 1 });
  expect(Math.abs(a.log_evidence - b.log_evidence)).toBeLessThan(4 * Math.hypot(a.se, b.se));
});
