import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { claimFolder, claimFreeFolder, reclaimFolder } from "../../src/run/claim";
import { workspace } from "../support";

test("a default name takes the next number, even while the first fit runs", () => {
  const { path } = workspace({ "dns-2": "a file" });
  const folders = [1, 2, 3].map(() => claimFreeFolder(path("dns")).folder);
  expect(folders).toEqual([path("dns"), path("dns-3"), path("dns-4")]);
});

test("only a new or empty folder can be claimed", () => {
  const { folder, path } = workspace();
  mkdirSync(path("empty"));
  const claim = claimFolder(path("empty"));
  expect(() => claimFolder(path("empty"))).toThrow("still running");
  expect(() => reclaimFolder(path("empty"))).toThrow(`process ${process.pid}`);
  claim.finish("{}");
  claim.release();
  expect(() => claimFolder(path("empty"))).toThrow("holds a run");
  expect(() => claimFolder(folder)).toThrow("is not empty");
  expect(() => claimFolder(path("z.csv"))).toThrow("is a file");
  expect(() => claimFolder(path("z.csv", "run"))).toThrow("cannot be written");
  expect(readdirSync(path("empty"))).toEqual(["run.json"]);
});

test("abandoning removes what the fit made", () => {
  const { path } = workspace();
  const claim = claimFolder(path("a", "b"));
  claim.draft("draws.csv", ["half"]);
  claim.abandon();
  expect(existsSync(path("a"))).toBe(false);
});

test("abandoning keeps the user's folder and files", () => {
  const { path } = workspace();
  mkdirSync(path("mine"));
  claimFolder(path("mine")).abandon();
  expect(readdirSync(path("mine"))).toEqual([]);

  const claim = claimFolder(path("new"));
  writeFileSync(path("new", "draws.csv"), "mine");
  claim.draft("draws.csv", ["theirs"]);
  claim.abandon();
  expect(readFileSync(path("new", "draws.csv"), "utf8")).toBe("mine");
});

test("a lock from another machine holds until it falls silent", () => {
  const { folder, path } = workspace({ unfinished: "", "lock-0a1b2c3d-7-0a1b2c3d": "" });
  expect(() => reclaimFolder(folder)).toThrow("another machine");
  utimesSync(path("lock-0a1b2c3d-7-0a1b2c3d"), 0, 0);
  reclaimFolder(folder).release();
  expect(readdirSync(folder).sort()).toEqual(["ar.tenor", "unfinished", "z.csv"]);
});

test("a fit that slept while another took its folder writes nothing more", () => {
  const { path } = workspace();
  const sleeper = claimFolder(path("r"));
  for (const file of readdirSync(path("r"))) utimesSync(path("r", file), 0, 0);
  reclaimFolder(path("r")).release();
  expect(() => sleeper.draft("draws.csv", ["late"])).toThrow("took it over");
});
