import type { Program } from "../emit/program";
import { REGIMES } from "../graph/node";
import type { Target } from "../moves/target";
import type { Permutation } from "../analyse/symmetry";
import type { Whitening } from "../numerics/whitening";
import { permute } from "../paths/relabel";

/** The relabellings under which the density does not change. The first changes nothing. */
export class Mirrors {
  readonly count: number;
  private readonly images: Permutation[][];
  private readonly points: Float64Array[];
  private readonly params: Float64Array;

  constructor(
    private readonly target: Target,
    private readonly program: Program,
  ) {
    this.images = program.symmetries.reduce<Permutation[][]>(
      (images, { permutations }) =>
        images.flatMap((image) => permutations.map((permutation) => [...image, permutation])),
      [[]],
    );
    this.count = this.images.length;
    this.points = this.images.map(() => target.point.slice());
    this.params = target.params.slice();
  }

  /** The target's point under each relabelling. Its params must be those of its point. */
  imagesOfPoint(): Float64Array[] {
    const { target, points, params } = this;
    points[0].set(target.point);
    params.set(target.params);
    for (let image = 1; image < this.count; image++) {
      this.permute(image, new Float64Array(0));
      points[image].set(target.unconstrain());
      target.params.set(params);
    }
    target.point.set(points[0]);
    return points;
  }

  /** The relabelling that takes the target's point nearest to a peak. */
  nearest(peak: Whitening): { place: number; image: Float64Array; distance: number } {
    return this.imagesOfPoint()
      .map((image, place) => ({
        place,
        image: image.slice(),
        distance: peak.squaredDistance(image),
      }))
      .reduce((a, b) => (b.distance < a.distance ? b : a));
  }

  /** The relabelling that undoes another. */
  inverseOf(image: number): number {
    const undoes = ({ labels }: Permutation, i: number): boolean =>
      labels.every((label, k) => this.images[image][i].labels[label] === k);
    return this.images.findIndex((other) => other.every(undoes));
  }

  /** Relabels the chain's params and regimes. */
  reflect(image: number): void {
    if (image === 0) return;
    const { arrays, kernels } = this.target.machine;
    this.permute(image, arrays[REGIMES]);
    if (this.program.givenReadsRegimes) kernels.refresh();
  }

  private permute(image: number, regimes: Float64Array): void {
    const { symmetries, labels } = this.program;
    const draw = { params: this.target.params, regimes };
    this.images[image].forEach((one, i) => permute(symmetries[i], one, draw, labels.length));
  }
}
