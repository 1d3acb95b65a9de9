export { InputError, ModelError } from "@tenor/dsl";
export type { Diagnostic, Model, Source, Span } from "@tenor/dsl";
export type {
  Block,
  Dataset,
  EvidenceProgress,
  Progress,
  Sample,
  Settings,
  Values,
} from "@tenor/inference";

export {
  backtest,
  type BacktestOptions,
  type BacktestProgress,
  type BacktestResult,
  openBacktest,
  type ScoringOptions,
  type UnfinishedBacktest,
} from "./api/backtest";
export {
  check,
  type CheckOptions,
  type CheckResult,
  type Finding,
  type SoundModel,
} from "./api/check";
export {
  compare,
  type ComparedModel,
  type CompareOptions,
  type CompareProgress,
  type Comparison,
} from "./api/compare";
export { curve, type CurveOptions, type CurveResult } from "./api/curve";
export { describeData } from "./api/describe-data";
export { equations, type EquationGroup, type EquationsOptions } from "./api/equations";
export { evidence, type EvidenceOptions, type EvidenceResult } from "./api/evidence";
export { explain, type ExplainOptions, type Explanation } from "./api/explain";
export { facts, type FactsOptions, type FactsResult } from "./api/facts";
export { fit, type FitOptions } from "./api/fit";
export { forecast, type ForecastOptions, type ForecastResult } from "./api/forecast";
export { format, type FormatOptions, type Formatted } from "./api/format";
export { listModels, newModel, type LibraryModel } from "./api/library";
export { loglik, type LoglikOptions, type LoglikResult } from "./api/loglik";
export { mcs, type McsOptions, type McsResult } from "./api/mcs";
export { openRun } from "./api/open-run";
export type { ModelOptions } from "./api/options";
export {
  playground,
  type Playground,
  type PlaygroundOptions,
  writePlayground,
} from "./api/playground";
export { price, type PriceOptions, type PriceResult } from "./api/price";
export { report, type ReportOptions, type ReportResult } from "./api/report";
export { responses, type ResponsesOptions, type ResponsesResult } from "./api/responses";
export { simulate, type SimulateOptions, type Simulation } from "./api/simulate";
export type { SimulatedData, SimulationFiles } from "./api/simulation-files";
export type { ValuesInput } from "./api/values";
export type { DataDescription, DataOptions } from "./data/index";
export type { Series } from "./files/numeric-csv";
export type { ModelInput } from "./models/source";
export type { FitSummary, Run } from "./run/run";
