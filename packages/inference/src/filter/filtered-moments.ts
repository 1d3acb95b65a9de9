import type { FilterProgram } from "../emit/filter/program";
import type { Brood } from "./brood";

/** Given the data up to each date. */
export interface FilteredState {
  mean: Float64Array;
  sd: Float64Array;
}

/** Mixes the filtered laws of several runs. Its results are by date, and NaN where no run has any. */
export class FilteredMoments {
  private readonly cells: number;
  /** By date. */
  private readonly weights: Float64Array;
  /** By date and then cell: the running mean, and the weighted squares about it. */
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  /** By chain, label and date. */
  private readonly labelled: Float64Array[][];

  constructor(private readonly program: FilterProgram) {
    const dates = program.dates.to - program.dates.from;
    this.cells = program.code.layout.series.moments / 2;
    this.weights = new Float64Array(dates);
    this.means = new Float64Array(dates * this.cells);
    this.squares = this.means.slice();
    this.labelled = program.chains.map(({ labels }) =>
      Array.from({ length: labels }, () => new Float64Array(dates)),
    );
  }

  add(t: number, brood: Brood): void {
    const { weights, means, squares, cells, labelled } = this;
    const { chains, dates } = this.program;
    const date = t - dates.from;
    for (let parent = 0; parent < brood.parentCount; parent++) {
      const weight = Math.exp(brood.parentLogWeights[parent]);
      if (weight === 0) continue;
      const share = weight / (weights[date] += weight);
      for (let chain = 0; chain < chains.length; chain++) {
        const label = brood.parents[parent * brood.width + chains[chain].places[0]];
        labelled[chain][label - 1][date] += weight;
      }
      const moments = brood.momentsOf(parent);
      for (let cell = 0, at = date * cells; cell < cells; cell++, at++) {
        const gap = moments[2 * cell] - means[at];
        means[at] += share * gap;
        squares[at] += weight * (moments[2 * cell + 1] + (1 - share) * gap * gap);
      }
    }
  }

  /** For each cell of the states, in order. */
  get states(): FilteredState[] {
    const { weights, means, squares, cells } = this;
    return Array.from({ length: cells }, (_, cell) => ({
      mean: weights.map((weight, date) => (weight > 0 ? means[date * cells + cell] : NaN)),
      sd: weights.map((weight, date) => Math.sqrt(squares[date * cells + cell] / weight)),
    }));
  }

  /** By chain, label and date. */
  get probabilities(): Float64Array[][] {
    return this.labelled.map((labels) =>
      labels.map((totals) => totals.map((total, date) => total / this.weights[date])),
    );
  }
}
