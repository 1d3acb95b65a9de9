import { Fault, Skipped } from "../errors/fault";
import { preludeFunctions } from "../resolve/prelude";
import { findFunction } from "../resolve/program";
import type { Call, FnStatement } from "../syntax/tree";
import type { Context, Scope } from "./context";
import { callCurve } from "./curves/calls";
import { Arguments } from "./functions/arguments";
import { FUNCTIONS } from "./functions/table";
import { symbolOf } from "./symbols";
import { orientedAs, type Tensor } from "./tensor";

function inline<S>(context: Context<S>, fn: FnStatement, call: Call, scope: Scope<S>): Tensor<S> {
  const locals = new Map(
    call.args.map((argument, i) => [
      fn.parameters[i].text,
      symbolOf(context, argument, scope) ?? context.evaluate(argument, scope),
    ]),
  );
  const name = fn.name.text;
  const inPrelude = preludeFunctions().get(name) === fn;
  try {
    return context.evaluate(fn.body, { ...scope, locals, inPrelude });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { span } = call;
    throw new Fault(
      ...error.diagnostics.map((diagnostic) =>
        inPrelude
          ? { ...diagnostic, span, message: `in \`${name}\`: ${diagnostic.message}` }
          : { ...diagnostic, related: { span, message: `in this call of \`${name}\`` } },
      ),
    );
  }
}

export function evaluateCall<S>(context: Context<S>, call: Call, scope: Scope<S>): Tensor<S> {
  const { program } = context;
  const name = call.callee.text;
  const fn = scope.inPrelude ? preludeFunctions().get(name) : findFunction(program, name);
  if (fn && program.faulty.has(fn)) throw new Skipped();
  if (fn?.kind === "fn") return inline(context, fn, call, scope);
  if (fn) return callCurve(new Arguments(context, call, scope), fn);
  const builtIn = FUNCTIONS.get(name);
  if (!builtIn || program.unparsed.has(name)) throw new Skipped();
  const args = new Arguments(context, call, scope);
  const result = builtIn.expand(args);
  return orientedAs(args.evaluated, result, call.span);
}
