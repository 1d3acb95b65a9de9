import { expect, test } from "vitest";
import { LIMITS } from "../../src";
import { expand, messagesOf, OBSERVED } from "../models";

const lines = (length: number, line: (i: number) => string) =>
  Array.from({ length }, (_, i) => line(i)).join("\n");

test.each([
  ["a long file", "#".repeat(LIMITS.fileLength), "at most 500000 characters"],
  ["brackets", `let a = ${"(".repeat(9999)}1${")".repeat(9999)}`, "nested more than 64"],
  ["signs", `let a = ${"-".repeat(9999)}1`, "nested more than 64"],
  ["powers", `let a = ${"1^".repeat(9999)}1`, "nested more than 64"],
  ["a written-out sum", `let a = ${"1+".repeat(99999)}1`, "chains more than 300"],
  ["a dim", "dim d = 1e9", "at most 1000 positions"],
  ["a range", "let a = [i for i in 1..1e9]", "at most 1000 positions"],
  ["an array", "let a = zeros(1000, 1000, 1000)", "at most 250000 cells"],
  ["axes", "let a = zeros(1, 1, 1, 1, 1, 1, 1, 1, 1)", "at most 8 axes"],
  ["a lag", "let a[t] = seen[t-1e6]", "at most 1000 dates"],
  ["a product", "let a = ones(400, 400) * ones(400, 400)", "more than 2000000 operations"],
  ["an exponential", "let a = expm(eye(400))", "more than 2000000 operations"],
  [
    "inlining that doubles",
    `${lines(60, (i) => `fn f${i}(x) = f${i + 1}(x) + f${i + 1}(x)`)}\nfn f60(x) = x\nlet a = f0(1)`,
    "more than 2000000 operations",
  ],
  [
    "a chain of lets",
    `${lines(5000, (i) => `let a${i}[t] = a${i + 1}[t]`)}\nlet a5000[t] = 1`,
    "nest more than 400 deep",
  ],
  [
    "a chain of calls",
    `${lines(2000, (i) => `fn f${i}(x) = sum(join(f${i + 1}(x)))`)}\nfn f2000(x) = x\nlet a = f0(1)`,
    "nest more than 400 deep",
  ],
  [
    "a chain of dims",
    `${lines(2000, (i) => `dim d${i} = d${i + 1}`)}\ndim d2000 = 1`,
    "nest more than 400 deep",
  ],
])("%s past the limit is refused", (_, text, message) => {
  expect(messagesOf(text + OBSERVED)).toEqual([expect.stringContaining(message)]);
});

test("an endless chain of files is refused", () => {
  const resolve = (name: string) => ({ name, text: `extends "${name}x"` });
  expect(messagesOf('extends "x"', { resolve })).toEqual([expect.stringContaining("32 files")]);
});

test("a flood of errors is cut short", () => {
  const messages = messagesOf(lines(5000, (i) => `let a${i} = b${i}`) + OBSERVED);
  expect(messages).toHaveLength(LIMITS.errors + 1);
  expect(messages.at(-1)).toContain("only the first 100");
});

test("models near the limits are expanded", () => {
  const { outputs, states } = expand(`
    output nested = ${"[".repeat(8)}${"(".repeat(50)}1${")".repeat(50)}${"]".repeat(8)}
    output written = ${"1 + ".repeat(279)}1
    output total = sum([i for i in 1..1000])
    param A[12, 40, 40] ~ normal(0, 1)
    state f[t, 40] ~ normal(sum([A[l] * f[t-l] for l in 1..12]), 1) start normal(0, 1)${OBSERVED}`);
  expect(outputs.map(({ cells }) => cells)).toEqual([[1], [280], [500500]]);
  expect(states[0].order).toBe(12);
});
