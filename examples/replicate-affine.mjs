// Affine models with and without regimes, after chapter 3 of the thesis "Essays on Return
// Predictability and Term Structure Modelling". README.md here says how to run it.
import { Replication } from "./replication.mjs";

const ONE_REGIME = ["affine-a0", "affine-a1", "affine-a2", "affine-a3"];

const study = new Replication({
  name: "replicate-affine",
  models: [...ONE_REGIME, ...ONE_REGIME.map((model) => `${model}-rs`)],
  paperFlags: [
    ...["--every", "month", "--from", "1971-11", "--to", "2011-01"],
    ...["--maturities", "1Y,3Y,5Y,7Y,10Y,12Y,15Y"],
  ],
});

study.describeData("data.tex");
study.compare("fit.tex", study.models);
study.report("--with", "facts");
