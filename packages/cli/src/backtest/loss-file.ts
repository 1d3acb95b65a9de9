import { InputError } from "@tenor/dsl";
import { parseSpan } from "../data/calendar/dates";
import { isNumber, readCell } from "../data/files/field";
import { type GridRow, readGrid } from "../data/files/grid";
import { separatorFault } from "../data/files/table";
import { counted, quoted, quotedList } from "../data/wording";

export interface Losses {
  names: string[];
  /** A column for each model. */
  losses: number[][];
  notes: string[];
}

/** Every pair of models is compared in every resample, and a resample draws from all the rows. */
const MOST = { models: 100, cells: 1_000_000 };
const LABEL_HEADER = /^(|date|origin|time|t|period|year|index|id|obs|row|unnamed: 0)$/i;
const LAYOUT = "a file of losses has one line of the models' names, then a line for each origin";

function checkShape(path: string, header: GridRow, rows: GridRow[]): void {
  const fault =
    separatorFault(header.cells) ??
    (header.cells.some((cell) => isNumber(cell) && cell.includes(".")) &&
      "the header is missing, as this line holds numbers");
  if (fault) throw new InputError(`${path}:${header.line}: ${fault}; ${LAYOUT}`);
  const ragged = rows.find(({ cells }) => cells.length !== header.cells.length);
  if (ragged) {
    throw new InputError(
      `${path}:${ragged.line}: this row has ${counted(ragged.cells.length, "cell")}, but the header (line ${header.line}) has ${header.cells.length}; ${LAYOUT}`,
    );
  }
}

/** Columns that only label the rows are left out: by their headers, or as the first holds no numbers. */
export function readLosses(path: string): Losses {
  const [header, ...rows] = readGrid(path);
  if (!header) throw new InputError(`${path}: this file is empty`);
  checkShape(path, header, rows);
  const all = header.cells.map((name, index) => ({ name, index }));
  const holds = (index: number, test: (cell: string) => unknown): boolean =>
    rows.length > 0 && rows.every(({ cells }) => test(cells[index]));
  const isLabel = ({ name, index }: (typeof all)[number]): boolean =>
    index === 0
      ? LABEL_HEADER.test(name) ||
        holds(0, (cell) => cell && !isNumber(cell) && !/^[-+]?\d+,\d+$/.test(cell))
      : name === ""
        ? holds(index, (cell) => !cell)
        : /^(date|origin)$/i.test(name) && holds(index, parseSpan);
  const models = all.filter((column) => !isLabel(column));
  const names = models.map(({ name }) => name);

  const repeated = names.find((name, i) => names.indexOf(name) < i);
  const fault =
    (names.length < 2 && `a confidence set needs two or more columns of losses; ${LAYOUT}`) ||
    (names.length > MOST.models &&
      `it has ${names.length} models, and the limit is ${MOST.models}`) ||
    (names.length * rows.length > MOST.cells &&
      `it has more than the limit of ${MOST.cells} losses`) ||
    (names.includes("") && `column ${models[names.indexOf("")].index + 1} has no name`) ||
    (repeated !== undefined && `${quoted(repeated)} names two columns; rename one`);
  if (fault) throw new InputError(`${path}:${header.line}: ${fault}`);

  const losses = models.map(({ name, index }) =>
    rows.map(({ line, cells }) => {
      const loss = readCell(cells[index], `${path}:${line}`, name);
      if (!Number.isNaN(loss)) return loss;
      throw new InputError(
        `${path}:${line}: the loss of ${quoted(name)} is missing; every model needs one on every row`,
      );
    }),
  );
  const labels = all.filter(isLabel).flatMap(({ name }) => name || []);
  const notes = labels.length > 0 ? [`Taken to label the rows: ${quotedList(labels)}.`] : [];
  return { names, losses, notes };
}
