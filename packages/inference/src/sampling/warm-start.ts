import { WEIGHTS } from "../analyse/conditional";
import { range } from "../collections";
import type { Compiled } from "../compile";
import { STATES } from "../graph/node";
import { dateOfRow } from "../lower/calendar";
import { type Mode, modesInTurn } from "../modes/mode";
import type { Region, TunedRegion } from "../moves/between-modes";
import type { Guide } from "../paths/guide";
import { Random } from "../random/random";
import type { Verdict } from "./convergence";
import { type Chain, type Frozen, runJobs } from "./jobs";
import { fillNewDates } from "./new-dates";
import { startPlainly } from "./plain-trial";
import type { Run } from "./run";
import { startAtModes } from "./warm-up";

/** Tuned chains, with what it takes to carry them to another sample of the same model. Plain JSON. */
export interface WarmStart {
  chains: Chain[];
  regions?: Region[];
  /** The chains' arrays have `rows` rows, and those from `firstRow` on have these dates. */
  rows: number;
  firstRow: number;
  dates: string[];
  /** The tunings suit only a plan of this shape. */
  shape: string;
  /** The earlier posterior. Given this, a fit that ends far from it starts again, with a search. */
  parameters?: Record<string, { mean: number; sd: number }>;
}

/** What ties chains to the plan and the sample that they ran on. */
export type Layout = Pick<WarmStart, "rows" | "firstRow" | "dates" | "shape">;

/** Enough to follow a posterior that has moved by a few sds. */
export const SHORT_WARMUP = { linear: 60, paths: 150 };

/** In the earlier posterior's sds. A twentieth more of the same kind of data moves a mean by about 0.2. */
const FURTHEST_MOVE = 1;

/** Data can change a plan: the first blank in a series that is seen exactly adds a state. */
function shapeOf({ graph, plan, program }: Compiled): string {
  const widths = [STATES, WEIGHTS].map((array) => program.code.layout.series[array]);
  return JSON.stringify([
    graph.template.expanded.paramCells,
    plan.coordinates.list.length,
    plan.blocks,
    plan.isLinear || [widths, program.labels, program.paths.length],
  ]);
}

function datesOf({ graph: { rows, table, template } }: Compiled): string[] {
  return range(rows.to - rows.from, rows.from + table.origin).map((row) =>
    dateOfRow(template.dataset, row),
  );
}

export function layoutOf(compiled: Compiled): Layout {
  const { rows, dates } = compiled.program;
  return { rows, firstRow: dates.from, dates: datesOf(compiled), shape: shapeOf(compiled) };
}

/** `compiled` is what the chains ran on. A run's checkpoint serves as `tuned`. */
export function warmStartOf(
  compiled: Compiled,
  { chains, frozen: { regions } }: { chains: Chain[]; frozen: Frozen },
): WarmStart {
  return { chains, regions, ...layoutOf(compiled) };
}

/** Why the modes of the earlier fit cannot be taken for those of this one, if they cannot. */
export function doubtAboutStart({ compiled, settings }: Run, verdict: Verdict): string | undefined {
  const before = settings.start?.parameters;
  if (!before) return undefined;
  const moved = compiled.graph.template.expanded.paramCells.find((name, cell) => {
    const [{ mean, mcse }, old] = [verdict.diagnoses[cell], before[name]];
    return old && Math.abs(mean - old.mean) > FURTHEST_MOVE * old.sd + 3 * (mcse || 0);
  });
  if (moved) return `The new data moved ${moved} by more than its earlier sd`;
  return verdict.apart ? "The chains disagreed under the earlier tuning" : undefined;
}

/** For each row of the new table, the old row nearest in date; and the new rows that have no old one. */
function matchRows(compiled: Compiled, start: WarmStart): { sources: number[]; fresh: number[] } {
  const { rows, dates: span } = compiled.program;
  const dates = datesOf(compiled);
  let old = 0;
  const places = dates.map((date) => {
    while (old < start.dates.length - 1 && start.dates[old] < date) old++;
    return old;
  });
  const clamp = (i: number): number => Math.min(Math.max(i, 0), dates.length - 1);
  return {
    sources: range(rows).map((t) => start.firstRow + places[clamp(t - span.from)]),
    fresh: dates.flatMap((date, i) => (start.dates[places[i]] === date ? [] : span.from + i)),
  };
}

const isTuned = (region: Region): region is TunedRegion => region.tuning !== undefined;

/** Warm-up or a trial finds where the regions now lie, and the jumps how much they weigh. */
function modeOf({ centre, root, guide, tuning }: Region): Mode {
  const { bends, shears } = tuning ?? {};
  return { centre, root, bends, shears, guide, logDensity: -Infinity, logMass: 0 };
}

/** Regions that have no tuning of their own must pass their trial again. */
async function startInPlainRegions(run: Run, { tunings }: Chain): Promise<void> {
  if (await startPlainly(run)) run.chains = run.chains.map((chain) => ({ ...chain, tunings }));
  else await startAtModes(run);
}

/** A chain for each that is asked for and for each region, taking the regions in turn. */
async function startInRegions(run: Run, regions: TunedRegion[]): Promise<void> {
  const jobs = modesInTurn(run.modes, run.settings.chains).map((mode, i) => ({
    mode,
    blocks: [],
    random: Random.fromSeed(run.settings.seed, i).save(),
  }));
  run.chains = (await runJobs(run.host.runner, "begin", jobs)).map(({ chain }, i) => ({
    ...chain,
    tunings: [regions[i % regions.length].tuning],
  }));
}

/**
 * Starts the chains from `settings.start`, whose sample may be shorter or lie elsewhere. No search
 * is made, so a mode that only the new sample favours is missed. False if there is no start that suits.
 */
export async function startWarm(run: Run): Promise<boolean> {
  const { compiled, settings } = run;
  const { start } = settings;
  if (!start) return false;
  if (start.shape !== shapeOf(compiled)) {
    run.notes.push("These data need another plan than the earlier fit's, so it started afresh.");
    return false;
  }
  const { sources, fresh } = matchRows(compiled, start);
  const carry = (values: number[]): number[] => {
    const width = values.length / start.rows;
    return sources.flatMap((row) => values.slice(row * width, (row + 1) * width));
  };
  const carryGuide = ({ centre, spread, shares }: Guide): Guide => ({
    centre: carry(centre),
    spread: carry(spread),
    shares: carry(shares),
  });
  const regions = start.regions?.map((one): Region => ({
    ...one,
    guide: one.guide && carryGuide(one.guide),
  }));
  if (regions) {
    run.modes = regions.map(modeOf);
    if (regions.every(isTuned)) await startInRegions(run, regions);
    else await startInPlainRegions(run, start.chains[0]);
    return true;
  }

  run.chains = range(settings.chains).map((i) => {
    const { params, tunings, paths } = start.chains[i % start.chains.length];
    const chain = { params, tunings, random: Random.fromSeed(settings.seed, i).save() };
    if (!paths) return chain;
    const [states, regimes, weights] = [paths.states, paths.regimes, paths.weights].map(carry);
    return {
      ...chain,
      paths: { ...paths, guide: carryGuide(paths.guide), states, regimes, weights },
    };
  });
  fillNewDates(run, fresh);
  return true;
}
