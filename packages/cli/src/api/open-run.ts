import type { Binding, Dataset, Posterior } from "@tenor/inference";
import {
  FILES,
  FILTERED_STATISTICS,
  STATE_STATISTICS,
  type Manifest,
  type StoredData,
} from "../run/manifest";
import { openManifest } from "../run/open-manifest";
import type { Run } from "../run/run";
import { StoredFiles } from "../run/stored-files";
import { storedModel } from "../run/task";
import { validate } from "./options";

export function isRun(input: unknown): input is Run {
  return typeof input === "object" && input !== null && "draws" in input;
}

/** Reads a run back, whole. It needs nothing outside its folder. */
export async function openRun(folder: string): Promise<Run> {
  validate("openRun", { folder }, ["folder"]);
  const manifest = openManifest(folder);
  const files = new StoredFiles(folder, manifest.sha256);
  const { text, set } = manifest.model;
  const { max_time: maxTime, ...settings } = manifest.settings;
  return {
    folder,
    version: manifest.tenor,
    model: storedModel(folder, text, set, manifest.summary.model),
    modelText: text,
    set,
    dataOptions: manifest.data.options,
    dataset: await readDataset(manifest.data, files),
    settings: { ...settings, maxTime },
    summary: manifest.summary,
    draws: await readDraws(manifest, files),
    states: await readStates(manifest, files),
    regimes: await readRegimes(manifest, files),
    paths: await readPaths(manifest, files),
    checkpoint: (await files.json(FILES.checkpoint)) as Posterior["checkpoint"],
  };
}

async function readDataset(data: StoredData, files: StoredFiles): Promise<Dataset> {
  const bindings = new Map<string, Binding>();
  for (const { name, file, columns, maturities } of data.statements) {
    // The file holds only the rows that its columns cover.
    const to = Math.max(0, ...columns.map(({ rows }) => rows.to));
    const from = Math.min(to, ...columns.map(({ rows }) => rows.from));
    const stored = await files.columns(file, to - from, columns.length);
    bindings.set(name, {
      columns: columns.map((column, i) => ({
        ...column,
        values: Float64Array.from(data.dates, (_, row) => stored[i][row - from] ?? NaN),
      })),
      ...(maturities && { maturities }),
    });
  }
  return { dates: data.dates, frequency: data.frequency, firstRow: data.first_row, bindings };
}

async function readDraws(
  { draws: { names }, summary }: Manifest,
  files: StoredFiles,
): Promise<Posterior["draws"]> {
  const values = await files.table(FILES.draws, summary.chains * summary.draws, 2, names.length);
  const size = summary.draws * names.length;
  const chains = Array.from({ length: summary.chains }, (_, c) =>
    values.subarray(c * size, (c + 1) * size),
  );
  return { names, chains };
}

async function readStates(
  { states: { names, dates, filtered } }: Manifest,
  files: StoredFiles,
): Promise<Posterior["states"]> {
  const width = STATE_STATISTICS.length;
  const smoothed = names.length * width;
  const columns = await files.columns(
    FILES.states,
    dates.length,
    smoothed + filtered.length * FILTERED_STATISTICS.length,
  );
  const series = names.map((name, i) => {
    const [mean, sd, q05, q50, q95] = columns.slice(i * width, (i + 1) * width);
    const summary = { name, mean, sd, q05, q50, q95 };
    if (!filtered.includes(name)) return summary;
    const at = smoothed + filtered.indexOf(name) * FILTERED_STATISTICS.length;
    return { ...summary, filtered: { mean: columns[at], sd: columns[at + 1] } };
  });
  return { dates, series };
}

async function readRegimes(
  { regimes, states: { dates } }: Manifest,
  files: StoredFiles,
): Promise<Posterior["regimes"]> {
  if (regimes.length === 0) return [];
  const width = regimes.length + regimes.filter(({ filtered }) => filtered).length;
  const columns = await files.columns(FILES.regimes, dates.length, width);
  let next = 0;
  return regimes.map(({ name, label, filtered }) => ({
    name,
    label,
    smoothed: columns[next++],
    ...(filtered && { filtered: columns[next++] }),
  }));
}

async function readPaths(
  { paths: { names, dates, index } }: Manifest,
  files: StoredFiles,
): Promise<Posterior["paths"]> {
  const values = await files.floats(FILES.paths, index.length * dates.length * names.length);
  return { names, dates, index, values };
}
