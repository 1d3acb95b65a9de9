import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../../src/collections";
import { add, apply, exp, multiply, subtract, sum } from "../../src/graph/algebra";
import { OPERATIONS } from "../../src/graph/library";
import { Graph } from "../../src/graph/node";
import { instantiate } from "../../src/kernel/instantiate";
import { Kernel } from "../../src/kernel/kernel";
import { printKernels } from "../../src/kernel/print";
import { schedule } from "../../src/kernel/schedule";

const machineOf = (run, rows) =>
  instantiate(printKernels({ run }, { cells: {}, series: {} }), new Float64Array(0), rows);

const EDGES = [0, 1, -1, 0.02, 5e-324, 1e-310, 709.7, 709.8, -708.5, -745, -746, 1e308, 8.3, 9];
const VALUES = [
  ...[...EDGES, Infinity, -Infinity, NaN],
  ...fc.sample(fc.double(), { seed: 1, numRuns: 1000 }),
  ...range(4001).flatMap((i) => [(i - 2000) / 2.77, (i - 2000) / 997]),
];

it.each([
  ["exp", 2],
  ["log", 2],
  ["logistic", 3],
  ["softplus", 3],
  ["exprel", 100],
  ["logNormalCdf", 8],
  ["logGamma", 0],
])("computes %s as the library does, to %i units in the last place", (name, units) => {
  const graph = new Graph();
  const run = new Kernel(graph);
  const values = VALUES.filter((x) => name !== "exprel" || x !== Infinity);
  const stores = [{ target: graph.series("y", 0), value: apply(name, graph.series("x", 0)) }];
  run.loop({ rows: { from: 0, to: values.length }, stores });
  const { arrays, kernels } = machineOf(run, values.length);
  arrays.x.set(values);
  kernels.run();
  const wrong = values.filter((x, i) => {
    const [got, expected] = [arrays.y[i], OPERATIONS[name](x)];
    // The library takes the log of a probability that has been rounded near 1.
    const least = name === "logNormalCdf" ? Number.EPSILON : Number.MIN_VALUE;
    const unit = Math.max(Number.EPSILON * Math.abs(expected), least);
    if (!Number.isFinite(expected)) return !Object.is(got, expected);
    return !(Math.abs(got - expected) <= units * unit);
  });
  expect(wrong).toEqual([]);
});

it.each([0, 1, 2, 7, 8])(
  "keeps a recurrence over %i dates whose other work goes in pairs",
  (dates) => {
    const graph = new Graph();
    const [x, y] = [graph.series("x", 0), graph.series("y", 0)];
    const waves = (value) => sum(range(12).map((k) => exp(multiply(-(k + 2) / 50, value))));
    const next = add(multiply(0.5, graph.series("y", 0, 1)), waves(x));
    const run = new Kernel(graph);
    const rows = { from: 1, to: dates + 1 };
    const loop = run.loop({ rows, stores: [{ target: y, value: next }] });
    run.write("totals", [run.sumWithin(loop, waves(subtract(next, x))), run.sum(rows, y)]);
    expect(schedule(run).filter(({ paired }) => paired)).toHaveLength(3);

    const { arrays, kernels } = machineOf(run, rows.to);
    arrays.x.set(range(rows.to).map(Math.sin));
    kernels.run();
    const path = [0];
    for (let t = 1; t <= dates; t++) path.push(path[t - 1] / 2 + waves(Math.sin(t)));
    expect([...arrays.y]).toEqual(path.map((value) => expect.closeTo(value, 12)));
    const totals = [path.slice(1).map((value, t) => waves(value - Math.sin(t + 1))), path].map(sum);
    expect([...arrays.totals]).toEqual(totals.map((total) => expect.closeTo(total, 11)));
  },
);

it.each(["and", "or", "not", "gate", "select"])("takes a blank in %s as false", (name) => {
  const graph = new Graph();
  const cases = [0, 1, NaN].flatMap((a) => [0, 1, NaN].map((b) => [a, b, 7]));
  const args = range(OPERATIONS[name].length).map((i) => graph.series("x", i));
  const run = new Kernel(graph);
  const stores = [{ target: graph.series("y", 0), value: apply(name, ...args) }];
  run.loop({ rows: { from: 0, to: cases.length }, stores });
  const { arrays, kernels } = machineOf(run, cases.length);
  arrays.x.set(cases.flatMap((values) => values.slice(0, args.length)));
  kernels.run();
  expect([...arrays.y]).toEqual(cases.map((values) => OPERATIONS[name](...values)));
});

it("refuses a kernel that would leave its arrays", () => {
  const graph = new Graph();
  const copying = (lag) => {
    const run = new Kernel(graph);
    const stores = [{ target: graph.series("y", 0), value: graph.series("x", 0, lag) }];
    run.loop({ rows: { from: 0, to: 4 }, stores });
    return run;
  };
  expect(() => machineOf(copying(1), 4)).toThrow("before the start of x");
  expect(() => machineOf(copying(-1), 4)).toThrow("past the end of x");
});
