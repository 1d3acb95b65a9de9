// Tavanielli and Laurini (2023): 13 Nelson-Siegel models with regimes. README.md here says how to run it.
import { Replication } from "./replication.mjs";

const OF_YIELDS = [
  ...["mdns", "mdns-m", "mdns-p", "mdns-lambda", "mdns-macro", "mdns-m-macro", "mdns-p-macro"],
  ...["mdns-s", "mdns-s-lambda", "mdns-s-mean-macro", "mdns-s-macro"],
];
// These observe the macro series too, so their evidence is a density of other data.
const OF_YIELDS_AND_MACRO = ["mdns-m-macro-end", "mdns-p-macro-end"];

const study = new Replication({
  name: "replicate-mdns",
  models: [...OF_YIELDS, ...OF_YIELDS_AND_MACRO],
  paperFlags: ["--quote", "annual", "--from", "2003-02", "--to", "2017-08"],
  options: { last: "24" },
});
const observesMacro = (model) => OF_YIELDS_AND_MACRO.includes(model);
const { last } = study.options;

study.describeData("data.tex");
study.compare(
  "fit.tex",
  study.models.filter((model) => !observesMacro(model)),
);
study.compare("fit-with-macro.tex", study.models.filter(observesMacro));
if (last !== "0") study.backtest("forecasts.tex", "--last", last, "--horizons", "1,12");
study.report();
