// Stands in for models/source.ts, through the `browser` field of package.json.
import type { Source } from "@tenor/dsl";
import { LIBRARY } from "../library";

export function readModel({ text }: { text: string }): Source {
  return { name: "model.tenor", text };
}

/** A page has no other files, so a model can extend only the library's. */
export function resolveExtends(name: string): Source | undefined {
  const text = LIBRARY.get(name);
  return text === undefined ? undefined : { name: `<library>/${name}.tenor`, text };
}
