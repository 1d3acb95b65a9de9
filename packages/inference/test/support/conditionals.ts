import { determinant, inverse, Matrix } from "ml-matrix";
import { expect } from "vitest";
import { range } from "./engine";
import { expectClose } from "./expectations";

const fromLowerTriangle = (cells, size) => {
  const at = (i, j) => cells[(i * (i + 1)) / 2 + j];
  return new Matrix(range(size).map((i) => range(size).map((j) => (j > i ? at(j, i) : at(i, j)))));
};

/** Each rule's log density, less its constant. */
const LOG_KERNELS = {
  normal(statistics, values) {
    const x = Matrix.columnVector(values);
    const precision = fromLowerTriangle(statistics.slice(values.length), values.length);
    return (
      x.dot(Matrix.columnVector(statistics.slice(0, values.length))) - x.dot(precision.mmul(x)) / 2
    );
  },
  "inverse-gamma": ([shape, scale], [x]) => -(shape + 1) * Math.log(x) - scale / x,
  gamma: ([shape, rate], [x]) => (shape - 1) * Math.log(x) - rate * x,
  dirichlet: (alpha, values) => values.reduce((sum, x, i) => sum + (alpha[i] - 1) * Math.log(x), 0),
  beta: ([a, b], [x]) => (a - 1) * Math.log(x) + (b - 1) * Math.log(1 - x),
  "inverse-wishart"([df, ...cells], values) {
    const size = Math.floor(Math.sqrt(2 * values.length));
    const X = fromLowerTriangle(values, size);
    const scale = Matrix.from1DArray(size, size, cells.slice(0, size * size));
    return (-(df + size + 1) * Math.log(determinant(X)) - scale.mmul(inverse(X)).trace()) / 2;
  },
};

/**
 * When one block changes, the joint density must change as the block's conditional does, and no
 * other block of its batch may notice.
 */
export function expectConditionals(engine, random) {
  const params = engine.priorDraw(random);
  engine.params.set(params);
  if (!engine.plan.isLinear) engine.resimulate(random);
  engine.drawStates((noise) => random.fillNormal(noise));
  const { weighted, factors } = engine.plan.conditional;
  // Student-t errors are conjugate only given their weights.
  const logJoint = () => engine.interpretJoint(weighted.length > 0 ? factors : undefined);
  const [joint, blocks] = [logJoint(), engine.conditionals()];
  const batchOf = engine.program.batches.flatMap((batch, i) => batch.map(() => i));

  blocks.forEach(({ rule, cells, statistics, leftover }, k) => {
    const other = engine.priorDraw(random);
    engine.params.set(params.map((value, cell) => (cells.includes(cell) ? other[cell] : value)));
    const logKernel = (at) =>
      LOG_KERNELS[rule](
        statistics,
        cells.map((cell) => at[cell]),
      );
    const moved = engine.conditionals();
    const change = logKernel(other) - logKernel(params) + moved[k].leftover - leftover;
    const exact = logJoint() - joint;
    const what = `the conditional of ${cells.map((cell) => engine.paramNames[cell])}`;
    if (Number.isFinite(exact)) expectClose(change, exact, 1e-7, what);
    else expect(change > -Infinity, what).toBe(false);

    blocks.forEach((block, j) => {
      if (j === k || batchOf[j] !== batchOf[k]) return;
      expect([moved[j].leftover, ...moved[j].statistics.slice(0, 2)], what).toEqual([
        block.leftover,
        ...block.statistics.slice(0, 2),
      ]);
    });
  });
  engine.params.set(params);
}
