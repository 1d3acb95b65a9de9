import { expect, it } from "vitest";
import { haveMet } from "../../src/sampling/plain-trial";
import { warmStartOf } from "../../src/sampling/warm-start";
import { fit, range, seeded } from "../support/engine";
import { expectPosteriorMean } from "../support/expectations";
import { build, twoSigns } from "../support/models";

it.each([2, 8, 16])("sees one chain of %i that stays apart", (count) => {
  const random = seeded("apart");
  const chains = (gap) =>
    range(count).map((chain) =>
      range(200).map(() => Float64Array.of(random.normal() + (chain === count - 1 ? gap : 0))),
    );
  expect(haveMet([], chains(0))).toBe(true);
  expect(haveMet([], chains(10))).toBe(false);
});

it("jumps beside plain sweeps, and again after a warm start", async () => {
  const text = twoSigns(0.25);
  const z = range(30).map((t) => 4 + 0.3 * Math.sin(7 * t));
  const earlier = build(text, { z: z.slice(0, 28) });
  const start = warmStartOf(earlier, (await fit(earlier)).checkpoint);
  const { summary } = await fit(build(text, { z }), { start });
  expect(summary.blocks.map(({ sampler }) => sampler)).toContain("Metropolis jumps");
  expect(summary.notes.join(" ")).toContain("made no search");
  expect(summary.converged).toBe(true);
  expectPosteriorMean(summary.parameters.m, 2 * Math.tanh(0.5));
});
