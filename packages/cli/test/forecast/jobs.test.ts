import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { backtest } from "../../src/index";
import { TENOR, workspace } from "../support";

const LINE = "backtest ar.tenor --data z.csv --last 6 --horizons 1 --paths 200 --out out";

/** What one call on one thread writes. */
async function inOneGo(path) {
  const options = { data: [path("z.csv")], last: 6, horizons: [1], paths: 200, threads: 1 };
  await backtest([path("ar.tenor")], { ...options, out: path("whole") });
  return readFileSync(path("whole/forecasts.csv"), "utf8");
}

test("a killed backtest resumes, on threads, to the same forecasts", async () => {
  const { folder, path, tenor } = workspace();
  const child = spawn(process.execPath, [TENOR, ...LINE.split(" "), "--threads", "1"], {
    cwd: folder,
  });
  await vi.waitUntil(() => existsSync(path("out/jobs")), { timeout: 50_000, interval: 2 });
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(existsSync(path("out/forecasts.csv"))).toBe(false);

  const { status, stdout } = tenor(`${LINE} --threads 2`);
  expect(status).toBe(0);
  expect(stdout).toContain("6 of 6 fits converged");
  expect(readFileSync(path("out/forecasts.csv"), "utf8")).toBe(await inOneGo(path));
});

test("GNU parallel spreads the shards, and the same command merges them", async ({ skip }) => {
  const version = spawnSync("parallel", ["--version"], { encoding: "utf8" }).stdout;
  skip(!version?.startsWith("GNU parallel"), "GNU parallel is not installed");
  const { folder, path, tenor } = workspace();
  const command = [
    process.execPath,
    TENOR,
    ...LINE.split(" "),
    "--threads",
    "1",
    "--shard",
    "{}/2",
  ];
  const env = { ...process.env, PARALLEL_HOME: folder };
  const shards = spawnSync("parallel", ["-q", "-j2", ...command, ":::", "1", "2"], {
    cwd: folder,
    env,
  });
  expect(shards.status).toBe(0);
  expect(readdirSync(path("out/jobs"))).toHaveLength(6);
  expect(existsSync(path("out/forecasts.csv"))).toBe(false);

  const { status, stdout } = tenor(`${LINE} --json`);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).scores.map(({ model }) => model)).toEqual(["ar", "random-walk"]);
  expect(readFileSync(path("out/forecasts.csv"), "utf8")).toBe(await inOneGo(path));
});
