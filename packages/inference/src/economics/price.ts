import { type Curve, didYouMean, InputError, type Loadings, type Model } from "@tenor/dsl";
import type { Dataset } from "../data/dataset";
import { add } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import { dot } from "../graph/matrix";
import { PARAMS, type Scalar } from "../graph/node";
import { loadsOf, type Rewrite, rewriter } from "../graph/traverse";
import { lowerJointPrior } from "../lower/joint-prior";
import type { Template } from "../lower/template";
import { flatten, readValues, type Values } from "../prior/values";
import { lowerWithStandIns } from "../simulate/stand-ins";
import { isCovariance, isGenerator } from "../pricing/admissible";
import { yieldLoadings } from "../pricing/riccati";

export interface Prices {
  curve: string;
  /** In percent, one for each maturity: its intercept plus its loadings times the factors. */
  yields: number[];
  intercepts: number[];
  loadings: number[][];
}

/** The curve of that name, or the model's only one. */
function findCurve({ expanded: { curves } }: Template, name?: string): Curve<Scalar> {
  const names = curves.map((curve) => `\`${curve.name}\``).join(", ");
  if (curves.length === 0) throw new InputError("The model has no `curve`, so it prices no bonds.");
  if (name === undefined && curves.length > 1) {
    throw new InputError(`The model has the curves ${names}. Choose one with --curve.`);
  }
  const found = name === undefined ? curves[0] : curves.find((curve) => curve.name === name);
  if (!found) throw new InputError(`The model has no curve \`${name}\`; it has ${names}.`);
  return found;
}

/** A curve's loadings at any maturities, as a function of the params' cells, such as a run's draws. */
function pricer(
  { dynamics }: Curve<Scalar>,
  years: number[],
): (params: ArrayLike<number>) => Loadings<number>[] {
  const loadings = yieldLoadings(dynamics, years);
  const evaluate = interpreter(loadings.flatMap((each) => [...each.intercepts, ...each.slopes]));
  return (params) => {
    const values = evaluate(({ index }) => params[index]).values();
    const next = (): number => values.next().value!;
    return loadings.map(({ intercepts, slopes }) => ({
      intercepts: intercepts.map(next),
      slopes: slopes.map(next),
    }));
  };
}

/** Reads the params that the curve depends on. The model's others may be there or not. */
function readParams(template: Template, curve: Curve<Scalar>, values: Values): number[] {
  const { shortRate, drift, covariance, generator } = curve.dynamics;
  const parts = [shortRate, ...drift, ...covariance.flat()];
  const scalars = [...parts.flatMap((p) => [...p.constants, ...p.slopes]), ...generator.flat()];
  const read = new Set<Scalar>(loadsOf(scalars, PARAMS));
  const declared = template.expanded.params;
  const needed = declared.filter(({ cells }) => cells.some((cell) => read.has(cell)));
  const names = needed.map(({ name }) => name);
  const own = [curve.factors, ...(curve.regime ? [curve.regime.name] : [])];
  const clash = own.find((name) => names.includes(name));
  if (clash) {
    throw new InputError(`\`${clash}\` names a param and an argument of the curve. Rename one.`);
  }
  const known = [...own, ...declared.map(({ name }) => name)];
  const unknown = Object.keys(values).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, known) ?? `the curve needs ${[...names, ...own].join(", ")}`;
    throw new InputError(
      `The values name \`${unknown}\`, which is no param and no argument of the curve; ${hint}`,
    );
  }
  const cells = new Set(needed.flatMap((param) => param.cells));
  const { priors, constraints } = lowerJointPrior(template, []);
  const given = Object.entries(values).filter(([name]) => names.includes(name));
  return readValues(Object.fromEntries(given), needed, {
    priors: priors.filter(({ name }) => names.includes(name)),
    constraints: constraints.filter(({ condition }) =>
      loadsOf([condition], PARAMS).every((cell) => cells.has(cell)),
    ),
  });
}

function argumentOf(values: Values, name: string, meaning: string): unknown {
  if (Object.hasOwn(values, name)) return values[name];
  throw new InputError(`The values lack \`${name}\`, ${meaning}.`);
}

function readFactors({ factors, dynamics }: Curve<Scalar>, values: Values): number[] {
  const value = argumentOf(values, factors, "the curve's factors");
  const { length } = dynamics.drift;
  return flatten(value, length === 1 && !Array.isArray(value) ? [] : [length], factors);
}

function readLabel({ regime }: Curve<Scalar>, values: Values): number {
  if (!regime) return 0;
  const value = argumentOf(values, regime.name, "the curve's regime");
  const label = regime.labels.findIndex((text, k) => value === text || value === k + 1);
  if (label >= 0) return label;
  const choices = regime.labels.join(", ");
  throw new InputError(`The value of \`${regime.name}\` must be one of ${choices}.`);
}

function refuseInadmissible(curve: Curve<Scalar>, at: Rewrite, x: number[], label: number): void {
  const { covariance, generator } = curve.dynamics;
  const atFactors = covariance.map((row) =>
    row.map(({ constants, slopes }) => at(add(constants[label], dot(slopes, x)))),
  );
  if (!isCovariance(atFactors)) {
    throw new InputError(
      `At these values the \`covariance\` of \`${curve.name}\` is not symmetric and positive semidefinite.`,
    );
  }
  if (!at(isGenerator(generator))) {
    throw new InputError(
      `At these values the \`generator\` of \`${curve.name}\` has a negative intensity, or a row that does not sum to 0.`,
    );
  }
}

/** A model's curve at given params, factors and regime. */
export function price(
  model: Model,
  dataset: Dataset,
  options: { at: Values; years: number[]; curve?: string },
): Prices {
  const { at, years } = options;
  const { template } = lowerWithStandIns(model, dataset);
  const curve = findCurve(template, options.curve);
  const params = readParams(template, curve, at);
  const [x, label] = [readFactors(curve, at), readLabel(curve, at)];
  const atParams = rewriter((node) => (node.symbol === PARAMS ? params[node.index] : undefined));
  refuseInadmissible(curve, atParams, x, label);

  const solved = pricer(curve, years)(params);
  const intercepts = solved.map((each) => each.intercepts[label]);
  const loadings = solved.map(({ slopes }) => slopes);
  const yields = loadings.map((slopes, m) => intercepts[m] + (dot(slopes, x) as number));
  const lost = years.find((_, m) => !Number.isFinite(yields[m]));
  if (lost !== undefined) {
    throw new InputError(
      `At these values \`${curve.name}\` has no price at ${+lost.toFixed(4)} years: its equations blow up before then, or cannot be solved.`,
    );
  }
  return { curve: curve.name, yields, intercepts, loadings };
}
