import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { parse, type Syntax, vocabulary } from "@tenor/dsl";
import { LIBRARY } from "../library";
import { NAME } from "./syntax-rules";

const LAST_NAME = new RegExp(`(?:${NAME})?$`, "u");
const WHOLE_NAME = new RegExp(`^${NAME}$`, "u");

const { statements, clauses, keywords, dataKinds, values, functions, distributions } = vocabulary();

const words = (labels: Iterable<string>, type: string): Completion[] =>
  [...labels].map((label) => ({ label, type }));

const calls = (table: Map<string, string[]>, type: string): Completion[] =>
  [...table].map(([label, parameters]) => ({ label, type, detail: `(${parameters.join(", ")})` }));

function namesDefinedBy(statement: Syntax.Statement): Completion[] {
  if (!("name" in statement)) return [];
  const named = ({ text }: Syntax.Name, detail: string): Completion => ({
    label: text,
    type: "variable",
    detail,
    boost: 1,
  });
  const names = [named(statement.name, statement.kind)];
  if (statement.kind === "dim" && statement.value.kind === "labels") {
    names.push(...statement.value.labels.map((label) => named(label, statement.name.text)));
  }
  if (statement.kind === "data" && statement.type.text === "yields") {
    const dim = statement.dims[1];
    if (dim?.kind === "name") names.push(named(dim, "dim"));
  }
  return names;
}

/** The model's names and those that it inherits. It need not be free of errors. */
function namesOf(text: string): Completion[] {
  const { statements } = parse({ name: "", text }).file;
  const parent = LIBRARY.get(statements.find((each) => each.kind === "extends")?.path.value ?? "");
  const dropped = statements.flatMap((each) => (each.kind === "drop" ? each.names : []));
  const own = statements.flatMap(namesDefinedBy);
  const hidden = new Set([...own.map(({ label }) => label), ...dropped.map(({ text }) => text)]);
  return [...own, ...(parent ? namesOf(parent) : []).filter(({ label }) => !hidden.has(label))];
}

/** What may follow `before`, the line up to the word in hand. */
function optionsAfter(before: string, text: string): Completion[] {
  if (/^\s*data\s.*:\s*$/.test(before)) return words(dataKinds, "type");
  if (/~\s*$/.test(before)) return calls(distributions, "class");
  if (/\bstart\s+$/.test(before)) {
    return [...calls(distributions, "class"), ...words(["stationary"], "keyword")];
  }
  if (before === "") return words([...statements, ...clauses, ...keywords], "keyword");
  return [
    ...namesOf(text),
    ...calls(functions, "function"),
    ...words(values, "constant"),
    ...words(before.trim() ? keywords : [...clauses, ...keywords], "keyword"),
  ];
}

export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const parent = /^\s*extends\s+"([\w-]*)$/.exec(line);
  if (parent) return { from: pos - parent[1].length, options: words(LIBRARY.keys(), "text") };
  const isInProse = /["#]/.test(line.replace(/"[^"]*"/g, ""));
  // A name is short, and the pattern would take quadratic time over a very long line.
  const [word] = LAST_NAME.exec(line.slice(-100))!;
  const before = line.slice(0, line.length - word.length);
  const isMaturity = /\d$/.test(before);
  if (isInProse || isMaturity || (!word && !explicit)) return null;
  const options = optionsAfter(before, state.doc.toString());
  return { from: pos - word.length, options, validFor: WHOLE_NAME };
}
