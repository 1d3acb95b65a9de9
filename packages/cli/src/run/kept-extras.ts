// report-forecast.json and its like. A run is whole without them.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { attempt } from "../files/failure";
import { readJson } from "../files/json";
import { putFile } from "../files/write";
import { EXTRAS } from "../report/additions";
import type { Extras } from "../report/extras";
import type { Run } from "./run";

/** Raise it when a type in `Extras` changes: earlier files then count as out of date. */
const LAYOUT = 1;

const Kept = v.object({ sha256: v.string(), result: v.unknown() });

const pathOf = ({ folder }: Run, name: string): string => join(folder, `report-${name}.json`);

/** Ties a result to the fit that it came from, and shows that it has not been changed. */
function sealOf({ modelText, summary }: Run, result: unknown): string {
  const means = Object.values(summary.parameters).map(({ mean }) => mean);
  const fit = [modelText, summary.sample.from, summary.sample.to, summary.draws, means];
  return createHash("sha256")
    .update(JSON.stringify([LAYOUT, fit, result]))
    .digest("hex");
}

/** Returns warnings: a folder that cannot be written must not cost the results. */
export function keepExtras(run: Run, extras: Extras): string[] {
  return Object.entries(extras).flatMap(([name, result]) => {
    const text = `${JSON.stringify({ sha256: sealOf(run, result), result })}\n`;
    const { failure } = attempt(() => putFile(pathOf(run, name), text));
    return failure ? [`warning: the results are not kept for \`report\`. ${failure}`] : [];
  });
}

/** What the folder keeps of these draws, and the names of what it keeps of others. */
export function keptExtras(run: Run): { extras: Extras; outdated: string[] } {
  const [extras, outdated]: [Record<string, unknown>, string[]] = [{}, []];
  for (const name of EXTRAS.filter((each) => existsSync(pathOf(run, each)))) {
    // JSON has only finite numbers: the others were written as null.
    const { result: kept } = attempt(() => readJson(pathOf(run, name), (_, part) => part ?? NaN));
    if (v.is(Kept, kept) && kept.sha256 === sealOf(run, kept.result)) extras[name] = kept.result;
    else outdated.push(name);
  }
  return { extras, outdated };
}
