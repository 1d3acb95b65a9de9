export type { Diagnostic, Source, Span } from "./errors/diagnostic";
export { InputError, ModelError } from "./errors/input-error";
export { locate, renderDiagnostic } from "./errors/render";
export { didYouMean } from "./errors/wording";
export type * from "./expand/expanded";
export type { ScalarOp, Scalars } from "./expand/scalars";
export { parse } from "./syntax/parse";
export type * as Syntax from "./syntax/tree";
