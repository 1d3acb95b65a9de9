import {
  type Evidence,
  type EvidenceProgress,
  type Progress,
  rank,
  type Sample,
  type Standing,
  type Summary,
} from "@tenor/inference";
import { onCommonSample } from "../compare/common-sample";
import { type Contender, readEntrants, type Variations } from "../compare/entrants";
import { fitOnce } from "../compare/fit-once";
import type { FitSummary } from "../run/run";
import { evidence, type EvidenceOptions } from "./evidence";
import type { FitOptions } from "./fit";
import { validate } from "./options";
import type { Remarks } from "./prepare";

export type CompareProgress = (Progress | EvidenceProgress) & { model: string };

export interface CompareOptions extends Omit<
  FitOptions & EvidenceOptions,
  "onProgress" | "resume" | "startFrom"
> {
  /** The folder in which each fit gets one of its own. By default `runs`. */
  out?: string;
  /** Values of consts or params. Each model that has them is fitted once for every combination. */
  vary?: Variations;
  onProgress?(progress: CompareProgress): void;
}

export interface ComparedModel extends Evidence, Standing {
  name: string;
  title: string;
  /** The run's folder. */
  run: string;
  converged: boolean;
  fit: Summary["fit"];
}

export interface Comparison extends Remarks {
  /** Whether every model's evidence is. */
  trusted: boolean;
  /** In the order given. */
  models: ComparedModel[];
  sample: Sample;
}

/** Fits the models that are not yet runs, on their common sample, and weighs the evidence of all. */
export async function compare(
  contenders: Contender[],
  options: CompareOptions = {},
): Promise<Comparison> {
  const given = validate("compare", options);
  const { entrants, notes } = onCommonSample(await readEntrants(contenders, given));
  const { seed, threads, maxTime, signal, chains, ess, draws, warmup, method, se } = given;

  const rows: Omit<ComparedModel, keyof Standing>[] = [];
  const warnings = new Set<string>();
  let first: FitSummary | undefined;
  for (const entrant of entrants) {
    const { name } = entrant;
    const onProgress = (progress: Progress | EvidenceProgress): void =>
      given.onProgress?.({ ...progress, model: name });
    const shared = { seed, threads, maxTime, signal, onProgress };
    const sampling = validate("fit", { ...shared, chains, ess, draws, warmup });
    const run =
      "run" in entrant ? entrant.run : await fitOnce(entrant, given.out ?? "runs", sampling);
    const {
      model: title,
      sample,
      warnings: own,
      ...found
    } = await evidence(run, { ...shared, method, se });
    const { summary } = run;
    rows.push({ name, title, ...found, converged: summary.converged, fit: summary.fit });
    first ??= { ...summary, sample: { ...sample, cuts: [] } };
    for (const warning of [...summary.warnings, ...own]) warnings.add(warning);
  }
  const standings = rank(rows);
  return {
    trusted: rows.every(({ trusted }) => trusted),
    models: rows.map(({ fit, ...row }, i) => ({ ...row, ...standings[i], fit })),
    sample: first!.sample,
    data_notes: [...first!.data_notes, ...notes],
    warnings: [...warnings],
  };
}
