import type { Symmetry } from "../analyse/symmetry";
import { greatest, range } from "../collections";
import { diagnose } from "../diagnostics/diagnose";
import { mean } from "../diagnostics/moments";
import { widestSeparation } from "../diagnostics/separation";
import { modesInTurn } from "../modes/mode";
import { clearestKey, relabel } from "../paths/relabel";
import { Random } from "../random/random";
import { type Chain, type Frozen, runJobs } from "./jobs";
import type { Run } from "./run";

/** The lengths at which trial chains are compared. */
const TRIAL_SWEEPS = [200, 400, 800];
/** The first sweeps have no jumps, and show whether a lesser mode is cut off: it is if its chain spent this share of them there. */
const [OPENING_SWEEPS, STAYED] = [50, 0.9];
/** Short chains whose R-hat is under this in every param, and every combination of them, have met. */
const MET = 1.3;
/** R-hat reads ranks, so one chain among eight stays under `MET` however far off it is. */
const COMPARED_WITH_FIRST = 3;
/** Modes in which under this share of the sweeps end need few jumps, and so do those that a chain leaves by itself. */
const RARELY = 0.005;
const CHANCE_OF_FEW_JUMPS = 0.1;

interface Meeting {
  sweeps: number;
  /** For each chain, the regions that it visited. */
  exits: number[][];
  needsJumps: boolean;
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

/** Runs a chain from each mode until they meet, if they do. */
async function meet(run: Run, chains: Chain[], frozen: Frozen): Promise<Meeting | undefined> {
  const size = chains[0].params.length;
  const draws: Float64Array[][] = chains.map(() => []);
  const exits = chains.map(() => new Set<number>());
  const advance = async (total: number, jumpChance: number): Promise<number[][]> => {
    const sweeps = total - draws[0].length;
    const stretch = {
      frozen: { ...frozen, jumpChance },
      done: 0,
      sweeps,
      thin: 1,
      pathThin: total,
    };
    const jobs = chains.map((chain) => ({ chain, ...stretch }));
    const results = await runJobs(run.host.runner, "sample", jobs);
    chains = results.map(({ chain }) => chain);
    return results.map(({ draws: table, visits }, i) => {
      draws[i].push(...range(sweeps).map((k) => table.subarray(k * size, (k + 1) * size)));
      visits.forEach((count, region) => count > 0 && exits[i].add(region));
      return visits.map((count) => count / sweeps);
    });
  };

  const opening = await advance(OPENING_SWEEPS, 0);
  const isCutOff = opening.some((shares, i) => i > 0 && shares[i] > STAYED);
  for (const sweeps of TRIAL_SWEEPS) {
    if (run.isOutOfTime()) break;
    const shares = await advance(sweeps, isCutOff ? 1 : CHANCE_OF_FEW_JUMPS);
    if (!haveMet(run.compiled.plan.symmetries, draws)) continue;
    const commonest = greatest(
      shares[0].map((_, region) => mean(shares.map((own) => own[region]))),
    );
    const needsJumps = isCutOff && commonest < 1 - RARELY;
    return { sweeps, exits: exits.map((regions) => [...regions]), needsJumps };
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
  const { blocksGivenPaths: blocks, ...plan } = compiled.plan;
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
  const meeting = await meet(run, begun.slice(0, modes.length), frozen);
  if (!meeting) return false;

  run.chains = range(settings.chains).map((i) => ({
    ...begun[i],
    random: Random.fromSeed(settings.seed, i).save(),
  }));
  run.frozen = { ...frozen, jumpChance: meeting.needsJumps ? 1 : CHANCE_OF_FEW_JUMPS };
  if (canJump) run.exits = meeting.exits;
  Object.assign(run, { modes: [], faults: [], metWithin: meeting.sweeps });
  return true;
}
