import type { FilterProgram } from "../emit/filter/program";
import type { Brood } from "./brood";

/** Given the data up to each date. */
export interface FilteredState {
  mean: Float64Array;
  sd: Float64Array;
}

/** What some runs add up to, as plain data. */
export interface FilteredSums {
  /** By date. */
  weights: Float64Array;
  /** By date and then cell: the running mean, and the weighted squares about it. */
  means: Float64Array;
  squares: Float64Array;
  /** By chain, label and date. */
  labelled: Float64Array[][];
}

/** Mixes the filtered laws of several runs. Its results are by date, and NaN where no run has any. */
export class FilteredMoments {
  private readonly cells: number;
  readonly sums: FilteredSums;

  constructor(private readonly program: FilterProgram) {
    const dates = program.dates.to - program.dates.from;
    this.cells = program.code.layout.series.moments / 2;
    this.sums = {
      weights: new Float64Array(dates),
      means: new Float64Array(dates * this.cells),
      squares: new Float64Array(dates * this.cells),
      labelled: program.chains.map(({ labels }) =>
        Array.from({ length: labels }, () => new Float64Array(dates)),
      ),
    };
  }

  add(t: number, brood: Brood): void {
    const { weights, labelled } = this.sums;
    const { cells } = this;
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
      for (let cell = 0; cell < cells; cell++) {
        this.mix(date * cells + cell, moments[2 * cell], moments[2 * cell + 1], weight, share);
      }
    }
  }

  /** Takes in the runs that another has added up. */
  absorb(other: FilteredSums): void {
    const { weights, labelled } = this.sums;
    other.weights.forEach((weight, date) => {
      if (weight === 0) return;
      const share = weight / (weights[date] += weight);
      for (let at = date * this.cells; at < (date + 1) * this.cells; at++)
        this.mix(at, other.means[at], other.squares[at] / weight, weight, share);
      other.labelled.forEach((labels, chain) =>
        labels.forEach((totals, label) => (labelled[chain][label][date] += totals[date])),
      );
    });
  }

  /** For each cell of the states, in order. */
  get states(): FilteredState[] {
    const { weights, means, squares } = this.sums;
    const { cells } = this;
    return Array.from({ length: cells }, (_, cell) => ({
      mean: weights.map((weight, date) => (weight > 0 ? means[date * cells + cell] : NaN)),
      sd: weights.map((weight, date) => Math.sqrt(squares[date * cells + cell] / weight)),
    }));
  }

  /** By chain, label and date. */
  get probabilities(): Float64Array[][] {
    return this.sums.labelled.map((labels) =>
      labels.map((totals) => totals.map((total, date) => total / this.sums.weights[date])),
    );
  }

  /** `share` is that of `weight` in the date's total, which holds it already. */
  private mix(at: number, mean: number, variance: number, weight: number, share: number): void {
    const { means, squares } = this.sums;
    const gap = mean - means[at];
    means[at] += share * gap;
    squares[at] += weight * (variance + (1 - share) * gap * gap);
  }
}
