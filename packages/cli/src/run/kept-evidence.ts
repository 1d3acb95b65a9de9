// evidence.json, and a like file for each other method. A run is whole without them.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Evidence, EvidenceSettings } from "@tenor/inference";
import { DEFAULT_EVIDENCE_SETTINGS, EVIDENCE_METHODS } from "@tenor/inference/evidence-settings";
import * as v from "valibot";
import { attempt } from "../files/failure";
import { jsonText, readJson } from "../files/json";
import { putFile } from "../files/write";
import { VERSION } from "../version";
import { FILES } from "./manifest";
import { openManifest } from "./open-manifest";

const Kept = v.object({
  tenor: v.literal(VERSION),
  draws_sha256: v.string(),
  settings: v.object({ seed: v.number(), se: v.number(), max_time: v.number() }),
  evidence: v.object({
    log_evidence: v.number(),
    se: v.number(),
    method: v.picklist(EVIDENCE_METHODS),
    trusted: v.boolean(),
    doubts: v.array(v.string()),
    likelihood: v.picklist(["exact", "transport", "filter"]),
    draws: v.number(),
    prior_mass: v.object({ log: v.number(), se: v.number() }),
    timed_out: v.boolean(),
  }),
});

function pathOf(folder: string, { method }: Pick<EvidenceSettings, "method">): string {
  const suffix = method === DEFAULT_EVIDENCE_SETTINGS.method ? "" : `-${method}`;
  return join(folder, `evidence${suffix}.json`);
}

const drawsDigest = (folder: string): string => openManifest(folder).sha256[FILES.draws];

/** What the folder keeps by one method, if it is of these draws. */
function readKept(
  folder: string,
  settings: Pick<EvidenceSettings, "method">,
): v.InferOutput<typeof Kept> | undefined {
  const path = pathOf(folder, settings);
  if (!existsSync(path)) return undefined;
  const { result } = attempt(() => {
    const kept = v.safeParse(Kept, readJson(path));
    return kept.success && kept.output.draws_sha256 === drawsDigest(folder)
      ? kept.output
      : undefined;
  });
  return result;
}

/** The best evidence that the folder keeps: trusted if any is, and then the most precise. */
export function bestKeptEvidence(folder: string): Evidence | undefined {
  return EVIDENCE_METHODS.flatMap((method) => readKept(folder, { method })?.evidence ?? []).sort(
    (a, b) => Number(b.trusted) - Number(a.trusted) || a.se - b.se,
  )[0];
}

/** The evidence that the folder keeps, if it is of these draws and this seed, and at least as precise as is asked. */
export function keptEvidence(folder: string, settings: EvidenceSettings): Evidence | undefined {
  const result = readKept(folder, settings);
  if (!result) return undefined;
  const { seed, se, max_time: maxTime } = result.settings;
  const hadTime = !result.evidence.timed_out || maxTime >= settings.maxTime;
  return seed === settings.seed && se <= settings.se && hadTime ? result.evidence : undefined;
}

/** Returns warnings: a folder that cannot be written must not cost the result. */
export function keepEvidence(
  folder: string,
  settings: EvidenceSettings,
  evidence: Evidence,
): string[] {
  const { seed, se, maxTime } = settings;
  const { failure } = attempt(() => {
    const kept: v.InferOutput<typeof Kept> = {
      tenor: VERSION,
      draws_sha256: drawsDigest(folder),
      settings: { seed, se, max_time: maxTime },
      evidence,
    };
    putFile(pathOf(folder, settings), jsonText(kept));
  });
  return failure ? [`warning: the evidence is not kept in the run. ${failure}`] : [];
}
