/// <reference lib="dom" />
import { compile, DEFAULT_SETTINGS, samplePosterior } from "@tenor/inference";
import workerpool from "workerpool";
import { refuseTooManyDraws, validate } from "../../api/options";
import { prepare } from "../../api/prepare";
import { sampleLines } from "../../output/sample";
import { digestFit } from "../../report/digest";
import { drawsCsv } from "../../run/draws-csv";
import type { FitEvent, Fitted, Request } from "../protocol";
import { mount } from "./disk";
import { LiveTraces } from "./live-traces";
import { startPool } from "./pool";

const emit: (event: FitEvent) => void = workerpool.workerEmit;

/** Samples as `tenor fit` does. The chains' workers are this one's own, and end with it. */
export async function fit({ text, options, files }: Request, chainScript: string): Promise<Fitted> {
  const settings = { ...DEFAULT_SETTINGS, ...validate("fit", options) };
  refuseTooManyDraws(settings.chains, settings.draws);
  const pool = startPool(chainScript, Math.min(settings.chains, navigator.hardwareConcurrency));
  mount(files);
  const { model, dataset, remarks } = prepare({ text }, options);
  const compiled = compile(model, dataset, settings);
  const traces = new LiveTraces(compiled.graph.template.expanded.paramCells, emit);
  let isWarmingUp = false;
  const posterior = await samplePosterior(compiled, settings, {
    runner: {
      async run(job) {
        const work = pool.exec("run", [compiled.program, job]);
        return isWarmingUp ? traces.watch(job, work) : work;
      },
    },
    // A browser has no clock of CPU time, and the page shows none.
    cpuSeconds: () => NaN,
    onProgress(progress) {
      isWarmingUp = progress.phase === "warm-up";
      emit({ progress });
    },
    onSnapshot: (snapshot) => traces.showKept(snapshot),
  });
  return {
    digest: digestFit({ ...posterior, model, dataset }),
    dataNotes: [...remarks.data_notes, ...sampleLines(compiled.sample)],
    draws: new Blob([...drawsCsv(posterior)]),
  };
}
