import type { Span } from "../errors/diagnostic";
import { mapAll } from "../errors/fault";
import type { Distribution, LatentStatement, ParamStatement, Statement } from "../syntax/tree";
import { isDated } from "../syntax/walk";
import { evaluateCondition } from "./conditions";
import { datedScope, undatedScope, type Context, type Scope } from "./context";
import { curveOf } from "./curves/dynamics";
import { transitionOf } from "./declarations";
import type { Definitions } from "./definitions";
import { cellNames, labelsOf } from "./dims";
import type { Expanded, Law, NamedArray, Regime, State } from "./expanded";
import { expandLaws, type PlacedLaw } from "./laws";
import { expandExactObservation, observedPart } from "./observations";
import { repeatTo, runs, type Tensor } from "./tensor";

/** An expanded model before its dependencies are known: params unsorted, states without an order. */
export interface Draft<S> extends Omit<Expanded<S>, "states"> {
  states: Omit<State<S>, "order">[];
}

/** Expands statements one by one, gathering the results in `draft`. */
export class StatementExpander<S> {
  readonly draft: Draft<S>;
  /** Every law, even those of fixed params, with the statement that it belongs to. */
  readonly laws: (PlacedLaw<S> & { owner: Statement })[] = [];

  constructor(
    private readonly context: Context<S>,
    private readonly definitions: Definitions<S>,
  ) {
    const { paramCells, stateCells, columns } = definitions;
    this.draft = {
      ...{ paramCells, stateCells, columns, params: [], states: [], regimes: [] },
      ...{ observations: [], exactObservations: [], requirements: [], outputs: [], curves: [] },
    };
  }

  /** Numbers a statement's unknowns or columns, so that they come in the order of the text. */
  declare(statement: Statement): void {
    const { definitions } = this;
    if (statement.kind === "param") definitions.param(statement, statement.span);
    if (statement.kind === "data" || statement.kind === "state") {
      definitions.layout(statement, statement.span);
    }
  }

  expand(statement: Statement): void {
    const { context, draft } = this;
    const { span } = statement;
    switch (statement.kind) {
      case "param":
        return this.expandParam(statement);
      case "state":
        return void draft.states.push(this.state(statement));
      case "regime":
        return void draft.regimes.push(this.regime(statement));
      case "observe": {
        const part = observedPart(context, statement.target);
        const laws = this.lawsOf(statement, statement.distribution, part, datedScope());
        const array = namedArray(part.definition.name.text, span, part);
        return void draft.observations.push({ ...array, cellNames: part.cellNames, laws });
      }
      case "observeExactly":
        return expandExactObservation(context, this.definitions, statement).forEach((exact) =>
          draft.exactObservations.push(exact),
        );
      case "require": {
        const { cells } = evaluateCondition(
          context,
          statement.condition,
          undatedScope("a `require`"),
        );
        return void draft.requirements.push({ span, condition: cells[0] });
      }
      case "curve":
        return void draft.curves.push(curveOf(context, statement, span).curve);
      case "output": {
        const array = namedArray(statement.name.text, span, context.read(statement, 0, span));
        return void draft.outputs.push({ ...array, dated: isDated(statement) });
      }
    }
  }

  private lawsOf(
    owner: Statement,
    node: Distribution,
    value: Tensor<S>,
    scope: Scope<S>,
    unmasked?: boolean[],
  ): Law<S>[] {
    const placed = expandLaws(this.context, node, value, scope).filter(
      (_, i) => unmasked?.[i] ?? true,
    );
    for (const each of placed) this.laws.push({ ...each, owner });
    return placed.map(({ law }) => law);
  }

  private expandParam(statement: ParamStatement): void {
    const { name, prior, span } = statement;
    const value = this.definitions.param(statement, span);
    const laws = this.lawsOf(statement, prior, value, undatedScope("a prior"), value.unmasked);
    if (this.context.program.settings.has(name.text)) return;
    this.draft.params.push({ ...namedArray(name.text, span, value), laws });
  }

  private state(statement: LatentStatement): Omit<State<S>, "order"> {
    const { name, distribution, start, span } = statement;
    const value = this.context.read(statement, 0, span);
    const [laws, startLaws] = mapAll([distribution, start?.distribution], (node) =>
      node ? this.lawsOf(statement, node, value, datedScope()) : [],
    );
    return {
      ...namedArray(name.text, span, value),
      laws,
      start: start && !start.distribution ? "stationary" : startLaws,
      startSpan: start?.span ?? span,
    };
  }

  private regime(statement: LatentStatement): Regime<S> {
    const { context } = this;
    const { name, span } = statement;
    const dim = this.definitions.regimeDim(statement, span);
    const transition = runs(transitionOf(context, statement).cells, dim.size);
    let start: Regime<S>["start"] = transition.map(() => context.scalars.constant(1 / dim.size));
    if (statement.start?.distribution) {
      const [node] = statement.start.distribution.args;
      const given = context.evaluate(node, undatedScope("the start of a regime"));
      start = repeatTo(given, [dim], node.span, "the p of `categorical`").cells;
    } else if (statement.start) {
      start = "stationary";
    }
    return { name: name.text, span, dim: dim.name ?? "", labels: labelsOf(dim), transition, start };
  }
}

function namedArray<S>(name: string, span: Span, { axes, cells }: Tensor<S>): NamedArray<S> {
  return {
    name,
    span,
    shape: axes.map(({ size }) => size),
    axes: axes.map((axis) => axis.name ?? ""),
    cellNames: cellNames(name, axes),
    cells,
  };
}
