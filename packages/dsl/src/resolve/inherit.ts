import type { Diagnostic, Source } from "../errors/diagnostic";
import { didYouMean } from "../errors/wording";
import { LIMITS } from "../limits";
import { parse } from "../syntax/parse";
import type { Definition, File, Name, Statement, Text } from "../syntax/tree";
import { isDefinition, levelsOf } from "../syntax/walk";
import { dataBehind, observedName } from "./observed";

/** Finds the model that `extends "name"` means. One file must always get the same `name`. */
export type Resolver = (name: string, from: Source) => Source | undefined;

/** A model with what it extends folded in. */
export interface Inherited {
  statements: Statement[];
  /** The model's own file, then the one that it extends, and so on. */
  files: File[];
  errors: Diagnostic[];
  /** False where a file could not be read, so that any name might be defined there. */
  complete: boolean;
}

/** A statement replaces the inherited ones that have its key. */
function keyOf(statement: Statement, definitions: Map<string, Definition>): string | undefined {
  if (statement.kind === "model") return "the title";
  if (isDefinition(statement)) return statement.name.text;
  const observed = observedName(statement);
  return observed && `observe ${dataBehind(observed, definitions)}`;
}

function withoutDropped(inherited: Statement[], names: Name[], errors: Diagnostic[]): Statement[] {
  const defined = new Set(
    inherited.flatMap((statement) => {
      if (statement.kind === "invalid") return statement.mayDefine;
      return isDefinition(statement) ? [statement.name.text] : [];
    }),
  );
  for (const { text, span } of names.filter((name) => !defined.has(name.text))) {
    if (errors.length > LIMITS.errors) break;
    const message = `there is no inherited \`${text}\` to drop`;
    errors.push({ span, message, hint: didYouMean(text, defined) });
  }
  const dropped = new Set<string | undefined>(names.map((name) => name.text));
  return inherited.filter((statement) => {
    if (isDefinition(statement)) return !dropped.has(statement.name.text);
    if (statement.kind !== "require") return !dropped.has(observedName(statement));
    const nodes = levelsOf(statement).flat();
    return !nodes.some((node) => node.kind === "name" && dropped.has(node.text));
  });
}

/** Replacements stand where the replaced statement stood; the other statements follow. */
function merge(inherited: Statement[], own: Statement[], errors: Diagnostic[]): Statement[] {
  const drops = own.flatMap((statement) => (statement.kind === "drop" ? statement.names : []));
  const definitions = new Map(
    [...inherited, ...own].filter(isDefinition).map((each) => [each.name.text, each]),
  );
  const replacements = new Map<string | undefined, Statement[]>();
  for (const statement of own) {
    const key = keyOf(statement, definitions);
    if (key === undefined) continue;
    if (!replacements.has(key)) replacements.set(key, []);
    replacements.get(key)!.push(statement);
  }
  const kept = withoutDropped(inherited, drops, errors);
  const replaced = kept.flatMap(
    (statement) => replacements.get(keyOf(statement, definitions)) ?? [statement],
  );
  return [...new Set([...replaced, ...own])];
}

function isFailedExtends(statement: Statement): boolean {
  if (statement.kind !== "invalid") return false;
  const { keyword, mayDefine } = statement;
  return keyword === "extends" || mayDefine.some((word) => didYouMean(word, ["extends"]));
}

function parentOf(path: Text, files: File[], resolve?: Resolver): Source | Diagnostic {
  const { span } = path;
  const parent = resolve?.(path.value, span.source);
  if (!parent) {
    const hint = "give a library model's name, or a path from this file";
    return { span, message: `cannot find the model "${path.value}"`, hint };
  }
  const names = files.map((file) => file.span.source.name);
  if (names.includes(parent.name)) {
    const cycle = [...names.slice(names.indexOf(parent.name)), parent.name];
    return { span, message: `a model cannot extend itself: ${cycle.join(" → ")}` };
  }
  if (files.length < LIMITS.files) return parent;
  return { span, message: `a chain of \`extends\` may hold at most ${LIMITS.files} files` };
}

/** Reads a model and all that it extends, and applies replacements and `drop`s. */
export function inherit(source: Source, resolve?: Resolver): Inherited {
  const files: File[] = [];
  const errors: Diagnostic[] = [];
  let complete = true;
  for (let next: Source | undefined = source; next;) {
    const { file, diagnostics } = parse(next);
    files.push(file);
    errors.push(...diagnostics);
    if (file.statements.length === 0 && diagnostics.length > 0) complete = false;
    if (file.statements.some(isFailedExtends)) complete = false;
    const [first, second] = file.statements.filter((statement) => statement.kind === "extends");
    if (second) errors.push({ span: second.span, message: "a model can extend only one other" });
    const parent: Source | Diagnostic | undefined = first && parentOf(first.path, files, resolve);
    next = undefined;
    if (parent && "text" in parent) next = parent;
    else if (parent) errors.push(parent);
    if (second || (first && !next)) complete = false;
  }
  const statements = complete
    ? files.reduceRight<Statement[]>((merged, file) => merge(merged, file.statements, errors), [])
    : [];
  return { statements, files, errors, complete };
}
