import { check, flattenModel, loadModel, type Model, type Source } from "@tenor/dsl";
import { resolveExtends } from "./source";

/** `--set`: the new value of each `const` or param, as a number or an expression. */
export type Overrides = Record<string, string | number>;

export function overridesAsText(set: Overrides = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(set).map(([name, value]) => [name, String(value)]));
}

export function checkSource(source: Source, set?: Overrides): ReturnType<typeof check> {
  return check(source, { set: overridesAsText(set), resolve: resolveExtends });
}

export function loadSource(source: Source, set?: Overrides): Model {
  return loadModel(source, { set: overridesAsText(set), resolve: resolveExtends });
}

/** The model's text with `extends` resolved, so that it needs no other file. */
export function standaloneText(source: Source): string {
  return flattenModel(source, { resolve: resolveExtends });
}
