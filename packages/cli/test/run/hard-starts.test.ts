import { expect, test } from "vitest";
import { fit } from "../../src/index";
import { workspace } from "../support";

const out = () => workspace().path("run");

test("a search does not shrink a stochastic variance to nothing", async () => {
  const options = { from: "1995", to: "2002", threads: 1, chains: 2, draws: 20, warmup: 20 };
  const { summary } = await fit("dns-sv", { ...options, out: out() });
  // Its prior has a mean near -2 and an sd of 2; the false mode is at -59.
  expect(summary.parameters["mu[curvature]"].mean).toBeGreaterThan(-10);
});

test("a fit that has no time to start has not converged, and blames no variance", async () => {
  const options = { from: "1997", to: "2000", threads: 1, maxTime: 0.001 };
  const { summary } = await fit("dns-macro", { ...options, out: out() });
  expect(summary.converged).toBe(false);
});
