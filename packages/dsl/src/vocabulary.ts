import { FAMILIES } from "./expand/distributions";
import { FUNCTIONS } from "./expand/functions/table";
import { BUILT_IN_VALUES } from "./expand/names";
import { preludeFunctions } from "./resolve/prelude";
import { RESERVED_WORDS, SOFT_WORDS, STATEMENT_WORDS } from "./syntax/tokens";
import { CLAUSE_WORDS } from "./syntax/tree";

/** The language's own words, for editors. */
export interface Vocabulary {
  /** Keywords only as the first word of a line, outside brackets. */
  statements: string[];
  /** The same, within a `curve`. */
  clauses: string[];
  keywords: string[];
  /** What follows the colon of a `data` statement. */
  dataKinds: string[];
  values: string[];
  /** With the names of their parameters. */
  functions: Map<string, string[]>;
  distributions: Map<string, string[]>;
}

export function vocabulary(): Vocabulary {
  const functions = new Map([...FUNCTIONS].map(([name, { parameters }]) => [name, parameters]));
  for (const [name, { parameters }] of preludeFunctions()) {
    functions.set(
      name,
      parameters.map(({ text }) => text),
    );
  }
  const families = Object.entries(FAMILIES).map(([family, { parameters }]): [string, string[]] => [
    family,
    parameters.map(({ name }) => name),
  ]);
  return {
    statements: Object.keys(STATEMENT_WORDS),
    clauses: [...CLAUSE_WORDS],
    keywords: Object.keys({ ...RESERVED_WORDS, ...SOFT_WORDS }),
    dataKinds: ["yields", "series"],
    values: [...BUILT_IN_VALUES.keys()],
    functions,
    distributions: new Map([...families, ["markov", ["P"]], ["categorical", ["p"]]]),
  };
}
