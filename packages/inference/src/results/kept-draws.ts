import type { Model } from "@tenor/dsl";
import type { Dataset } from "../data/dataset";
import { DATA, isLoadOf, isNode, REGIMES, STATES } from "../graph/node";
import { lowerTemplate, type Template } from "../lower/template";
import type { Posterior } from "./posterior";
import type { World } from "../simulate/generator";

/** What later commands need of a fit. A run that was read from its folder is one. */
export interface Fitted extends Pick<Posterior, "draws" | "paths"> {
  model: Model;
  dataset: Dataset;
}

/** The draws that kept their paths, in the terms of the model's graph. */
export class KeptDraws {
  readonly count: number;
  /** The dataset's row at which the paths begin; they end with the sample. */
  readonly firstRow: number;
  /** The column of the draws that holds each of the params' cells. */
  private readonly columns: number[] = [];

  /** `template` may be the model lowered on other data, if its params and latent series are the same. */
  constructor(
    private readonly fitted: Fitted,
    readonly template: Template = lowerTemplate(fitted.model, fitted.dataset),
  ) {
    this.count = fitted.paths.index.length;
    this.firstRow = template.sampleRows.to - fitted.paths.dates.length;
    const places = new Map(fitted.draws.names.map((name, column) => [name, column]));
    for (const { cells, cellNames } of template.expanded.params) {
      cells.forEach((cell, i) => {
        if (isNode(cell)) this.columns[cell.index] = places.get(cellNames[i])!;
      });
    }
  }

  params(kept: number): number[] {
    const { draws, paths } = this.fitted;
    const { chain, draw } = paths.index[kept];
    const row = (draw - 1) * draws.names.length;
    return this.columns.map((column) => draws.chains[chain - 1][row + column]);
  }

  /**
   * Writes a draw's states and regimes into a world whose series begin at row `origin`, and its
   * values of the blank data that are cells of a state.
   */
  load(kept: number, world: World, origin: number): void {
    const { names, dates, values } = this.fitted.paths;
    const { expanded, sampleRows } = this.template;
    const from = Math.max(this.firstRow, origin);
    const copy = (series: Float64Array, column: number): void => {
      for (let row = from; row < sampleRows.to; row++) {
        const date = kept * dates.length + row - this.firstRow;
        series[row - origin] = values[date * names.length + column];
      }
    };
    world[STATES].forEach((series, i) => copy(series, names.indexOf(expanded.stateCells[i])));
    world[REGIMES].forEach((series, i) => copy(series, names.length - expanded.regimes.length + i));
    for (const { value, stateCell } of expanded.exactObservations) {
      if (!isLoadOf(value, DATA) || value.lag > 0) continue;
      const [first, end] = [Math.max(sampleRows.from - origin, 0), sampleRows.to - origin];
      world[DATA][value.index].set(world[STATES][stateCell].subarray(first, end), first);
    }
  }
}
