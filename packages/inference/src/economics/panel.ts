import { InputError, type Maturities } from "@tenor/dsl";
import { DATA, type Node } from "../graph/node";
import type { Template } from "../lower/template";

/** The yields of one `data` statement. */
export interface Panel extends Maturities {
  name: string;
  yields: Node[];
}

/** The panel of that name, or the model's first. */
export function findPanel({ dataset, expanded, graph }: Template, wanted?: string): Panel {
  const names = [...dataset.bindings].filter(([, it]) => it.maturities).map(([name]) => name);
  if (names.length === 0) throw new InputError("The run's model has no yields.");
  const name = wanted ?? names[0];
  if (!names.includes(name)) {
    const choices = names.map((each) => `\`${each}\``).join(", ");
    throw new InputError(`--panel: the model has no yields \`${name}\`; it has ${choices}.`);
  }
  const yields = expanded.columns.flatMap(({ data }, i) =>
    data === name ? [graph.series(DATA, i)] : [],
  );
  return { name, yields, ...dataset.bindings.get(name)!.maturities! };
}
