import type { Diagnostic, Span } from "../errors/diagnostic";
import { fail, Fault } from "../errors/fault";
import { didYouMean } from "../errors/wording";
import { FAMILIES, isFamily } from "../expand/distributions";
import type { Program } from "../resolve/program";
import { CLAUSE_WORDS } from "../syntax/tree";
import type { CurveStatement, DataStatement, Definition, Distribution, Head } from "../syntax/tree";
import type { LatentStatement, Name, Statement } from "../syntax/tree";
import { isDated, isName } from "../syntax/walk";

/** Checks a call's number of arguments. A last parameter "…" stands for any number more. */
export function checkArity(name: string, parameters: string[], given: number, span: Span): void {
  const isOpen = parameters[parameters.length - 1] === "…";
  const needed = parameters.length - (isOpen ? 1 : 0);
  if (isOpen ? given >= needed : given === needed) return;
  const amount = `${isOpen ? "at least " : ""}${needed} argument${needed === 1 ? "" : "s"}`;
  fail(span, `\`${name}\` takes ${amount}, not ${given}`, `\`${name}(${parameters.join(", ")})\``);
}

function checkDistinct(names: Name[], what: string): void {
  const seen = new Set<string>();
  for (const { text, span } of names) {
    if (seen.has(text)) fail(span, `the ${what} \`${text}\` appears twice`);
    seen.add(text);
  }
}

function checkDistribution({ family, args, bounds, span }: Distribution, isPrior = false): void {
  const name = family.text;
  if (name === "markov" || name === "categorical") {
    fail(
      family.span,
      `\`${name}\` is only for a regime`,
      "`regime s[t] ~ markov(P) start categorical(p)`",
    );
  }
  if (!isFamily(name)) {
    const names = Object.keys(FAMILIES);
    const hint = didYouMean(name, names) ?? `there are ${names.join(", ")}`;
    fail(family.span, `\`${name}\` is not a distribution`, hint);
  }
  const { parameters, priorOnly } = FAMILIES[name];
  checkArity(
    name,
    parameters.map((parameter) => parameter.name),
    args.length,
    span,
  );
  if (priorOnly && !isPrior) fail(family.span, `\`${name}\` can only be the prior of a param`);
  if (priorOnly && bounds) fail(bounds.span, `\`${name}\` cannot be truncated`, "use `require`");
}

function checkDate(statement: Definition & Head, dated: boolean | undefined): void {
  const { kind, name, dims } = statement;
  const late = dims.slice(1).find((dim) => isName(dim, "t"));
  if (dated === false && (late || isDated(statement))) {
    const hint = kind === "param" ? "an unknown that moves is a `state`" : "use `let`";
    fail((late ?? dims[0]).span, `a ${kind} cannot vary with the date`, hint);
  }
  if (late) fail(late.span, "`t` must be the first index");
  if (dated && !isDated(statement)) {
    fail(name.span, `\`${name.text}\` needs \`t\` as its first index`, `write \`${name.text}[t]\``);
  }
}

function checkData({ name, dims, type }: DataStatement): void {
  if (type.text === "yields") {
    if (dims.length === 2 && dims[1].kind === "name") return;
    fail(name.span, "a yield panel has a date and one dim", `write \`${name.text}[t, maturity]\``);
  }
  if (type.text !== "series") {
    const hint = didYouMean(type.text, ["yields", "series"]);
    fail(type.span, "data are either `yields` or `series`", hint);
  }
  if (dims.length > 2) fail(dims[2].span, "a series has at most one dim besides `t`");
}

function checkRegime({ dims, distribution, start }: LatentStatement): void {
  if (dims.length > 1)
    fail(dims[1].span, "a regime has no dims but `t`", "its labels come from `markov`");
  const check = (node: Distribution, family: string, parameter: string, message: string): void => {
    if (node.family.text !== family) fail(node.family.span, message);
    checkArity(family, [parameter], node.args.length, node.span);
    if (node.bounds) fail(node.bounds.span, `\`${family}\` cannot be truncated`);
  };
  check(distribution, "markov", "P", "a regime follows `markov(P)`");
  if (!start?.distribution) return;
  check(start.distribution, "categorical", "p", "a regime starts `stationary` or `categorical(p)`");
}

function checkCurve({ name, factors, regime, clauses }: CurveStatement): void {
  checkDistinct(regime ? [factors, regime] : [], "argument");
  for (const word of CLAUSE_WORDS) {
    const [first, second] = clauses.filter((clause) => clause.word === word);
    const isNeeded = word !== "generator" || regime !== undefined;
    if (second) fail(second.span, `the clause \`${word}\` appears twice`);
    if (isNeeded && !first)
      fail(name.span, `the curve \`${name.text}\` needs a \`${word}\` clause`);
    if (first && !isNeeded) fail(first.span, "only a curve with a regime has a `generator`");
  }
}

function checkForm(statement: Statement): void {
  switch (statement.kind) {
    case "dim":
      return checkDistinct(
        statement.value.kind === "labels" ? statement.value.labels : [],
        "label",
      );
    case "fn":
      return checkDistinct(statement.parameters, "argument");
    case "const":
      return checkDate(statement, false);
    case "let":
    case "output":
      return checkDate(statement, undefined);
    case "data":
      checkDate(statement, true);
      return checkData(statement);
    case "param": {
      const { prior, mask } = statement;
      const family = prior.family.text;
      checkDate(statement, false);
      checkDistribution(prior, true);
      if (mask && isFamily(family) && FAMILIES[family].rank > 0) {
        fail(mask.span, `\`where\` cannot mask \`${family}\`, whose cells are not independent`);
      }
      return;
    }
    case "state":
      checkDate(statement, true);
      checkDistribution(statement.distribution);
      return statement.start?.distribution && checkDistribution(statement.start.distribution);
    case "regime":
      checkDate(statement, true);
      return checkRegime(statement);
    case "observe":
      return checkDistribution(statement.distribution);
    case "curve":
      return checkCurve(statement);
  }
}

/** Runs a check of a statement; where it fails, records why and marks the statement faulty. */
export function attempt(
  program: Program,
  statement: Statement,
  errors: Diagnostic[],
  check: () => void,
): void {
  try {
    check();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    errors.push(...error.diagnostics);
    program.faulty.add(statement);
  }
}

/** What each statement shows by itself, and whether the model has the statements that it needs. */
export function checkForms(program: Program, file: Span, errors: Diagnostic[]): void {
  const { statements } = program;
  for (const statement of statements)
    attempt(program, statement, errors, () => checkForm(statement));
  const [title, another] = statements.filter(({ kind }) => kind === "model");
  if (another) {
    const related = { span: title.span, message: "the first is here" };
    errors.push({ span: another.span, message: "a model has only one title", related });
  }
  if (!statements.some((statement) => "target" in statement || statement.kind === "invalid")) {
    errors.push({
      span: title?.span ?? { ...file, end: 0 },
      message: "the model observes nothing",
      hint: "add an `observe` statement, such as `observe y[t] ~ normal(…)`",
    });
  }
}
