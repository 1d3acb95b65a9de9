import type { Diagnostic } from "../errors/diagnostic";
import { listed } from "../errors/wording";
import type { Expansion } from "../expand/expand";
import type { Param } from "../expand/expanded";
import { sortByReads } from "./cycles";
import { inputsOf } from "./equations";
import { leavesOf, READS, type Trace } from "./trace";

/** Finds the params that some scalars read. */
function paramFinder({ draft }: Expansion<Trace>): (roots: Trace[]) => Set<Param<Trace>> {
  const owners = new Map<number, Param<Trace>>();
  for (const param of draft.params) {
    for (const { leaf } of param.cells) if (leaf) owners.set(leaf.index, param);
  }
  return (roots) =>
    new Set(leavesOf(roots, READS.param).flatMap(({ index }) => owners.get(index) ?? []));
}

/** The params' names, each after those that its prior reads. */
export function sortParams(expansion: Expansion<Trace>, errors: Diagnostic[]): string[] {
  const paramsIn = paramFinder(expansion);
  const placed = new Map(expansion.laws.map((each) => [each.law, each]));
  const { sorted, cycles } = sortByReads(expansion.draft.params, ({ laws }) =>
    paramsIn(laws.flatMap((law) => inputsOf(placed.get(law)!))),
  );
  for (const cycle of cycles) {
    const names = cycle.map(({ name }) => name);
    errors.push({
      span: cycle[0].span,
      message: `the prior of \`${names[0]}\` depends on itself: ${listed(names, " → ")}`,
      related:
        cycle.length > 2
          ? { span: cycle[1].span, message: "the cycle runs through this" }
          : undefined,
    });
  }
  return sorted.map(({ name }) => name);
}

export function warnOfUnreadParams(expansion: Expansion<Trace>): Diagnostic[] {
  const { draft, laws, context } = expansion;
  const read = paramFinder(expansion)([
    ...laws.flatMap(inputsOf),
    ...draft.regimes.flatMap(({ transition, start }) => [
      ...transition.flat(),
      ...(start === "stationary" ? [] : start),
    ]),
    ...draft.requirements.map(({ condition }) => condition),
    ...draft.outputs.flatMap(({ cells }) => cells),
  ]);
  return draft.params
    .filter((param) => !read.has(param) && param.cells.some(({ leaf }) => leaf))
    .map(({ name }) => ({
      span: context.program.definitions.get(name)!.name.span,
      message: `nothing reads the param \`${name}\`, so its posterior is its prior`,
      hint: "use it, or remove it",
    }));
}
