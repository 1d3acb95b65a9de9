import type { Diagnostic } from "../errors/diagnostic";
import { didYouMean, listed } from "../errors/wording";
import { parseExpression } from "../syntax/parse";
import type { CurveStatement, Definition, DimStatement, Expression } from "../syntax/tree";
import type { FnStatement, Name, Statement } from "../syntax/tree";
import { isDefinition } from "../syntax/walk";
import { preludeFunctions } from "./prelude";

/** A model's statements, with what each name stands for. */
export interface Program {
  statements: Statement[];
  /** A yield panel is here twice: under its own name and under that of its dim. */
  definitions: Map<string, Definition>;
  /** The dims that list each label. */
  labels: Map<string, DimStatement[]>;
  /** What `--set` gives to a const or a param. */
  settings: Map<string, Expression>;
  /** Statements whose errors are already reported; what reads them is skipped in silence. */
  faulty: Set<Statement>;
  /** Names that statements which did not parse may have been meant to define. */
  unparsed: Set<string>;
}

/** The name of the dim that `data y[t, maturity]: yields` defines. */
export function panelDimName(statement: Statement): Name | undefined {
  if (statement.kind !== "data" || statement.type.text !== "yields") return undefined;
  return statement.dims[1]?.kind === "name" ? statement.dims[1] : undefined;
}

/** The model's own function or curve of that name, or else the prelude's. */
export function findFunction(
  program: Program,
  name: string,
): FnStatement | CurveStatement | undefined {
  const own = program.definitions.get(name);
  return own?.kind === "fn" || own?.kind === "curve" ? own : preludeFunctions().get(name);
}

function addDefinitions(program: Program, errors: Diagnostic[]): void {
  const firstNames = new Map<string, Name>();
  for (const statement of program.statements.filter(isDefinition)) {
    for (const name of [statement.name, panelDimName(statement) ?? []].flat()) {
      const { text, span } = name;
      const first = firstNames.get(text);
      if (text === "t") {
        errors.push({ span, message: "`t` is the date, and cannot be defined" });
        program.faulty.add(statement);
      } else if (first) {
        const related = { span: first.span, message: "it is first defined here" };
        const hint = name === statement.name ? undefined : "a yield panel defines its own dim";
        errors.push({ span, message: `\`${text}\` is defined twice`, hint, related });
        program.faulty.add(statement).add(program.definitions.get(text)!);
      } else {
        firstNames.set(text, name);
        program.definitions.set(text, statement);
      }
    }
  }
}

function addSettings(program: Program, set: Record<string, string>, errors: Diagnostic[]): void {
  const settable = [...program.definitions]
    .filter(([, { kind }]) => kind === "const" || kind === "param")
    .map(([name]) => name);
  for (const [written, text] of Object.entries(set)) {
    const name = written.normalize("NFC");
    const definition = program.definitions.get(name);
    if (settable.includes(name)) {
      const value = parseExpression({ name: `--set ${name}`, text }, errors);
      if (value) program.settings.set(name, value);
      else program.faulty.add(definition!);
    } else if (!program.unparsed.has(name)) {
      const source = { name: "--set", text: `${name}=${text}` };
      errors.push({
        span: { source, start: 0, end: name.length },
        message: definition
          ? `only a const or a param can be set, and \`${name}\` is defined by \`${definition.kind}\``
          : `the model has no const or param called \`${name}\``,
        hint: didYouMean(name, settable) ?? `it has ${listed(settable) || "none"}`,
      });
    }
  }
}

export function buildProgram(
  statements: Statement[],
  set: Record<string, string>,
  errors: Diagnostic[],
): Program {
  const program: Program = {
    statements,
    definitions: new Map(),
    labels: new Map(),
    settings: new Map(),
    faulty: new Set(),
    unparsed: new Set(statements.flatMap((s) => (s.kind === "invalid" ? s.mayDefine : []))),
  };
  addDefinitions(program, errors);
  for (const statement of statements) {
    if (statement.kind !== "dim" || statement.value.kind !== "labels") continue;
    for (const { text } of statement.value.labels) {
      if (!program.labels.has(text)) program.labels.set(text, []);
      program.labels.get(text)!.push(statement);
    }
  }
  addSettings(program, set, errors);
  return program;
}
