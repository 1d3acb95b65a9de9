/// <reference lib="dom" />
import {
  compile,
  type Compiled,
  DEFAULT_SETTINGS,
  samplePosterior,
  type Snapshot,
} from "@tenor/inference";
import workerpool from "workerpool";
import { refuseTooManyDraws, validate } from "../../api/options";
import { prepare } from "../../api/prepare";
import { sampleLines } from "../../output/sample";
import { digestFit } from "../../report/digest";
import { drawsCsv } from "../../run/draws-csv";
import type { FitEvent, Fitted, Request, Trace } from "../protocol";
import { mount } from "./disk";
import { startPool } from "./pool";

const MOST_TRACES = 12;

const emit: (event: FitEvent) => void = workerpool.workerEmit;

/** Samples as `tenor fit` does. The chains' workers are this one's own, and end with it. */
export async function fit({ text, options, files }: Request, chainScript: string): Promise<Fitted> {
  const settings = { ...DEFAULT_SETTINGS, ...validate("fit", options) };
  refuseTooManyDraws(settings.chains, settings.draws);
  const pool = startPool(chainScript, Math.min(settings.chains, navigator.hardwareConcurrency));
  mount(files);
  const { model, dataset, remarks } = prepare({ text }, options);
  const compiled = compile(model, dataset, settings);
  const posterior = await samplePosterior(compiled, settings, {
    runner: { run: async (job) => pool.exec("run", [compiled.program, job]) },
    // A browser has no clock of CPU time, and the page shows none.
    cpuSeconds: () => NaN,
    onProgress: (progress) => emit({ progress }),
    onSnapshot: (snapshot) => emit({ traces: tracesOf(compiled, snapshot) }),
  });
  return {
    digest: digestFit({ ...posterior, model, dataset }),
    dataNotes: [...remarks.data_notes, ...sampleLines(compiled.sample)],
    draws: new Blob([...drawsCsv(posterior)]),
  };
}

/** The draws so far of a few cells, taken from each param in turn. */
function tracesOf({ graph }: Compiled, { store }: Snapshot): Trace[] {
  if (!store?.draws[0].items.length) return [];
  const seen = new Map<string, number>();
  return graph.template.expanded.paramCells
    .map((name, cell) => {
      const [param] = name.split("[");
      seen.set(param, (seen.get(param) ?? 0) + 1);
      return { name, cell, turn: seen.get(param)! };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_TRACES)
    .sort((a, b) => a.cell - b.cell)
    .map(({ name, cell }) => ({
      name,
      chains: store.draws.map(({ items }) => Float64Array.from(items, (draw) => draw[cell])),
    }));
}
