import type { Model } from "../model";
import { preludeFunctions } from "../resolve/prelude";
import type { Program } from "../resolve/program";
import type { ClauseWord, CurveStatement, Distribution, Expression } from "../syntax/tree";
import type { DimStatement, Head, Name, Statement } from "../syntax/tree";
import { isName, levelsOf } from "../syntax/walk";
import { distributionLines } from "./distributions";
import { Typesetter } from "./expressions";
import { symbolToLatex, wordToLatex } from "./names";

/** One line, in maths mode. `right` starts with its relation; a line that continues another has no `left`. */
export interface Equation {
  left: string;
  right: string;
}

export interface EquationGroup {
  title: string;
  equations: Equation[];
}

const GROUPS: Record<string, Statement["kind"][]> = {
  Observations: ["observe", "observeExactly"],
  "States and regimes": ["state", "regime"],
  "Bond prices, under the risk-neutral measure": ["curve"],
  Definitions: ["let", "output", "fn"],
  Priors: ["param"],
  "Restrictions on the prior": ["require"],
  "Constants and index sets": ["const", "dim"],
};

const CLAUSES: Record<ClauseWord, string> = {
  short_rate: "short rate",
  drift: "drift",
  covariance: "covariance",
  generator: "generator",
};

const LONGEST_PARAMETERS = 20;

const continued = (latex: string): Equation => ({ left: "", right: `\\qquad ${latex}` });
const equals = (left: string, right: string): Equation => ({ left, right: `= ${right}` });

const signature = (name: Name, parameters: string[]): string =>
  `${symbolToLatex(name.text)}(${parameters.map((each) => symbolToLatex(each)).join(", ")})`;

function drawn(typesetter: Typesetter, left: string, distribution: Distribution): Equation[] {
  const [first, ...rest] = distributionLines(typesetter, distribution);
  return [{ left, right: `\\sim ${first}` }, ...rest.map(continued)];
}

/** Says what an array's axes are, after the last line. */
function sized(typesetter: Typesetter, { dims }: Head, equations: Equation[]): Equation[] {
  const axes = dims.filter((dim) => !isName(dim, "t")).map(typesetter.latex);
  if (axes.length === 0) return equations;
  const { left, right } = equations.at(-1)!;
  return equations.with(-1, { left, right: `${right} \\qquad [${axes.join(" \\times ")}]` });
}

function curveEquations(typesetter: Typesetter, curve: CurveStatement): Equation[] {
  const parameters = ["tau", curve.factors.text, ...(curve.regime ? [curve.regime.text] : [])];
  return [
    equals(signature(curve.name, parameters), "\\,\\text{the zero yield, given}"),
    ...curve.clauses.map(({ word, value }) =>
      equals(`\\text{${CLAUSES[word]}}`, typesetter.latex(value)),
    ),
  ];
}

function equationsOf(statement: Statement, program: Program): Equation[] {
  const typesetter = new Typesetter(program);
  const { latex } = typesetter;
  const head = ({ name, dims }: Head): string =>
    symbolToLatex(name.text, isName(dims[0], "t") ? ["t"] : []);
  const setting = (name: Name): Expression | undefined => program.settings.get(name.text);
  switch (statement.kind) {
    case "observe":
      return drawn(typesetter, latex(statement.target), statement.distribution);
    case "observeExactly":
      return [equals(latex(statement.target), latex(statement.value))];
    case "state":
    case "regime": {
      const { distribution, start } = statement;
      const first = "\\text{at the start}";
      const starts = start?.distribution
        ? drawn(typesetter, first, start.distribution)
        : [{ left: first, right: `\\sim \\mathrm{${start ? "Stationary" : "Uniform"}}` }];
      const hasStart = start !== undefined || statement.kind === "regime";
      return [
        ...sized(typesetter, statement, drawn(typesetter, head(statement), distribution)),
        ...(hasStart ? starts : []),
      ];
    }
    case "curve":
      return curveEquations(typesetter, statement);
    case "const":
    case "let":
    case "output":
      return [equals(head(statement), latex(setting(statement.name) ?? statement.value))];
    case "fn": {
      const parameters = statement.parameters.map(({ text }) => text);
      const [left, body] = [signature(statement.name, parameters), latex(statement.body)];
      // A long left side would push every other equation to the right.
      return parameters.join().length > LONGEST_PARAMETERS
        ? [{ left: "", right: left }, continued(`{} = ${body}`)]
        : [equals(left, body)];
    }
    case "param": {
      const { name, prior, mask } = statement;
      const fixed = setting(name);
      if (fixed) return [equals(head(statement), `${latex(fixed)} \\quad \\text{(fixed)}`)];
      const masks = mask ? [`\\text{where } ${latex(mask)} \\neq 0 \\text{, and 0 elsewhere}`] : [];
      return [
        ...sized(typesetter, statement, drawn(typesetter, head(statement), prior)),
        ...masks.map(continued),
      ];
    }
    case "require":
      return [{ left: "", right: latex(statement.condition) }];
    case "dim":
      return [equals(symbolToLatex(statement.name.text), members(statement.value, program))];
    default:
      return [];
  }
}

function members(value: DimStatement["value"], program: Program): string {
  if (value.kind === "labels")
    return `\\{${value.labels.map(({ text }) => wordToLatex(text)).join(",\\, ")}\\}`;
  const latex = new Typesetter(program).latex(value);
  const isDim = (node: Expression): boolean =>
    node.kind === "binary"
      ? isDim(node.left)
      : node.kind === "name" && /^(dim|data)$/.test(program.definitions.get(node.text)?.kind ?? "");
  return isDim(value) ? latex : `\\{1, \\dots, ${latex}\\}`;
}

/** The prelude's functions that a model calls, since a reader cannot look them up. */
function preludeUsedBy({ statements, definitions }: Program): Statement[] {
  const calls = statements.flatMap((it) => levelsOf(it).flat()).filter((it) => it.kind === "call");
  return [...preludeFunctions()].flatMap(([name, fn]) =>
    !definitions.has(name) && calls.some(({ callee }) => isName(callee, name)) ? [fn] : [],
  );
}

/** A model's equations, in the order of a paper, with `extends` and `--set` applied. */
export function typesetModel({ program }: Model): EquationGroup[] {
  const statements = [...program.statements, ...preludeUsedBy(program)];
  return Object.entries(GROUPS)
    .map(([title, kinds]) => ({
      title,
      equations: statements
        .filter(({ kind }) => kinds.includes(kind))
        .flatMap((statement) => equationsOf(statement, program)),
    }))
    .filter(({ equations }) => equations.length > 0);
}

export function expressionToLatex({ program }: Model, node: Expression | Distribution): string {
  const typesetter = new Typesetter(program);
  return node.kind === "distribution"
    ? distributionLines(typesetter, node).join(" ")
    : typesetter.latex(node);
}
