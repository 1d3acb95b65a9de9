import { range, unique } from "../../collections";
import { add, call, divide, less, subtract, sum } from "../../graph/algebra";
import { dot } from "../../graph/matrix";
import type { Graph, Node, Scalar } from "../../graph/node";
import { locationOf, truncationOf } from "../../lower/laws";
import type { Random } from "../../random/random";
import { SEEDS } from "../../random/shock";
import { boundedCells, type Equation, spreadOf } from "./equations";
import { type Chance, INPUTS } from "./motion";

/** Draws from the model's own laws, as functions of normal and uniform inputs. */
export class Drawing implements Chance {
  private readonly kinds: ("normal" | "uniform" | "given")[] = [];

  constructor(private readonly graph: Graph) {}

  /** Bounded cells are uncorrelated with each other: they are drawn first, and the rest given them. */
  values({ law }: Equation): Scalar[] {
    const [location, bounds] = [locationOf(law), truncationOf(law)];
    const bounded = boundedCells(law);
    const order = unique([...bounded, ...range(location.length)]);
    const spread = spreadOf(law, order);
    const df = law.kind === "scalar" && law.family === "student_t" ? law.args[0] : Infinity;
    const shocks = order.map((cell, i) => {
      const normal = this.input("normal");
      if (df === Infinity && i >= bounded.length) return normal;
      const { lower, upper } = bounds[cell] ?? { lower: -Infinity, upper: Infinity };
      const limits = [lower, upper].map((bound) =>
        divide(subtract(bound, location[cell]), spread[i][i]),
      );
      const seeds = range(SEEDS).map(() => this.input("uniform"));
      return call("standardShock", 1, [normal, df, ...limits, ...seeds])[0];
    });
    return location.map((centre, cell) => add(centre, dot(spread[order.indexOf(cell)], shocks)));
  }

  label(_: number, chances: Scalar[]): Scalar {
    const uniform = this.input("uniform");
    const passed = range(chances.length - 1, 1).map((k) => less(sum(chances.slice(0, k)), uniform));
    return add(1, sum(passed));
  }

  /** A new input. One that is "given" is left for the caller to fill. */
  input(kind: (typeof this.kinds)[number]): Node {
    return this.graph.cell(INPUTS, this.kinds.push(kind) - 1);
  }

  /** A mirrored draw is the antithetic twin of the one that the same stream gives unmirrored. */
  fill(inputs: Float64Array, random: Random, mirrored = false): void {
    for (let i = 0; i < inputs.length; i++) {
      if (this.kinds[i] === "normal") inputs[i] = mirrored ? -random.normal() : random.normal();
      else if (this.kinds[i] === "uniform")
        inputs[i] = mirrored ? 1 - random.uniform() : random.uniform();
    }
  }
}
