import { InputError } from "@tenor/dsl";
import { checkSize } from "../files/limits";
import { isMissing, looksLikeNumber } from "../files/numbers";
import type { Table, TableRow } from "../files/table";
import { quoted } from "../wording";
import { looksLikeMaturity, unitNamedIn, withUnit } from "../yields/maturity";

const VALUE = /^(obs[ _]value|value|valor|valeur|wert)$/i;
const MATURITY_KEY = /matur|tenor|^term|^tau$|^ttm$|laufzeit|prazo|^(months|years)$/i;
/** Columns that speak of one observation, and do not tell series apart. */
const REMARK =
  /status|flag|comment|conf|note|remark|^obs_|time|period|date|^(year|month|day|quarter|)$/i;

interface Roles {
  keys: number[];
  values: number[];
}

/** A file with a row for each date and series, as one with a column for each series. Else undefined. */
export function widened(table: Table): Table | undefined {
  const roles = rolesOf(table);
  if (!roles) return undefined;
  const { file, header, rows } = table;
  const { keys, values } = roles;
  const units = keys.map((index) => unitNamedIn(header.cells[index]));
  const series = new Map<string, { key: string[]; position: number }>();
  const positions = rows.map(({ cells }) => {
    const id = keys.map((index) => cells[index]).join("\0");
    if (!series.has(id)) {
      const key = keys.map((index, k) => withUnit(cells[index], units[k]));
      series.set(id, { key, position: series.size });
    }
    return series.get(id)!.position;
  });
  const labels = [...series.values()].map(({ key }) => key);
  const width = 1 + labels.length * values.length;
  checkSize(file, { columns: width, cells: width * countDates(rows) });

  const names = namesOf(labels);
  const wide: TableRow[] = [];
  rows.forEach((row, at) => {
    if (wide.at(-1)?.date !== row.date) {
      wide.push({ ...row, cells: Array<string>(width).fill(""), lines: [] });
    }
    const { cells, lines = [] } = wide.at(-1)!;
    const first = 1 + positions[at] * values.length;
    if (lines[first] !== undefined) {
      throw new InputError(
        `${file}:${row.line}: the date ${row.date} is repeated from line ${lines[first]} for ${quoted(names[positions[at]])}; keep one row for each date and series`,
      );
    }
    values.forEach((index, k) => {
      cells[first + k] = row.cells[index];
      lines[first + k] = row.line;
    });
  });
  const measures = values.map((index) => header.cells[index]);
  const headers = names.flatMap((name) =>
    measures.map((measure) => (values.length > 1 ? `${measure} ${name}` : name)),
  );
  return {
    ...table,
    header: { line: header.line, cells: ["date", ...headers] },
    about: [[], ...labels.flatMap((key) => measures.map((measure) => [...key, measure]))],
    dateIndex: 0,
    rows: wide,
  };
}

const countDates = (rows: TableRow[]): number => new Set(rows.map(({ date }) => date)).size;

/** Keys that hold maturities come first. */
function rolesOf({ header, rows, dateIndex, style }: Table): Roles | undefined {
  const names = header.cells;
  // A few repeats are slips in a wide file. SDMX files are long even with one series.
  if (rows.length < 1.2 * countDates(rows) && !names.includes("OBS_VALUE")) return undefined;
  const columns = [...names.keys()].filter((index) => index !== dateIndex);
  if (columns.some((index) => looksLikeMaturity(names[index]))) return undefined;
  const isNumeric = (index: number): boolean =>
    !MATURITY_KEY.test(names[index]) && rows.some(({ cells }) => looksLikeNumber(cells[index]));
  const telling = columns.filter((index) => !REMARK.test(names[index]));
  const named = columns.filter((index) => VALUE.test(names[index]));
  const values = named.length > 0 ? named : telling.filter(isNumeric);
  const holdsMaturities = (index: number): boolean =>
    rows.every(({ cells }) => looksLikeMaturity(cells[index]));
  const candidates = telling.filter(
    (index) => !values.includes(index) && rows.some(({ cells }) => !isMissing(cells[index], style)),
  );
  const words = candidates.filter((index) => !isNumeric(index));
  const keys = (words.length > 0 ? words : candidates).sort(
    (a, b) => Number(holdsMaturities(b)) - Number(holdsMaturities(a)),
  );
  return keys.length > 0 && values.length > 0 ? { keys, values } : undefined;
}

/** Each series is named by just the keys that tell it from the others. */
function namesOf(labels: string[][]): string[] {
  const join = (used: number[]): string[] => labels.map((key) => used.map((k) => key[k]).join(" "));
  const count = (used: number[]): number => new Set(join(used)).size;
  const used: number[] = [];
  for (const k of labels[0].keys()) if (count([...used, k]) > count(used)) used.push(k);
  return join(used.length > 0 ? used : [0]);
}
