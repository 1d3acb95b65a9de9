/** How tightly a formula holds together, loosest first. */
export const Binding = { logic: 0, relation: 1, sum: 2, product: 3, power: 4, atom: 5 } as const;

export interface Formula {
  latex: string;
  binding: number;
}

export const atom = (latex: string): Formula => ({ latex, binding: Binding.atom });

const isTall = (latex: string): boolean => /\\(frac|begin|sum|sqrt)/.test(latex);

/** Delimiters that grow only where they must, as those that grow leave gaps and cannot break. */
export function fenced(latex: string, open = "(", close = ")"): string {
  return isTall(latex) ? `\\left${open} ${latex} \\right${close}` : `${open}${latex}${close}`;
}

/** In parentheses, unless it binds at least so tightly. */
export function within({ latex, binding }: Formula, least: number): string {
  return binding >= least ? latex : fenced(latex);
}

export function raised(base: Formula, exponent: string): Formula {
  return { latex: `${within(base, Binding.atom)}^{${exponent}}`, binding: Binding.power };
}

export function fraction(above: string, below: string): Formula {
  return { latex: `\\frac{${above}}{${below}}`, binding: Binding.power };
}

export function applied(name: string, args: Formula[]): Formula {
  return atom(name + fenced(args.map(({ latex }) => latex).join(",\\, ")));
}

/** In braces, as `\\` would take a bracket for its argument. */
export function arrayCell({ latex }: Formula): string {
  return `{${latex.includes("\\frac") ? "\\displaystyle " : ""}${latex}}`;
}

/** An `array`, since `bmatrix` stops at ten columns. */
export function matrix(rows: Formula[][]): Formula {
  const columns = "c".repeat(rows.reduce((most, row) => Math.max(most, row.length), 1));
  const body = rows.map((row) => row.map(arrayCell).join(" & ")).join(" \\\\ ");
  return atom(`\\left[\\begin{array}{${columns}} ${body} \\end{array}\\right]`);
}
