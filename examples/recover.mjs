// Simulates data at known params, fits them, and sets the posterior beside the truth.
// After `npm run build`: node examples/recover.mjs
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, URL } from "node:url";
import { fit, openRun, simulate } from "tenor-lang";

const model = fileURLToPath(new URL("short-rate.tenor", import.meta.url));
const truth = { mu: 4, rho: 0.9, q: 0.2, h: 0.05 };
const folder = mkdtempSync(join(tmpdir(), "tenor-example-"));

try {
  const { files } = await simulate(model, { at: truth, dates: 400, out: join(folder, "rate.csv") });
  const run = await fit(model, { data: files.data, out: join(folder, "run"), seed: 1 });

  // A later script would start here.
  const { summary } = await openRun(run.folder);
  console.log(summary.converged ? "Converged." : "Not converged.");
  for (const [name, value] of Object.entries(truth)) {
    const { q05, q95 } = summary.parameters[name];
    console.log(`${name} is ${value}; 90% interval ${q05.toFixed(3)} to ${q95.toFixed(3)}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
