import { ticks, tickStep } from "d3-array";
import type { Axis } from "../parts";
import { CHARACTER_WIDTH } from "./svg";

export interface Scale {
  domain: [number, number];
  /** Dates have none, and are left to the library. */
  ticks: number[];
  format(value: number): string;
}

/** Decimals down to the step between ticks, or powers of ten where those would be long. */
function formatter(step: number, largest: number): Scale["format"] {
  const place = Math.floor(Math.log10(step) + 1e-9);
  const isPlain = largest < 1e6 && (place >= -4 || largest >= 0.01);
  const digits = isPlain ? -place : Math.floor(Math.log10(largest)) - place;
  const kept = Math.min(Math.max(digits, 0), 15);
  return (value) =>
    (isPlain ? value.toFixed(kept) : value === 0 ? "0" : value.toExponential(kept))
      .replace("e+", "e")
      .replaceAll("-", "−");
}

function domainOf(values: number[], padding: number): Scale["domain"] {
  const finite = values.filter(Number.isFinite);
  if (finite.length === 0) return [0, 1];
  const [low, high] = [Math.min, Math.max].map((pick) => finite.reduce((a, b) => pick(a, b)));
  const isFlat = high - low <= 1e-12 * Math.max(Math.abs(low), Math.abs(high));
  const margin = isFlat ? Math.abs(high) / 100 || 1 : (high - low) * padding;
  return [low === 0 && !isFlat ? 0 : low - margin, high + margin];
}

/** As many round ticks as fit in `length` pixels, side by side if `across`. */
export function scaleOf(axis: Axis, values: number[], length: number, across: boolean): Scale {
  const { categories } = axis;
  if (categories) {
    const longest = Math.max(...categories.map(({ length }) => length));
    const step = Math.ceil(((longest + 1) * CHARACTER_WIDTH * categories.length) / length);
    return {
      domain: [-0.5, categories.length - 0.5],
      ticks: categories.map((_, i) => i).filter((i) => i % step === 0),
      format: (i) => categories[i],
    };
  }
  const domain = domainOf([...values, ...(axis.covers ?? [])], across ? 0 : 0.05);
  const largest = Math.max(...domain.map(Math.abs));
  for (let count = Math.max(3, Math.round(length / (across ? 60 : 32))); ; count--) {
    const format = formatter(Math.max(tickStep(...domain, count), axis.whole ? 1 : 0), largest);
    const places = ticks(...domain, count).filter((at) => !axis.whole || Number.isInteger(at));
    const gap = ((places[1] - places[0]) / (domain[1] - domain[0])) * length;
    const isCrowded =
      across && places.some((at) => (format(at).length + 1) * CHARACTER_WIDTH > gap);
    if (isCrowded && count > 2) continue;
    const shown = isCrowded ? places.filter((_, i) => i % 2 === 0) : places;
    return { domain, ticks: axis.bare ? [] : shown, format };
  }
}
