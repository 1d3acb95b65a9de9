import type { Chain, Job, Rough, Runner } from "./jobs";

/** What is left of a chain whose tuning belongs to another sampler. */
export interface Hint {
  params: number[];
  paths?: Pick<NonNullable<Chain["paths"]>, "states" | "regimes" | "weights">;
}

function moveTo(rough: Rough, { params, paths }: Hint): Rough {
  if (params.length !== rough.params.length) return rough;
  const own = rough.paths;
  const arrays = ["states", "regimes", "weights"] as const;
  if (!own || !paths || arrays.some((name) => own[name].length !== paths[name].length))
    return { ...rough, params };
  const { states, regimes, weights } = paths;
  return { ...rough, params, paths: { ...own, states, regimes, weights } };
}

/**
 * A runner whose first pilots start from the hints. Of the climbs only the first does, so that the
 * two searches stay independent.
 */
export function hinted(runner: Runner, hints: Hint[] = []): Runner {
  let left = [...hints];
  return {
    run(job) {
      if (left.length === 0 || !("rough" in job.given)) return runner.run(job);
      const rough = moveTo(job.given.rough, left[0]);
      left = job.kind === "open" ? left.slice(1) : [];
      return runner.run({ ...job, given: { ...job.given, rough } } as Job);
    },
  };
}
