import type { Span } from "../errors/diagnostic";
import { fail, Skipped } from "../errors/fault";
import { panelDimName } from "../resolve/program";
import type { Name } from "../syntax/tree";
import type { Context, Scope } from "./context";
import type { Dim } from "./dims";
import { datedDefinition, readDated } from "./indexing";
import { symbolOf } from "./symbols";
import { scalar, tabulate, type Tensor } from "./tensor";

/** The maturities of a panel's dim, in years. */
export function yearsOf<S>({ scalars, trial }: Context<S>, dim: Dim, span: Span): Tensor<S> {
  const years = dim.years ?? fail(span, "this is not the dim of a yield panel");
  return tabulate([dim], span, (i) =>
    dim.provisional ? trial!.panelConstant() : scalars.constant(years[i]),
  );
}

function tau<S>(context: Context<S>, span: Span): Tensor<S> {
  const { statements, faulty } = context.program;
  const data = statements.filter((statement) => statement.kind === "data");
  const panel = data.find(panelDimName);
  if (panel) return yearsOf(context, context.dimOf(panel, span), span);
  if (data.some((each) => faulty.has(each)) || statements.some((s) => s.kind === "invalid")) {
    throw new Skipped();
  }
  return fail(span, "`tau` needs a yield panel", "add `data y[t, maturity]: yields`");
}

/** The names that every model has, unless it defines them itself. */
export const BUILT_IN_VALUES = new Map<string, <S>(context: Context<S>, span: Span) => Tensor<S>>([
  ["inf", ({ scalars }) => scalar(scalars.constant(Infinity))],
  ["pi", ({ scalars }) => scalar(scalars.constant(Math.PI))],
  ["dt", ({ scalars }) => scalar(scalars.dt())],
  ["tau", tau],
  [
    "t",
    (_, span) =>
      fail(span, "`t` is not a number", 'it is an index, `x[t]`, or is compared with `date("…")`'),
  ],
]);

const MISUSES = {
  dim: ["a dim", "`size(…)` is its size"],
  label: ["a label", "use it as an index, or compare a regime with it"],
  date: ["a date", "compare `t` with it"],
};

export function evaluateName<S>(context: Context<S>, node: Name, scope: Scope<S>): Tensor<S> {
  const { text, span } = node;
  const local = scope.locals.get(text);
  if (local && !("kind" in local)) return local;
  const definition = context.program.definitions.get(text);
  if (!local && !definition) {
    if (context.program.unparsed.has(text)) throw new Skipped();
    const builtIn = BUILT_IN_VALUES.get(text);
    if (builtIn) return builtIn(context, span);
  }
  const symbol = symbolOf(context, node, scope);
  if (symbol?.kind === "maturity") return scalar(context.scalars.constant(symbol.years));
  if (symbol) {
    const [what, hint] = MISUSES[symbol.kind];
    fail(span, `\`${text}\` is ${what}, not a number`, hint);
  }
  const dated = datedDefinition(context, node, scope);
  return dated
    ? readDated(context, dated, undefined, node, scope)
    : context.read(definition!, 0, span);
}
