import { REGIMES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import { Target } from "../moves/target";
import { relabel } from "../paths/relabel";
import type { Run } from "../sampling/run";
import type { DrawStore } from "../sampling/store";

export interface ModeSummary {
  /** Of the sweeps, those that ended near it. */
  share: number;
  /** The params where its pilot chain was centred in warm-up or, if it had none, at its peak. */
  centre: Record<string, number>;
}

export function summariseModes(
  { frozen, compiled }: Run,
  { visits, sweeps, draws }: DrawStore,
  machine: Machine,
  named: { name: string; cell: number }[],
): ModeSummary[] {
  if (visits.length < 2) return [];
  const target = new Target(machine);
  const { symmetries, labels } = compiled.program;
  return frozen
    .regions!.map(({ centre }, i) => {
      target.constrain(centre);
      const draw = { params: target.params, regimes: machine.arrays[REGIMES] };
      const { params } = relabel(symmetries, frozen.keys, draw, labels.length);
      return {
        share: visits[i] / (sweeps * draws.length),
        centre: Object.fromEntries(named.map(({ name, cell }) => [name, params[cell]])),
      };
    })
    .sort((a, b) => b.share - a.share);
}
