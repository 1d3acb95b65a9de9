import { OPERATIONS, type Routine, runRoutine } from "./library";
import { isNode, type Node, type Operation, type Scalar } from "./node";
import { topological } from "./traverse";

/** Gives the value of a node that has no arguments. */
export type Leaves = (leaf: Node) => number;

/** Evaluates `roots` without generating code: for set-up, simulation, and testing the kernels. */
export function interpreter(roots: readonly Scalar[]): (leaves: Leaves) => number[] {
  const nodes = topological(roots);
  const values = nodes.map(() => NaN);
  const places = new Map(nodes.map((node, place) => [node, place]));
  const placeOf = (scalar: Scalar): number =>
    isNode(scalar) ? places.get(scalar)! : values.push(scalar) - 1;
  const argumentPlaces = nodes.map((node) => node.args.map(placeOf));
  const rootPlaces = roots.map(placeOf);
  const results: Float64Array[] = [];

  return (leaves) => {
    for (let place = 0; place < nodes.length; place++) {
      const node = nodes[place];
      const args = argumentPlaces[place];
      if (node.op === "call") {
        const input = args.map((arg) => values[arg]);
        results[place] = runRoutine(node.symbol as Routine, node.index, input);
      } else if (node.op === "pick") values[place] = results[args[0]][node.index];
      else if (args.length === 0) values[place] = leaves(node);
      else {
        const operation = OPERATIONS[node.op as Operation];
        values[place] = operation(values[args[0]], values[args[1] ?? 0], values[args[2] ?? 0]);
      }
    }
    return rootPlaces.map((place) => values[place]);
  };
}
