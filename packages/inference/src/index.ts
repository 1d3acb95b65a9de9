export { compile, type Compiled, generatedCode } from "./compile";
export type { Binding, Column, Dataset, Frequency } from "./data/dataset";
export { autocorrelations } from "./diagnostics/autocorrelations";
export { quantile } from "./diagnostics/moments";
export { type FittedSeries, fittedSeries } from "./economics/fitted-series";
export { statesInPercent } from "./economics/state-units";
export { priorDraws } from "./prior/named-draws";
export type { Band } from "./diagnostics/distribution";
export { type CurvePoint, fittedCurve, type FittedCurve } from "./economics/curve/curve";
export { quotedYield } from "./economics/curve/quoting";
export { type Fact, type Facts, stylisedFacts } from "./economics/facts/facts";
export {
  type ImpulseResponse,
  impulseResponses,
  type Responses,
} from "./economics/responses/responses";
export type { Program } from "./emit/program";
export { estimateEvidence, type Evidence } from "./evidence/estimate";
export { type Observations, observationsOf } from "./evidence/observations";
export { rank, type Standing } from "./evidence/ranking";
export { inProcessWeighRunner, type WeighRunner } from "./evidence/scales";
export type { EvidenceProgress, EvidenceSettings } from "./evidence/settings";
export type { WeigherSetup } from "./evidence/weigher";
export type { Sample } from "./lower/sample";
export { explain } from "./plan/explain";
export type { Block } from "./plan/names";
export { price, type Prices } from "./economics/price";
export type { Values } from "./prior/values";
export { type Likelihood, logLikelihood } from "./results/likelihood";
export type { Posterior, Summary } from "./results/posterior";
export type { RegimeProbabilities } from "./results/regimes";
export type { Job, JobResult, Runner } from "./sampling/jobs";
export { type FitHost, samplePosterior } from "./fit";
export { DEFAULT_SETTINGS, type Host, type Progress, type Settings } from "./sampling/settings";
export { type Snapshot, suits } from "./sampling/snapshot";
export { inProcessRunner } from "./sampling/worker";
export { describeModel, type ModelDescription } from "./simulate/describe";
export { simulate, type Simulation } from "./simulate/simulate";
export { forecast, type Forecast, type Predicted } from "./forecast/forecast";
export type { Assumption } from "./forecast/scenario";
export type { Series as ForecastSeries } from "./forecast/series";
export { datasetBetween, type History, historyOf } from "./forecast/history";
export { forecastOrigin, type OriginSettings, type Target, tunePilot } from "./forecast/origin";
export { warmStartOf } from "./sampling/warm-start";
export {
  cautionAbout,
  confidenceSet,
  leastRows,
  type Membership,
  usualBlock,
} from "./scores/confidence-set";
export { type DieboldMariano, dieboldMariano } from "./scores/diebold-mariano";
export { LOSSES, type Scores, scoreRandomWalk, summariseScores } from "./scores/scores";
