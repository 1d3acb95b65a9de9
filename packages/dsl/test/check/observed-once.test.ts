import { expect, test } from "vitest";
import { messagesOf } from "../models";

const messagesFor = (...series: string[]) =>
  messagesOf(
    ["a", "b", "c"]
      .map((name) => `data ${name}[t]: series`)
      .concat(series.map((each, i) => `let v${i}[t] = ${each}\nobserve v${i}[t] ~ normal(0, 1)`))
      .join("\n"),
  );

test.each([
  [["a[t] - b[t]", "a[t] + b[t]"]],
  [["a[t] - b[t]", "a[t]"]],
  [["a[t] - b[t]", "b[t] - c[t]", "a[t]"]],
])("%j has a column for each series", (series) => expect(messagesFor(...series)).toEqual([]));

test.each([
  [["a[t]", "b[t]", "a[t] - b[t]"]],
  [["a[t] - b[t]", "a[t]", "b[t]"]],
  [["a[t] - b[t]", "b[t] - c[t]", "a[t]", "c[t]"]],
])("%j counts a datum twice", (series) => {
  expect(messagesFor(...series)).toEqual([expect.stringContaining("twice")]);
});
