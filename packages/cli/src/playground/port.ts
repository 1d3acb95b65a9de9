/** Always the same, as a browser keeps the user's edits by address. */
export const DEFAULT_PORT = 8367;
