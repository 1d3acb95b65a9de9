import { type Diagnostic, ModelError } from "@tenor/dsl";
import { unique } from "../collections";
import { and, not, or } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import { isDated, isKnown, isLoadOf, type Node, type Scalar, TABLE } from "../graph/node";
import { topological } from "../graph/traverse";
import { dateOfRow } from "./calendar";
import { missingDatum } from "./columns";
import { type Factor, scalarsOf } from "./factor";
import { truncationOf } from "./laws";
import type { Table } from "./table";
import type { Template } from "./template";

/** For each column of the table that the scalars read, the condition under which they need it. */
function neededColumns(scalars: Scalar[]): [column: Node, when: Scalar][] {
  const needed = new Map<Scalar, Scalar>(scalars.map((scalar) => [scalar, 1]));
  const nodes = topological(scalars, isDated);
  for (const node of nodes.toReversed()) {
    const [first] = node.args;
    const chooses = (node.op === "select" || node.op === "gate") && isKnown(first);
    node.args.forEach((arg, i) => {
      const branch = !chooses || i === 0 ? 1 : i === 1 ? first : not(first);
      needed.set(arg, or(needed.get(arg) ?? 0, and(needed.get(node)!, branch)));
    });
  }
  return nodes.filter((node) => isLoadOf(node, TABLE)).map((node) => [node, needed.get(node)!]);
}

/** Refuses data on which the right side of an equation cannot be worked out. */
export function checkNeededData(factors: Factor[], table: Table, template: Template): void {
  const { columns, dataset } = template;
  const values = table.fill(columns);
  const at = (t: number, { index }: Node): number => values[t * table.contents.length + index];
  const errors = new Map<string, Diagnostic>();

  for (const factor of factors) {
    const { dates, span, name } = factor;
    if (!dates) continue;
    for (const [column, when] of neededColumns(unique(scalarsOf(factor)))) {
      const isNeeded = interpreter([when]);
      let t = dates.rows.from;
      const isFault = (): boolean =>
        dates.has(t) && !Number.isFinite(at(t, column)) && isNeeded((leaf) => at(t, leaf))[0] !== 0;
      while (t < dates.rows.to && !isFault()) t++;
      if (t === dates.rows.to) continue;

      const row = t + table.origin;
      const datum = missingDatum(table.contents[column.index] as Node, columns, row);
      const date = dateOfRow(dataset, row - (datum?.lag ?? 0));
      let message = `the data make the equation of \`${name}\` infinite or undefined at ${date}`;
      if (datum) {
        message = `\`${columns[datum.index].header}\` is missing at ${date}, and the equation of \`${name}\` needs it`;
      } else if (factor.kind === "normaliser" && truncationOf(factor.law).length > 0) {
        message = `\`${name}\` lies outside its truncation at ${date}`;
      }
      const hint =
        datum &&
        "fill it in, cut the sample with --from or --to, or make it a state that is observed";
      errors.set(message, { span, message, hint });
    }
  }
  if (errors.size > 0) throw new ModelError([...errors.values()]);
}
