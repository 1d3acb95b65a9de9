/// <reference lib="dom" />
import { alignments, type Cell, isFigure, type Table } from "../../output/table";
import { element } from "./element";
import { renderMath } from "./math";

function content(document: Document, cell: Cell, display: boolean): Node | string {
  if (typeof cell === "string") return cell;
  return isFigure(cell)
    ? cell.shown.replace(/^-(?=\d)/, "−")
    : renderMath(document, cell.latex, display);
}

function renderProse(document: Document, { columns, rows }: Table): HTMLElement {
  const headings = Object.values(columns);
  const items = rows.map((cells) => {
    const terms = cells.flatMap((cell, i) => [
      element(document, "dt", headings[i]),
      element(document, "dd", content(document, cell, true)),
    ]);
    return element(document, "li", element(document, "dl", ...terms));
  });
  return element(document, "ol.prose", ...items);
}

export function renderTable(document: Document, table: Table): HTMLElement {
  if (table.prose) return renderProse(document, table);
  const sides = alignments(table);
  const row = (tag: string, cells: Cell[]): HTMLElement =>
    element(
      document,
      "tr",
      ...cells.map((cell, i) =>
        element(
          document,
          sides[i] === "left" ? `${tag}.left` : tag,
          content(document, cell, false),
        ),
      ),
    );
  const body = element(document, "tbody");
  for (const cells of table.rows) body.append(row("td", cells));
  const head = element(document, "thead", row("th", Object.values(table.columns)));
  return element(
    document,
    "div.table",
    ...(table.title ? [element(document, "p.label", table.title)] : []),
    element(document, "div.scroll", element(document, "table", head, body)),
  );
}
