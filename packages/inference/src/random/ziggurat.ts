/** The tables of Marsaglia and Tsang's (2000) ziggurat: layers of equal area under exp(-x² / 2). */

export const LAYERS = 256;

/** Where the lowest layer ends and the tail begins. */
export const TAIL_START = 3.6541528853610088;

const LAYER_AREA = 0.004928673233974658;

/** Layer `i` is `WIDTHS[i]` wide, and lies wholly under the curve as far as `WIDTHS[i + 1]`. */
export const WIDTHS = layerWidths();

/** The curve's height at each width. */
export const HEIGHTS = WIDTHS.map(bell);

export function bell(x: number): number {
  return Math.exp(-0.5 * x * x);
}

function layerWidths(): Float64Array {
  const widths = new Float64Array(LAYERS + 1);
  widths[0] = LAYER_AREA / bell(TAIL_START);
  widths[1] = TAIL_START;
  for (let i = 1; i < LAYERS - 1; i++) {
    widths[i + 1] = Math.sqrt(-2 * Math.log(bell(widths[i]) + LAYER_AREA / widths[i]));
  }
  return widths;
}
