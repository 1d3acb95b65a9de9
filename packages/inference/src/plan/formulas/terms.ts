import type { Syntax } from "@tenor/dsl";
import { range, unique } from "../../collections";
import type { Compiled } from "../../compile";
import { leavesIn } from "../../graph/linearity";
import type { Node, Scalar } from "../../graph/node";
import { type Factor, type Origin, scalarsOf } from "../../lower/factor";
import { writeLaw, type Written } from "./law";
import {
  bracketed,
  call,
  type Formula,
  indexed,
  indicator,
  math,
  number,
  productOver,
  symbol,
  symbols,
} from "./notation";
import { namesIn, type Wording } from "./wording";

/** What one statement, or its start, adds to the joint density. */
export interface Term extends Written {
  role: Origin["role"] | "require";
  /** What it is the law of. */
  name: string;
  factors: Factor[];
  /** The params, states and regimes that it reads. */
  leaves: Node[];
  syntax: Syntax.SyntaxNode[];
  /** Absent where it counts once. */
  dates?: Formula;
}

const DATE = symbol("t");

export function productOf({ dates, density, givenWeights }: Term, holdsWeights: boolean): Formula {
  return productOver(dates, (holdsWeights && givenWeights) || density);
}

/** The dates of a latent series are counted from its first. */
function writeLatent(
  { graph: { template } }: Compiled,
  wording: Wording,
  statement: Syntax.LatentStatement,
  factors: Factor[],
  weight?: Formula,
): Written & Pick<Term, "dates" | "syntax"> {
  const [{ role, name }] = factors;
  const { states } = template.expanded;
  const state = states.findIndex((one) => one.name === name);
  const order = state < 0 ? 1 : template.reach.states[state].order;
  const now = symbol(`${name}[t]`);
  if (role === "transition") {
    const { distribution: law } = statement;
    const dates = order > 0 ? math`${DATE} > ${number(order)}` : DATE;
    if (state >= 0)
      return { dates, syntax: [law], ...writeLaw(wording, now, law, factors, weight) };
    const step = symbols([`${name}[t-1]`, `${name}[t]`]);
    return { dates, syntax: [law], density: indexed(wording.atom(law.args[0]), step) };
  }

  const law = statement.start?.distribution;
  if (law) {
    const isOneDate = order === 1 && !weight && !namesIn([law]).includes("t");
    const value = isOneDate ? symbol(`${name}[1]`) : now;
    const dates = isOneDate ? undefined : math`${DATE} ≤ ${number(order)}`;
    return { dates, syntax: [law], ...writeLaw(wording, value, law, factors, weight) };
  }
  const group = template.reach.stationaryGroups.find((members) => members.includes(state));
  const firsts = (group?.map((i) => states[i].name) ?? [name]).flatMap((member) =>
    range(order, 1).map((date) => `${member}[${date}]`),
  );
  const value = firsts.length > 1 ? bracketed(symbols(firsts)) : symbols(firsts);
  return {
    syntax: [statement.distribution],
    density: call(statement.start ? "stationary" : "uniform", symbols(firsts)),
    normal: {
      residual: math`${value} − ${call("E", value)}`,
      variance: call("Var", value),
      shape: "matrix",
    },
  };
}

const leavesOf = (scalars: Scalar[]): Node[] => leavesIn(scalars, () => true);

/** The joint density, statement by statement: priors, requirements, latent series, then observations. */
export function termsOf(compiled: Compiled, wording: Wording): Term[] {
  const { model, graph, plan } = compiled;
  const { statements } = model.program;
  const spansOf = (statement: Syntax.Statement): unknown[] => [
    statement.span,
    ...("start" in statement ? [statement.start?.span] : []),
  ];
  const weighted = unique(plan.conditional.weighted.map(({ span }) => span));
  const letter = wording.spare("w", "omega");
  const weightOf = ([{ span }]: Factor[]): Formula | undefined => {
    if (!weighted.includes(span)) return undefined;
    return symbol(`${letter}${weighted.length > 1 ? `_${weighted.indexOf(span) + 1}` : ""}[t]`);
  };

  const termsOfStatement = (statement: Syntax.Statement): Term[] => {
    const conditions = graph.constraints.filter(({ span }) => span === statement.span);
    const bounded = leavesOf(conditions.map(({ condition }) => condition));
    if (statement.kind === "require") {
      const density = indicator(wording.quote(statement.condition));
      return [
        { role: "require", name: "", factors: [], leaves: bounded, syntax: [statement], density },
      ];
    }
    const own = graph.factors.filter(({ span }) => spansOf(statement).includes(span));
    return unique(own.map(({ role }) => role))
      .sort()
      .map((role) => {
        const factors = own.filter((factor) => factor.role === role);
        const leaves = [...leavesOf(factors.flatMap(scalarsOf)), ...bounded];
        const base = { role, name: factors[0].name, factors, leaves };
        if (statement.kind === "param") {
          const { prior } = statement;
          return {
            ...base,
            syntax: [prior],
            ...writeLaw(wording, symbol(base.name), prior, factors),
          };
        }
        if (statement.kind !== "observe") {
          const latent = statement as Syntax.LatentStatement;
          return { ...base, ...writeLatent(compiled, wording, latent, factors, weightOf(factors)) };
        }
        const { target, distribution: law } = statement;
        const written = writeLaw(wording, wording.quote(target), law, factors, weightOf(factors));
        return { ...base, syntax: [law], dates: DATE, ...written };
      });
  };
  return ["param", "require", "regime", "state", "observe"]
    .flatMap((kind) => statements.filter((statement) => statement.kind === kind))
    .flatMap(termsOfStatement);
}
