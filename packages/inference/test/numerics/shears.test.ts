import { expect, it } from "vitest";
import { range } from "../../src/collections";
import { Chart } from "../../src/numerics/chart";
import { dot } from "../../src/numerics/dense";
import { estimateMetric } from "../../src/numerics/metric";
import { chooseShears } from "../../src/numerics/shears";
import { Random } from "../../src/random/random";

const SIZE = 4;

/** Normal, but that the third coordinate lies within 0.05 of `curve` times the first two's product. */
function shearsOfRidge(curve) {
  const random = Random.fromSeed(1, "ridge");
  const draws = range(400).map(() => range(SIZE).map(() => random.normal()));
  const points = draws.map(([a, b, e, d]) => Float64Array.of(a, b, curve * a * b + 0.05 * e, d));
  const gradients = draws.map(([a, b, e, d]) =>
    Float64Array.of(20 * curve * b * e - a, 20 * curve * a * e - b, -20 * e, -d),
  );
  const identity = Float64Array.from(range(SIZE * SIZE), (at) => Number(at % (SIZE + 1) === 0));
  return chooseShears(points, gradients, estimateMetric(points, gradients, identity));
}

it("straightens a ridge along which a product is pinned", () => {
  const { shears, root } = shearsOfRidge(2);
  expect(shears[0].places).toEqual([1, 0]);
  expect(root[2 * (SIZE + 1)]).toBeLessThan(0.1);
});

it("leaves a normal alone", () => {
  expect(shearsOfRidge(0).shears).toEqual([]);
});

it("undoes a straightening, and carries a density's slopes into it", () => {
  const chart = new Chart({
    bends: [{ place: 0, knee: 0.2, centre: 0.5 }],
    shears: [
      { places: [0, 0], centres: [0.5, 0.5], direction: [0, 0.7, -0.3] },
      { places: [2, 1], centres: [1, -1], direction: [0.4, 0, 0] },
    ],
  });
  const plain = Float64Array.of(0.9, -0.4, 1.7);
  const straight = plain.slice();
  chart.straighten(straight);
  const logDensity = (point) => chart.restore(point) - dot(point, point) / 2;
  const slopes = range(3).map((i) => {
    const [up, down] = [1e-6, -1e-6].map((h) => logDensity(straight.with(i, straight[i] + h)));
    return (up - down) / 2e-6;
  });
  chart.restore(straight);
  expect([...straight]).toEqual([...plain].map((x) => expect.closeTo(x, 12)));
  const gradient = plain.map((x) => -x);
  chart.pullBack(gradient);
  expect([...gradient]).toEqual(slopes.map((x) => expect.closeTo(x, 7)));
});
