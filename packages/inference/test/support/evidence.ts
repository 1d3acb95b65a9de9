import { expect } from "vitest";
import { DEFAULT_EVIDENCE_SETTINGS } from "../../src/evidence/settings";
import { estimateEvidence, inProcessWeighRunner } from "../../src/index";
import { fit } from "./engine";
import { build } from "./models";

export function weigh(compiled, fitted, settings = {}, runner = inProcessWeighRunner) {
  const all = { ...DEFAULT_EVIDENCE_SETTINGS, seed: 1, ...settings };
  return estimateEvidence(compiled, fitted, all, { runner });
}

/** A short fit that passes as converged: on a few dates its draws are nearly independent. */
export async function shortFit(text, z, settings = {}) {
  const compiled = build(`data z[t]: series\n${text}`, { z });
  const fitted = await fit(compiled, { chains: 2, draws: 600, warmup: 100, ...settings });
  return [compiled, { ...fitted, summary: { ...fitted.summary, converged: true } }];
}

/** The errors must be small enough to show a dropped constant, the least of which is log 2. */
export function expectEvidence(found, log, se = 0) {
  const error = Math.hypot(found.se, se);
  expect(found.doubts).toEqual([]);
  expect(error).toBeLessThan(0.11);
  expect(Math.abs(found.log_evidence - log)).toBeLessThan(4 * error);
}

export const normalDensity = (x, mean, sd) =>
  Math.exp(-(((x - mean) / sd) ** 2) / 2) / (sd * Math.sqrt(2 * Math.PI));

/** The midpoint rule. */
export function integrate(f, from, to, steps = 4000) {
  const width = (to - from) / steps;
  let sum = 0;
  for (let i = 0; i < steps; i++) sum += f(from + (i + 0.5) * width);
  return sum * width;
}
