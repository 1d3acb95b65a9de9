import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { claimFolder, claimFreeFolder } from "../../src/run/claim";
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
  claim.finish("{}");
  expect(() => claimFolder(path("empty"))).toThrow("holds a run");
  expect(() => claimFolder(folder)).toThrow("is not empty");
  expect(() => claimFolder(path("z.csv"))).toThrow("is a file");
  expect(() => claimFolder(path("z.csv", "run"))).toThrow("cannot be written");
  expect(readdirSync(path("empty"))).toEqual(["run.json"]);
});

test("abandoning removes what the fit made", () => {
  const { path } = workspace();
  const claim = claimFolder(path("a", "b"));
  claim.write("draws.csv", ["half"]);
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
  expect(() => claim.write("draws.csv", ["theirs"])).toThrow("cannot be written");
  claim.abandon();
  expect(readFileSync(path("new", "draws.csv"), "utf8")).toBe("mine");
});
