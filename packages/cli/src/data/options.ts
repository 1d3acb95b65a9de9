import { InputError } from "@tenor/dsl";

export const DATA_CHOICES = {
  every: ["month", "quarter", "week"],
  quote: ["continuous", "annual", "semiannual", "par"],
  units: ["percent", "decimal", "bp"],
  maturityUnit: ["months", "years"],
  dateOrder: ["dmy", "mdy", "ymd"],
  decimal: ["point", "comma"],
  encoding: ["utf-8", "windows-1252", "windows-1250", "windows-1251", "utf-16le"],
} as const;

export type Choice<Name extends keyof typeof DATA_CHOICES> = (typeof DATA_CHOICES)[Name][number];

/** The data flags. */
export interface DataOptions {
  /** Each is FILE, or NAME=FILE to bind one `data` statement. Without any, the bundled sample. */
  data?: string[];
  /** The first date to score: 2000, 2000-01 or 2000-01-31. */
  from?: string;
  /** The last date to score, inclusive. */
  to?: string;
  /** Such as 3M and 10Y. Without it, all that the files have. */
  maturities?: string[];
  /** From a series' name, a dim's label or a maturity to the header that holds it. */
  column?: Record<string, string>;
  /** Takes the last value of each such period. */
  every?: Choice<"every">;
  /** How the files' yields are quoted. */
  quote?: Choice<"quote">;
  /** The units of the files' yields. */
  units?: Choice<"units">;
  /** The unit of maturities that are bare numbers. */
  maturityUnit?: Choice<"maturityUnit">;
  /** The sheet to read, of a workbook with several. */
  sheet?: string;
  /** Takes as yields only the columns whose header or description has this text. */
  yields?: string;
  /** The order of day, month and year in dates such as 01/02/2000. */
  dateOrder?: Choice<"dateOrder">;
  /** The decimal mark, where numbers such as 1,234 leave it open. */
  decimal?: Choice<"decimal">;
  /** More marks of a missing value, such as -999. */
  missing?: string[];
  /** Of text files without a byte-order mark. */
  encoding?: Choice<"encoding">;
}

/** Callers in plain JavaScript have no compiler to hold them to the choices. */
export function checkChoices(options: DataOptions): void {
  for (const [name, choices] of Object.entries<readonly string[]>(DATA_CHOICES)) {
    const value = options[name as keyof typeof DATA_CHOICES];
    if (value !== undefined && !choices.includes(value)) {
      throw new InputError(`${name} is \`${value}\`, but must be one of ${choices.join(", ")}`);
    }
  }
}
