import { basename, isAbsolute } from "node:path";
import type { Dataset, Posterior } from "@tenor/inference";
import { datasetToCsv } from "../data/index";
import { datedCsv } from "../files/numeric-csv";
import type { Pieces } from "../files/write";
import type { Claim } from "./claim";
import { startDigest } from "./digest";
import { drawsCsv } from "./draws-csv";
import { floatPieces } from "./float-file";
import {
  FILES,
  FILTERED_STATISTICS,
  FORMAT,
  PATHS_ENCODING,
  PROBABILITIES,
  STATE_STATISTICS,
  type Manifest,
  type StoredData,
} from "./manifest";
import type { Run } from "./run";

export function writeRun(run: Run, claim: Claim): void {
  const sha256: Manifest["sha256"] = {};
  const write = (file: string, pieces: Pieces): void => {
    const digest = startDigest(file);
    claim.draft(file, tapped(pieces, digest.add));
    sha256[file] = digest.hex();
  };

  const data = datasetToCsv(run.dataset);
  [...run.dataset.bindings.keys()].forEach((name, i) => write(dataFile(i), [data[name]]));
  write(FILES.draws, drawsCsv(run));
  write(FILES.states, statesCsv(run.states));
  if (run.regimes.length > 0) write(FILES.regimes, regimesCsv(run));
  write(FILES.paths, floatPieces(run.paths.values));
  write(FILES.checkpoint, [`${JSON.stringify(run.checkpoint)}\n`]);
  claim.finish(`${JSON.stringify(manifestOf(run, sha256), withoutPaths(run), 2)}\n`);
}

/** Numbered, since a statement's name may be no safe name for a file. */
function dataFile(index: number): string {
  return `data-${index + 1}.csv`;
}

function* tapped(pieces: Pieces, see: (piece: string | Uint8Array) => void): Pieces {
  for (const piece of pieces) {
    see(piece);
    yield piece;
  }
}

function statesCsv({ dates, series }: Posterior["states"]): Pieces {
  const columns = series.flatMap((each) =>
    STATE_STATISTICS.map((key) => ({ name: `${each.name}.${key}`, values: each[key] })),
  );
  const filteredColumns = series.flatMap(({ name, filtered }) =>
    filtered
      ? FILTERED_STATISTICS.map((key) => ({
          name: `${name}.filtered_${key}`,
          values: filtered[key],
        }))
      : [],
  );
  return datedCsv(dates, [...columns, ...filteredColumns]);
}

function regimesCsv({ states, regimes }: Posterior): Pieces {
  const columns = regimes.flatMap((each) =>
    PROBABILITIES.flatMap((key) => {
      const values = each[key];
      return values ? [{ name: `${each.name}[${each.label}].${key}`, values }] : [];
    }),
  );
  return datedCsv(states.dates, columns);
}

function manifestOf(run: Run, sha256: Manifest["sha256"]): Manifest {
  const { maxTime, ...settings } = run.settings;
  const { names, dates, index } = run.paths;
  return {
    format: FORMAT,
    tenor: run.version,
    model: { text: run.modelText, set: run.set },
    settings: { ...settings, max_time: maxTime },
    summary: { ...run.summary },
    data: { options: { ...run.dataOptions }, ...describeDataset(run.dataset) },
    draws: { names: run.draws.names },
    states: {
      names: run.states.series.map(({ name }) => name),
      dates: run.states.dates,
      filtered: run.states.series.flatMap(({ name, filtered }) => (filtered ? [name] : [])),
    },
    regimes: run.regimes.map(({ name, label, filtered }) => ({
      name,
      label,
      filtered: filtered !== undefined,
    })),
    paths: { ...PATHS_ENCODING, names, dates, index },
    sha256,
  };
}

function describeDataset({
  frequency,
  firstRow,
  dates,
  bindings,
}: Dataset): Omit<StoredData, "options"> {
  const statements = [...bindings].map(([name, { columns, maturities }], i) => ({
    name,
    file: dataFile(i),
    maturities,
    columns: columns.map(({ header, rows }) => ({ header, rows })),
  }));
  return { frequency, first_row: firstRow, dates, statements };
}

/** A JSON replacer that cuts the absolute paths of the run's inputs down to their file names. */
export function withoutPaths({
  model,
  dataOptions,
}: Pick<Run, "model" | "dataOptions">): (key: string, value: unknown) => unknown {
  const dataFiles = (dataOptions.data ?? []).flatMap((file) => [file, file.replace(/^.*?=/, "")]);
  const paths = [...model.sources.map(({ name }) => name), ...dataFiles].filter(isAbsolute);
  return (key, value) =>
    typeof value === "string" && key !== "text"
      ? paths.reduce((text, path) => text.replaceAll(path, () => basename(path)), value)
      : value;
}
