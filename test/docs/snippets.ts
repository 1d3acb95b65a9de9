import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { ROOT } from "../../packages/cli/test/support";

const PAGES = [
  "README.md",
  "examples/README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`)
    .sort(),
];

/** These teach, so they are run as a reader would run them. */
export const TUTORIALS = PAGES.filter((page) => /^(README|docs\/course\/)/.test(page));

/** The other pages, in two parts that can run side by side. */
export const MANUAL = [true, false].map((isEarly) =>
  PAGES.filter((page) => !TUTORIALS.includes(page) && page < "docs/ev" === isEarly),
);

/** A page's code blocks. One that follows the words "Save this as `FILE`:" has that `file`. */
export function snippetsOf(page) {
  const snippets = [];
  let file;
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), "utf8")), (token) => {
    if (token.type === "paragraph") file = /Save\s+this\s+as\s+`(.+)`:$/.exec(token.text)?.[1];
    if (token.type !== "code") return;
    const language = token.lang || "text";
    const title = `${language}: ${file ?? token.text.split("\n")[0]}`;
    snippets.push({ language, code: `${token.text}\n`, file, title });
    file = undefined;
  });
  return snippets;
}
