import type { Expression } from "../../syntax/tree";
import type { ScalarOp } from "../../numeric/scalar-ops";
import type { Scalars } from "../scalars";

/** Why a scalar is not affine, and the smallest expression that shows it. */
export interface Flaw {
  kind: "nonlinear" | "switching";
  term?: Expression;
}

/** A scalar inside a curve, as a function of the curve's factors and regime. */
export interface Form<S> {
  /** One for each label, or one for all where the regime does not matter. */
  constants: S[];
  /** By factor. Those that are 0 by construction are left out. */
  slopes: ReadonlyMap<number, S>;
  flaw?: Flaw;
}

const NO_SLOPES = new Map<number, never>();

export const fixed = <S>(value: S): Form<S> => ({ constants: [value], slopes: NO_SLOPES });

export const constantAt = <S>({ constants }: Form<S>, label: number): S =>
  constants[constants.length === 1 ? 0 : label];

export const isFixed = <S>({ constants, slopes, flaw }: Form<S>): boolean =>
  constants.length === 1 && slopes.size === 0 && !flaw;

/** The rules by which affine forms combine. That they reach a clause's value proves it affine. */
export class FormAlgebra<S> {
  private readonly ids = new Map<S, number>();
  private readonly made = new Map<string, S>();

  constructor(private readonly scalars: Scalars<S>) {}

  valueOf(form: Form<S>): number | undefined {
    return isFixed(form) ? this.scalars.valueOf(form.constants[0]) : undefined;
  }

  apply(op: ScalarOp, args: Form<S>[]): Form<S> {
    const [a, b, c] = args;
    const isZero = (form: Form<S>): boolean => this.valueOf(form) === 0;
    if (op === "multiply" && args.some(isZero)) return args.find(isZero)!;
    if (op === "power" && this.valueOf(b) === 1) return a;
    const flawed = args.find(({ flaw }) => flaw);
    if (flawed) return flawed;
    const constants = (): S[] => this.byLabel(args, (at) => [this.scalar(op, ...args.map(at))])[0];
    if (args.every(({ slopes }) => slopes.size === 0)) {
      return { constants: constants(), slopes: NO_SLOPES };
    }

    const linear = this.linearArguments(op, a, b, c);
    if (!linear) return this.flawed("nonlinear");
    const slopes = new Map<number, S>();
    for (const factor of new Set(linear.flatMap((form) => [...form.slopes.keys()]))) {
      const slopeOf = (form: Form<S>): S => form.slopes.get(factor) ?? this.scalars.constant(0);
      const [[slope, other]] = this.byLabel(args, (at) => [
        this.scalar(op, ...args.map((arg) => (linear.includes(arg) ? slopeOf(arg) : at(arg)))),
      ]);
      if (other !== undefined) return this.flawed("switching");
      if (this.scalars.valueOf(slope) !== 0) slopes.set(factor, slope);
    }
    return { constants: constants(), slopes };
  }

  /** Any other function, which may read the regime but not the factors. */
  map(args: Form<S>[], count: number, compute: (values: S[]) => S[]): Form<S>[] {
    const bad = args.find(({ flaw, slopes }) => flaw || slopes.size > 0);
    if (bad) return Array(count).fill(bad.flaw ? bad : this.flawed("nonlinear"));
    const results = this.byLabel(args, (at) => compute(args.map(at)));
    return results.map((constants) => ({ constants, slopes: NO_SLOPES }));
  }

  /** The arguments in which an operation is linear, if no other reads a factor. */
  private linearArguments(op: ScalarOp, a: Form<S>, b: Form<S>, c: Form<S>): Form<S>[] | undefined {
    if (op === "add" || op === "subtract") return [a, b];
    if (op === "negate") return [a];
    if ((op === "multiply" || op === "divide") && b.slopes.size === 0) return [a];
    if (op === "multiply" && a.slopes.size === 0) return [b];
    return op === "select" && a.slopes.size === 0 ? [b, c] : undefined;
  }

  /** Each result of `compute` at every label, or once where they are all the same. */
  private byLabel(args: Form<S>[], compute: (at: (form: Form<S>) => S) => S[]): S[][] {
    const length = args.reduce((most, { constants }) => Math.max(most, constants.length), 1);
    const all = Array.from({ length }, (_, label) => compute((form) => constantAt(form, label)));
    return all[0].map((first, i) => {
      const values = all.map((results) => results[i]);
      return values.every((value) => this.keyOf(value) === this.keyOf(first)) ? [first] : values;
    });
  }

  /** Shares equal expressions, so that a slope written twice is seen to be one. */
  private scalar(op: ScalarOp, ...args: S[]): S {
    const [a, b] = args.map((arg) => this.scalars.valueOf(arg));
    if (op === "select" && a !== undefined) return args[a ? 1 : 2];
    if (op === "multiply" && (a === 0 || b === 1)) return args[0];
    if (op === "multiply" && (b === 0 || a === 1)) return args[1];
    if ((op === "add" || op === "subtract") && b === 0) return args[0];
    if (op === "add" && a === 0) return args[1];
    if (op === "subtract" && a === 0) return this.scalar("negate", args[1]);
    const keys = args.map((arg) => this.keyOf(arg));
    const key = `${op} ${op === "add" || op === "multiply" ? keys.sort() : keys}`;
    if (!this.made.has(key)) this.made.set(key, this.scalars.apply(op, ...args));
    return this.made.get(key)!;
  }

  private keyOf(scalar: S): string {
    const value = this.scalars.valueOf(scalar);
    if (value !== undefined) return `${value}`;
    if (!this.ids.has(scalar)) this.ids.set(scalar, this.ids.size);
    return `#${this.ids.get(scalar)}`;
  }

  private flawed(kind: Flaw["kind"]): Form<S> {
    return { ...fixed(this.scalars.constant(NaN)), flaw: { kind } };
  }
}
