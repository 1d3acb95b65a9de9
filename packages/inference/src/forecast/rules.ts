// One future date, with every continuous draw written as a smooth function of standard normal shocks.
import type { Law, ScalarFamily } from "@tenor/dsl";
import { add, apply, divide, multiply, sqrt, subtract } from "../graph/algebra";
import { dot } from "../graph/matrix";
import { isLoadOf, type Node, REGIMES, type Scalar } from "../graph/node";
import { boundedCells, drawingOrder, UNBOUNDED } from "../lower/laws";
import { nextLabels } from "../lower/markov";
import { ifPositive, spreadOf } from "../lower/moments";
import type { Template } from "../lower/template";
import { type Solver, solverOf } from "../simulate/solve-datum";
import { simulationSteps, type Step } from "../simulate/steps";
import { isDatum } from "./series";

export const SHOCKS = "shocks";

/** How a rule's inputs give its target. */
export type Finish =
  | { kind: "copy" }
  /** The inputs are two bounds, then the family's arguments. */
  | { kind: "quantile"; family: ScalarFamily }
  /** The inputs are the labels' chances. */
  | { kind: "label" }
  /** The input is the value of an observed `let`. */
  | { kind: "solve"; solver: Solver };

export interface Rule {
  target: Node;
  inputs: Scalar[];
  finish: Finish;
  /** The shock that moves the target, and nothing that comes before it. */
  shock?: number;
}

export class DateRules {
  /** Each after those whose targets it reads at the same date. */
  readonly rules: Rule[] = [];
  shocks = 0;

  constructor(private readonly template: Template) {
    for (const step of simulationSteps(template, []).filter(({ to }) => to === Infinity)) {
      const before = this.rules.length;
      this.addStep(step);
      for (const { target, shock } of this.rules.slice(before)) {
        const solver = step.targets.includes(target) && !isDatum(target) && solverOf(target);
        if (!solver) continue;
        const finish = { kind: "solve" as const, solver };
        this.rules.push({ target: solver.datum, inputs: [target], finish, shock });
      }
    }
  }

  private addStep({ law, targets: [target], inputs }: Step): void {
    if (law?.kind === "scalar") return this.addScalar(law);
    if (law?.kind === "mvnormal") return this.addNormal(law);
    if (!isLoadOf(target, REGIMES)) {
      const shock = this.rules.find((rule) => rule.target === inputs[0])?.shock;
      return this.copy(target, inputs[0], shock);
    }
    const chances = nextLabels(this.template.expanded.regimes[target.index], target);
    this.rules.push({ target, inputs: chances, finish: { kind: "label" } });
  }

  private addScalar(law: Law<Scalar> & { kind: "scalar" }): void {
    const { family, value, args, truncation } = law;
    const shock = this.newShock();
    if (boundedCells(law).length > 0 || !["normal", "student_t"].includes(family)) {
      const { lower, upper } = truncation ?? UNBOUNDED;
      const [inputs, finish] = [[lower, upper, ...args], { kind: "quantile" as const, family }];
      this.rules.push({ target: value as Node, inputs, finish, shock: shock.index });
      return;
    }
    const [mean, scale] = args.slice(-2);
    const standard = family === "normal" ? shock : this.student(args[0], shock);
    this.copy(value, add(mean, multiply(ifPositive(scale), standard)), shock.index);
  }

  /** Bailey's polar method, with its radius and angle taken from two normals. */
  private student(df: Scalar, shock: Node): Scalar {
    const pair = [shock, this.newShock()];
    return multiply(shock, sqrt(apply("exprel", divide(dot(pair, pair), ifPositive(df)))));
  }

  private addNormal(law: Law<Scalar> & { kind: "mvnormal" }): void {
    const { value, mean, truncation = [] } = law;
    const [order, bounded] = [drawingOrder(law), boundedCells(law)];
    const root = spreadOf(law, order);
    const standard: Scalar[] = [];
    order.forEach((cell, i) => {
      if (bounded.includes(cell)) {
        const part = { value: value[cell], args: [mean[cell], root[i][i]] };
        this.addScalar({ ...part, kind: "scalar", family: "normal", truncation: truncation[cell] });
        standard.push(divide(subtract(value[cell], mean[cell]), root[i][i]));
      } else {
        const shock = this.newShock();
        standard.push(shock);
        this.copy(value[cell], add(mean[cell], dot(standard, root[i])), shock.index);
      }
    });
  }

  private copy(target: Scalar, value: Scalar, shock?: number): void {
    this.rules.push({ target: target as Node, inputs: [value], finish: { kind: "copy" }, shock });
  }

  private newShock(): Node {
    return this.template.graph.cell(SHOCKS, this.shocks++);
  }
}
