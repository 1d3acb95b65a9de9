import type { Span } from "../errors/diagnostic";
import { fail, Skipped } from "../errors/fault";
import { panelDimName } from "../resolve/program";
import type { DataStatement, Definition, LatentStatement } from "../syntax/tree";
import type { ParamStatement, ValueStatement } from "../syntax/tree";
import { isDated } from "../syntax/walk";
import { constantOf, datedScope, undatedScope, type Context } from "./context";
import { headAxes, regimeDim } from "./declarations";
import { cellNames, describe, mismatchHint, unifyAll, type Dim } from "./dims";
import { FAMILIES, type FamilyName } from "./distributions";
import { evaluateNumbers } from "./evaluate";
import type { DataColumn } from "./expanded";
import { eventAxis } from "./laws";
import { orientedAs, repeatTo, scalar, tabulate, type Tensor } from "./tensor";

/** Where the cells of a state or of data are among all the states' or all the columns. */
export interface Layout {
  axes: Dim[];
  first: number;
}

/** A param's cells, and which of them `where` leaves in. */
type ParamCells<S> = Tensor<S> & { unmasked: boolean[] };

/** The value of each definition, and the numbering of unknowns and columns that this makes. */
export class Definitions<S> {
  readonly paramCells: string[] = [];
  readonly stateCells: string[] = [];
  readonly columns: DataColumn[] = [];
  private readonly chains: Map<Definition, number>;

  constructor(private readonly context: Context<S>) {
    const regimes = context.program.statements.filter((s) => s.kind === "regime");
    this.chains = new Map(regimes.map((regime, i) => [regime as LatentStatement, i]));
  }

  read(definition: Definition, lag: number, use: Span): Tensor<S> {
    const { ledger, scalars } = this.context;
    const once = (work: () => Tensor<S>): Tensor<S> =>
      ledger.once(definition, `lag ${lag}`, use, work);
    switch (definition.kind) {
      case "param":
        return this.param(definition, use);
      case "data":
      case "state": {
        const { axes, first } = this.layout(definition, use);
        return once(() =>
          tabulate(axes, use, (i) => scalars[definition.kind as "data" | "state"](first + i, lag)),
        );
      }
      case "regime": {
        const over = this.regimeDim(definition, use);
        return once(() => ({ ...scalar(scalars.regime(this.chains.get(definition)!, lag)), over }));
      }
      case "const":
      case "let":
      case "output":
        return once(() => this.value(definition, lag));
      default: {
        if (this.context.program.faulty.has(definition)) throw new Skipped();
        const name = definition.name.text;
        return fail(use, `\`${name}\` is a function, not a value`, `call it: \`${name}(…)\``);
      }
    }
  }

  regimeDim(regime: LatentStatement, use: Span): Dim {
    return this.context.ledger.once(regime, "dim", use, () => regimeDim(this.context, regime));
  }

  layout(definition: DataStatement | LatentStatement, use: Span): Layout {
    const { context } = this;
    const panel = panelDimName(definition) && context.dimOf(definition, use);
    return context.ledger.once(definition, "layout", use, () => {
      const axes = panel ? [panel] : headAxes(context, definition);
      const data = definition.name.text;
      const first = definition.kind === "data" ? this.columns.length : this.stateCells.length;
      if (definition.kind === "data" && axes.some(({ size, labels }) => size > 0 && !labels)) {
        const hint = "give it labels, as in `dim macro = {inflation, output}`";
        fail(definition.dims[1].span, "a series' dim must name its columns", hint);
      }
      cellNames(data, axes).forEach((name, index) => {
        if (definition.kind === "data") this.columns.push({ name, data, index });
        else this.stateCells.push(name);
      });
      return { axes, first };
    });
  }

  param(statement: ParamStatement, use: Span): ParamCells<S> {
    const { context } = this;
    return context.ledger.once(statement, "cells", use, () => {
      const axes = headAxes(context, statement);
      const unmasked = this.mask(statement, axes);
      const cells = context.program.settings.has(statement.name.text)
        ? this.fixedCells(statement, axes, unmasked)
        : this.unknownCells(statement, axes, unmasked);
      return { axes, cells, unmasked };
    });
  }

  private mask({ mask, span }: ParamStatement, axes: Dim[]): boolean[] {
    if (!mask) return tabulate(axes, span, () => true).cells;
    const value = evaluateNumbers(this.context, mask, undatedScope("a mask"));
    const { cells } = repeatTo(value, axes, mask.span, "the mask");
    return cells.map((cell) => constantOf(this.context, cell, mask.span, "a mask") !== 0);
  }

  private unknownCells({ name, prior }: ParamStatement, axes: Dim[], unmasked: boolean[]): S[] {
    const { scalars } = this.context;
    const family = prior.family.text as FamilyName;
    const { size } = eventAxis(prior, axes);
    const isSymmetric = FAMILIES[family].rank === 2;
    const placeOf = (i: number): number[] => [Math.floor(i / size) % size, i % size];
    const lower = cellNames(name.text, axes).map((cellName, i) => {
      const [row, column] = placeOf(i);
      if (isSymmetric && row < column) return undefined;
      if (family === "lkj" && row === column) return scalars.constant(1);
      return unmasked[i] ? scalars.param(this.paramCells.push(cellName) - 1) : scalars.constant(0);
    });
    return lower.map((cell, i) => {
      const [row, column] = placeOf(i);
      return cell ?? lower[i + (column - row) * (size - 1)]!;
    });
  }

  private fixedCells({ name }: ParamStatement, axes: Dim[], unmasked: boolean[]): S[] {
    const { context } = this;
    const setting = context.program.settings.get(name.text)!;
    const given = context.evaluate(setting, undatedScope("a fixed param"));
    return repeatTo(given, axes, setting.span, `the value of \`${name.text}\``).cells.map(
      (cell, i) => {
        const value = constantOf(context, cell, setting.span, `the value of \`${name.text}\``);
        if (!unmasked[i] && value !== 0 && given.axes.length > 0) {
          fail(
            setting.span,
            `\`${cellNames(name.text, axes)[i]}\` is masked by \`where\`, so must be 0`,
          );
        }
        return unmasked[i] ? cell : context.scalars.constant(0);
      },
    );
  }

  private value(statement: ValueStatement, lag: number): Tensor<S> {
    const { context } = this;
    const { kind } = statement;
    const name = statement.name.text;
    const node = context.program.settings.get(name) ?? statement.value;
    const hint = kind === "const" ? undefined : `write \`${kind} ${name}[t] = …\``;
    const scope = isDated(statement)
      ? datedScope<S>(lag)
      : undatedScope<S>(`\`${kind} ${name}\``, hint);
    const value = context.evaluate(node, scope);
    if (kind === "const" && value.cells.some((cell) => context.trial?.isRandom(cell))) {
      fail(node.span, `the const \`${name}\` cannot depend on a param`, "make it a `let`");
    }
    const axes = headAxes(context, statement);
    if (axes.length === 0) return value;
    if (value.axes.length > 0 && !unifyAll(value.axes, axes)) {
      const message = `\`${name}\` is declared as ${describe(axes)}, but this is ${describe(value.axes)}`;
      fail(node.span, message, mismatchHint(value.axes, axes));
    }
    return orientedAs([value], repeatTo(value, axes, node.span, `\`${name}\``), node.span);
  }
}
