// The user's own models, kept in the browser under a key each, so that tabs do not overwrite them.
const PREFIX = "tenor-draft:";

export interface Draft {
  key: string;
  name: string;
  text: string;
  savedAt: number;
}

/** Those that the browser would not store. */
const unstored = new Map<string, Draft>();

export const hasUnstored = (): boolean => unstored.size > 0;

function stored(): Draft[] {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([, json]) => JSON.parse(json));
  } catch {
    // The user has turned storage off, which `saveDraft` reports.
    return [];
  }
}

/** The latest first. */
export function listDrafts(): Draft[] {
  const all = [...stored().filter(({ key }) => !unstored.has(key)), ...unstored.values()];
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

/** Saves over `before` if no other tab has changed it, and otherwise as a new draft. */
export function saveDraft(
  before: Pick<Draft, "name" | "text"> & Partial<Draft>,
  text: string,
): Draft {
  const drafts = listDrafts();
  const own = drafts.find((draft) => draft.key === before.key && draft.text === before.text);
  const { key, name } = own ?? {
    key: PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-"),
    name: freeName(before.name, drafts),
  };
  const draft = { key, name, text, savedAt: Date.now() };
  try {
    localStorage.setItem(key, JSON.stringify(draft));
    unstored.delete(key);
  } catch {
    unstored.set(key, draft);
  }
  return draft;
}

export function deleteDraft(key: string): void {
  unstored.delete(key);
  if (stored().some((draft) => draft.key === key)) localStorage.removeItem(key);
}

function freeName(wanted: string, drafts: Draft[]): string {
  const taken = new Set(drafts.map(({ name }) => name));
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
  return name;
}
