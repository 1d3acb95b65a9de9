import type { Definition, Statement } from "../syntax/tree";
import { isName, levelsOf, rootName } from "../syntax/walk";

/** The name on the left of an `observe`. */
export function observedName(statement: Statement): string | undefined {
  return "target" in statement ? rootName(statement.target)?.text : undefined;
}

/**
 * The data that a `let` transforms, as a growth rate does a level. A `let` that reads several data
 * at `t`, or a part of one, stands for itself: replacing their `observe`s would lose a likelihood.
 */
export function dataBehind(name: string, definitions: Map<string, Definition>): string {
  const reached = new Set([name]);
  const data: string[] = [];
  for (const each of reached) {
    const definition = definitions.get(each);
    if (definition?.kind === "data") data.push(each);
    if (definition?.kind !== "let" && definition?.kind !== "output") continue;
    for (const node of levelsOf(definition.value).flat()) {
      if (node.kind !== "index") continue;
      const read = rootName(node);
      const isCurrent = isName(node.indices[0], "t");
      if (node.target.kind === "index" || (isCurrent && node.indices.length > 1)) return name;
      if (read && isCurrent) reached.add(read.text);
    }
  }
  return data.length === 1 ? data[0] : name;
}
