import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TENOR = join(ROOT, "dist/tenor.js");

export const AR_MODEL = `model "Noisy AR(1)"

const spread = 3

data z[t]: series

param mu ~ normal(0, spread)
param rho ~ normal(0.5, 0.2) in (-1, 1)
param h ~ inv_gamma(3, 1)

state x[t] ~ normal(rho * x[t-1], 1)
  start normal(0, 2)

observe z[t] ~ normal(mu + x[t], sqrt(h))
`;

export const SWITCHING_MODEL = `dim phase = {low, high}
data z[t]: series
param P[phase, phase] ~ dirichlet(1 + 4 * eye(phase))
param mu[phase] ~ normal(2, 2)
require increasing(mu)
regime s[t] ~ markov(P)
observe z[t] ~ normal(mu[s[t]], 0.5)
`;

/** Three years of months, with one blank. */
export const AR_DATA = [
  "date,z",
  ...Array.from({ length: 36 }, (_, i) => {
    const month = `${2000 + Math.floor(i / 12)}-${String((i % 12) + 1).padStart(2, "0")}`;
    return `${month}-01,${i === 7 ? "" : (2 + Math.sin(i * i) + Math.cos(i / 2)).toFixed(3)}`;
  }),
  "",
].join("\n");

/** A folder that lasts as long as the test, with `ar.tenor`, `z.csv` and any other files. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tenor-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (...parts) => join(folder, ...parts);
  for (const [name, text] of Object.entries({ "ar.tenor": AR_MODEL, "z.csv": AR_DATA, ...files })) {
    writeFileSync(path(name), text);
  }
  /** Runs the built command there; the line is split at spaces. */
  const tenor = (line) =>
    spawnSync(process.execPath, [TENOR, ...line.split(" ")], {
      cwd: folder,
      encoding: "utf8",
      timeout: 50_000,
    });
  return { folder, path, tenor };
}
