#!/usr/bin/env node
// Each command imports its part of the API only when it runs, so that all of them start quickly.
import { Command } from "commander";
import { addBacktest } from "./commands/backtest";
import { addCheck } from "./commands/check";
import { addCompare } from "./commands/compare";
import { addCurve } from "./commands/curve";
import { addData } from "./commands/data";
import { addEvidence } from "./commands/evidence";
import { EXIT_BAD_INPUT, reportFailure } from "./commands/exit";
import { addExplain } from "./commands/explain";
import { addFacts } from "./commands/facts";
import { addFit } from "./commands/fit";
import { addFmt } from "./commands/fmt";
import { addForecast } from "./commands/forecast";
import { addLoglik } from "./commands/loglik";
import { addMcs } from "./commands/mcs";
import { addModels } from "./commands/models";
import { addNew } from "./commands/new";
import { addPlayground } from "./commands/playground";
import { addPrice } from "./commands/price";
import { addReport } from "./commands/report";
import { addResponses } from "./commands/responses";
import { addSimulate } from "./commands/simulate";
import { VERSION } from "./version";

const COMMANDS = [
  addModels,
  addNew,
  addCheck,
  addFmt,
  addExplain,
  addData,
  addFit,
  addForecast,
  addBacktest,
  addMcs,
  addLoglik,
  addEvidence,
  addCompare,
  addCurve,
  addResponses,
  addFacts,
  addPrice,
  addSimulate,
  addReport,
  addPlayground,
];

process.stdout.on("error", (error) => {
  console.error(`standard output: cannot be written: ${error.message}`);
  process.exit(EXIT_BAD_INPUT);
});
// With nowhere to show warnings, the results are still worth finishing.
process.stderr.on("error", () => {});

const program = new Command("tenor")
  .description("Bayesian yield-curve models, written as a paper would write them")
  .version(VERSION);
for (const add of COMMANDS) add(program);
program.parseAsync().catch(reportFailure);
