import { FAMILY_SIGNS, nameToLatex, textToLatex } from "@tenor/dsl/typeset";

/** Mathematics for a terminal and for a typesetter, built together so that the two cannot differ. */
export interface Formula {
  text: string;
  latex: string;
}

const SIGNS: Record<string, string> = {
  "⁻ᵀ": "^{-\\top}",
  "⁻¹": "^{-1}",
  "²": "^{2}",
  "′": "^{\\top}",
  "½": "\\tfrac{1}{2}",
  "−": "-",
  "×": "\\times ",
  "∝": "\\propto ",
  "∫": "\\int ",
  "∂": "\\partial ",
  "~": "\\sim ",
  " | ": " \\mid ",
  "≤": "\\le ",
  det: "\\det ",
  min: "\\min ",
  Pr: "\\Pr ",
};
const SIGN = new RegExp(
  Object.keys(SIGNS).join("\n").replaceAll("|", "\\|").replaceAll("\n", "|"),
  "g",
);
const RAISED = /^[⁻²′]/;

function weave(
  literals: readonly string[],
  parts: Formula[],
  typeset: (literal: string) => string,
): Formula {
  const latexOf = ({ latex }: Formula, i: number): string =>
    RAISED.test(literals[i + 1]) ? `{${latex}}` : latex;
  return {
    text: String.raw({ raw: literals }, ...parts.map(({ text }) => text)),
    latex: String.raw({ raw: literals.map(typeset) }, ...parts.map(latexOf)),
  };
}

/** A formula written with the signs above. A model's own text comes in only through the parts. */
export function math(literals: readonly string[], ...parts: Formula[]): Formula {
  return weave(literals, parts, (literal) =>
    literal === " " ? "\\," : literal.replace(SIGN, (sign) => SIGNS[sign]),
  );
}

/** Words, with formulas among them. */
export function words(literals: readonly string[], ...parts: Formula[]): Formula {
  return weave(literals, parts, (literal) => literal && `\\text{${textToLatex(literal)}}`);
}

export function joined(parts: Formula[], separator: string): Formula {
  return math(["", ...parts.slice(1).map(() => separator), ""], ...parts);
}

export const symbol = (name: string): Formula => ({ text: name, latex: nameToLatex(name) });

export const symbols = (names: string[]): Formula => joined(names.map(symbol), ", ");

export const number = (value: number): Formula => math([String(value)]);

export function bracketed({ text, latex }: Formula): Formula {
  return { text: `(${text})`, latex: `\\left(${latex}\\right)` };
}

/** `name` is a family of the language, or a word of our own. */
export function call(name: string, inside: Formula): Formula {
  const [latex] = FAMILY_SIGNS.get(name) ?? [`\\operatorname{${name}}`];
  return math`${{ text: name, latex }}${bracketed(inside)}`;
}

export function indexed(target: Formula, { text, latex }: Formula): Formula {
  return { text: `${target.text}[${text}]`, latex: `{${target.latex}}_{${latex}}` };
}

export function indicator({ text, latex }: Formula): Formula {
  return { text: `1[${text}]`, latex: `\\mathbf{1}\\left[${latex}\\right]` };
}

const bigOperator =
  (sign: string, command: string) =>
  (range: Formula | undefined, body: Formula): Formula =>
    range
      ? {
          text: `${sign}[${range.text}] ${body.text}`,
          latex: `${command}_{${range.latex}} ${body.latex}`,
        }
      : body;

/** With no range, these give the body itself. */
export const sumOver = bigOperator("Σ", "\\sum");
export const productOver = bigOperator("Π", "\\prod");

export function stacked(lines: Formula[]): Formula {
  const rows = lines.map(({ latex }) => `& ${latex}`).join(" \\\\\n");
  return {
    text: lines.map(({ text }) => text).join("\n"),
    latex: `\\begin{aligned}\n${rows}\n\\end{aligned}`,
  };
}
