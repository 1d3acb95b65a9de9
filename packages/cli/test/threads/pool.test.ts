import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { InputError } from "@tenor/dsl";
import { expect, onTestFinished, test } from "vitest";
import { startThreads } from "../../src/threads/pool";
import { workspace } from "../support";

const WORKERPOOL = JSON.stringify(createRequire(import.meta.url).resolve("workerpool"));
const serving = (body) => `require(${WORKERPOOL}).worker({ run(program, job) { ${body} } });`;

function start(script) {
  const { path } = workspace({ "worker.cjs": script });
  const threads = startThreads(2, pathToFileURL(path("worker.cjs")));
  onTestFinished(threads.close);
  return { threads, runner: threads.runner({ factor: 3 }) };
}

test("more jobs than threads all run, with the program", async () => {
  const { runner } = start(serving(`return job * require("node:v8").deserialize(program).factor;`));
  expect(await Promise.all([1, 2, 3, 4, 5].map(runner.run))).toEqual([3, 6, 9, 12, 15]);
});

test.each([
  ["fails to load", `throw new Error("broken");`],
  ["exits during a job", serving("process.exit(1);")],
  ["throws during a job", serving(`throw new Error("broken");`)],
])("a thread that %s is an error", async (_, script) => {
  const { runner } = start(script);
  await expect(Promise.all([1, 2, 3].map(runner.run))).rejects.toThrow("a sampling thread failed");
});

test("an InputError stays one", async () => {
  const { runner } = start(
    serving(`throw Object.assign(new Error("no"), { name: "InputError" });`),
  );
  await expect(runner.run(1)).rejects.toBeInstanceOf(InputError);
});

test("closing rejects running, waiting and later jobs", async () => {
  const { threads, runner } = start(serving("for (;;);"));
  const jobs = [1, 2, 3].map(runner.run);
  threads.close();
  const ends = await Promise.allSettled([...jobs, runner.run(4)]);
  expect(ends.map(({ status }) => status)).toEqual(Array(4).fill("rejected"));
});
