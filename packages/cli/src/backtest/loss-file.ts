import { InputError } from "@tenor/dsl";
import type { GridRow } from "../data/files/grid";
import { looksLikeNumber, numberStyle, readColumn } from "../data/files/numbers";
import { readGrid } from "../data/files/open";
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
/** Such as 2000-01-31, 1/31/2000, 2000Q1 or Jan 2000. */
const DATE_LIKE = /^(\d+[-/qm]\d|\d+\.\d+\.\d|(\d+[- ])?\p{L}+[- ]?\d)/iu;
const SUMMARY = /^(grand )?(totals?|sum|mean|average):?$/i;
const LAYOUT = "a file of losses has one line of the models' names, then a line for each origin";

function checkShape(path: string, header: GridRow, rows: GridRow[]): void {
  const fault =
    (header.cells.length < 2 && `${quoted(header.cells[0])} is a title, or a single column`) ||
    (header.cells.some((cell) => looksLikeNumber(cell) && /[.,]/.test(cell)) &&
      "the header is missing, as this line holds numbers");
  if (fault) throw new InputError(`${path}:${header.line}: ${fault}; ${LAYOUT}`);
  const ragged = rows.find(({ cells }) => cells.length !== header.cells.length);
  if (ragged) {
    throw new InputError(
      `${path}:${ragged.line}: this row has ${counted(ragged.cells.length, "cell")}, but the header (line ${header.line}) has ${header.cells.length}; ${LAYOUT}`,
    );
  }
}

/** A column of losses in a form that cannot be read must be refused, so only these are left out. */
function labelsRows(name: string, index: number, cells: string[]): boolean {
  // `t` may as well name a Student-t model, and R and pandas put their own index before a table's.
  const counts = cells.every((cell, row) => row === 0 || Number(cell) > Number(cells[row - 1]));
  if (LABEL_HEADER.test(name) && (counts || (index === 0 && !/^t$/i.test(name)))) return true;
  if (name === "") return cells.every((cell) => !cell);
  const isRemarks = cells.some((cell) => /^\p{L}{4}/u.test(cell)) && !cells.some(looksLikeNumber);
  return isRemarks || (cells.length > 0 && cells.every((cell) => DATE_LIKE.test(cell)));
}

function refuseSummaries(path: string, rows: GridRow[], labels: number[]): void {
  for (const { line, cells } of rows) {
    const summary = labels.map((index) => cells[index]).find((cell) => SUMMARY.test(cell));
    if (summary)
      throw new InputError(`${path}:${line}: ${quoted(summary)} is no origin; remove this row`);
  }
}

export function readLosses(path: string): Losses {
  const grid = readGrid(path);
  const [header, ...rows] = grid.rows;
  if (!header) throw new InputError(`${path}: this file is empty`);
  checkShape(path, header, rows);
  const all = header.cells.map((name, index) => ({ name, index }));
  const isLabel = ({ name, index }: (typeof all)[number]): boolean =>
    labelsRows(
      name,
      index,
      rows.map(({ cells }) => cells[index]),
    );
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

  refuseSummaries(
    path,
    rows,
    all.filter(isLabel).map(({ index }) => index),
  );

  const style = numberStyle(
    rows.flatMap(({ cells }) => cells),
    grid.separator,
    {},
  );
  const placeOf = (row: number): string => `${path}:${rows[row].line}`;
  const losses = models.map(({ name, index }) => {
    const column = readColumn(
      rows.map(({ cells }) => cells[index]),
      name,
      placeOf,
      style,
    );
    const blank = column.findIndex(Number.isNaN);
    if (blank < 0) return [...column];
    throw new InputError(
      `${placeOf(blank)}: the loss of ${quoted(name)} is missing; every model needs one on every row`,
    );
  });
  const labels = all.filter(isLabel).flatMap(({ name }) => name || []);
  const notes = labels.length > 0 ? [`Not read as losses: ${quotedList(labels)}.`] : [];
  return { names, losses, notes };
}
