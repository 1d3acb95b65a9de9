import { parseArgs } from "node:util";
import type { Efficiency } from "./draws";
import { INSTALLED_PEERS, measureHandwritten, measurePeer } from "./measure-peers";
import { median, printColdStarts, printEfficiencies, printMachine } from "./report";
import { measureColdStart, measureTenor } from "./measure-tenor";
import { asTyped, runScript } from "./run";
import { PACES, type Workload } from "./workload";

const USAGE =
  "usage: npm run bench -- PATH/fama-bliss.csv [--models A,B] [--peers DIR [--only A,B]] [--seconds N]";
const COLD_SEEDS = [1, 2, 3];
/** Keeps the files of draws within memory. */
const MOST_SWEEPS = 200_000;

const isModel = (name: string): name is Workload["model"] => Object.hasOwn(PACES, name);

function main(scratch: string): void {
  const { values, positionals } = parseArgs({
    options: {
      models: { type: "string", default: Object.keys(PACES).join() },
      peers: { type: "string" },
      only: { type: "string", default: INSTALLED_PEERS.join() },
      seconds: { type: "string", default: "10" },
    },
    allowPositionals: true,
  });
  const [seconds, models] = [Number(values.seconds), values.models.split(",")];
  if (positionals.length !== 1 || !(seconds >= 1) || !models.every(isModel)) throw new Error(USAGE);
  printMachine();
  for (const model of models) {
    const sweeps = Math.min(Math.round(seconds * PACES[model]), MOST_SWEEPS);
    const peers = values.only.split(",").filter((peer) => model === "dns" || peer !== "nimble");
    measure(
      { model, data: asTyped(positionals[0]), scratch, seconds, sweeps },
      values.peers ? { folder: asTyped(values.peers), peers } : undefined,
    );
  }
}

function measure(workload: Workload, installed?: { folder: string; peers: string[] }): void {
  console.log(`\n${workload.model}`);
  const starts = COLD_SEEDS.map((seed) => measureColdStart(workload, seed));
  printColdStarts(starts);
  const coldSeconds = median(starts.map((start) => start.cpuSeconds));
  const tenor = { ...announced("Tenor", () => measureTenor(workload)), coldSeconds };
  const others: Record<string, Efficiency> = {};
  try {
    if (workload.model === "dns") {
      others.handwritten = announced("the handwritten sampler", () => measureHandwritten(workload));
    }
    for (const peer of installed?.peers ?? []) {
      others[peer] = announced(peer, () => measurePeer(installed!.folder, peer, workload));
    }
  } finally {
    // A peer that fails does not cost the figures already taken.
    printEfficiencies(others, tenor);
  }
}

function announced(name: string, measurement: () => Efficiency): Efficiency {
  console.error(`Running ${name}…`);
  return measurement();
}

await runScript(main);
