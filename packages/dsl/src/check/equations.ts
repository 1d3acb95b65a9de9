import type { Diagnostic, Span } from "../errors/diagnostic";
import { count, listed } from "../errors/wording";
import type { Expansion } from "../expand/expand";
import type { PlacedLaw } from "../expand/laws";
import type { LatentStatement, Statement } from "../syntax/tree";
import { sortByReads } from "./cycles";
import { leavesOf, READS, type Trace } from "./trace";

/** Everything that a law reads, apart from its value. */
export function inputsOf({ args, truncation = [] }: PlacedLaw<Trace>): Trace[] {
  return [...args.flat(), ...truncation.flatMap(({ lower, upper }) => [lower, upper])];
}

/** The longest lag of a state or regime in each state's equation; it decides what `start` covers. */
export function checkOrders(
  { laws }: Expansion<Trace>,
  errors: Diagnostic[],
  warnings: Diagnostic[],
): Map<string, number> {
  const orders = new Map<LatentStatement, number>();
  const laggedStarts = new Set<Span>();
  for (const law of laws) {
    const { owner, node } = law;
    if (owner.kind !== "state") continue;
    const lag = inputsOf(law).reduce((longest, input) => Math.max(longest, input.lag), 0);
    if (node === owner.distribution) orders.set(owner, Math.max(orders.get(owner) ?? 0, lag));
    else if (lag > 0) laggedStarts.add(node.span);
  }
  for (const span of laggedStarts) {
    errors.push({ span, message: "a `start` cannot read the past of a state or a regime" });
  }
  for (const [{ name, start }, order] of orders) {
    if (order > 0 && !start) {
      errors.push({
        span: name.span,
        message: `\`${name.text}\` looks back ${count(order, "date")}, so it needs a \`start\``,
        hint: "add `start normal(mean, sd)` or `start stationary`",
      });
    } else if (order === 0 && start) {
      const message = `\`${name.text}\` reads no past state or regime, so its \`start\` has no effect`;
      warnings.push({ span: start.span, message });
    }
  }
  return new Map([...orders].map(([{ name }, order]) => [name.text, order]));
}

/** The names of the states' cells, regimes and columns that some scalars read without a lag. */
export function sameDateNames({ draft, context }: Expansion<Trace>): (roots: Trace[]) => string[] {
  const regimes = context.program.statements.filter(
    (s) => s.kind === "regime",
  ) as LatentStatement[];
  const names = {
    param: draft.paramCells,
    state: draft.stateCells,
    regime: regimes.map(({ name }) => name.text),
    data: draft.columns.map(({ name }) => name),
  };
  return (roots) => leavesOf(roots, READS.sameDate).map(({ kind, index }) => names[kind][index]);
}

/** Within a date, the cells of states, regimes and observed data must have an order. */
export function checkSameDateCycles(expansion: Expansion<Trace>, errors: Diagnostic[]): void {
  const { draft, laws } = expansion;
  const namesIn = sameDateNames(expansion);
  // The graph runs through the traces themselves, so that shared ones are walked only once.
  type Node = string | Trace;
  const equations = new Map<string, { span: Span; inputs: Node[] }>();
  const define = (name: string, span: Span, inputs: Node[]): void => {
    const known = equations.get(name);
    equations.set(name, { span, inputs: known ? [...known.inputs, ...inputs] : inputs });
  };
  const current = (inputs: Trace[]): Trace[] =>
    inputs.filter(({ reads }) => reads & READS.sameDate);

  for (const law of laws) {
    const owner: Statement = law.owner;
    const inputs = current(inputsOf(law));
    if (inputs.length === 0) continue;
    const names = namesIn(law.value);
    // A spread of two columns, given one of them, is an equation for the other.
    const given = new Set(names.length > law.value.length ? namesIn(inputs) : []);
    const free = names.filter((name) => !given.has(name));
    for (const name of free.length > 0 ? free : names) define(name, owner.span, inputs);
  }
  for (const { name, span, transition } of draft.regimes)
    define(name, span, current(transition.flat()));
  for (const { value, span, stateCell } of draft.exactObservations) {
    const names = namesIn([value]);
    if (names.length === 1) define(names[0], span, [draft.stateCells[stateCell]]);
  }

  const { cycles } = sortByReads<Node>(equations.keys(), (node) => {
    if (typeof node === "string") return equations.get(node)?.inputs ?? [];
    return node.leaf ? namesIn([node]) : current(node.inputs);
  });
  const reported = new Set<Span>();
  for (const cycle of cycles) {
    const names = cycle.slice(0, -1).filter((node) => typeof node === "string");
    const spans = names.map((name) => equations.get(name)!.span);
    if (spans.some((span) => reported.has(span))) continue;
    for (const span of spans) reported.add(span);
    const other = spans.find((span) => span !== spans[0]);
    errors.push({
      span: spans[0],
      message: `a cycle within one date: ${listed([...names, names[0]], " → ")}`,
      hint: "one of them must be read at `t-1`",
      related: other && { span: other, message: "the cycle runs through this" },
    });
  }
}
