// The panel of Gürkaynak, Sack and Wright cannot be redistributed, and is read from TENOR_DATA.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { facts, fit } from "../../src/index";
import { ROOT, workspace } from "../support";

const GSW = join(process.env.TENOR_DATA ?? join(ROOT, "../shared/data"), "gsw.csv");

/** At 3 to 15 years, from Table 3.9 of the thesis chapter on regime-switching affine models. */
const PUBLISHED = {
  garch_alpha: [0.138, 0.096, 0.085, 0.102, 0.113, 0.118],
  garch_beta: [0.84, 0.867, 0.883, 0.863, 0.845, 0.838],
};

test.skipIf(!existsSync(GSW))("the data's GARCH estimates are the published ones", async () => {
  const { path } = workspace({
    "flat.tenor":
      "data y[t, maturity]: yields\nparam m ~ normal(0, 9)\nobserve y[t] ~ normal(m, 3)",
  });
  const maturities = ["1Y", "3Y", "5Y", "7Y", "10Y", "12Y", "15Y"];
  const options = { data: [GSW], to: "2011-01", maturities, chains: 1, draws: 4, warmup: 0 };
  const run = await fit(path("flat.tenor"), { ...options, out: path("run") });
  const found = (await facts(run, { simulations: 40 })).facts;
  const row = (name) =>
    found.filter((it) => it.name === name && it.maturity !== "1Y").map(({ data }) => data);
  for (const [name, values] of Object.entries(PUBLISHED)) {
    values.forEach((value, m) => expect(Math.abs(row(name)[m] - value)).toBeLessThan(0.02));
  }
  // R's `lm` on the file's own 2Y and 14Y yields, which `facts` has to interpolate here.
  expect(Math.abs(row("campbell_shiller")[0] + 0.8146)).toBeLessThan(0.01);
  expect(Math.abs(row("campbell_shiller")[5] + 2.9374)).toBeLessThan(0.01);
});
