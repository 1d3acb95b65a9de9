/** A number, with the digits that a reader should see. CSV keeps all of `value`. */
export interface Figure {
  value: number;
  shown: string;
}

/** Mathematics: LaTeX and HTML typeset `latex`, and the other formats give `shown`. */
export interface Formula {
  shown: string;
  latex: string;
}

export type Cell = string | Figure | Formula;

export function isFigure(cell: Cell): cell is Figure {
  return typeof cell !== "string" && "value" in cell;
}

export interface Table {
  title?: string;
  /** Each column's name in CSV, and its heading for readers. */
  columns: Record<string, string>;
  rows: Cell[][];
  /** Its cells are sentences, so a terminal shows a paragraph for each row. */
  prose?: boolean;
}

export function shown(cell: Cell): string {
  return typeof cell === "string" ? cell : cell.shown;
}

export function alignments({ columns, rows }: Table): ("left" | "right")[] {
  return Object.keys(columns).map((_, column) =>
    rows.some((row) => isFigure(row[column])) ? "right" : "left",
  );
}
