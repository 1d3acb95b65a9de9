import { expect, test } from "vitest";
import { check } from "../../src";
import { expand, OBSERVED } from "../models";

const text = `
const p = 2
param phi[p] ~ normal(0, 0.3)
state f[t] ~ normal(sum([phi[l] * f[t-l] for l in 1..p]), 1) start stationary${OBSERVED}`;

test("an AR(p) may be set to no lags, and is told that its start is idle", () => {
  const set = { p: "0" };
  const { warnings } = check({ name: "ar.tenor", text }, { set });
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining("no effect")]);
  expect(expand(text, { set }).states).toMatchObject([{ order: 0, start: [] }]);
});
