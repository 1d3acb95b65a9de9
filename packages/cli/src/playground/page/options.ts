// The command's flags as form fields. These only turn text into options; the API judges them.
import { InputError } from "@tenor/dsl";
import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import type { FitOptions } from "../../api/fit";
import { flag } from "../../api/options";
import { DATA_CHOICES } from "../../data/options";
import { element, part } from "./dom";

interface Field {
  option: keyof FitOptions;
  label: string;
  /** Shown while the field is empty. */
  hint?: string;
  read?(text: string): unknown;
}

const numeric = (text: string): number | string =>
  Number.isNaN(Number(text)) ? text : Number(text);
const list = (text: string): string[] => text.split(",").map((item) => item.trim());

/** Pairs are parted by semicolons, as a value may hold commas. */
function pairs(text: string): Record<string, string> {
  const entries = text
    .split(";")
    .filter((pair) => pair.trim())
    .map((pair) => {
      const [, name, value] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
      if (!name) throw new InputError(`\`${pair}\`: write a name, \`=\` and a value`);
      return [name.trim(), value.trim()];
    });
  return Object.fromEntries(entries);
}

function setting(option: "chains" | "seed" | "ess" | "maxTime", label: string): Field {
  return { option, label, hint: String(DEFAULT_SETTINGS[option]), read: numeric };
}

/** By the id of the part of the page that holds them. */
const FIELDS: Record<string, Field[]> = {
  "sample-fields": [
    { option: "from", label: "First date", hint: "e.g. 1990-01" },
    { option: "to", label: "Last date", hint: "e.g. 2007-12" },
    { option: "maturities", label: "Maturities", hint: "e.g. 1Y, 5Y, 10Y", read: list },
    { option: "every", label: "Last value of each" },
  ],
  "file-fields": [
    { option: "quote", label: "Yields are quoted" },
    { option: "units", label: "Units of yields" },
    { option: "maturityUnit", label: "Bare maturities" },
    { option: "column", label: "Columns", hint: "e.g. z=CPI; w=GDP", read: pairs },
    { option: "sheet", label: "Sheet" },
    { option: "yields", label: "Yields' headers hold" },
    { option: "dateOrder", label: "Order in dates" },
    { option: "decimal", label: "Decimal mark" },
    { option: "missing", label: "Missing marks", hint: "e.g. -999", read: list },
    { option: "encoding", label: "Encoding" },
  ],
  "sampling-fields": [
    setting("chains", "Chains"),
    setting("seed", "Seed"),
    setting("ess", "Effective draws"),
    setting("maxTime", "Time limit, s"),
    { option: "draws", label: "Draws a chain", hint: "until converged", read: numeric },
    { option: "warmup", label: "Warm-up sweeps", hint: "as needed", read: numeric },
    { option: "set", label: "Fixed values", hint: "e.g. lambda=0.73", read: pairs },
  ],
};

function control({ option, hint = "" }: Field): HTMLElement {
  const id = `option-${option}`;
  if (!(option in DATA_CHOICES))
    return element("input", { id, placeholder: hint, spellcheck: false });
  const choices = DATA_CHOICES[option as keyof typeof DATA_CHOICES];
  const options = choices.map((choice) => new Option(choice));
  return element("select", { id }, new Option("default", ""), ...options);
}

/** Each field shows its flag, by which messages name it. */
export function showOptions(onChange: () => void): void {
  part("naive").onchange = onChange;
  for (const [id, fields] of Object.entries(FIELDS)) {
    part(id).onchange = onChange;
    for (const field of fields) {
      const name = element("span", {}, `${field.label} `, element("code", {}, flag(field.option)));
      part(id).append(element("label", {}, name, control(field)));
    }
  }
}

export function readOptions(): FitOptions {
  const given = Object.values(FIELDS)
    .flat()
    .flatMap(({ option, read }) => {
      const text = part<HTMLInputElement>(`option-${option}`).value.trim();
      return text ? [[option, read ? read(text) : text]] : [];
    });
  return { ...Object.fromEntries(given), naive: part<HTMLInputElement>("naive").checked };
}
