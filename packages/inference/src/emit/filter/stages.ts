import { REFERENCE } from "../../analyse/stand-in";
import { type Graph, type Node, type Scalar, TABLE } from "../../graph/node";
import { rewriter, topological } from "../../graph/traverse";
import type { Store } from "../../kernel/kernel";
import type { NewKernel } from "../program";
import { Cursor } from "./program";

const [DATE, LABELLING] = [1, 2];
const [CANDIDATE, PARENT] = [4 | DATE, 8 | DATE];
const CHILD = LABELLING | CANDIDATE | PARENT;

/** What each array that a step reads varies with. The params vary with none of these. */
const VARIES_WITH: Record<string, number> = {
  [TABLE]: DATE,
  [REFERENCE]: DATE,
  lookAhead: DATE,
  scatter: DATE,
  labellings: LABELLING,
  candidates: CANDIDATE,
  parents: PARENT,
  noise: CHILD,
};

/** A node is computed in the first stage that varies with all that it varies with. */
const STAGES = Object.entries({
  Call: 0,
  Labelling: LABELLING,
  Date: DATE,
  DateLabelling: DATE | LABELLING,
  Candidate: CANDIDATE,
  Pair: CANDIDATE | LABELLING,
  Parent: PARENT,
  ParentLabelling: PARENT | LABELLING,
  ParentCandidate: PARENT | CANDIDATE,
  Child: CHILD,
});

/** Any other array of a step has one row. */
const CURSOR_OF = {
  [TABLE]: Cursor.date,
  [REFERENCE]: Cursor.date,
  lookAhead: Cursor.date,
  scatter: Cursor.date,
  labellings: Cursor.labelling,
  byLabelling: Cursor.labelling,
  byDateLabelling: Cursor.labelling,
  byParentLabelling: Cursor.labelling,
  candidates: Cursor.candidate,
  byCandidate: Cursor.candidate,
  byPair: Cursor.pair,
  parents: Cursor.parent,
  children: Cursor.child,
};

/** A kernel that makes its stores once, at the rows of the cursors. */
export function emitAtCursors(newKernel: NewKernel, name: string, stores: Store[]): void {
  newKernel(name).loop({ rows: { from: 0, to: 1 }, stores, cursors: CURSOR_OF });
}

/** Gives the place in `STAGES` of any node under `roots`. */
function stagesUnder(roots: Scalar[]): (node: Node) => number {
  const varies = new Map<Scalar, number>();
  for (const node of topological(roots)) {
    const own = node.op === "series" ? VARIES_WITH[node.symbol] : 0;
    varies.set(
      node,
      node.args.reduce<number>((bits, arg) => bits | (varies.get(arg) ?? 0), own),
    );
  }
  return (node) => STAGES.findIndex(([, bits]) => (varies.get(node)! & ~bits) === 0);
}

/**
 * Cuts the work of a child's row into a kernel for each stage, so that nothing is computed more often
 * than it changes: loadings once for each candidate, a covariance's factor once for each labelling.
 */
export function emitStages(graph: Graph, row: Scalar[], newKernel: NewKernel): void {
  const stageOf = stagesUnder(row);
  const results = STAGES.map((): Scalar[] => []);
  results[STAGES.length - 1] = row;
  for (let stage = STAGES.length - 1; stage >= 0; stage--) {
    const loadEarlier = rewriter((node) => {
      const home = stageOf(node);
      if (home === stage || node.op === "series") return undefined;
      return graph.series(`by${STAGES[home][0]}`, results[home].push(node) - 1);
    });
    const [name] = STAGES[stage];
    const array = results[stage] === row ? "children" : `by${name}`;
    const stores = results[stage].map((value, column) => ({
      target: graph.series(array, column),
      value: loadEarlier(value),
    }));
    emitAtCursors(newKernel, `on${name}`, stores);
  }
}
