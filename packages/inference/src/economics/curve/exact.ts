import { REGIMES } from "../../graph/node";
import { allLabellings, countLabellings, placeOfLabelling } from "../motion/labellings";
import { linearise } from "../motion/linearise";
import { RunningAverage } from "./average";
import type { Expectations, Question } from "./expectations";
import { linearMotion } from "./linear-motion";

const MOST_MOVES = 256;

/**
 * Where the means are linear, so is the expected short rate at any horizon, with coefficients for
 * each labelling of the regimes. They follow backward, one date at a time.
 */
export function exactExpectations(question: Question): Expectations | undefined {
  const { history, shortRate, spans, rows } = question;
  const linear = linearMotion(history.template, shortRate);
  if (!linear) return undefined;
  const { slots, variables, chains } = linear;
  const sizes = history.template.expanded.regimes.map(({ labels }) => labels.length);
  const ofSlots = slots.map(({ symbol, index }) => (symbol === REGIMES ? sizes[index] : 0));
  const ofInputs = sizes.map((size, chain) => (chains.includes(chain) ? size : 0));
  if (countLabellings([...ofSlots, ...ofInputs]) > MOST_MOVES) return undefined;

  const [cases, labellings] = [allLabellings(ofSlots), allLabellings(ofInputs)];
  const width = variables.length + 1;
  const atNow = linearise([linear.now], variables);
  const atNext = linearise([...linear.next, linear.chance], variables);
  const average = new RunningAverage(spans, cases.length * width);
  const dates = rows.to - rows.from;
  const values = new Float64Array(dates * slots.length);
  const averages = spans.map(() => new Float64Array(dates));

  const movesAt = (params: number[]): Move[] =>
    cases.flatMap((slots, from) =>
      labellings.map((inputs) => {
        const lines = atNext({ params, slots, inputs });
        const after = lines.map((line) => line[width - 1]);
        const to = placeOfLabelling(ofSlots, after, 0);
        return {
          from,
          to,
          chance: after.at(-1)!,
          lines: variables.map(({ index }) => lines[index]),
        };
      }),
    );

  const compute: Expectations["compute"] = () => {
    const { params } = history;
    const moves = movesAt(params);
    let coefficients: Float64Array = Float64Array.from(
      cases.flatMap((slots) => atNow({ params, slots })[0]),
    );
    let earlier: Float64Array = coefficients.slice();
    for (let step = 0; step <= average.lastStep; step++) {
      average.add(step, coefficients);
      stepBack(moves, coefficients, earlier, width);
      [coefficients, earlier] = [earlier, coefficients];
    }
    history.read(slots, rows, values);
    for (let t = 0; t < dates; t++) {
      const at = placeOfLabelling(ofSlots, values, t * slots.length) * width;
      for (let m = 0; m < spans.length; m++) {
        const weights = average.averages[m];
        let total = weights[at + width - 1];
        for (let i = 0; i < width - 1; i++) {
          total += weights[at + i] * values[t * slots.length + variables[i].index];
        }
        averages[m][t] = total;
      }
    }
    return { averages };
  };
  return { slots, draws: history.count, compute };
}

/** From one labelling to another, with each variable's slopes and intercept on the way. */
interface Move {
  from: number;
  to: number;
  chance: number;
  lines: number[][];
}

function stepBack(moves: Move[], later: Float64Array, earlier: Float64Array, width: number): void {
  earlier.fill(0);
  for (const { from, to, chance, lines } of moves) {
    earlier[(from + 1) * width - 1] += chance * later[(to + 1) * width - 1];
    for (let i = 0; i < lines.length; i++) {
      const [weight, line] = [chance * later[to * width + i], lines[i]];
      for (let j = 0; j < width; j++) earlier[from * width + j] += weight * line[j];
    }
  }
}
