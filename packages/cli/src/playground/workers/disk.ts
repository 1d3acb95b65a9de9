// Stands in for data/files/disk.ts, through the `browser` field of package.json.
import { InputError } from "@tenor/dsl";
import type * as Disk from "../../data/files/disk";
import type { DroppedFile } from "../protocol";

/** Set by the bundler: the text of each file of the bundled sample, by its name. */
declare const SAMPLE_TEXTS: Record<string, string>;

let files = new Map<string, DroppedFile>();

/** No dropped file has a slash in its name. */
export const bundledPath: typeof Disk.bundledPath = (file) => `bundled/${file}`;

/** Makes these and the bundled sample the only files that there are. */
export function mount(dropped: DroppedFile[]): void {
  const bundled = Object.entries(SAMPLE_TEXTS).map(([file, text]) => ({
    name: bundledPath(file),
    bytes: new TextEncoder().encode(text),
  }));
  files = new Map([...bundled, ...dropped].map((file) => [file.name, file]));
}

function fileAt(path: string): DroppedFile {
  const file = files.get(path);
  if (!file) throw new InputError(`${path}: no such file has been added`);
  return file;
}

export const exists: typeof Disk.exists = (path) => files.has(path);
export const readBytes: typeof Disk.readBytes = (path) => fileAt(path).bytes;
export const unpackWorkbook: typeof Disk.unpackWorkbook = (path) => fileAt(path).workbook ?? {};
