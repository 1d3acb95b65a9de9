import type { Diagnostic } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { didYouMean, listed } from "../errors/wording";
import { isFamily } from "../expand/distributions";
import { FUNCTIONS } from "../expand/functions/table";
import { BUILT_IN_VALUES } from "../expand/names";
import { LIMITS } from "../limits";
import { preludeFunctions } from "../resolve/prelude";
import { findFunction, type Program } from "../resolve/program";
import type { Call, FnStatement, Name, Statement, SyntaxNode } from "../syntax/tree";
import { childrenOf, isDefinition, levelsOf } from "../syntax/walk";
import { sortByReads } from "./cycles";
import { attempt, checkArity } from "./forms";

function nameTables(program: Program): ReadonlyMap<string, unknown>[] {
  return [program.definitions, program.labels, BUILT_IN_VALUES];
}

function isKnown(program: Program, { text }: Name, locals: string[]): boolean {
  if (locals.includes(text) || program.unparsed.has(text)) return true;
  return nameTables(program).some((table) => table.has(text));
}

function undefinedName(program: Program, { text, span }: Name, locals: string[]): Diagnostic {
  const candidates = [...locals, ...nameTables(program).flatMap((table) => [...table.keys()])];
  const isFunction = FUNCTIONS.has(text) || preludeFunctions().has(text);
  const hint = isFunction
    ? `the function is called as \`${text}(…)\``
    : didYouMean(text, candidates);
  return { span, message: `\`${text}\` is not defined`, hint };
}

function parametersOf(program: Program, name: string): string[] | undefined {
  const fn = findFunction(program, name);
  if (!fn) return FUNCTIONS.get(name)?.parameters;
  if (fn.kind === "fn") return fn.parameters.map(({ text }) => text);
  return ["tau", fn.factors.text, ...(fn.regime ? [fn.regime.text] : [])];
}

function checkCall(program: Program, { callee, args, span }: Call, locals: string[]): void {
  const name = callee.text;
  const definition = program.definitions.get(name);
  if (program.unparsed.has(name)) return;
  const parameters = parametersOf(program, name);
  if (parameters) return checkArity(name, parameters, args.length, span);
  if (definition || locals.includes(name)) {
    fail(
      callee.span,
      `\`${name}\` is not a function`,
      "an index goes in `[]`, and a product needs `*`",
    );
  }
  if (isFamily(name)) fail(callee.span, `\`${name}\` is a distribution`, "it can only follow `~`");
  const own = [...program.definitions.keys()].filter((each) => findFunction(program, each));
  const candidates = [...own, ...FUNCTIONS.keys(), ...preludeFunctions().keys()];
  fail(callee.span, `there is no function \`${name}\``, didYouMean(name, candidates));
}

/** The children of a node that are read, and the local names that it gives them. */
function readsBelow(node: SyntaxNode): [SyntaxNode, Name[]][] {
  const plain = (children: SyntaxNode[]): [SyntaxNode, Name[]][] => children.map((c) => [c, []]);
  switch (node.kind) {
    case "labels":
    case "drop":
      return [];
    case "call":
      return plain(node.args);
    case "data":
      return plain(node.type.text === "series" ? node.dims : []);
    case "distribution":
      return plain(childrenOf(node).filter((child) => child !== node.family));
    case "comprehension":
      return [[node.body, [node.variable]], ...plain([node.over])];
    case "fn":
      return [[node.body, node.parameters]];
    case "curve": {
      const { factors, factorDim, regime, regimeDim, clauses } = node;
      const locals = regime ? [factors, regime] : [factors];
      const dims = plain(regimeDim ? [factorDim, regimeDim] : [factorDim]);
      return [...dims, ...clauses.map((clause): [SyntaxNode, Name[]] => [clause, locals])];
    }
    default:
      return plain(childrenOf(node).filter((child) => !("name" in node) || child !== node.name));
  }
}

function checkRecursion(program: Program, errors: Diagnostic[]): void {
  const calledBy = (fn: FnStatement): FnStatement[] =>
    levelsOf(fn.body)
      .flat()
      .map((node) => (node.kind === "call" ? program.definitions.get(node.callee.text) : undefined))
      .filter((callee) => callee?.kind === "fn");
  const functions = program.statements.filter((statement) => statement.kind === "fn");
  for (const cycle of sortByReads(functions, calledBy).cycles) {
    const names = cycle.map(({ name }) => name.text);
    const message = `a function cannot call itself: ${listed(names, " → ")}`;
    errors.push({
      span: cycle[0].name.span,
      message,
      hint: "a loop is written `[… for i in 1..n]`",
    });
    for (const fn of cycle) program.faulty.add(fn);
  }
}

/** Every name is defined, every call fits its function, and no function calls itself. */
export function checkNames(program: Program, errors: Diagnostic[]): void {
  const reported = new Set<string>();
  const visit = (statement: Statement, node: SyntaxNode, locals: string[]): void => {
    if (errors.length > LIMITS.errors) return void program.faulty.add(statement);
    if (node.kind === "call")
      attempt(program, statement, errors, () => checkCall(program, node, locals));
    if (node.kind === "name" && !isKnown(program, node, locals)) {
      // A missing definition is one mistake, however often it is read.
      if (!reported.has(node.text)) errors.push(undefinedName(program, node, locals));
      reported.add(node.text);
      program.faulty.add(statement);
    }
    for (const [child, names] of readsBelow(node)) {
      visit(
        statement,
        child,
        names.length ? [...locals, ...names.map(({ text }) => text)] : locals,
      );
    }
  };
  for (const statement of program.statements) {
    visit(statement, statement, []);
    const setting = isDefinition(statement) && program.settings.get(statement.name.text);
    if (setting) visit(statement, setting, []);
  }
  checkRecursion(program, errors);
}
