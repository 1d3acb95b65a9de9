const LONGEST_QUOTE = 40;
const LONGEST_LIST = 20;

/** A user's text, cut short and without control characters, to show in a message. */
export function quoted(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `\`${short.replace(/\p{Cc}/gu, " ")}\``;
}

export function quotedList(items: string[]): string {
  const rest = items.length - LONGEST_LIST;
  const shown = items.slice(0, LONGEST_LIST).map(quoted).join(", ");
  return rest > 0 ? `${shown} and ${rest} more` : shown || "none";
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
