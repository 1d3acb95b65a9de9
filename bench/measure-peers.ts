import { join } from "node:path";
import { inverse, Matrix } from "ml-matrix";
import { efficiency, readDraws, type Draws, type Efficiency } from "./draws";
import { inRepository, run } from "./run";
import type { Workload } from "./workload";

/** The names by which the peers' runner knows them. NIMBLE has only `dns`. */
export const INSTALLED_PEERS = ["stan", "nimble", "jags"];

export function measurePeer(folder: string, peer: string, workload: Workload): Efficiency {
  const file = join(workload.scratch, `${peer}.csv`);
  const flags = ["--seconds", String(workload.seconds), "--draws", file];
  const { result } = run<{ sampling_cpu_s: number; cold_to_ess400_cpu_s: number }>(
    join(folder, "run"),
    [peer, workload.model, workload.data, ...flags],
  );
  const measured = efficiency(readDraws(file), result.sampling_cpu_s);
  return { ...measured, coldSeconds: result.cold_to_ess400_cpu_s };
}

export function measureHandwritten({ data, scratch, sweeps }: Workload): Efficiency {
  const file = join(scratch, "handwritten.csv");
  const script = inRepository("bench/peers/handwritten-dns.mjs");
  const { result } = run<{ cpu_s: number }>(process.execPath, [script, data, String(sweeps), file]);
  return efficiency(withCovariance(readDraws(file)), result.cpu_s);
}

/** It saves W, the inverse of Q, as W0 to W8; the other samplers are judged on Q. */
function withCovariance(draws: Draws): Draws {
  const isPrecision = ([name]: [string, unknown]): boolean => /^W\d$/.test(name);
  const cells = [...draws].filter(isPrecision).map(([, [chain]]) => chain);
  const covariances = Array.from(cells[0], (_, draw) =>
    inverse(
      Matrix.from1DArray(
        3,
        3,
        cells.map((cell) => cell[draw]),
      ),
    ).to1DArray(),
  );
  const converted = new Map([...draws].filter((entry) => !isPrecision(entry)));
  cells.forEach((_, at) => converted.set(`Q${at}`, [Float64Array.from(covariances, (q) => q[at])]));
  return converted;
}
