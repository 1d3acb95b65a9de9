import type { Figure } from "./table";

const MOST_DECIMALS = 7;
const LARGEST_PLAIN = 1e9;

export function fixed(value: number, decimals: number): Figure {
  if (!Number.isFinite(value)) return { value, shown: Number.isNaN(value) ? "NA" : String(value) };
  if (Math.abs(value) >= LARGEST_PLAIN) return { value, shown: value.toExponential(2) };
  const text = value.toFixed(decimals);
  return { value, shown: Number(text) === 0 ? text.replace("-", "") : text };
}

/** Rounds `value` at the place where `scale` shows `digits` significant digits. */
export function toScale(value: number, scale: number, digits: number): Figure {
  if (!(scale > 0 && Number.isFinite(scale))) return value ? significant(value) : fixed(value, 0);
  const decimals = digits - 1 - magnitude(scale);
  if (decimals <= MOST_DECIMALS || value === 0 || !Number.isFinite(value)) {
    return fixed(value, Math.min(Math.max(decimals, 0), MOST_DECIMALS));
  }
  const places = Math.min(Math.max(decimals + magnitude(value), 0), 5);
  return { value, shown: value.toExponential(places) };
}

/** Three significant digits. */
export function significant(value: number): Figure {
  return Number.isFinite(value) ? toScale(value, Math.abs(value), 3) : fixed(value, 0);
}

function magnitude(value: number): number {
  return Math.floor(Math.log10(Math.abs(value)));
}
