import { expect, it, vi } from "vitest";
import * as smoother from "../../src/emit/smoother";
import { Engine } from "../support/engine";
import { jointTest, MOST_Z } from "../support/joint";
import { build } from "../support/models";
import { LATENT } from "./latent-cases";

it("the joint test fails without the Jacobian of transport", () => {
  const { smooth } = smoother;
  vi.spyOn(smoother, "smooth").mockImplementation((...given) => ({
    ...smooth(...given),
    logDeterminant: 0,
  }));
  const { text, data } = LATENT.find(({ name }) => name === "stochastic volatility");
  const engine = new Engine(build(text, data));
  expect(jointTest(engine, { only: "transport", sweeps: 15 }).z).toBeGreaterThan(MOST_Z);
});
