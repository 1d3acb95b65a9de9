import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { TENOR, workspace } from "../support";

const FILES = {
  "comma.json": '{\n  "mu": 1,\n}',
  "list.json": "[1]",
  "short.json": '{ "mu": 1, "h": 1 }',
  "bad.tenor": "param x ~\n",
};

test.each([
  ["fitt dns", "Did you mean fit?"],
  ["fit", "missing required argument 'MODEL'"],
  ["fit svenson", "did you mean `svensson`?"],
  ["fit nelson", "the library has affine-a0, "],
  ["fit ar", "did you mean `ar.tenor`?"],
  ["fit .", "this is a folder"],
  ["fit bad.tenor", "bad.tenor:1:"],
  ["fit dns --chain 2", "unknown option '--chain'"],
  ["fit dns --chains four", '--chains must be a whole number from 1 to 256, not "four"'],
  ["fit dns --seed -1", "--seed must be a whole number"],
  ["fit dns --draws 1e12", "--draws must be a whole number from 4 to 4000000"],
  ["fit dns --set lambda", "Write a name, `=` and a value"],
  ["fit dns --set lambda=1 --set lambda=2", "given twice"],
  ["fit dns --set lamda=1", "lamda"],
  ["fit dns --data absent.csv", "absent.csv: no such file"],
  ["fit dns --maturities 1Y,,2Y", "--maturities must be"],
  ["fit dns --out z.csv", "--out z.csv: is a file"],
  ["fit dns --out .", "is not empty"],
  ["fit dns --json --csv", "cannot be used with"],
  ["loglik ar.tenor --data z.csv", "--at is required"],
  ["loglik ar.tenor --data z.csv --at comma.json", "comma.json:3:1: not valid JSON"],
  ["loglik ar.tenor --data z.csv --at list.json", "list.json: must hold an object"],
  ["loglik ar.tenor --data z.csv --at short.json", /short\.json: .*rho/],
  ["simulate dns --dates 1e9", "--dates must be a whole number from 1 to 100000"],
  ["new dns z.csv/m.tenor", "cannot be written"],
])("tenor %s", (line, message) => {
  const { tenor, path } = workspace(FILES);
  const { status, stdout, stderr } = tenor(line);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at |internal error/m);
  expect(existsSync(path("runs"))).toBe(false);
});

test("a closed pipe is a message, not a crash", async () => {
  const child = spawn(process.execPath, [TENOR, "models"]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^standard output: cannot be written: .*\n$/);
});
