import { InputError } from "@tenor/dsl";
import { greatest, range } from "../../collections";
import { add } from "../../graph/algebra";
import { DATA, isDated, isKnown, type Node, REGIMES, type Scalar } from "../../graph/node";
import { loadsOf, type Rewrite, rewriter } from "../../graph/traverse";
import { lagged } from "../../kernel/kernel";
import { hoistingCases } from "../../lower/cases";
import { shiftBack } from "../../lower/dated-factors";
import { argumentsOf } from "../../lower/laws";
import { nextLabels } from "../../lower/markov";
import { observedData } from "../../lower/sample";
import type { Template } from "../../lower/template";
import { type Definitions, definitionsOf, type Equation } from "./equations";

/** The series that holds a motion's slots, and the cells that hold what it is told from outside. */
export const SLOTS = "slots";
export const INPUTS = "inputs";

/** What stands for the things that the past does not decide. Each is written in the model's own series. */
export interface Chance {
  values(equation: Equation): Scalar[];
  /** `chances` are those of each label, given the one before. */
  label(chain: number, chances: Scalar[]): Scalar;
  /** A datum that is read and not observed. By default it keeps its last value. */
  exogenous?(datum: Node): Scalar;
}

/**
 * Any model as a map from one date to the next. Its slots are what it must remember of a date: states,
 * regimes, data and the row, at any lag. Only those that the scalars asked for come to read are made.
 */
export class Motion {
  /** What each slot holds, in the model's own series. */
  readonly slots: Node[] = [];
  /** A scalar of the slots' date, in the slots. */
  readonly now: Rewrite;
  /** A scalar of the date after, in the slots and whatever `chance` brings in. */
  readonly ahead: Rewrite;
  private readonly definitions: Definitions;
  /** An observed expression, such as a growth rate, is a series in its own right: here at each lag. */
  private readonly expressions = new Map<Scalar, { observed: Scalar; lag: number }>();
  private readonly hoist: Rewrite;

  constructor(
    readonly template: Template,
    private readonly chance: Chance,
  ) {
    const { states, observations, regimes } = template.expanded;
    this.definitions = definitionsOf(template, (equation) => chance.values(equation));
    this.hoist = hoistingCases(regimes);
    const read = [...states, ...observations].flatMap(({ laws }) => laws.flatMap(argumentsOf));
    const lags = range(2 + greatest(loadsOf(read, DATA).map(({ lag }) => lag)));
    for (const observed of this.definitions.keys()) {
      if ((observed as Node).op === "series" || !isKnown(observed)) continue;
      for (const lag of lags) this.expressions.set(shiftBack(observed, lag), { observed, lag });
    }
    const rewriting = (ofSeries: (node: Node) => Scalar): Rewrite => {
      const rewrite = rewriter((node) => {
        if (!isDated(node)) return node;
        return node.args.length === 0 || this.expressions.has(node) ? ofSeries(node) : undefined;
      });
      return (scalar) => rewrite(this.hoist(scalar));
    };
    this.now = rewriting((node) => this.slotOf(node));
    this.ahead = rewriting((node) => this.advance(node));
  }

  /** The slots' values at the date after. It adds the slots that those read, so it is called last. */
  close(): Scalar[] {
    const next: Scalar[] = [];
    for (const slot of this.slots) next.push(this.ahead(slot));
    return next;
  }

  private slotOf(held: Node): Node {
    if (!this.slots.includes(held)) this.slots.push(held);
    return this.template.graph.series(SLOTS, this.slots.indexOf(held));
  }

  private advance(node: Node): Scalar {
    if (node.op === "row") return add(this.slotOf(node), 1);
    const expression = this.expressions.get(node);
    if (expression?.lag)
      return this.slotOf(shiftBack(expression.observed, expression.lag - 1) as Node);
    if (node.lag > 0) return this.slotOf(lagged(node, -1));
    return this.ahead(this.definitions.get(node)?.() ?? this.undefinedValue(node));
  }

  private undefinedValue(series: Node): Scalar {
    const { expanded } = this.template;
    if (series.symbol === REGIMES) {
      return this.chance.label(series.index, nextLabels(expanded.regimes[series.index], series));
    }
    if (observedData(expanded).some(({ index }) => index === series.index)) {
      throw new InputError(
        `The model cannot be run forward: what it observes does not decide \`${expanded.columns[series.index].name}\`.`,
      );
    }
    return this.chance.exogenous?.(series) ?? lagged(series, 1);
  }
}
