import type { Expression } from "../syntax/tree";
import { withoutParentheses } from "../syntax/walk";
import { applied, atom, Binding, fenced, type Formula, fraction } from "./formula";
import { matrix, raised, within } from "./formula";

export type Typeset = (node: Expression) => Formula;
type Notation = (args: Formula[], nodes: Expression[], typeset: Typeset) => Formula;

/** `x`, of an expression that is written `-x`. */
function negated(written: Expression): Expression | undefined {
  const node = withoutParentheses(written);
  if (node.kind === "unary") return node.operator === "-" ? node.operand : undefined;
  if (node.kind !== "binary" || node.operator !== "*") return undefined;
  const left = negated(node.left);
  return left && { ...node, left };
}

const exponential = ({ latex }: Formula): Formula => raised(atom("e"), latex);
const named =
  (name: string): Notation =>
  (args) =>
    applied(name, args);

/** The built-in functions that a paper would not write by name. */
export const NOTATIONS = new Map<string, Notation>(
  Object.entries<Notation>({
    sqrt: ([x]) => ({ latex: `\\sqrt{${x.latex}}`, binding: Binding.power }),
    abs: ([x]) => atom(fenced(x.latex, "\\lvert ", "\\rvert ")),
    exp: ([x], [{ span }]) =>
      span.end - span.start <= 16 && !/\\(frac|mathrm)/.test(x.latex)
        ? exponential(x)
        : applied("\\exp", [x]),
    exprel([x], [node], typeset) {
      const [power, opposite] = [exponential(x).latex, negated(node)];
      return opposite
        ? fraction(`1 - ${power}`, typeset(opposite).latex)
        : fraction(`${power} - 1`, x.latex);
    },
    normal_cdf: named("\\Phi"),
    eye: ([size]) => atom(`\\mathbf{I}_{${size.latex}}`),
    ones: (sizes) => atom(`\\mathbf{1}_{${sizes.map(({ latex }) => latex).join(" \\times ")}}`),
    zeros: (sizes) => atom(`\\mathbf{0}_{${sizes.map(({ latex }) => latex).join(" \\times ")}}`),
    dot: ([u, v]) => ({
      latex: `${raised(u, "\\top").latex} ${within(v, Binding.power)}`,
      binding: Binding.product,
    }),
    outer: ([u, v]) => ({
      latex: `${within(u, Binding.power)}\\, ${raised(v, "\\top").latex}`,
      binding: Binding.product,
    }),
    solve: ([A, b]) => ({
      latex: `${raised(A, "-1").latex} ${within(b, Binding.power)}`,
      binding: Binding.product,
    }),
    matpow: ([A, n]) => raised(A, n.latex),
    join: (parts) => matrix(parts.map((part) => [part])),
    columns: (parts) => matrix([parts]),
    block: ([blocks]) => blocks,
    date: ([text]) => text,
  }),
);
