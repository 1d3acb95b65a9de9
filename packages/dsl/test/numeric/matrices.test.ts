import fc from "fast-check";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { MATRIX_FUNCTIONS } from "../../src/numeric";

const UNWRITTEN = 7;

function apply(name, ...matrices) {
  const inputs = matrices.map((matrix) => new Matrix(matrix));
  const size = inputs[0].rows;
  const output = new Float64Array(size * size).fill(UNWRITTEN);
  MATRIX_FUNCTIONS[name](Float64Array.from(inputs.flatMap((m) => m.to1DArray())), output, size);
  return Matrix.from1DArray(size, size, output);
}

const radius = (matrix) => apply("spectralRadius", matrix).get(0, 0);
const distance = (left, right) => Matrix.sub(left, right).norm();
const allNaN = (matrix) => matrix.to1DArray().every(Number.isNaN);
const square = (size, cells) => Matrix.from1DArray(size, size, cells);

function forMatrices(cell, check, numRuns = 200) {
  const matrices = fc
    .integer({ min: 1, max: 8 })
    .chain((size) =>
      fc.array(cell, { minLength: size ** 2, maxLength: size ** 2 }).map((c) => square(size, c)),
    );
  fc.assert(fc.property(matrices, check), { seed: 1, numRuns });
}

const generic = fc.noBias(fc.integer({ min: -1e6, max: 1e6 })).map((k) => k / 1e6);

describe("inverse", () => {
  it("undoes the matrix", () => {
    forMatrices(generic, (a) => {
      const inverse = apply("inverse", a);
      expect(distance(a.mmul(inverse), Matrix.eye(a.rows))).toBeLessThan(1e-13 * inverse.norm());
    });
  });

  it("tells a singular matrix from a badly scaled one", () => {
    expect(allNaN(apply("inverse", square(3, [1, 2, 3, 4, 5, 6, 7, 8, 9])))).toBe(true);
    expect(apply("inverse", square(2, [0, 2 ** -99, 4, 0])).to1DArray()).toEqual([
      0,
      0.25,
      2 ** 99,
      0,
    ]);
  });
});

describe("expm", () => {
  it("agrees with the power series", () => {
    forMatrices(generic, (a) => {
      let term = Matrix.eye(a.rows);
      const sum = term.clone();
      for (let k = 1; k < 60; k++) sum.add((term = term.mmul(a).div(k)));
      expect(distance(apply("expm", a), sum)).toBeLessThan(1e-13 * sum.norm());
    });
  });

  it("keeps the digits of slow and fast rates together", () => {
    const result = apply("expm", square(2, [-0.01, 1e12, 0, -200]));
    expect(result.get(0, 0) / Math.exp(-0.01)).toBeCloseTo(1, 13);
    expect(result.get(1, 1) / Math.exp(-200)).toBeCloseTo(1, 11);
    expect(result.get(0, 1) / ((1e12 * Math.exp(-0.01)) / 199.99)).toBeCloseTo(1, 12);
  });
});

describe("spectralRadius", () => {
  const byLibrary = (a) => {
    const { realEigenvalues, imaginaryEigenvalues } = new EigenvalueDecomposition(a);
    return Math.max(...realEigenvalues.map((x, i) => Math.hypot(x, imaginaryEigenvalues[i])));
  };

  it("agrees with ml-matrix, whatever the units of the coordinates", () => {
    forMatrices(generic, (a) => {
      const units = a.diag().map((x) => 10 ** (12 * x));
      expect(radius(a)).toBeCloseTo(byLibrary(a), 10);
      expect(radius(a.clone().mulRowVector(units).divColumnVector(units))).toBeCloseTo(
        radius(a),
        10,
      );
      expect(radius(Matrix.mul(a, 1e200)) / 1e200).toBeCloseTo(radius(a), 10);
    });
  });

  it("converges on sparse integer matrices, whose roots often repeat", () => {
    const check = (a) => {
      // Such a radius is 0 or at least 1, and a root of multiplicity n has 1/n of the digits.
      const tolerance = 10 * Number.EPSILON ** (1 / a.rows) * (1 + a.norm());
      expect(Math.abs(radius(a) - Math.sqrt(radius(a.mmul(a))))).toBeLessThan(tolerance);
    };
    forMatrices(fc.constantFrom(0, 0, 0, 1, -1), check, 3000);
  });

  it.each([
    ["zero", 3, [0, 0, 0, 0, 0, 0, 0, 0, 0], 0],
    ["nilpotent", 3, [0, 0, 0, 1, 0, 0, 0, 1, 0], 0],
    ["a lower Jordan block", 3, [0.9, 0, 0, 1, 0.9, 0, 5, 1, 0.9], 0.9],
    ["a double root's companion", 2, [1, -0.25, 1, 0], 0.5],
    ["a rotation", 2, [0.3, -0.4, 0.4, 0.3], 0.5],
    ["a cycle", 4, [0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0], 1],
  ])("is right for %s", (_, size, cells, expected) => {
    expect(radius(square(size, cells))).toBeCloseTo(expected, 13);
  });
});

describe("lyapunov", () => {
  it("solves the equation near a unit root, for any Q", () => {
    forMatrices(generic, (q) => {
      const a = q.transpose().mul(0.9999 / radius(q));
      const x = apply("lyapunov", a, q);
      expect(distance(x, a.mmul(x).mmul(a.transpose()).add(q))).toBeLessThan(1e-11 * x.norm());
    });
  });

  it.each([[[1, 0, 0, 0.5]], [[0.6, -0.8, 0.8, 0.6]], [[0.5, 0, 0, -1.001]]])(
    "is NaN for the unstable %j, even with no noise",
    (cells) => expect(allNaN(apply("lyapunov", square(2, cells), Matrix.zeros(2, 2)))).toBe(true),
  );
});

describe.each(Object.keys(MATRIX_FUNCTIONS))("%s", (name) => {
  it.each([NaN, Infinity, -Infinity])("gives NaN for a cell that is %d", (cell) => {
    expect(apply(name, square(2, [0.5, cell, 0, 0.5]), Matrix.eye(2)).get(0, 0)).toBeNaN();
  });

  it("returns on any numbers at all", () => {
    forMatrices(fc.double(), (a) => apply(name, a, a).get(0, 0) !== UNWRITTEN, 100);
  });
});

it("gives no exponential of a generator so fast that rounding would decide its row sums", () => {
  const exponential = (rate) => apply("expm", square(2, [-rate, rate, rate / 3, -rate / 3]));
  expect(exponential(1e9).get(0, 0)).toBeCloseTo(0.25, 6);
  expect(exponential(1e16).get(0, 0)).toBeNaN();
});
