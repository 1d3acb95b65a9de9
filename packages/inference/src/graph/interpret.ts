import { OPERATIONS, type Routine, runRoutine } from "./library";
import { isDated, isNode, type Node, type Operation, type Scalar } from "./node";
import { topological } from "./traverse";

/** Gives the value of a node that has no arguments. */
export type Leaves = (leaf: Node) => number;

/**
 * Evaluates `roots` without generating code: for set-up, simulation, and testing the kernels.
 * What does not vary with the date is computed again only when something that it reads has changed.
 */
export function interpreter(roots: readonly Scalar[]): (leaves: Leaves) => number[] {
  const all = topological(roots);
  const inputs = all.filter((node) => !isDated(node) && node.args.length === 0);
  const undated = all.filter((node) => !isDated(node) && node.args.length > 0);
  const nodes = [...inputs, ...undated, ...all.filter(isDated)];
  const values = nodes.map(() => NaN);
  const places = new Map(nodes.map((node, place) => [node, place]));
  const placeOf = (scalar: Scalar): number =>
    isNode(scalar) ? places.get(scalar)! : values.push(scalar) - 1;
  const argumentPlaces = nodes.map((node) => node.args.map(placeOf));
  // Every operation is handed three values, as reading past the end of an array is slow.
  const [first, second, third] = [0, 1, 2].map((i) => argumentPlaces.map((args) => args[i] ?? 0));
  const operations = nodes.map(({ op }) => OPERATIONS[op as Operation]);
  const rootPlaces = roots.map(placeOf);
  const results: Float64Array[] = [];
  let isStale = true;

  return (leaves) => {
    for (let place = 0; place < inputs.length; place++) {
      const value = leaves(nodes[place]);
      isStale ||= !Object.is(value, values[place]);
      values[place] = value;
    }
    for (
      let place = inputs.length + (isStale ? 0 : undated.length);
      place < nodes.length;
      place++
    ) {
      const node = nodes[place];
      const args = argumentPlaces[place];
      if (node.op === "call") {
        const input = args.map((arg) => values[arg]);
        results[place] = runRoutine(node.symbol as Routine, node.index, input);
      } else if (node.op === "pick") values[place] = results[args[0]][node.index];
      else if (args.length === 0) values[place] = leaves(node);
      else {
        const operation = operations[place];
        values[place] = operation(
          values[first[place]],
          values[second[place]],
          values[third[place]],
        );
      }
    }
    isStale = false;
    return rootPlaces.map((place) => values[place]);
  };
}
