import { checkForms } from "./check/forms";
import { checkNames } from "./check/names";
import { runTrial } from "./check/trial";
import type { Diagnostic, Source, Span } from "./errors/diagnostic";
import { ModelError } from "./errors/input-error";
import { inReadingOrder } from "./errors/order";
import { expandProgram } from "./expand/expand";
import type { Expanded, Maturities } from "./expand/expanded";
import type { Scalars } from "./expand/scalars";
import { headingOf } from "./resolve/heading";
import { inherit, type Resolver } from "./resolve/inherit";
import { buildProgram, type Program } from "./resolve/program";

export interface CheckOptions {
  /** Constant expressions that override consts or fix params, by name. */
  set?: Record<string, string>;
  resolve?: Resolver;
}

export interface DataDeclaration {
  name: string;
  kind: "yields" | "series";
  /** The columns of a series that has a dim. */
  labels?: string[];
  span: Span;
}

/** A model in which nothing is wrong that can be seen without data. */
export interface Model {
  title: string;
  description: string;
  source: Source;
  /** Every file that was read: the model's own, then those that it extends. */
  sources: Source[];
  warnings: Diagnostic[];
  hasCurve: boolean;
  data: DataDeclaration[];
  /** What `expandModel` works from. */
  program: Program;
}

export interface CheckResult {
  /** Present where there are no errors. */
  model?: Model;
  errors: Diagnostic[];
  warnings: Diagnostic[];
}

/** Finds all that is wrong with a model, as far as that can be told without data. */
export function check(source: Source, options: CheckOptions = {}): CheckResult {
  const inherited = inherit(source, options.resolve);
  const { statements, files, errors } = inherited;
  const sources = files.map((file) => file.span.source);
  if (!inherited.complete) return { errors: inReadingOrder(errors, sources), warnings: [] };

  const program = buildProgram(statements, options.set ?? {}, errors);
  checkForms(program, files[0].span, errors);
  checkNames(program, errors);
  const trial = runTrial(program);
  if (errors.length + trial.errors.length > 0) {
    return { errors: inReadingOrder([...errors, ...trial.errors], sources), warnings: [] };
  }

  const { warnings, seriesLabels } = trial;
  const data = statements
    .filter((statement) => statement.kind === "data")
    .map(({ name, type, span }) => ({
      name: name.text,
      kind: type.text as DataDeclaration["kind"],
      labels: seriesLabels.get(name.text),
      span,
    }));
  const hasCurve = statements.some(({ kind }) => kind === "curve");
  const model = { ...headingOf(inherited), source, sources, warnings, hasCurve, data, program };
  return { model, errors, warnings };
}

/** As `check`, but throws a `ModelError` where there are errors. */
export function loadModel(source: Source, options: CheckOptions = {}): Model {
  const { model, errors } = check(source, options);
  if (!model) throw new ModelError(errors);
  return model;
}

/**
 * A model as one date's template of scalars. `panels` is keyed by the name of each yield panel.
 * Throws a `ModelError` for what only their maturities can show.
 */
export function expandModel<S>(
  { program, sources }: Model,
  scalars: Scalars<S>,
  panels: Record<string, Maturities>,
): Expanded<S> {
  const refuse = (errors: Diagnostic[]): void => {
    if (errors.length > 0) throw new ModelError(inReadingOrder(errors, sources));
  };
  const { errors, paramOrder, stateOrders } = runTrial(program, panels);
  refuse(errors);
  const { draft, context } = expandProgram({ program, scalars, panels });
  refuse(context.ledger.errors);

  const params = new Map(draft.params.map((param) => [param.name, param]));
  return {
    ...draft,
    params: paramOrder.map((name) => params.get(name)!),
    states: draft.states.map((state) => {
      const order = stateOrders.get(state.name) ?? 0;
      return { ...state, order, start: order === 0 ? [] : state.start };
    }),
  };
}
