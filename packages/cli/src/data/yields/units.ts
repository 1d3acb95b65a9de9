import { InputError } from "@tenor/dsl";
import { readNumbers, tablesOf, type Field } from "../files/field";
import type { Choice } from "../options";

export const TO_PERCENT: Record<Choice<"units">, (value: number) => number> = {
  percent: (value) => value,
  decimal: (value) => value * 100,
  bp: (value) => value / 100,
};

/** Read as decimals, these are -2% and 50%. Percent yields near zero soon leave the range. */
const DECIMAL_RANGE = { least: -0.02, most: 0.5 };
const BASIS_POINT_MEDIAN = 150;

/** Refuses yields that do not look like percent. Each file is judged whole, whatever is cut later. */
export function checkPercent(fields: Field[]): void {
  for (const table of tablesOf(fields)) {
    const values = Float64Array.from(
      fields.filter((field) => field.table === table).flatMap((field) => [...readNumbers(field)]),
    )
      .filter((value) => !Number.isNaN(value))
      .sort();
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
    if (median > BASIS_POINT_MEDIAN) refuse("basis points", "bp");
  }
}
