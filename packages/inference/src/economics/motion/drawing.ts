import { range } from "../../collections";
import { add, call, divide, less, subtract, sum } from "../../graph/algebra";
import { FAMILIES } from "../../graph/library";
import { dot } from "../../graph/matrix";
import type { Graph, Node, Scalar } from "../../graph/node";
import { boundedCells, drawingOrder, truncationOf, UNBOUNDED } from "../../lower/laws";
import { locationOf, spreadOf } from "../../lower/moments";
import type { Random } from "../../random/random";
import { SEEDS } from "../../random/shock";
import type { Equation } from "./equations";
import { type Chance, INPUTS } from "./motion";

/** Draws from the model's own laws, as functions of normal and uniform inputs. */
export class Drawing implements Chance {
  private readonly kinds: ("normal" | "uniform" | "given")[] = [];

  constructor(private readonly graph: Graph) {}

  values({ law }: Equation): Scalar[] {
    if (law.kind === "scalar" && law.family !== "normal" && law.family !== "student_t") {
      const { lower, upper } = law.truncation ?? UNBOUNDED;
      const input = [FAMILIES.indexOf(law.family), lower, upper, ...law.args, ...this.seeds()];
      return call("drawOfFamily", input.length, input);
    }
    const [location, bounds] = [locationOf(law), truncationOf(law)];
    const bounded = boundedCells(law);
    const order = drawingOrder(law);
    const spread = spreadOf(law, order);
    const df = law.kind === "scalar" && law.family === "student_t" ? law.args[0] : Infinity;
    const shocks = order.map((cell, i) => {
      const normal = this.input("normal");
      if (df === Infinity && i >= bounded.length) return normal;
      const { lower, upper } = bounds[cell] ?? UNBOUNDED;
      const limits = [lower, upper].map((bound) =>
        divide(subtract(bound, location[cell]), spread[i][i]),
      );
      return call("standardShock", 1, [normal, df, ...limits, ...this.seeds()])[0];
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

  private seeds(): Node[] {
    return range(SEEDS).map(() => this.input("uniform"));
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
