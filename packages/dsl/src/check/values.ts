import type { Diagnostic, Span } from "../errors/diagnostic";
import { fail, Fault } from "../errors/fault";
import type { Expansion } from "../expand/expand";
import type { Regime } from "../expand/expanded";
import type { CurveStatement, LatentStatement } from "../syntax/tree";
import { checkClause } from "./curves";
import { checkArgument, checkBounds, checkFinite, checkFixedValue } from "./laws";
import { checkSumsToOne, firstBranch } from "./laws";
import { Priors } from "./priors";
import { valuesOf, type Trace } from "./trace";

function checkRange(cell: Trace, span: Span, what: string, priors: Priors): void {
  const prior = priors.improbable(cell);
  if (!prior) return;
  throw new Fault({
    span,
    message: `${what} must hold probabilities, but \`${prior.name}\` can lie outside [0, 1]`,
    hint: "give it a `beta` prior, or truncate it with `in (0, 1)`",
    related: { span: prior.law.node.span, message: "this is its prior" },
  });
}

function checkProbabilities(row: Trace[], span: Span, what: string, priors: Priors): void {
  checkFinite(row, span, what);
  const values = valuesOf(row);
  if (values) return checkSumsToOne(values, span, what);
  // Unknowns that stand as they are sum to 1 only if they are one whole Dirichlet vector.
  const unknowns = row.map(firstBranch).filter(({ value }) => value === undefined);
  const laws = unknowns.map((cell) => priors.of(cell)?.law);
  if (laws.length === 0 || laws.includes(undefined))
    return row.forEach((cell) => checkRange(cell, span, what, priors));
  const { family, value, node } = laws[0]!;
  const isWhole = new Set(laws).size === 1 && new Set(unknowns).size === value.length;
  if (family === "dirichlet" && (isWhole || new Set(unknowns).size < unknowns.length)) return;
  throw new Fault({
    span,
    message: `${what} must sum to 1, which its prior does not ensure`,
    hint: "give each row a `dirichlet` prior, or write it as `[p, 1 - p]`",
    related: { span: node.span, message: "this is its prior" },
  });
}

/** A chain has one stationary distribution only if some label can be reached from all. */
function hasCommonLabel(transition: Trace[][]): boolean {
  return transition.some((_, label) => {
    const sources = new Set([label]);
    for (const to of sources)
      transition.forEach((row, from) => row[to].isZero || sources.add(from));
    return sources.size === transition.length;
  });
}

function checkRegime(regime: Regime<Trace>, statement: LatentStatement, priors: Priors): void {
  const { span } = statement.distribution.args[0];
  regime.transition.forEach((row, i) =>
    checkProbabilities(row, span, `row \`${regime.labels[i]}\` of the transition matrix`, priors),
  );
  if (regime.start === "stationary" && !hasCommonLabel(regime.transition)) {
    fail(
      statement.start!.span,
      `\`${regime.name}\` has many stationary distributions, as no label can be reached from all the others`,
      "write `start categorical(p)`",
    );
  }
  const start = statement.start?.distribution;
  if (!start || regime.start === "stationary") return;
  checkProbabilities(regime.start, start.args[0].span, "the p of `categorical`", priors);
}

/** What constants and priors show to be impossible. Each place is reported once. */
export function checkValues(expansion: Expansion<Trace>, errors: Diagnostic[]): void {
  const { program } = expansion.context;
  const priors = new Priors(expansion);
  const faultyPlaces = new Set<object>();
  const attempt = (place: object, check: () => void): void => {
    if (faultyPlaces.has(place)) return;
    try {
      check();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      errors.push(...error.diagnostics);
      faultyPlaces.add(place);
    }
  };

  for (const law of expansion.laws) {
    const { node, owner } = law;
    node.args.forEach((argument, i) => attempt(argument, () => checkArgument(law, i, priors)));
    if (node.args.some((argument) => faultyPlaces.has(argument))) continue;
    attempt(node, () => checkBounds(law));
    if (owner.kind !== "param" || faultyPlaces.has(node)) continue;
    const setting = program.settings.get(owner.name.text);
    if (setting) attempt(setting, () => checkFixedValue(law, owner.name.text, setting.span));
  }
  for (const regime of expansion.draft.regimes) {
    const statement = program.definitions.get(regime.name) as LatentStatement;
    attempt(regime, () => checkRegime(regime, statement, priors));
  }
  for (const curve of expansion.draft.curves) {
    for (const { word, value } of (program.definitions.get(curve.name) as CurveStatement).clauses) {
      attempt(value, () => checkClause(curve, word, value.span, priors));
    }
  }
  for (const { condition, span } of expansion.draft.requirements) {
    if (condition.value === 0) attempt(span, () => fail(span, "this `require` can never hold"));
  }
}
