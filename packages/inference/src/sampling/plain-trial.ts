import type { Symmetry } from "../analyse/symmetry";
import { range } from "../collections";
import { diagnose } from "../diagnostics/diagnose";
import { mean } from "../diagnostics/moments";
import { widestSeparation } from "../diagnostics/separation";
import { sharesOfMass } from "../modes/catalogue";
import { modesInTurn } from "../modes/mode";
import { clearestKey, relabel } from "../paths/relabel";
import { Random } from "../random/random";
import { type Chain, type Frozen, runJobs, sampleBriefly } from "./jobs";
import type { Run } from "./run";

/** The lengths at which trial chains are compared. */
const TRIAL_SWEEPS = [200, 400, 800];
/** A lesser mode is cut off if one of a few short chains from it, which make no jumps, spends this share of its sweeps there. */
const ESCAPE = { chains: 2, sweeps: 50, stayed: 0.9 };
/** Short chains whose R-hat is under this in every param, and every combination of them, have met. */
const MET = 1.3;
/** R-hat reads ranks, so one chain among eight stays under `MET` however far off it is. */
const COMPARED_WITH_FIRST = 3;
/** Few jumps do where no mode is cut off, or where the lesser ones hold under this share both of the mass and of the trial. */
const SLIGHT = 0.005;
const CHANCE_OF_FEW_JUMPS = 0.05;

interface Meeting {
  sweeps: number;
  /** For each chain, the regions that it visited. */
  exits: number[][];
  /** Of the last stretch's sweeps, the share that ended in the first region. */
  inFirst: number;
}

function agree(chains: Float64Array[][]): boolean {
  const rhatOf = (cell: number): number =>
    diagnose(chains.map((chain) => Float64Array.from(chain, (draw) => draw[cell]))).rhat;
  const differ = range(chains[0][0].length).some((cell) => rhatOf(cell) > MET);
  return !differ && (widestSeparation(chains)?.rhat ?? 1) <= MET;
}

/** `draws` has each chain's params at each sweep. */
export function haveMet(symmetries: Symmetry[], draws: Float64Array[][]): boolean {
  const keys = symmetries.map((symmetry) => clearestKey(symmetry, draws[0]));
  const regimes = new Float64Array(0);
  const late = draws.map((chain) =>
    chain
      .slice(chain.length / 4)
      .map((params) => relabel(symmetries, keys, { params, regimes }, 1).params),
  );
  const [first, ...others] = late;
  return range(Math.ceil(others.length / COMPARED_WITH_FIRST)).every((group) =>
    agree([first, ...others.slice(group * COMPARED_WITH_FIRST, (group + 1) * COMPARED_WITH_FIRST)]),
  );
}

/** `chains` has one in each mode. */
async function hasModeCutOff(run: Run, chains: Chain[], frozen: Frozen): Promise<boolean> {
  const places = range(chains.length - 1, 1).flatMap((place) =>
    range(ESCAPE.chains).map(() => place),
  );
  const escaping = places.map((place, i) => ({
    ...chains[place],
    random: Random.fromSeed(run.settings.seed, `escape ${i}`).save(),
  }));
  const results = await sampleBriefly(
    run.host.runner,
    escaping,
    { ...frozen, jumpChance: 0 },
    ESCAPE.sweeps,
  );
  return results.some(({ visits }, i) => visits[places[i]] > ESCAPE.stayed * ESCAPE.sweeps);
}

/** Runs a chain from each mode until they meet, if they do. */
async function meet(run: Run, chains: Chain[], frozen: Frozen): Promise<Meeting | undefined> {
  const size = chains[0].params.length;
  const draws: Float64Array[][] = chains.map(() => []);
  const exits = chains.map(() => new Set<number>());
  for (const total of TRIAL_SWEEPS) {
    if (run.isOutOfTime()) break;
    const sweeps = total - draws[0].length;
    const results = await sampleBriefly(run.host.runner, chains, frozen, sweeps);
    chains = results.map(({ chain }) => chain);
    results.forEach(({ draws: table, visits }, i) => {
      draws[i].push(...range(sweeps).map((k) => table.subarray(k * size, (k + 1) * size)));
      visits.forEach((count, region) => count > 0 && exits[i].add(region));
    });
    if (!haveMet(run.compiled.plan.symmetries, draws)) continue;
    const inFirst = mean(results.map(({ visits }) => visits[0] / sweeps));
    return { sweeps: total, exits: exits.map((regions) => [...regions]), inFirst };
  }
  return undefined;
}

/**
 * A sweep that holds the paths while the params move is much cheaper than one with transport, and crosses many
 * of the ridges at which a climb stops. Jumps between the peaks' own normals cross others. If chains from all
 * the modes meet under the two, those chains go on. A search at fault gives no jumps: its list of modes is then not used.
 */
export async function startPlainly(run: Run): Promise<boolean> {
  const { compiled, settings, host, modes, faults } = run;
  const { plan } = compiled;
  const blocks = plan.blocksGivenPaths;
  if (plan.isLinear || modes.length === 1 || run.isOutOfTime()) return false;
  const canJump = faults.length === 0 && !plan.isNaive;
  const isFewParams =
    blocks[0].sampler === "random-walk" && plan.conditional.nonlinear.length === 0;
  if (plan.blocks[0].target === "transport" && !(canJump && isFewParams)) return false;

  const starts = modesInTurn(modes, settings.chains).map((mode, i) => {
    return { mode, blocks, random: Random.fromSeed(settings.seed, `trial ${i}`).save() };
  });
  const begun = (await runJobs(host.runner, "begin", starts)).map(({ chain }) => chain);
  const frozen = {
    keys: plan.symmetries.map(({ keys }) => keys[0]),
    regions: canJump
      ? modes.map(({ centre, root, guide }) => ({ centre, root, guide }))
      : undefined,
  };
  const tried = begun.slice(0, modes.length);
  const jumpChance = canJump && (await hasModeCutOff(run, tried, frozen)) ? 1 : CHANCE_OF_FEW_JUMPS;
  const meeting = await meet(run, tried, { ...frozen, jumpChance });
  if (!meeting) return false;

  run.chains = range(settings.chains).map((i) => ({
    ...begun[i],
    random: Random.fromSeed(settings.seed, i).save(),
  }));
  const areSlight = Math.min(sharesOfMass(modes)[0], meeting.inFirst) > 1 - SLIGHT;
  run.frozen = { ...frozen, jumpChance: areSlight ? CHANCE_OF_FEW_JUMPS : jumpChance };
  if (canJump) run.exits = meeting.exits;
  Object.assign(run, { modes: [], faults: [], metWithin: meeting.sweeps });
  return true;
}
