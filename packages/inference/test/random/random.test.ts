import { SCALAR_OPS } from "@tenor/dsl/numeric";
import { describe, expect, it } from "vitest";
import { logMass } from "../../src/numerics/mass";
import { Random } from "../../src/random/random";
import { HEIGHTS, LAYERS, TAIL_START, WIDTHS } from "../../src/random/ziggurat";
import { expectDistribution, expectMean, repeat } from "./checks";

const { normalCdf } = SCALAR_OPS;

describe("Random", () => {
  it("repeats under a seed, and differs between seeds and streams", () => {
    const first = (seed, stream) => Random.fromSeed(seed, stream).uniform();
    expect(first(1, 2)).toBe(first(1, 2));
    expect(
      new Set([first(1, 2), first(2, 1), first(1, 12), first(11, 2), first(1, "a")]).size,
    ).toBe(5);
  });

  it("gives neighbouring streams unrelated first draws", () => {
    const firsts = Array.from({ length: 5001 }, (_, k) => Random.fromSeed(1, k).normal());
    expectDistribution(firsts, normalCdf);
    expectMean(
      firsts.slice(1).map((x, k) => x * firsts[k]),
      0,
    );
  });

  it("continues from a saved state", () => {
    const random = Random.fromSeed(1, 0);
    random.normal();
    const resumed = new Random(JSON.parse(JSON.stringify(random.save())));
    const draws = (from) => repeat(100, () => [from.normal(), from.uniform(), from.gamma(0.5)]);
    expect(draws(resumed)).toEqual(draws(random));
  });

  it("draws uniforms, and neither 0 nor 1 from the extreme bits", () => {
    const random = Random.fromSeed(2, 0);
    expectDistribution(
      repeat(1e5, () => random.uniform()),
      (x) => x,
    );
    expect(new Random([0, 0, 0, 0]).uniform()).toBeGreaterThan(0);
    expect(new Random([1, 0, 0, -2]).uniform()).toBeLessThan(1);
  });

  it("has ziggurat layers of equal area, up to the top", () => {
    const base = TAIL_START * HEIGHTS[1] + Math.sqrt(2 * Math.PI) * normalCdf(-TAIL_START);
    expect((WIDTHS[0] * HEIGHTS[1]) / base).toBeCloseTo(1, 10);
    expect((WIDTHS[LAYERS - 1] * (1 - HEIGHTS[LAYERS - 1])) / base).toBeCloseTo(1, 9);
  });

  it("draws normals, in the tails too", () => {
    const draws = new Float64Array(3e6);
    Random.fromSeed(3, 0).fillNormal(draws);
    expectDistribution(draws.subarray(0, 3e5), normalCdf);
    expectMean(
      draws.map((x) => x * x),
      1,
    );
    const tail = draws.filter((x) => Math.abs(x) > 3.3);
    const expected = 2 * normalCdf(-3.3) * draws.length;
    expect(Math.abs(tail.length - expected)).toBeLessThan(4.5 * Math.sqrt(expected));
    expectDistribution(tail.map(Math.abs), (x) => 1 - normalCdf(-x) / normalCdf(-3.3));
  });

  it("fills only the range asked for, as single draws would", () => {
    const target = new Float64Array(4);
    Random.fromSeed(4, 0).fillNormal(target, 1, 3);
    const random = Random.fromSeed(4, 0);
    expect([...target]).toEqual([0, random.normal(), random.normal(), 0]);
  });

  it.each([0.05, 0.9, 1, 2.5, 700])("draws gammas of shape %d", (shape) => {
    const random = Random.fromSeed(5, shape);
    const cdf = (x) => Math.exp(logMass("gamma", [shape, 1], 0, x));
    expectDistribution(
      repeat(2e4, () => random.gamma(shape)),
      cdf,
    );
  });

  it.each([0, -1, NaN, Infinity])("gives NaN for the gamma shape %d", (shape) => {
    expect(Random.fromSeed(6, 0).gamma(shape)).toBeNaN();
  });
});
