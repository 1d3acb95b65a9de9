/** Set by the bundler (scripts/build-playground.ts): each library model's text, by its name. */
declare const LIBRARY_TEXTS: Record<string, string>;

export const LIBRARY = new Map(Object.entries(LIBRARY_TEXTS));
