import escapeLatex from "escape-latex";
import { AS_MATHS } from "./letters";

// Besides TeX's specials: characters that the default font sets as others or joins into
// ligatures, and those that `\\` would take for an argument at the start of a row.
const FURTHER_ESCAPES = {
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  "`": "{`}",
  ...Object.fromEntries([...AS_MATHS].map(([character, maths]) => [character, `$${maths}$`])),
};

let escapes: Record<string, string> | undefined;

/** Any text, for LaTeX's text mode or the inside of `\text{…}`. */
export function textToLatex(text: string): string {
  return escapeLatex(text.replace(/\p{Cc}/gu, " "), {
    escapeMapFn: (specials) => (escapes ??= { ...specials, ...FURTHER_ESCAPES }),
  }).replace(/-(?=-)/g, "-{}");
}
