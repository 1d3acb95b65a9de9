import { InputError } from "@tenor/dsl";
import { Random } from "../../random/random";
import { Batch } from "../motion/batch";
import { Drawing } from "../motion/drawing";
import { Motion } from "../motion/motion";
import { RunningAverage } from "./average";
import type { Expectations, Question } from "./expectations";

/** In steps of one path from one date: what is aimed at, what is refused, and the cost of drawing its shocks. */
const WORK = { aim: 4e7, most: 2e9, shocks: 8 };
const LEAST_DRAWS = 200;
const PAIRS = { least: 2, most: 100 };

/** Antithetic pairs of paths, which cancel whatever is linear in the shocks. All dates share the shocks. */
export function simulatedExpectations(question: Question, random: Random): Expectations {
  const { history, shortRate, spans, rows } = question;
  const dates = rows.to - rows.from;
  const average = new RunningAverage(spans, dates);
  const workOfPair = 2 * (average.lastStep + 1) * (dates + WORK.shocks);
  const affordable = Math.floor(WORK.aim / workOfPair);
  const draws = Math.min(
    history.count,
    Math.max(LEAST_DRAWS, Math.floor(affordable / PAIRS.least)),
  );
  const pairs = Math.min(PAIRS.most, Math.max(PAIRS.least, Math.floor(affordable / draws)));
  if (draws * pairs * workOfPair > WORK.most) {
    throw new InputError(
      `This model's expected short rates are simulated, and ${average.lastStep} steps from each of ${dates} dates are too many. Choose fewer dates with --from and --to, or shorter --at-maturities.`,
    );
  }

  const drawing = new Drawing(history.template.graph);
  const motion = new Motion(history.template, drawing);
  const batch = new Batch(motion, { shown: [motion.now(shortRate)], next: motion.close() }, dates);
  const [averages, noise, ofPair] = [0, 1, 2].map(() => spans.map(() => new Float64Array(dates)));

  const follow = (stream: Random, mirrored: boolean): void => {
    history.read(motion.slots, rows, batch.slots);
    for (let step = 0; step <= average.lastStep; step++) {
      drawing.fill(batch.inputs, stream, mirrored);
      batch.run();
      average.add(step, batch.shown);
    }
  };
  const compute: Expectations["compute"] = () => {
    batch.setParams(history.params);
    for (const totals of [...averages, ...noise]) totals.fill(0);
    for (let pair = 0; pair < pairs; pair++) {
      follow(new Random(random.save()), false);
      ofPair.forEach((values, m) => values.set(average.averages[m]));
      follow(random, true);
      ofPair.forEach((values, m) => {
        for (let t = 0; t < dates; t++) {
          // Welford's update of the pairs' mean, and of its variance.
          const gap = (values[t] + average.averages[m][t]) / 2 - averages[m][t];
          averages[m][t] += gap / (pair + 1);
          noise[m][t] += (gap * gap * pair) / (pair + 1) / (pairs * (pairs - 1));
        }
      });
    }
    return { averages, noise };
  };
  return { slots: motion.slots, draws, compute };
}
