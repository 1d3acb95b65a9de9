import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@tenor/dsl";
import * as v from "valibot";
import { onFile } from "../files/failure";
import { makeFolders } from "../files/folders";
import { jsonText, readJson } from "../files/json";
import { putFile } from "../files/write";
import { VERSION } from "../version";
import { type Design, FILES, FOLDERS, FORMAT, JobFile, type JobResult, Manifest } from "./format";
import type { Pilot } from "./jobs";

const ID_LENGTH = 12;
const REDO = "delete it, and the same command does that job again";

export const digestOf = (value: unknown): string =>
  createHash("sha256").update(jsonText(value)).digest("hex");

function parseFile<T>(schema: v.GenericSchema<unknown, T>, path: string, remedy: string): T {
  const damaged = (how: string): InputError =>
    new InputError(`${path}: the backtest is damaged: ${how}; ${remedy}`);
  let json: unknown;
  try {
    json = readJson(path);
  } catch (error) {
    throw error instanceof InputError ? damaged("this file cannot be read as JSON") : error;
  }
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), json)) {
    throw new InputError(
      `${path}: this backtest has format ${json.format}, and Tenor ${VERSION} reads up to ${FORMAT}; update Tenor`,
    );
  }
  const [issue] = parsed.issues;
  throw damaged(`at \`${v.getDotPath(issue) ?? "the top"}\`: ${issue.message}`);
}

/** In what the design in a folder differs from the one that is asked for. */
function difference(kept: Design, asked: Design): string | undefined {
  const differs = <T>(of: (design: Design) => T): boolean =>
    JSON.stringify(of(kept)) !== JSON.stringify(of(asked));
  const flags = Object.keys({
    ...kept.settings,
    ...asked.settings,
  }) as (keyof Design["settings"])[];
  const flag = flags.find((name) => differs(({ settings }) => settings[name]));
  if (flag) return `another --${flag} (${kept.settings[flag] ?? "none"})`;
  if (differs(({ models }) => models.map(({ name, text, set }) => [name, text, set])))
    return "other models, or other texts or --set for them";
  return differs(({ models }) => models.map(({ data }) => data)) ? "other data" : undefined;
}

/** Every file is written in one step, so a kill leaves none half done, and processes need no locks. */
export class BacktestFolder {
  private readonly root: string;

  private constructor(
    readonly name: string,
    readonly manifest: Manifest,
  ) {
    this.root = resolve(name);
  }

  static open(name: string): BacktestFolder {
    const path = join(name, FILES.manifest);
    if (existsSync(path))
      return new BacktestFolder(name, parseFile(Manifest, path, "start again in a new folder"));
    const why = existsSync(name) ? `not a backtest: it has no ${FILES.manifest}` : "no such folder";
    throw new InputError(`${name}: ${why}`);
  }

  /** A new folder, or one that holds the same design. Its default name follows from the design. */
  static join(design: Design, out?: string): BacktestFolder {
    const id = digestOf(design).slice(0, ID_LENGTH);
    const name = out ?? join("runs", `backtest-${id}`);
    const entries = onFile(name, "written", () => {
      makeFolders(resolve(name));
      return readdirSync(name);
    });
    if (!entries.includes(FILES.manifest)) {
      if (entries.some((entry) => !entry.startsWith(FILES.manifest)))
        throw new InputError(`--out ${name}: is not empty, and holds no backtest; choose another`);
      const manifest: Manifest = { format: FORMAT, tenor: VERSION, id, ...design };
      putFile(join(name, FILES.manifest), jsonText(manifest));
    }
    const folder = BacktestFolder.open(name);
    const found = difference(folder.manifest, design);
    if (!found) return folder;
    throw new InputError(
      `--out ${name}: holds a backtest with ${found}; repeat its command, or choose another folder`,
    );
  }

  /** Models count from 1, and 0 is the random walk. */
  hasJob(model: number, origin: string): boolean {
    return existsSync(this.jobPath(model, origin));
  }

  readJob(model: number, origin: string): JobResult {
    const path = this.jobPath(model, origin);
    const { id, ...result } = parseFile(JobFile, path, REDO);
    if (id === this.manifest.id) return result;
    throw new InputError(`${path}: this belongs to another backtest; ${REDO}`);
  }

  writeJob(model: number, origin: string, result: JobResult): void {
    this.write(this.jobPath(model, origin), jsonText({ id: this.manifest.id, ...result }));
  }

  /** A pilot is only a cache, for this release. */
  readPilot(model: number): Pilot | undefined {
    const path = this.pilotPath(model);
    const schema = v.object({ sha256: v.string(), pilot: v.unknown() });
    if (!existsSync(path)) return undefined;
    const { sha256, pilot } = parseFile(schema, path, REDO);
    return sha256 === this.sealOf(pilot) ? (pilot as Pilot) : undefined;
  }

  writePilot(model: number, pilot: Pilot): void {
    this.write(this.pilotPath(model), JSON.stringify({ sha256: this.sealOf(pilot), pilot }));
  }

  writeForecasts(text: string): void {
    putFile(join(this.root, FILES.forecasts), text);
  }

  private sealOf(pilot: unknown): string {
    return digestOf([VERSION, this.manifest.id, pilot]);
  }

  private jobPath(model: number, origin: string): string {
    return join(this.root, FOLDERS.jobs, `${model}-${origin}.json`);
  }

  private pilotPath(model: number): string {
    return join(this.root, FOLDERS.pilots, `${model}.json`);
  }

  private write(path: string, text: string): void {
    onFile(path, "written", () => makeFolders(join(path, "..")));
    putFile(path, text);
  }
}
