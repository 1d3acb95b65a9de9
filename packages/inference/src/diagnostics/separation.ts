import { choleskyInPlace, dot, solveLower, solveUpper } from "../numerics/dense";
import { diagnose } from "./diagnose";
import { mean } from "./moments";

/** The draws from which the directions are learnt are thinned to this many a chain. */
const MOST_DRAWS = 200;
/** Added to the correlations' diagonal: the cells of a simplex or a covariance are not free of each other. */
const RIDGE = 1e-8;

/** A linear combination of params, and the R-hat of its draws. */
export interface Separation {
  /** For each param, in units of its sd within a chain. */
  weights: Float64Array;
  /** Its later draws in each chain. */
  traces: Float64Array[];
  rhat: number;
}

const centreOf = (draws: Float64Array[]): Float64Array =>
  draws[0].map((_, cell) => mean(draws.map((draw) => draw[cell])));

/** The lower triangle of the scatter of each chain's draws about its own centre. */
function scatterWithin(chains: Float64Array[][], centres: Float64Array[]): Float64Array {
  const size = centres[0].length;
  const scatter = new Float64Array(size * size);
  const offset = new Float64Array(size);
  chains.forEach((draws, chain) => {
    for (const draw of draws) {
      for (let i = 0; i < size; i++) {
        offset[i] = draw[i] - centres[chain][i];
        for (let j = 0; j <= i; j++) scatter[i * size + j] += offset[i] * offset[j];
      }
    }
  });
  return scatter;
}

/**
 * The combination of params in which some chains differ most. Modes that differ in a contrast that the data
 * pin can share each param's marginal. Each chain's discriminant (Fisher 1936) is learnt
 * from the first half of the draws and judged on the second, so chains that agree show none.
 */
export function widestSeparation(chains: Float64Array[][]): Separation | undefined {
  const half = chains[0].length >> 1;
  if (chains.length < 2 || half < 2) return undefined;
  const thin = Math.ceil(half / MOST_DRAWS);
  const early = chains.map((draws) => draws.filter((_, i) => i < half && i % thin === 0));
  const centres = early.map(centreOf);
  const middle = centreOf(centres);
  const size = middle.length;
  const scatter = scatterWithin(early, centres);
  const scales = middle.map((_, i) => Math.sqrt(scatter[i * (size + 1)]) || 1);
  const root = scatter.map((cell, at) => {
    const [i, j] = [Math.floor(at / size), at % size];
    return i === j ? 1 + RIDGE : cell / scales[i] / scales[j];
  });
  if (!choleskyInPlace(root, size)) return undefined;

  const separations = centres.map((centre) => {
    const weights = centre.map((value, i) => (value - middle[i]) / scales[i]);
    solveLower(root, weights, size);
    solveUpper(root, weights, size);
    const direction = weights.map((weight, i) => weight / scales[i]);
    const traces = chains.map((draws) =>
      Float64Array.from(draws.slice(half), (draw) => dot(direction, draw)),
    );
    return { weights, traces, rhat: diagnose(traces).rhat || 1 };
  });
  return separations.reduce((a, b) => (b.rhat > a.rhat ? b : a));
}
