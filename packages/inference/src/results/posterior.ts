import { checkDrawnChances } from "../analyse/probabilities";
import type { Compiled } from "../compile";
import { type Diagnosis, diagnose } from "../diagnostics/diagnose";
import { isNode, PARAMS } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import type { Sample } from "../lower/sample";
import { startMachine } from "../moves/target";
import { explain } from "../plan/explain";
import type { Block } from "../plan/names";
import type { Verdict } from "../sampling/convergence";
import type { Chain, Frozen } from "../sampling/jobs";
import type { Run } from "../sampling/run";
import type { DrawStore } from "../sampling/store";
import { filterDraws } from "./filtered";
import { type ModeSummary, summariseModes } from "./modes";
import {
  type FitErrors,
  fitErrors,
  type Paths,
  replayPaths,
  type SeriesSummary,
  summariseSeries,
} from "./paths";
import {
  regimeProbabilities,
  type RegimeProbabilities,
  type RegimeSummary,
  summariseRegimes,
} from "./regimes";

/** What a run found, as plain JSON. */
export interface Summary {
  converged: boolean;
  sample: Sample;
  parameters: Record<string, Diagnosis>;
  outputs: Record<string, Diagnosis>;
  fit: FitErrors[];
  /** Each label of each regime. */
  regimes: RegimeSummary[];
  /** The modes that the chains jump between, the greatest first; none where there is only one. */
  modes: ModeSummary[];
  /** The steps of a sweep, as they ran. */
  blocks: Block[];
  chains: number;
  /** The draws kept of each chain: one for every `thin` sweeps. */
  draws: number;
  thin: number;
  warmup: number;
  divergences: number;
  notes: string[];
  timing: { warmup_cpu_s: number; sampling_cpu_s: number };
}

/** Where the chains stopped, as plain JSON: with the draws, all that it takes to go on. */
export interface Checkpoint {
  /** The name of each of a chain's `params`. */
  params: string[];
  chains: Chain[];
  frozen: Frozen;
  sweeps: number;
  pathThin: number;
}

export interface Posterior {
  summary: Summary;
  /** The params, then the outputs that have no date. Each chain has a row for each draw. */
  draws: { names: string[]; chains: Float64Array[] };
  states: { dates: string[]; series: SeriesSummary[] };
  /** On the dates of `states`. */
  regimes: RegimeProbabilities[];
  paths: Paths;
  checkpoint: Checkpoint;
}

/** Each unknown under every name that it has; cells that are constants are left out. */
function namedCells({ graph }: Compiled): { name: string; cell: number }[] {
  return graph.template.expanded.params
    .toSorted((a, b) => (a.span.source === b.span.source ? a.span.start - b.span.start : 0))
    .flatMap(({ cells, cellNames }) =>
      cells.flatMap((cell, i) => (isNode(cell) ? [{ name: cellNames[i], cell: cell.index }] : [])),
    );
}

function tabulateDraws(
  cells: number[],
  { arrays, kernels }: Machine,
  store: DrawStore,
): Float64Array[] {
  const width = cells.length + arrays.outputValues.length;
  return store.draws.map(({ items }) => {
    const table = new Float64Array(items.length * width);
    items.forEach((params, row) => {
      for (let i = 0; i < cells.length; i++) table[row * width + i] = params[cells[i]];
      arrays[PARAMS].set(params);
      kernels.outputs();
      table.set(arrays.outputValues, row * width + cells.length);
    });
    return table;
  });
}

function notesOn(
  run: Run,
  store: DrawStore,
  { reason }: Verdict,
  regimes: RegimeSummary[],
): string[] {
  const { notes, restarts, frozen, compiled } = run;
  const { paramCells } = compiled.graph.template.expanded;
  const chosenKeys = frozen.keys.filter((_, i) => !compiled.plan.symmetries[i].required);
  const { divergences, visits } = store;
  const sweeps = store.sweeps * store.draws.length;
  return [
    ...notes,
    ...run.faults,
    restarts > 0 &&
      `In warm-up, chains in modes of negligible mass were restarted from better ones (${restarts} in all).`,
    ...chosenKeys.map(
      (key) =>
        `The regimes' labels can swap, so each draw is labelled to make ${key.map((cell) => paramCells[cell]).join(" < ")}.`,
    ),
    ...regimes
      .filter(({ empty }) => empty)
      .map(
        ({ name, label }) =>
          `Regime ${label} of ${name} is empty: it holds no dates, and its params follow their prior.`,
      ),
    visits.length > 1 && `The chains jump between ${visits.length} modes.`,
    divergences > 0 &&
      `${divergences} of ${sweeps} trajectories diverged, so the tails may be too thin.`,
    reason,
  ].filter((note) => typeof note === "string");
}

export async function gatherPosterior(
  run: Run,
  store: DrawStore,
  verdict: Verdict,
  timing: Summary["timing"],
): Promise<Posterior> {
  const { compiled, chains } = run;
  const { outputs, paramCells } = compiled.graph.template.expanded;
  const machine = startMachine(compiled.program);
  const params = namedCells(compiled);
  const outputNames = outputs.filter(({ dated }) => !dated).flatMap(({ cellNames }) => cellNames);
  const names = [...params.map(({ name }) => name), ...outputNames];
  const tables = tabulateDraws(
    params.map(({ cell }) => cell),
    machine,
    store,
  );
  const diagnoseColumn = (column: number): Diagnosis =>
    diagnose(tables.map((table) => table.filter((_, i) => i % names.length === column)));
  const { paths, fitted, staying, lowest } = replayPaths(compiled, machine, store);
  checkDrawnChances(compiled.graph.template, lowest);
  const filtered = await filterDraws(run, store);
  const probabilities = regimeProbabilities(compiled, store, filtered?.probabilities);
  const regimes = summariseRegimes(compiled, probabilities, staying);

  const { divergences, thin, sweeps, pathThin } = store;
  const summary: Summary = {
    converged: verdict.converged,
    sample: compiled.sample,
    parameters: Object.fromEntries(params.map(({ name, cell }) => [name, verdict.diagnoses[cell]])),
    outputs: Object.fromEntries(
      outputNames.map((name, i) => [name, diagnoseColumn(params.length + i)]),
    ),
    fit: fitErrors(compiled, fitted),
    regimes,
    modes: summariseModes(run, store, machine, params),
    blocks: explain(compiled, chains[0].tunings, run.frozen.regions?.length),
    chains: chains.length,
    draws: store.draws[0].items.length,
    thin,
    warmup: run.warmup,
    divergences,
    notes: notesOn(run, store, verdict, regimes),
    timing,
  };
  return {
    summary,
    draws: { names, chains: tables },
    states: {
      dates: paths.dates,
      series: summariseSeries(
        paths,
        paths.names.length - compiled.graph.regimeRows.length,
        filtered?.states,
      ),
    },
    regimes: probabilities,
    paths,
    checkpoint: { params: paramCells, chains, frozen: run.frozen, sweeps, pathThin },
  };
}
