import { ticks, tickStep } from "d3-array";
import { utcDay, utcMonth, utcYear } from "d3-time";
import type { Axis } from "../parts";
import { CHARACTER_WIDTH } from "./svg";

export interface Scale {
  domain: [number, number];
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

/** Where all the values are one, it reaches `lone` to each side. */
function domainOf(values: number[], padding: number, lone?: number): Scale["domain"] {
  const finite = values.filter(Number.isFinite);
  if (finite.length === 0) return [0, 1];
  const [low, high] = [Math.min, Math.max].map((pick) => finite.reduce((a, b) => pick(a, b)));
  const isFlat = high - low <= 1e-12 * Math.max(Math.abs(low), Math.abs(high));
  const margin = isFlat ? (lone ?? (Math.abs(high) / 100 || 1)) : (high - low) * padding;
  return [low === 0 && !isFlat ? 0 : low - margin, high + margin];
}

/** The finest that fits is used. `digits` is how much of an ISO date a tick shows. */
const DATE_STEPS = [
  ...[1, 2, 7, 14].map((step) => ({ unit: utcDay, step, digits: 10 })),
  // Close up, "2012-10" would seem to name the value of 30 September, which lies beside it.
  ...[1, 2].map((step) => ({ unit: utcMonth, step, digits: 10 })),
  ...[3, 6].map((step) => ({ unit: utcMonth, step, digits: 7 })),
  ...[1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000].map((step) => ({
    unit: utcYear,
    step,
    digits: 4,
  })),
];

/** In pixels, with a gap. */
const roomFor = (characters: number): number => (characters + 1.5) * CHARACTER_WIDTH;

function dateScale(domain: Scale["domain"], length: number): Scale {
  const [from, to] = [new Date(domain[0]), new Date(domain[1] + 1)];
  const fits = ({ unit, step, digits }: (typeof DATE_STEPS)[number]): boolean =>
    ((+unit.offset(from, step) - +from) / (+to - +from)) * length >=
    Math.max(roomFor(digits), length / 12);
  const { unit, step, digits } = DATE_STEPS.find(fits) ?? DATE_STEPS.at(-1)!;
  const places = unit === utcDay ? unit.range(from, to, step) : unit.every(step)!.range(from, to);
  return {
    domain,
    ticks: places.map(Number),
    format: (at) => new Date(at).toISOString().slice(0, digits),
  };
}

function categoryScale(categories: string[], length: number): Scale {
  const longest = Math.max(...categories.map((name) => name.length));
  const step = Math.ceil((roomFor(longest) * categories.length) / length);
  return {
    domain: [-0.5, categories.length - 0.5],
    ticks: categories.map((_, i) => i).filter((i) => i % step === 0),
    format: (i) => categories[i],
  };
}

const DAY = 86_400_000;
const LEAST_TICKS = 3;

/** Round ticks that fit in `length` pixels, side by side if `across`. */
export function scaleOf(axis: Axis, values: number[], length: number, across: boolean): Scale {
  if (axis.categories) return categoryScale(axis.categories, length);
  const domain = domainOf(
    [...values, ...(axis.covers ?? [])],
    across ? 0 : 0.05,
    axis.dates ? DAY : undefined,
  );
  if (axis.dates) return dateScale(domain, length);
  let count = Math.max(LEAST_TICKS, Math.round(length / (across ? 60 : 32)));
  while (ticks(...domain, count).length < LEAST_TICKS && count < 10) count++;
  const step = Math.max(tickStep(...domain, count), axis.whole ? 1 : 0);
  const format = formatter(step, Math.max(...domain.map(Math.abs)));
  const places = ticks(...domain, count).filter((at) => !axis.whole || Number.isInteger(at));
  const needed = across ? roomFor(Math.max(...places.map((at) => format(at).length))) : 0;
  const isCrowded = needed > (step / (domain[1] - domain[0])) * length;
  // Of every second tick, the rounder ones, unless only one would be left.
  const even = places.filter((at) => Math.round(at / step) % 2 === 0);
  const halved = even.length > 1 ? even : places.filter((at) => !even.includes(at));
  const shown = isCrowded ? halved : places;
  return { domain, ticks: axis.bare ? [] : shown, format };
}
