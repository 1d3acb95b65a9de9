import { expect, test } from "vitest";
import { Graph } from "../../src/graph/node";

test("a graph shares equal nodes, and keeps apart those whose hashes are the same", () => {
  const graph = new Graph();
  const x = graph.cell("a", 0);
  const build = () => [
    graph.cell("b", 0),
    graph.node("exp", [x]),
    graph.node("log", [x]),
    ...[x, 0, NaN, Infinity].map((arg) => graph.node("max", [x, arg])),
  ];
  const nodes = build();
  expect(new Set([x, ...nodes]).size).toBe(8);
  build().forEach((node, i) => expect(node).toBe(nodes[i]));
  expect(graph.node("max", [x, -0])).toBe(graph.node("max", [x, 0]));
});
