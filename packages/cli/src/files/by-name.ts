import * as v from "valibot";

const isObject = (input: unknown): boolean =>
  typeof input === "object" && input !== null && !Array.isArray(input);

/** An object whose keys are users' names. Valibot's `record` drops `constructor` and `prototype`. */
export function byName<Input, Output>(
  value: v.GenericSchema<Input, Output>,
  rule = "an object",
): v.GenericSchema<Record<string, Input>, Record<string, Output>> {
  return v.pipe(
    v.custom<Record<string, Input>>(isObject, rule),
    v.transform((object) => new Map(Object.entries(object))),
    v.map(v.string(), value),
    v.transform((entries) => Object.fromEntries(entries)),
  );
}
