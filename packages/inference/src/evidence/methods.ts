import { chooseAnnealing, chooseIntegration } from "./choose-integration";
import { bridge, harmonicMean, importance, type Integral } from "./estimators";
import type { Pilot } from "./pilot";
import type { Scales } from "./scales";
import type { EvidenceMethod } from "./settings";
import { spaced, type StoredDraw } from "./stored-draws";
import { tuneFilter } from "./tune-filter";
import type { Weighed } from "./weigher";

/** Gives the integral from `count` of the proposal's draws in all, weighing those that it lacks. */
export type Round = (count: number) => Promise<Integral>;

interface Method {
  choose(pilot: Pilot): Promise<Scales>;
  begin(scales: Scales, chains: StoredDraw[][]): Round;
}

/** With this many proposed draws for each of the run's, most of the error is of the kind that is best measured. */
const PROPOSED_FOR_EACH = 2;
/** Importance sampling reads the run's draws only for its error. */
const CHECKED_DRAWS = { share: 0.25, most: 512 };
const HARMONIC_DRAWS = 1000;

function proposing(scales: Scales, twice: boolean): (count: number) => Promise<Weighed[]> {
  let proposed: Weighed[] = [];
  return async (count) =>
    (proposed = proposed.concat(await scales.weigh(count - proposed.length, twice)));
}

/** Weighs ever more of each chain, evenly spaced. A round that time cuts short is dropped. */
function revisiting(
  scales: Scales,
  chains: StoredDraw[][],
  twice = false,
): (count: number) => Promise<Weighed[][]> {
  const known = new Map<StoredDraw, Weighed>();
  const usable = chains.map((chain) =>
    scales.kind === "transport" && chain.some(({ path }) => path)
      ? chain.filter(({ path }) => path)
      : chain.map(({ params }) => ({ params })),
  );
  let weighed: Weighed[][] = chains.map(() => []);
  return async (count) => {
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2(usable.flat().length / count)));
    const chosen = usable.map((chain) => chain.filter((_, i) => i % stride === 0));
    const fresh = chosen.flat().filter((draw) => !known.has(draw));
    const results = await scales.weigh(fresh, twice);
    if (results.length < fresh.length) return weighed;
    fresh.forEach((draw, i) => known.set(draw, results[i]));
    return (weighed = chosen.map((chain) => chain.map((draw) => known.get(draw)!)));
  };
}

function averaging(scales: Scales, chains: StoredDraw[][]): Round {
  const propose = proposing(scales, false);
  const revisit = revisiting(scales, chains, scales.kind === "filter");
  return async (count) => {
    const [stored, proposed] = await Promise.all([
      revisit(Math.min(CHECKED_DRAWS.most, CHECKED_DRAWS.share * count)),
      propose(count),
    ]);
    return importance(proposed, stored);
  };
}

export const METHODS: Record<EvidenceMethod, Method> = {
  bridge: {
    choose: chooseIntegration,
    begin(scales, chains) {
      const propose = proposing(scales, scales.kind === "filter");
      const revisit = revisiting(scales, chains);
      return async (count) => {
        const [stored, proposed] = await Promise.all([
          revisit(count / PROPOSED_FOR_EACH),
          propose(count),
        ]);
        return bridge(proposed, stored);
      };
    },
  },
  importance: { choose: tuneFilter, begin: averaging },
  annealed: { choose: chooseAnnealing, begin: averaging },
  harmonic: {
    choose: async (pilot) =>
      pilot.compiled.plan.isLinear ? pilot.open({ kind: "exact" }) : tuneFilter(pilot),
    begin(scales, chains) {
      const each = scales.kind === "exact" ? Infinity : Math.ceil(HARMONIC_DRAWS / chains.length);
      const revisit = revisiting(
        scales,
        chains.map((chain) => spaced(chain, each)),
      );
      return async () => harmonicMean(await revisit(Infinity));
    },
  },
};
