import type { FilterProgram } from "../emit/filter/program";
import type { Random } from "../random/random";
import type { Brood } from "./brood";
import { countHistories } from "./sizes";

/** Where particles hold only labels, adding up those with the same labels is Hamilton's (1989) filter. */
export class Merging {
  /** For each history, the child that stands for it. */
  private readonly first: Int32Array;

  constructor(
    private readonly program: FilterProgram,
    private readonly brood: Brood,
  ) {
    this.first = new Int32Array(countHistories(program));
  }

  /** With `random`, a history's child is drawn by weight, so that its ancestors are a draw too. */
  merge(random?: Random): void {
    const { logWeights, size } = this.brood;
    this.first.fill(-1);
    for (let child = 0; child < size; child++) {
      if (logWeights[child] === -Infinity) continue;
      const history = this.historyOf(child);
      const first = this.first[history];
      if (first < 0) {
        this.first[history] = child;
        continue;
      }
      const gap = Math.abs(logWeights[first] - logWeights[child]);
      const total = Math.max(logWeights[first], logWeights[child]) + Math.log1p(Math.exp(-gap));
      if (random && Math.log(random.uniform()) < logWeights[child] - total)
        this.first[history] = child;
      logWeights[first] = logWeights[child] = -Infinity;
      logWeights[this.first[history]] = total;
    }
  }

  private historyOf(child: number): number {
    const { children, width } = this.brood;
    let history = 0;
    for (const { labels, places } of this.program.chains) {
      for (const place of places) history = history * labels + children[child * width + place] - 1;
    }
    return history;
  }
}
