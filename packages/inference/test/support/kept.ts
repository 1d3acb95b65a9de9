import { range } from "../../src/collections";
import { lowerTemplate } from "../../src/lower/template";
import { datasetOf, modelOf } from "./models";

/**
 * A fit whose draws are given. `params` and `series` are by name, such as `A[a,b]` and `f[level]`; a
 * param may be a function of the draw, and a series is a function of the date and the draw.
 */
export function fittedAt(text, data, params, series = {}, draws = 2) {
  const model = modelOf(text);
  const dataset = datasetOf(model, data);
  const { expanded, sampleRows } = lowerTemplate(model, dataset);
  const cellNames = expanded.params.flatMap((param) => param.cellNames);
  const valueOf = (name, draw) =>
    typeof params[name] === "function" ? params[name](draw) : (params[name] ?? 1);
  const names = [...expanded.stateCells, ...expanded.regimes.map(({ name }) => name)];
  const rows = range(sampleRows.to - sampleRows.from, sampleRows.from);
  const values = range(draws).flatMap((draw) =>
    rows.flatMap((t) => names.map((name) => series[name](t, draw))),
  );
  return {
    model,
    dataset,
    draws: {
      names: cellNames,
      chains: [
        Float64Array.from(
          range(draws).flatMap((draw) => cellNames.map((name) => valueOf(name, draw))),
        ),
      ],
    },
    paths: {
      names,
      dates: rows.map((row) => dataset.dates[row]),
      index: range(draws, 1).map((draw) => ({ chain: 1, draw })),
      values: Float64Array.from(values),
    },
  };
}
