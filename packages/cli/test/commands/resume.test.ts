import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fit } from "../../src/index";
import { readSavedFit } from "../../src/run/saved-fit";
import { TENOR, workspace } from "../support";

const FIT = "fit ar.tenor --data z.csv --chains 2 --warmup 50 --threads 1 --out r";

async function expectUnbroken(path, draws) {
  const options = { data: [path("z.csv")], chains: 2, warmup: 50, threads: 1, draws };
  await fit(path("ar.tenor"), { ...options, out: path("whole") });
  expect(readdirSync(path("r"))).toEqual(readdirSync(path("whole")));
  for (const file of ["draws.csv", "paths.bin"])
    expect(readFileSync(path("r", file)).equals(readFileSync(path("whole", file)))).toBe(true);
}

describe.skipIf(process.platform === "win32")("--resume ends as an unbroken fit does", () => {
  test.each(["SIGINT", "SIGKILL"])("after %s", async (signal) => {
    const { folder, path } = workspace();
    const line = `${FIT} --draws 1000000`;
    const child = spawn(process.execPath, [TENOR, ...line.split(" ")], { cwd: folder });
    onTestFinished(() => child.kill("SIGKILL"));
    // Seen several times, since the file appears a moment before the command listens.
    let seen = 0;
    await vi.waitUntil(() => existsSync(path("r/resume.bin")) && ++seen > 2, { timeout: 30_000 });
    child.kill("SIGSTOP");
    const resume = (options) => fit(path("r"), { resume: true, threads: 1, ...options });
    await expect(resume()).rejects.toThrow(`writing this folder: process ${child.pid}`);
    child.kill(signal);
    child.kill("SIGCONT");
    expect(await once(child, "exit")).toEqual([null, signal]);

    const { store } = readSavedFit(path("r")).snapshot ?? {};
    const draws = (store?.sweeps ?? 0) + 200;
    await resume({ draws });
    await expectUnbroken(path, draws);
  });

  test("after a write that finds no room, which leaves the run before it whole", async () => {
    const { folder, path, tenor } = workspace();
    tenor(`${FIT} --draws 20`);
    const before = readFileSync(path("r/draws.csv"));
    const blocks = Math.ceil(statSync(path("r/resume.bin")).size / 256);
    const script = `ulimit -f ${blocks}; exec "$0" "$1" ${FIT} --draws 400 --resume`;
    const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, TENOR], {
      cwd: folder,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^r.*: cannot be written: /)]);
    expect(readFileSync(path("r/draws.csv"))).toEqual(before);
    tenor("fit r --resume");
    await expectUnbroken(path, 400);
  });
});
