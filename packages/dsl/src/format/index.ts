import { format } from "prettier/standalone";
import type { Source } from "../errors/diagnostic";
import { plugin } from "./plugin";

export { plugin };
export default plugin;

/** The model's text in the standard layout. Throws `ModelError` if it does not parse. */
export function formatModel({ name, text }: Source): Promise<string> {
  // Prettier would put a byte order mark back.
  const unmarked = text.replace(/^\uFEFF/, "");
  return format(unmarked, { parser: "tenor", plugins: [plugin], filepath: name });
}
