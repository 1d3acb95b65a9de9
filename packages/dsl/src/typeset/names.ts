import { GREEK } from "./letters";
import { textToLatex } from "./text";

const GREEK_NAMES = new Set(GREEK.values());

/** A Latin or Greek letter, typed or spelt out. */
function letterOf(text: string): string | undefined {
  if (/^[A-Za-z]$/.test(text)) return text;
  const name = GREEK.get(text) ?? text;
  return GREEK_NAMES.has(name) ? `\\${name}` : undefined;
}

/** Upright, as a label or a word is set. */
export function wordToLatex(text: string): string {
  if (/^\d+$/.test(text)) return text;
  if (/^\w+$/.test(text)) return `\\mathrm{${text.replaceAll("_", "\\_")}}`;
  return `\\text{${textToLatex(text)}}`;
}

/** A name as a letter and what follows it: `delta0`, `kappa_p`. A word has no such parts. */
function partsOf(name: string): { letter: string; suffix?: string } | undefined {
  const [, head = "", digits, word] = /^(\p{L}+)(?:(\d+)|_(.+))?$/u.exec(name) ?? [];
  const letter = letterOf(head);
  return letter === undefined ? undefined : { letter, suffix: digits ?? word };
}

export const isWord = (name: string): boolean => !partsOf(name);

/** `subscripts` are LaTeX already. */
export function symbolToLatex(name: string, subscripts: string[] = []): string {
  const { letter = wordToLatex(name), suffix } = partsOf(name) ?? {};
  const all = suffix ? [letterOf(suffix) ?? wordToLatex(suffix), ...subscripts] : subscripts;
  return all.length > 0 ? `${letter}_{${all.join(",")}}` : letter;
}

/** A name such as `lambda`, `A[level,slope]` or `f[t-1]`, in maths mode. Any text is safe. */
export function nameToLatex(name: string): string {
  const [, head = name, indices] = /^([^[\]]+)\[([^[\]]+)\]$/.exec(name) ?? [];
  const subscripts = (indices?.split(",") ?? [])
    .map((index) => index.trim())
    .map((index) => (/^t(-\d+)?$/.test(index) ? index : wordToLatex(index)));
  return symbolToLatex(head, subscripts);
}
