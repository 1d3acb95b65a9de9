import { rootName, type Syntax } from "@tenor/dsl";
import { FAMILY_SIGNS } from "@tenor/dsl/typeset";
import { unique } from "../../collections";
import { diagonal } from "../../graph/matrix";
import type { Factor } from "../../lower/factor";
import { bracketed, call, type Formula, indicator, joined, math } from "./notation";
import type { Wording } from "./wording";

/** A law as a normal error, given any Student-t weights. */
export interface NormalForm {
  residual: Formula;
  /** Of each cell, or their covariance matrix. Before any weight. */
  variance: Formula;
  shape: "one" | "cells" | "matrix";
  /** The param that the covariance matrix is, if it is one. */
  owner?: string;
  weight?: Formula;
}

export interface Written {
  density: Formula;
  /** Where that is Student-t, the normal density given its weights. */
  givenWeights?: Formula;
  normal?: NormalForm;
}

function varianceOfSd(wording: Wording, sd: Syntax.Expression): Formula {
  const isRoot = sd.kind === "call" && sd.callee.text === "sqrt";
  return isRoot && !wording.model.program.definitions.has("sqrt")
    ? wording.atom(sd.args[0])
    : math`${wording.atom(sd)}²`;
}

function normalForm(
  wording: Wording,
  value: Formula,
  { family, args }: Syntax.Distribution,
  factors: Factor[],
): NormalForm | undefined {
  if (!["normal", "half_normal", "mvnormal", "student_t"].includes(family.text)) return undefined;
  const [mean, spread] = [args.at(-2), args.at(-1)!];
  const residual = mean ? math`${value} − ${wording.summand(mean)}` : value;
  if (family.text === "mvnormal")
    return {
      residual,
      shape: "matrix",
      variance: wording.atom(spread),
      owner: rootName(spread)?.text,
    };
  const variances = factors.flatMap((one) =>
    one.kind === "gaussian" ? diagonal(one.covariance) : [],
  );
  const shape = unique(variances).length === 1 ? "one" : "cells";
  return { residual, shape, variance: varianceOfSd(wording, spread) };
}

/** The text takes a scale, as the language does, and the LaTeX its square, as the typeset model does. */
function densityOf(family: string, value: Formula, args: Formula[], variance: Formula): Formula {
  const [, isSquared] = FAMILY_SIGNS.get(family)!;
  const given = (all: Formula[]): Formula => call(family, math`${value} | ${joined(all, ", ")}`);
  return { text: given(args).text, latex: given(isSquared ? args.with(-1, variance) : args).latex };
}

/** `weight` is the latent precision of a Student-t law that has one. */
export function writeLaw(
  wording: Wording,
  value: Formula,
  law: Syntax.Distribution,
  factors: Factor[],
  weight?: Formula,
): Written {
  const args = law.args.map((arg) => wording.quote(arg));
  const variance = varianceOfSd(wording, law.args.at(-1)!);
  const cut = (density: Formula): Formula => {
    if (!law.bounds) return density;
    const [lower, upper] = [law.bounds.lower, law.bounds.upper].map((end) => wording.quote(end));
    const within = math`${lower} < ${value} < ${upper}`;
    return math`${density} ${indicator(within)} / Pr${bracketed(within)}`;
  };
  const normal = normalForm(wording, value, law, factors);
  const density = cut(densityOf(law.family.text, value, args, variance));
  if (!weight) return { density, normal };
  const sd = math`${wording.summand(law.args[2])} / ${call("sqrt", weight)}`;
  return {
    density,
    givenWeights: cut(densityOf("normal", value, [args[1], sd], math`${variance} / ${weight}`)),
    normal: { ...normal!, weight },
  };
}
