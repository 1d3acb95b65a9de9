import { InputError } from "@tenor/dsl";
import { cellsOf, placeOfCell, readNumbers, tablesOf, type Field } from "../files/field";
import type { Choice } from "../options";
import { quoted } from "../wording";

export const TO_PERCENT: Record<Choice<"units">, (value: number) => number> = {
  percent: (value) => value,
  decimal: (value) => value * 100,
  bp: (value) => value / 100,
};

/** Read as decimals, these are -2% and 50%. Percent yields near zero soon leave the range. */
const DECIMAL_RANGE = { least: -0.02, most: 0.5 };
const BASIS_POINT_MEDIAN = 150;

/** Numbers that stand for a missing value in old files. */
const SENTINEL = /^(-99|-?999+)([.,](0+|9+))?$/;

export function checkUnits(fields: Field[], units: Choice<"units"> | undefined): void {
  const refuseAny = (test: (cell: string) => boolean, fault: string): void => {
    for (const field of fields) {
      const cells = cellsOf(field);
      const row = cells.findIndex(
        (cell) => test(cell) && !field.table.style.missing.includes(cell),
      );
      if (row < 0) continue;
      throw new InputError(
        `${placeOfCell(field, row)}: ${quoted(cells[row])} in column ${quoted(field.header)} ${fault}`,
      );
    }
  };
  const hasSign = (cell: string): boolean => cell.includes("%");
  if (!units) checkPercent(fields.filter((field) => !cellsOf(field).some(hasSign)));
  else if (units !== "percent") refuseAny(hasSign, `is in percent, but --units is ${units}`);
  if (units === "bp") return;
  refuseAny(
    (cell) => SENTINEL.test(cell),
    "is no yield; if it marks a missing value, name it with --missing",
  );
}

/** Refuses yields that do not look like percent. Each file is judged whole, whatever is cut later. */
function checkPercent(fields: Field[]): void {
  for (const table of tablesOf(fields)) {
    const own = fields.filter((field) => field.table === table);
    const all = new Float64Array(own.length * table.rows.length);
    own.forEach((field, i) => all.set(readNumbers(field), i * table.rows.length));
    const values = all.filter((value) => !Number.isNaN(value)).sort();
    const [least, median, most] = [0, values.length >> 1, values.length - 1].map((i) => values[i]);
    const refuse = (looks: string, units: Choice<"units">): never => {
      throw new InputError(
        `${table.file}: the yields run from ${least} to ${most}, and look like ${looks} rather than ` +
          `percent; give --units ${units} if they are, or --units percent if not`,
      );
    };
    if (least > DECIMAL_RANGE.least && most > 0 && most < DECIMAL_RANGE.most) {
      refuse("decimals", "decimal");
    }
    const said = [...table.titles, ...own.flatMap(({ about }) => about)];
    if (median > BASIS_POINT_MEDIAN || said.some((text) => /basis points|\bbps?\b/i.test(text)))
      refuse("basis points", "bp");
  }
}
