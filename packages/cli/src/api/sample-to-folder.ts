import { join } from "node:path";
import { compile, inProcessRunner, samplePosterior, type Settings } from "@tenor/inference";
import { overridesAsText, standaloneText } from "../models/load";
import { shortName, type ModelInput } from "../models/source";
import { claimFolder, claimFreeFolder } from "../run/claim";
import type { Run } from "../run/run";
import { writeRun } from "../run/write";
import type { Threads } from "../threads/pool";
import { VERSION } from "../version";
import type { FitOptions } from "./fit";
import { dataOptionsOf } from "./options";
import { prepare } from "./prepare";

interface Context {
  /** Without them the chains run on this thread. */
  workers: Threads | undefined;
  startedAt: number;
}

/** The whole of a fit, in order. */
export async function sampleToFolder(
  input: ModelInput,
  options: FitOptions & Settings,
  { workers, startedAt }: Context,
): Promise<Run> {
  const { source, model, dataset, remarks } = prepare(input, options);
  const modelText = standaloneText(source);
  const compiled = compile(model, dataset);
  const settings = settingsOf(options);

  const { out, onProgress } = options;
  const claim = out ? claimFolder(out) : claimFreeFolder(join("runs", shortName(source)));
  try {
    onProgress?.({ phase: "search", fraction: 0, sweeps: 0 });
    const runner = workers?.runner(compiled.program) ?? inProcessRunner(compiled.program);
    const posterior = await samplePosterior(compiled, settings, { runner, cpuSeconds, onProgress });
    workers?.close();

    const timing = {
      ...posterior.summary.timing,
      elapsed_s: (performance.now() - startedAt) / 1000,
    };
    const run: Run = {
      ...posterior,
      summary: { model: model.title, ...posterior.summary, timing, ...remarks },
      folder: claim.folder,
      version: VERSION,
      model,
      modelText,
      set: overridesAsText(options.set),
      dataOptions: dataOptionsOf(options),
      dataset,
      settings,
    };
    writeRun(run, claim);
    return run;
  } catch (error) {
    claim.abandon();
    throw error;
  }
}

export function settingsOf(options: Settings): Settings {
  const { chains, seed, ess, maxTime, draws, warmup } = options;
  return {
    chains,
    seed,
    ess,
    maxTime,
    ...(draws !== undefined && { draws }),
    ...(warmup !== undefined && { warmup }),
  };
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
