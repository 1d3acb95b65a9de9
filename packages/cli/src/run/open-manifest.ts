import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@tenor/dsl";
import * as v from "valibot";
import { readJson } from "../files/json";
import { VERSION } from "../version";
import { isUnfinished } from "./claim";
import { FORMAT, Manifest, MANIFEST_FILE } from "./manifest";

export function openManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST_FILE);
  if (!existsSync(path)) throw new InputError(`${folder}: ${whyNoRun(folder)}`);
  const json = readJson(path);
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), json)) {
    throw new InputError(
      `${folder}: this run has format ${json.format}, and Tenor ${VERSION} reads up to ${FORMAT}; update Tenor`,
    );
  }
  const parsed = v.safeParse(Manifest, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw damaged(path, `at \`${v.getDotPath(issue) ?? "the top"}\`: ${issue.message}`);
}

export function damaged(path: string, how: string): InputError {
  return new InputError(`${path}: the run is damaged: ${how}`);
}

function whyNoRun(folder: string): string {
  if (!existsSync(folder)) return "no such folder";
  if (isUnfinished(folder))
    return "this fit has not finished: it is still running, or `tenor fit --resume` can finish it";
  return `not a run: it has no ${MANIFEST_FILE}`;
}
