import { balanced } from "../algebra";
import type { ScalarOp } from "../../numeric/scalar-ops";
import type { Scalars } from "../scalars";
import { elementwise, scalar } from "../tensor";
import type { BuiltIn } from "./arguments";

function ofEachCell(formula: <S>(scalars: Scalars<S>, x: S) => S): BuiltIn {
  return {
    parameters: ["x"],
    expand: (args) => elementwise(args.values(), args.span, (x) => formula(args.scalars, x)),
  };
}

function primitive(op: ScalarOp): BuiltIn {
  return ofEachCell(({ apply }, x) => apply(op, x));
}

/** Of one array, its extreme cell; of several values, the extreme in each cell. */
function extreme(op: "min" | "max", ofNone: number): BuiltIn {
  return {
    parameters: ["x", "…"],
    expand(args) {
      const values = args.values();
      if (values.length === 1) return scalar(balanced(args.scalars, op, values[0].cells, ofNone));
      return values.reduce((a, b) =>
        elementwise([a, b], args.span, (x, y) => args.scalars.apply(op, x, y)),
      );
    },
  };
}

export const ELEMENTWISE_FUNCTIONS: Record<string, BuiltIn> = {
  exp: primitive("exp"),
  log: primitive("log"),
  sqrt: primitive("sqrt"),
  abs: primitive("abs"),
  logistic: primitive("logistic"),
  softplus: primitive("softplus"),
  exprel: primitive("exprel"),
  normal_cdf: primitive("normalCdf"),
  logit: ofEachCell(({ apply, constant }, p) =>
    apply("log", apply("divide", p, apply("subtract", constant(1), p))),
  ),
  normal_pdf: ofEachCell(({ apply, constant }, x) => {
    const kernel = apply("exp", apply("multiply", constant(-0.5), apply("multiply", x, x)));
    return apply("divide", kernel, constant(Math.sqrt(2 * Math.PI)));
  }),
  min: extreme("min", Infinity),
  max: extreme("max", -Infinity),
};
