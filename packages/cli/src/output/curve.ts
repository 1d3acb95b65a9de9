import type { CurvePoint } from "@tenor/inference";
import { BAND_PARTS, bandCells, headed } from "./bands";
import type { Table } from "./table";

const RATES = {
  yield: "yield",
  forward: "forward",
  expected_short_rate: "expected",
  term_premium: "premium",
};
const NAMES = Object.keys(RATES) as (keyof typeof RATES)[];

export function wholeCurveTable(points: CurvePoint[]): Table {
  return {
    columns: headed([
      "date",
      "maturity",
      ...NAMES.flatMap((name) => BAND_PARTS.map((part) => `${name}.${part}`)),
    ]),
    rows: points.map((point) => [
      point.date,
      point.maturity,
      ...NAMES.flatMap((name) => bandCells(point[name])),
    ]),
  };
}

export function curveTable(points: CurvePoint[]): Table {
  const bands = NAMES.flatMap((name) => [
    [name, RATES[name]],
    [`${name}.q05`, "5%"],
    [`${name}.q95`, "95%"],
  ]);
  return {
    columns: { ...headed(["date", "maturity"]), ...Object.fromEntries(bands) },
    rows: points.map((point) => [
      point.date,
      point.maturity,
      ...NAMES.flatMap((name) => bandCells(point[name], ["q50", "q05", "q95"])),
    ]),
  };
}
