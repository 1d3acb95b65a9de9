// A linear-Gaussian model as one dense normal. It shares no code with the engine.
import { CholeskyDecomposition, Matrix } from "ml-matrix";

// A variable is a number, or an array: its mean, then its weights on independent standard normals.
const weightsOf = (variable) => (typeof variable === "number" ? [variable] : variable);

export function sum(...variables) {
  const total = [];
  for (const variable of variables) {
    weightsOf(variable).forEach((weight, i) => (total[i] = (total[i] ?? 0) + weight));
  }
  return total;
}

export const scale = (factor, variable) => weightsOf(variable).map((weight) => factor * weight);
export const dot = (factors, variables) => sum(...factors.map((k, i) => scale(k, variables[i])));
export const affine = (c, A, x) => A.map((row, i) => sum(c[i] ?? c, dot(row, x)));

export function nelsonSiegel(lambda, years) {
  return years.map((tau) => {
    const slope = (1 - Math.exp(-lambda * tau)) / (lambda * tau);
    return [1, slope, slope - Math.exp(-lambda * tau)];
  });
}

const logRootDeterminant = (cholesky) =>
  cholesky.lowerTriangularMatrix.diag().reduce((total, pivot) => total + Math.log(pivot), 0);

/** The log density of a normal at its mean. */
export const logPeak = (covariance) =>
  -logRootDeterminant(new CholeskyDecomposition(covariance)) -
  (covariance.rows * Math.log(2 * Math.PI)) / 2;

export class Oracle {
  shocks = 0;
  observed = [];
  states = [];

  normal(mean, sd) {
    return sum(mean, [...new Array(++this.shocks).fill(0), sd]);
  }

  mvnormal(means, covariance) {
    const root = new CholeskyDecomposition(covariance).lowerTriangularMatrix.to2DArray();
    return affine(
      means,
      root,
      means.map(() => this.normal(0, 1)),
    );
  }

  observe(variable, value) {
    if (!Number.isNaN(value)) this.observed.push({ variable, value });
  }

  observeAll(variables, values) {
    variables.forEach((variable, i) => this.observe(variable, values[i]));
  }

  /** Names a variable, to be compared with the engine's state at a row of the dataset. */
  state(name, row, variable) {
    this.states.push({ name, row, variable });
    return variable;
  }

  vector(name, row, variables, labels = variables.map((_, i) => i + 1)) {
    return variables.map((variable, i) => this.state(`${name}[${labels[i]}]`, row, variable));
  }

  /** The log likelihood, and the moments of the named states given the data. */
  solve() {
    const loadings = (items) =>
      new Matrix(
        items.map(({ variable }) =>
          Array.from({ length: this.shocks }, (_, i) => variable[i + 1] ?? 0),
        ),
      );
    const Y = loadings(this.observed);
    const covariance = Y.mmul(Y.transpose());
    const cholesky = new CholeskyDecomposition(covariance);
    const residual = Matrix.columnVector(
      this.observed.map(({ variable, value }) => value - variable[0]),
    );
    const weighted = cholesky.solve(residual);
    const loglik = logPeak(covariance) - residual.dot(weighted) / 2;
    if (this.states.length === 0) return { loglik, mean: [] };
    const X = loadings(this.states);
    const cross = X.mmul(Y.transpose());
    const shift = cross.mmul(weighted).to1DArray();
    return {
      loglik,
      mean: this.states.map(({ variable }, i) => variable[0] + shift[i]),
      covariance: X.mmul(X.transpose()).sub(cross.mmul(cholesky.solve(cross.transpose()))),
    };
  }
}
