import type { Axis, Layer, Style, Values } from "./parts";

// The colours of Okabe and Ito, which colour-blind readers can tell apart.
export const BLUE = "#0072b2";
export const VERMILION = "#d55e00";
export const ORANGE = "#e69f00";
export const INK = "#1a1a1a";
const COLOURS = [BLUE, VERMILION, "#009e73", "#cc79a7", ORANGE, "#56b4e9", INK];
const DASHES = [undefined, "5 2", "1.5 2", "7 2 1.5 2"];

export const colourOf = (i: number): string => COLOURS[i % COLOURS.length];

/** Dashes tell the lines apart in grey print too. */
export const lineStyle = (i: number): Style => ({
  colour: colourOf(i),
  dash: DASHES[i % DASHES.length],
});

export const DATE_AXIS: Axis = { label: "", dates: true };
export const MATURITY_AXIS: Axis = { label: "maturity, years", covers: [0] };
export const PERCENT_AXIS: Axis = { label: "percent a year" };
export const DATA_AXIS: Axis = { label: "data's units" };

/** A model does not state its states' units, and only some can be told from its equations. */
export const stateAxis = (name: string, inPercent: string[]): Axis =>
  inPercent.includes(name) ? PERCENT_AXIS : { label: "model's units" };

export const timesOf = (dates: string[]): number[] => dates.map((date) => Date.parse(date));

export const counting = (length: number, from = 0): number[] =>
  Array.from({ length }, (_, i) => from + i);

export function band(x: Values, y: Values, upper: Values, style: Partial<Style> = {}): Layer {
  return { kind: "band", x, y, upper, colour: BLUE, opacity: 0.25, label: "90% band", ...style };
}

export function line(x: Values, y: Values, style: Partial<Style> = {}): Layer {
  return { kind: "line", x, y, colour: BLUE, ...style };
}

/** At most `count` of the items, evenly spaced, with the first and the last. */
export function spaced<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  return counting(count).map((i) => items[Math.round((i * (items.length - 1)) / (count - 1))]);
}

/** Such as " The first 40 of 90 are shown.", for a caption. */
export function firstShown(shown: number, all: number): string {
  return all > shown ? ` The first ${shown} of ${all} are shown.` : "";
}

export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
