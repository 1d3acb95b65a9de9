import type { Scalar } from "../graph/node";
import type { Rows } from "../kernel/kernel";
import type { History } from "./history";
import { Batch } from "./motion/batch";
import { Drawing } from "./motion/drawing";
import { Motion } from "./motion/motion";

/** The values of some scalars at the history's present draw, by date. */
export function evaluator(history: History, scalars: Scalar[], rows: Rows): () => Float64Array {
  const motion = new Motion(history.template, new Drawing(history.template.graph));
  const batch = new Batch(motion, { shown: scalars.map(motion.now) }, rows.to - rows.from);
  return () => {
    batch.setParams(history.params);
    history.read(motion.slots, rows, batch.slots);
    batch.run();
    return batch.shown;
  };
}
