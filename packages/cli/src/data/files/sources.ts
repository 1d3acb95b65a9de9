import { InputError } from "@tenor/dsl";
import { tradingDays } from "../layout/holidays";
import { checkChoices, type DataOptions } from "../options";
import { counted } from "../wording";
import { looksLikeMaturity } from "../yields/maturity";
import { recogniseYields } from "../yields/recognise";
import { bundledPath, exists } from "./disk";
import { fieldsOf, isText, type Field } from "./field";
import type { Grid } from "./grid";
import { readGrids } from "./open";
import { toTable } from "./table";

export interface Source {
  /** The `data` statement that `--data NAME=FILE` keeps it for. */
  boundTo?: string;
  fields: Field[];
}

export interface Sources {
  sources: Source[];
  bundled: boolean;
  /** The options given, with what is known of the bundled sample filled in. */
  options: DataOptions;
  notes: string[];
}

const BUNDLED_FILES = ["us-treasury.csv", "us-macro.csv"];
const BINDING = /^([\p{L}_][\p{L}\p{N}_]*)=(.*)$/su;

export function openSources(options: DataOptions): Sources {
  checkChoices(options);
  if (options.data?.length) {
    const given = options.data.map(checkedBinding);
    const grids = readGrids(
      given.map(({ path }) => path),
      options,
    );
    const sources = given.map(({ boundTo }, i) => ({
      boundTo,
      fields: readFields(grids[i], options),
    }));
    return { sources, bundled: false, options, notes: [] };
  }
  const paths = BUNDLED_FILES.map(bundledPath);
  return {
    sources: readGrids(paths, { sheet: options.sheet }).map((grid, i) => ({
      fields: readFields({ ...grid, file: `the bundled ${BUNDLED_FILES[i]}` }, {}),
    })),
    bundled: true,
    options: { ...options, quote: options.quote ?? "par" },
    notes: ["No --data was given, so the bundled US sample is used."],
  };
}

/** The fields that a statement may use: those of the files bound to it, or else of the free files. */
export function fieldsFor(name: string | undefined, sources: Source[]): Field[] {
  const owner = isBound(name, sources) ? name : undefined;
  return sources.filter(({ boundTo }) => boundTo === owner).flatMap(({ fields }) => fields);
}

export function isBound(name: string | undefined, sources: Source[]): boolean {
  return sources.some(({ boundTo }) => boundTo === name);
}

/** The parts of a `--data` argument. */
export function splitBinding(argument: string): { boundTo?: string; path: string } {
  const binding = exists(argument) ? null : BINDING.exec(argument);
  return { boundTo: binding?.[1], path: binding?.[2] ?? argument };
}

function checkedBinding(argument: string): ReturnType<typeof splitBinding> {
  const binding = splitBinding(argument);
  if (!binding.path) throw new InputError(`--data ${argument}: the file's name is missing`);
  return binding;
}

/** Publishers list holidays as rows without values. In a plain file, a blank row is meant. */
function readFields(grid: Grid, options: DataOptions): Field[] {
  const table = toTable(grid, options);
  const fields = fieldsOf(table);
  const yields = recogniseYields(fields, {}).map(({ field }) => field);
  const named = Object.values(options.column ?? {});
  const isCoded =
    yields.length > 0 &&
    !yields.some(({ header }) => looksLikeMaturity(header) || named.includes(header));
  if (options.every || !(table.published || isCoded)) return fields;
  const rows = tradingDays(
    table,
    yields.length > 0 ? yields : fields.filter((field) => !isText(field)),
  );
  const holidays = table.rows.length - rows.length;
  if (holidays > 0) table.notes.push(`left out ${counted(holidays, "holiday")} with no values`);
  table.rows = rows;
  return fields;
}
