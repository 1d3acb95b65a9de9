import { distance } from "fastest-levenshtein";

/** Longer words are not typing slips, and comparing them would be slow. */
const LONGEST_WORD = 64;

/** A hint that names the candidate nearest to a mistyped word, if one is near. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  let best: string | undefined;
  let least = word.length < 3 ? 1 : word.length < 5 ? 2 : 3;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) >= least) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best === undefined ? undefined : `did you mean \`${best}\`?`;
}

/** Such as "1 index" or "2 indices". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** A number as a message shows it. */
export function shown(value: number): string {
  return String(Number(value.toPrecision(10))).replace("Infinity", "inf");
}

/** Names in a row, cut short where they are many. */
export function listed(names: string[], separator = ", "): string {
  const few = names.length > 12 ? [...names.slice(0, 10), "…", ...names.slice(-1)] : names;
  return few.join(separator);
}
