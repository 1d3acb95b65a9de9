import type seedrandom from "seedrandom";
// @ts-expect-error The package's types cover only its main entry, which loads Node's `crypto`.
import untypedAlea from "seedrandom/lib/alea.js";
import { bell, HEIGHTS, LAYERS, TAIL_START, WIDTHS } from "./ziggurat";

const alea = untypedAlea as typeof seedrandom.alea;

/** A stream of random numbers whose whole state is four integers: Doty-Humphrey's sfc32. */
export class Random {
  private readonly state: Int32Array;

  /** Streams of one seed are independent of each other. */
  static fromSeed(seed: number, stream: string | number): Random {
    const seeder = alea(`${seed}/${stream}`);
    return new Random(Array.from({ length: 4 }, () => seeder.int32()));
  }

  /** Continues from what `save` gave. */
  constructor(state: number[]) {
    this.state = Int32Array.from(state);
  }

  save(): number[] {
    return Array.from(this.state);
  }

  /** Strictly between 0 and 1, with 52 random bits. */
  uniform(): number {
    return ((this.next() >>> 6) * 2 ** 26 + (this.next() >>> 6) + 0.5) * 2 ** -52;
  }

  /** One of `count` indices, counted from `from`, in proportion to its weight; NaN if the weights are not numbers. */
  category(weights: ArrayLike<number>, count = weights.length, from = 0): number {
    let total = 0;
    for (let i = 0; i < count; i++) total += weights[from + i];
    let rest = total * this.uniform();
    let last = NaN;
    for (let i = 0; i < count && rest > 0; i++) {
      if (weights[from + i] > 0) last = i;
      rest -= weights[from + i];
    }
    return last;
  }

  normal(): number {
    const bits = this.next();
    const x = pointInLayer(bits);
    return Math.abs(x) < WIDTHS[(bits & (LAYERS - 1)) + 1] ? x : this.normalAtEdge(bits);
  }

  /** Fills `target` from `from` up to, but not including, `to`. */
  fillNormal(target: Float64Array, from = 0, to = target.length): void {
    for (let i = from; i < to; i++) target[i] = this.normal();
  }

  /** With rate 1 (Marsaglia and Tsang 2000). Never 0; NaN unless the shape is positive. */
  gamma(shape: number): number {
    if (!(shape > 0 && shape < Infinity)) return NaN;
    if (shape < 1) return Math.max(Math.exp(this.logOfGamma(shape)), Number.MIN_VALUE);
    const centre = shape - 1 / 3;
    const spread = 1 / Math.sqrt(9 * centre);
    for (;;) {
      const z = this.normal();
      const root = 1 + spread * z;
      if (root <= 0) continue;
      const cube = root * root * root;
      const u = this.uniform();
      const square = z * z;
      if (u < 1 - 0.0331 * square * square) return centre * cube;
      if (Math.log(u) < square / 2 + centre * (1 - cube + Math.log(cube))) return centre * cube;
    }
  }

  /** The log of a gamma draw, which at a small shape would itself underflow. */
  logOfGamma(shape: number): number {
    if (!(shape > 0 && shape < 1)) return Math.log(this.gamma(shape));
    return Math.log(this.gamma(shape + 1)) + Math.log(this.uniform()) / shape;
  }

  private next(): number {
    const state = this.state;
    const second = state[1];
    const third = state[2];
    const counter = state[3];
    const result = (((state[0] + second) | 0) + counter) | 0;
    state[0] = second ^ (second >>> 9);
    state[1] = (third + (third << 3)) | 0;
    state[2] = (((third << 21) | (third >>> 11)) + result) | 0;
    state[3] = (counter + 1) | 0;
    return result;
  }

  /** The rare point that may lie above the curve, or that stands for the tail. */
  private normalAtEdge(bits: number): number {
    const layer = bits & (LAYERS - 1);
    const x = pointInLayer(bits);
    if (layer === 0) return Math.sign(x) * this.normalTail();
    const height = HEIGHTS[layer] + this.uniform() * (HEIGHTS[layer + 1] - HEIGHTS[layer]);
    return height < bell(x) ? x : this.normal();
  }

  private normalTail(): number {
    for (;;) {
      const excess = -Math.log(this.uniform()) / TAIL_START;
      if (this.uniform() < bell(excess)) return TAIL_START + excess;
    }
  }
}

/** The low 8 bits pick the layer, and the other 24 the signed place in it. */
function pointInLayer(bits: number): number {
  return ((bits >> 8) + 0.5) * (1 / 0x800000) * WIDTHS[bits & (LAYERS - 1)];
}
