import type { Span } from "../../errors/diagnostic";
import { fail, mapAll } from "../../errors/fault";
import type { Call, Expression } from "../../syntax/tree";
import type { Context, Scope } from "../context";
import { describe, type Dim } from "../dims";
import { namedPosition } from "../positions";
import type { Scalars } from "../scalars";
import { axisOf } from "../symbols";
import { runs, scalar, squareAxis, type Tensor } from "../tensor";

/** A function that the language has built in. */
export interface BuiltIn {
  /** As the manual writes them; a last "…" stands for any number more. */
  parameters: string[];
  expand<S>(args: Arguments<S>): Tensor<S>;
}

/** A square matrix, or a scalar in the place of one. `axes` are as given. */
export interface Square<S> {
  axes: Dim[];
  rows: S[][];
}

/** The arguments of one call, evaluated as the function asks for them. */
export class Arguments<S> {
  readonly scalars: Scalars<S>;
  readonly nodes: Expression[];
  readonly span: Span;
  readonly name: string;
  /** The values that the function has asked for so far. */
  readonly evaluated: Tensor<S>[] = [];

  constructor(
    readonly context: Context<S>,
    call: Call,
    readonly scope: Scope<S>,
  ) {
    this.scalars = context.scalars;
    this.nodes = call.args;
    this.span = call.span;
    this.name = call.callee.text;
  }

  spanOf(i: number): Span {
    return this.nodes[i].span;
  }

  value(i: number): Tensor<S> {
    const value = this.context.evaluate(this.nodes[i], this.scope);
    this.evaluated.push(value);
    return value;
  }

  values(): Tensor<S>[] {
    return mapAll(this.nodes, (_, i) => this.value(i));
  }

  axis(i: number): Dim {
    return axisOf(this.context, this.nodes[i], this.scope);
  }

  /** A value that may be written as a label of `dim`. */
  position(i: number, dim: Dim): Tensor<S> {
    const position = namedPosition(this.context, this.nodes[i], dim, this.scope);
    return position === undefined ? this.value(i) : scalar(this.scalars.constant(position + 1));
  }

  refuse(i: number, { axes }: Tensor<S>, needed: string, hint?: string): never {
    return fail(this.spanOf(i), `\`${this.name}\` needs ${needed}, not ${describe(axes)}`, hint);
  }

  vector(i: number): Tensor<S> {
    const value = this.value(i);
    return value.axes.length === 1 ? value : this.refuse(i, value, "a vector");
  }

  /** A value with at least one axis. */
  array(i: number): Tensor<S> {
    const value = this.value(i);
    return value.axes.length > 0 ? value : this.refuse(i, value, "a vector or a matrix");
  }

  square(i: number): Square<S> {
    const value = this.value(i);
    if (value.axes.length === 0) return { axes: [], rows: [value.cells] };
    const axis = value.axes.length === 2 ? squareAxis(value.axes) : undefined;
    if (!axis) this.refuse(i, value, "a square matrix");
    return { axes: [axis, axis], rows: runs(value.cells, axis.size) };
  }
}
