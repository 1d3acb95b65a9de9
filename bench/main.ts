import { parseArgs } from "node:util";
import type { Efficiency } from "./draws";
import { INSTALLED_PEERS, measureHandwritten, measurePeer } from "./measure-peers";
import { printColdStarts, printEfficiencies, printMachine } from "./report";
import { measureColdStart, measureTenor } from "./measure-tenor";
import { asTyped, runScript } from "./run";
import type { Workload } from "./workload";

const USAGE = "usage: npm run bench -- PATH/fama-bliss.csv [--peers DIR] [--seconds N]";
const COLD_SEEDS = [1, 2, 3, 4, 5];
/** About the handwritten sampler's pace. It only sets the length of a run. */
const SWEEPS_PER_SECOND = 8000;
/** Keeps the files of draws within memory. */
const MOST_SWEEPS = 200_000;

function main(scratch: string): void {
  const { values, positionals } = parseArgs({
    options: { peers: { type: "string" }, seconds: { type: "string", default: "10" } },
    allowPositionals: true,
  });
  const seconds = Number(values.seconds);
  if (positionals.length !== 1 || !(seconds >= 1)) throw new Error(USAGE);
  const sweeps = Math.min(Math.round(seconds * SWEEPS_PER_SECOND), MOST_SWEEPS);
  measure(
    { data: asTyped(positionals[0]), scratch, seconds, sweeps },
    values.peers && asTyped(values.peers),
  );
}

function measure(workload: Workload, peersFolder: string | undefined): void {
  printMachine();
  printColdStarts(COLD_SEEDS.map((seed) => measureColdStart(workload, seed)));
  const tenor = announced("Tenor", () => measureTenor(workload));
  const peers: Record<string, Efficiency> = {
    handwritten: announced("the handwritten sampler", () => measureHandwritten(workload)),
  };
  try {
    if (!peersFolder) return;
    for (const [name, peer] of Object.entries(INSTALLED_PEERS)) {
      peers[name] = announced(name, () => measurePeer(peersFolder, peer, workload));
    }
  } finally {
    // A peer that fails does not cost the figures already taken.
    printEfficiencies(peers, tenor);
  }
}

function announced(name: string, measurement: () => Efficiency): Efficiency {
  console.error(`Running ${name}…`);
  return measurement();
}

await runScript(main);
