import { join } from "node:path";
import * as inference from "@tenor/inference";
import { DEFAULT_EVIDENCE_SETTINGS } from "@tenor/inference/evidence-settings";
import { prepare } from "../../packages/cli/src/api/prepare";
import { simulate } from "../../packages/cli/src/api/simulate";
import type { Overrides } from "../../packages/cli/src/models/load";

export interface Case {
  text: string;
  at: inference.Values;
  set?: Overrides;
}

const SHARED = `data z[t]: series
param rho ~ normal(0.6, 0.2) in (-1, 1)
param h ~ inv_gamma(3, 0.5)
`;
const at = { rho: 0.7, h: 0.25 };
const STICKY = [
  [0.9, 0.1],
  [0.1, 0.9],
];

export const TWO_REGIMES: Case = {
  text: `${SHARED}const k = 2
dim phase = k
param m[phase] ~ normal(0, 2)
param P[phase, phase] ~ dirichlet(1 + 8 * eye(phase))
regime s[t] ~ markov(P)
state x[t] ~ normal(rho * x[t-1], 0.3)
  start normal(0, 1)
observe z[t] ~ normal(m[s[t]] + x[t], sqrt(h))`,
  at: { ...at, m: [-1.5, 1.5], P: STICKY },
};

export const ONE_REGIME: Case = { ...TWO_REGIMES, at: { ...at, m: [0], P: [[1]] }, set: { k: 1 } };

export const CLASSES: Record<string, Case> = {
  "linear-Gaussian": {
    text: `${SHARED}param m ~ normal(0, 2)
require m + rho > 0
state x[t] ~ normal(m + rho * x[t-1], 1)
  start normal(0, 2)
observe z[t] ~ normal(x[t], sqrt(h))`,
    at: { ...at, m: 0.5 },
  },
  "regimes and a state": TWO_REGIMES,
  "stochastic volatility": {
    text: `${SHARED}param m ~ normal(0, 1)
state v[t] ~ normal(m + rho * v[t-1], sqrt(h))
  start normal(0, 1)
observe z[t] ~ normal(0, exp(v[t] / 2))`,
    at: { ...at, m: 0 },
  },
  "a moving loading": {
    text: `${SHARED}state g[t] ~ normal(0.8 * g[t-1], 0.2)
  start normal(0, 0.3)
state x[t] ~ normal(rho * x[t-1], 1)
  start normal(0, 1)
observe z[t] ~ normal(exp(g[t]) * x[t], sqrt(h))`,
    at,
  },
};

/** Simulates a case into a new file in `folder`, and returns its path. */
export async function simulated(
  folder: string,
  { text, at, set }: Case,
  dates: number,
  seed: number,
): Promise<string> {
  const out = join(folder, `${crypto.randomUUID()}.csv`);
  await simulate({ text }, { at, set, dates, seed, out });
  return out;
}

export type Weigh = (settings?: Partial<inference.EvidenceSettings>) => Promise<inference.Evidence>;

/** Compiles a case. The result fits it with a seed, and gives what weighs that run. */
export function fitter({ text, set }: Case, file: string): (seed: number) => Promise<Weigh> {
  const { model, dataset } = prepare({ text }, { data: [file], set });
  const compiled = inference.compile(model, dataset);
  const host = { runner: inference.inProcessRunner(compiled.program), cpuSeconds: () => 0 };
  return async (seed) => {
    const settings = { ...inference.DEFAULT_SETTINGS, seed, maxTime: 20 };
    const run = await inference.samplePosterior(compiled, settings, host);
    return (given) =>
      inference.estimateEvidence(
        compiled,
        run,
        { ...DEFAULT_EVIDENCE_SETTINGS, seed, ...given },
        { runner: inference.inProcessWeighRunner },
      );
  };
}
