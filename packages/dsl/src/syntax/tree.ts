import type { Diagnostic, Span } from "../errors/diagnostic";

/** Every node has a `kind`, and a `span` that holds its offsets. */
type Node<Kind extends string, Fields = unknown> = { kind: Kind; span: Span } & Fields;

export type Name = Node<"name", { text: string }>;
/** `value` is without the quotes. */
export type Text = Node<"text", { value: string }>;
/** `text` includes the `#`. */
export type Comment = Node<"comment", { text: string }>;

export type Arithmetic = "+" | "-" | "*" | "/" | ".*" | "^";
export type Comparison = "<" | "<=" | ">" | ">=" | "==" | "!=";
export type Operator = Arithmetic | Comparison | "and" | "or";

export type Binary = Node<"binary", { operator: Operator; left: Expression; right: Expression }>;
export type Call = Node<"call", { callee: Name; args: Expression[] }>;
/** The index `:`. */
export type Whole = Node<"whole">;
export type Indexing = Node<"index", { target: Expression; indices: (Expression | Whole)[] }>;
export type Conditional = Node<
  "if",
  { condition: Expression; whenTrue: Expression; whenFalse: Expression }
>;
/** `from..to`. */
export type Range = Node<"range", { from: Expression; to: Expression }>;
export type Comprehension = Node<
  "comprehension",
  { body: Expression; variable: Name; over: Expression | Range }
>;

export type Expression =
  | Name
  | Text
  | Node<"number", { value: number }>
  | Node<"maturity", { years: number }>
  | Node<"group", { inner: Expression }>
  | Node<"unary", { operator: "-" | "+" | "not"; operand: Expression }>
  | Node<"transpose", { operand: Expression }>
  | Node<"list", { items: Expression[] }>
  | Binary
  | Call
  | Indexing
  | Conditional
  | Comprehension;

/** `in (lower, upper)`. */
export type Bounds = Node<"bounds", { lower: Expression; upper: Expression }>;
export type Distribution = Node<
  "distribution",
  { family: Name; args: Expression[]; bounds?: Bounds }
>;
/** `start D`, or `start stationary`, which has no distribution. */
export type Start = Node<"start", { distribution?: Distribution }>;
/** `{a, b}`. */
export type Labels = Node<"labels", { labels: Name[] }>;

export const CLAUSE_WORDS = ["short_rate", "drift", "covariance", "generator"] as const;
export type ClauseWord = (typeof CLAUSE_WORDS)[number];
export type Clause = Node<"clause", { word: ClauseWord; value: Expression }>;

/** The left side of a definition. `dims` are as written, `t` included; empty with no brackets. */
export interface Head {
  name: Name;
  dims: Expression[];
}

export type DimStatement = Node<"dim", { name: Name; value: Labels | Expression }>;
export type DataStatement = Node<"data", Head & { type: Name }>;
export type ParamStatement = Node<"param", Head & { prior: Distribution; mask?: Expression }>;
export type ValueStatement = Node<"const" | "let" | "output", Head & { value: Expression }>;
export type FnStatement = Node<"fn", { name: Name; parameters: Name[]; body: Expression }>;
export type LatentStatement = Node<
  "state" | "regime",
  Head & { distribution: Distribution; start?: Start }
>;
export type CurveStatement = Node<
  "curve",
  {
    name: Name;
    /** `factors[factorDim], regime: regimeDim`. */
    factors: Name;
    factorDim: Expression;
    regime?: Name;
    regimeDim?: Expression;
    clauses: Clause[];
  }
>;
export type RequireStatement = Node<"require", { condition: Expression }>;
export type ObserveStatement = Node<"observe", { target: Expression; distribution: Distribution }>;
/** `observe target = value`. */
export type ExactStatement = Node<"observeExactly", { target: Expression; value: Expression }>;

export type Definition =
  | DimStatement
  | DataStatement
  | ParamStatement
  | ValueStatement
  | FnStatement
  | LatentStatement
  | CurveStatement;

export type Statement =
  | Definition
  | RequireStatement
  | ObserveStatement
  | ExactStatement
  | Node<"model", { title: Text }>
  | Node<"extends", { path: Text }>
  | Node<"drop", { names: Name[] }>
  /** Text that did not parse. `mayDefine` keeps its names from being reported as undefined. */
  | Node<"invalid", { keyword: string; mayDefine: string[] }>;

export type File = Node<"file", { statements: Statement[]; comments: Comment[] }>;

export type SyntaxNode =
  File | Statement | Expression | Whole | Range | Bounds | Distribution | Start | Labels | Clause;

export interface Parsed {
  file: File;
  diagnostics: Diagnostic[];
}
