import { existsSync, mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode } from "./failure";

/**
 * Makes a folder and its parents, and returns those that it made, innermost first. Node's own
 * `recursive` never returns where a file system, such as /proc, refuses with ENOENT.
 */
export function makeFolders(path: string): string[] {
  if (existsSync(path)) return [];
  const parents = dirname(path) === path ? [] : makeFolders(dirname(path));
  try {
    mkdirSync(path);
    return [path, ...parents];
  } catch (error) {
    if (errorCode(error) === "EEXIST") return parents;
    removeIfEmpty(parents);
    throw error;
  }
}

export function removeIfEmpty(folders: string[]): void {
  for (const folder of folders) {
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
