import type { Distribution, Expression } from "../syntax/tree";
import { isName, withoutParentheses } from "../syntax/walk";
import type { Typesetter } from "./expressions";
import { fenced, raised } from "./formula";
import { wordToLatex } from "./names";

/** Each family's sign, and whether its last argument is a scale, which is shown squared. */
export const FAMILIES = new Map<string, [sign: string, isSquared?: boolean]>([
  ["normal", ["\\mathcal{N}", true]],
  ["mvnormal", ["\\mathcal{N}"]],
  ["student_t", ["\\text{Student-}t", true]],
  ["lognormal", ["\\mathrm{LogNormal}", true]],
  ["half_normal", ["\\mathrm{HalfNormal}", true]],
  ["gamma", ["\\mathrm{Gamma}"]],
  ["inv_gamma", ["\\mathrm{InvGamma}"]],
  ["beta", ["\\mathrm{Beta}"]],
  ["uniform", ["\\mathrm{Uniform}"]],
  ["dirichlet", ["\\mathrm{Dirichlet}"]],
  ["inv_wishart", ["\\mathrm{InvWishart}"]],
  ["lkj", ["\\mathrm{LKJ}"]],
  ["categorical", ["\\mathrm{Categorical}"]],
  ["markov", ["\\mathrm{Markov}"]],
]);

/** In characters of the model's text. */
const LONGEST_LINE = 80;
/** An argument whose LaTeX is no longer never gets a line of its own. */
const SHORT_ARGUMENT = 16;

function squared(typesetter: Typesetter, scale: Expression): string {
  const node = withoutParentheses(scale);
  if (node.kind === "call" && isName(node.callee, "sqrt") && !typesetter.isOwn("sqrt"))
    return typesetter.latex(node.args[0]);
  if (node.kind === "number" && node.value === 1) return "1";
  return raised(typesetter.formula(node), "2").latex;
}

/** A distribution on one line or, if it is long, on one for each argument and one for its bounds. */
export function distributionLines(typesetter: Typesetter, node: Distribution): string[] {
  const { family, args, bounds, span } = node;
  const [sign, isSquared] = FAMILIES.get(family.text) ?? [wordToLatex(family.text)];
  const parts = args.map((arg, i) =>
    isSquared && i === args.length - 1 ? squared(typesetter, arg) : typesetter.latex(arg),
  );
  const ends = bounds && [bounds.lower, bounds.upper].map(typesetter.latex).join(",\\, ");
  const truncation = ends ? [`\\text{ truncated to } ${fenced(ends)}`] : [];
  if (
    span.end - span.start <= LONGEST_LINE ||
    parts.slice(1).every(({ length }) => length <= SHORT_ARGUMENT)
  )
    return [[sign + fenced(parts.join(",\\; ")), ...truncation].join("")];
  const lines = parts.map(
    (part, i) =>
      `${i === 0 ? `${sign}\\bigl(` : ""}${part}${i < parts.length - 1 ? "," : "\\bigr)"}`,
  );
  return [...lines, ...truncation];
}
