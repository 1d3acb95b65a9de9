import { fail } from "../../errors/fault";
import { curveLoadings } from "../curves/calls";
import { yearsOf } from "../names";
import { elementwise } from "../tensor";
import type { BuiltIn } from "./arguments";
import { ARRAY_FUNCTIONS } from "./arrays";
import { ELEMENTWISE_FUNCTIONS } from "./elementwise";
import { MATRIX_BUILT_INS } from "./matrices";

function sampleStatistic(statistic: "mean" | "sd"): BuiltIn {
  return {
    parameters: ["x"],
    expand({ context, nodes: [node], scope, span, name }) {
      const series = context.evaluate(node, { ...scope, date: 0, impliesDate: true });
      return elementwise([series], span, (cell) => {
        if (context.trial?.isRandom(cell)) fail(node.span, `\`${name}\` takes data alone`);
        return context.scalars.sampleStatistic(statistic, cell, span);
      });
    },
  };
}

/** Every built-in function. The checker reads its parameters, and the expansion runs it. */
export const FUNCTIONS = new Map<string, BuiltIn>(
  Object.entries<BuiltIn>({
    ...ELEMENTWISE_FUNCTIONS,
    ...ARRAY_FUNCTIONS,
    ...MATRIX_BUILT_INS,
    sample_mean: sampleStatistic("mean"),
    sample_sd: sampleStatistic("sd"),
    years: {
      parameters: ["dim"],
      expand: (args) => yearsOf(args.context, args.axis(0), args.spanOf(0)),
    },
    loadings: { parameters: ["curve", "tau"], expand: curveLoadings },
    date: {
      parameters: ['"2008-12"'],
      expand: ({ span }) => fail(span, "a date is not a number", "compare `t` with it"),
    },
  }),
);
