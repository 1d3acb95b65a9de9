import { range } from "../collections";
import { add, less, log, select, softplus, subtract } from "../graph/algebra";
import { isLoadOf, REGIMES, type Scalar } from "../graph/node";
import { rewriter } from "../graph/traverse";
import { Columns, type Kernel, lagged, type Rows } from "../kernel/kernel";
import { FORWARD } from "./program";

/** Stands for the log of zero, whose differences would be NaN. */
const IMPOSSIBLE = -1e100;

function logSum(a: Scalar, b: Scalar): Scalar {
  const rises = less(a, b);
  const [low, high] = [select(rises, a, b), select(rises, b, a)];
  return add(high, softplus(subtract(low, high)));
}

/**
 * Adds Hamilton's (1989) forward pass, and returns the log of the sum, over all paths of the
 * regimes, of the product over `rows` of `exp(logDensity)`.
 *
 * A labelling is a number with a digit for each lag, the lowest being the present date's.
 */
export function sumOverRegimes(
  kernel: Kernel,
  logDensity: Scalar,
  rows: Rows,
  { labels, order }: { labels: number[]; order: number },
): Scalar {
  const { graph } = kernel;
  const countUpTo = (chain: number): number => labels.slice(0, chain).reduce((a, b) => a * b, 1);
  const size = countUpTo(labels.length);
  const messages = range(size ** order).map((i) => graph.series("messages", i));
  const columns = new Columns(graph, "labelled");
  const densities = range(size ** (order + 1)).map((labelling) => {
    const value = rewriter((node) =>
      isLoadOf(node, REGIMES)
        ? 1 +
          (Math.floor(labelling / size ** node.lag / countUpTo(node.index)) % labels[node.index])
        : undefined,
    )(logDensity);
    // Kept as it is too, so that the reverse pass need not work it out to see whether it counts.
    columns.keep(value);
    return columns.keep(select(less(IMPOSSIBLE, value), value, IMPOSSIBLE));
  });
  kernel.loop({ rows, stores: columns.stores });
  const forward = densities.map((density, labelling) =>
    add(lagged(messages[Math.floor(labelling / size)], 1), density),
  );
  kernel.loop({
    rows,
    stores: [
      ...forward.map((value, i) => ({ target: graph.series(FORWARD, i), value })),
      ...messages.map((target, i) => ({
        target,
        value: forward.filter((_, labelling) => labelling % messages.length === i).reduce(logSum),
      })),
    ],
  });
  const last = { from: rows.to - 1, to: rows.to };
  const total = kernel.sum(last, (messages as Scalar[]).reduce(logSum));
  return add(total, log(less(IMPOSSIBLE / 2, total)));
}
