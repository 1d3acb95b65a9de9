import type { Membership } from "@tenor/inference";
import type { BacktestResult, UnfinishedBacktest } from "../api/backtest";
import { counted } from "../data/wording";
import { fixed, significant, toScale } from "./figures";
import type { Page } from "./print";
import type { Cell, Table } from "./table";

const CONTEST = { model: "model", series: "series", horizon: "horizon" };

export const MEMBERSHIP_COLUMNS = {
  loss: "mean loss",
  rank_max: "rank (max)",
  p_max: "p (max)",
  rank_range: "rank (range)",
  p_range: "p (range)",
};

export function membershipCells(one: Membership): Cell[] {
  const { loss, rank_max, p_max, rank_range, p_range } = one;
  return [
    significant(loss),
    fixed(rank_max, 0),
    fixed(p_max, 3),
    fixed(rank_range, 0),
    fixed(p_range, 3),
  ];
}

export function scoresTable({ scores }: BacktestResult): Table {
  return {
    title: "Scores. Errors are outcome minus forecast, and a higher log score is better.",
    columns: {
      ...CONTEST,
      n: "n",
      me: "ME",
      rmse: "RMSE",
      mae: "MAE",
      crps: "CRPS",
      log_score: "log score",
      coverage_50: "in 50%",
      coverage_90: "in 90%",
      pit_mean: "mean PIT",
    },
    rows: scores.map((one) => [
      one.model,
      one.series,
      fixed(one.horizon, 0),
      fixed(one.n, 0),
      ...[one.me, one.rmse, one.mae, one.crps].map((value) =>
        toScale(value, Math.min(one.rmse, 0.1), 3),
      ),
      fixed(one.log_score, 3),
      ...[one.coverage_50, one.coverage_90, one.pit_mean].map((share) => fixed(share, 2)),
    ]),
  };
}

export function testsTable({ mcs, diebold_mariano, loss }: BacktestResult): Table {
  const key = (...parts: unknown[]): string => JSON.stringify(parts);
  const tests = new Map(
    diebold_mariano.map((one) => [key(one.model, one.series, one.horizon), one]),
  );
  return {
    title: `The Model Confidence Set, and Diebold-Mariano tests against the random walk, under ${loss} loss.`,
    columns: { ...CONTEST, ...MEMBERSHIP_COLUMNS, dm: "DM", dm_p: "p (DM)" },
    rows: mcs.flatMap(({ series, horizon, models }) =>
      models.map((one) => {
        const test = tests.get(key(one.name, series, horizon));
        const dm = test ? [fixed(test.statistic, 2), fixed(test.p_value, 3)] : ["", ""];
        return [one.name, series, fixed(horizon, 0), ...membershipCells(one), ...dm];
      }),
    ),
  };
}

export function designLine({ sample, settings }: BacktestResult): string {
  const window = settings.window
    ? `a rolling window of ${settings.window} dates`
    : "an expanding window";
  return `Sample: ${sample.from} to ${sample.to}. Forecasts of its last ${counted(settings.last, "date")}, from ${window}.`;
}

export function backtestPage(result: BacktestResult): Page {
  const { origins, folder } = result;
  const converged = origins.filter((one) => one.converged).length;
  return [
    designLine(result),
    ...[scoresTable(result), testsTable(result)].filter(({ rows }) => rows.length > 0),
    `${converged} of ${counted(origins.length, "fit")} converged. Every forecast is in ${folder}/forecasts.csv`,
  ];
}

export function originWarnings({ origins }: BacktestResult): string[] {
  const notes = origins.flatMap(({ model, notes }) => notes.map((note) => `${model}: ${note}`));
  const faults = origins
    .filter(({ converged }) => !converged)
    .map(({ model, origin, failure, max_rhat, min_ess }) =>
      failure
        ? `FAILED: ${model} has no forecasts from ${origin}: ${failure}`
        : `NOT CONVERGED: ${model} from ${origin} (R-hat ${max_rhat!.toFixed(3)}, ESS ${min_ess!.toFixed(0)}). Its forecasts are scored all the same.`,
    );
  return [...new Set(notes), ...faults];
}

export function unfinishedLine({ folder, jobs, left, out_of_time }: UnfinishedBacktest): string {
  const next = out_of_time
    ? "Time ran out; the same command goes on from here."
    : "The same command without --shard does any that are left, and merges them.";
  return `${jobs - left} of ${counted(jobs, "job")} in ${folder} are done. ${next}`;
}
