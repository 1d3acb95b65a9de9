import { readFileSync } from "node:fs";
import { loadModel } from "@tenor/dsl";
import seedrandom from "seedrandom";
import { range } from "../../src/collections";
import { compile } from "../../src/index";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
export const LIBRARY = new URL("../../../models/library/", import.meta.url);
export const libraryModel = (name) => read(`${LIBRARY}${name}.tenor`);
export const referenceModel = (name) => read(`../../../../fixtures/reference/models/${name}.tenor`);

const resolve = (name) => ({ name, text: libraryModel(name) });
export const modelOf = (text, set = {}) =>
  loadModel({ name: "test.tenor", text }, { set, resolve });

export const YEARS = [0.25, 1, 3, 7, 20, 25, 30];

/** Rows of arbitrary numbers. A blank is a row, or a [row, column]. */
export function panel(dates, width, blanks = [], seed = "panel") {
  const uniform = seedrandom(`${seed} ${dates} ${width}`);
  const rows = range(dates).map(() => range(width).map(() => 4 * uniform() - 1));
  for (const [row, column] of blanks.map((blank) => [blank].flat())) {
    if (column === undefined) rows[row].fill(NaN);
    else rows[row][column] = NaN;
  }
  return rows;
}

export const series = (dates, blanks = [], seed = "series") => panel(dates, 1, blanks, seed).flat();

/** Monthly data from January 2000. `data` has rows, or one series, for each `data` statement. */
export function datasetOf(model, data) {
  const length = Math.max(...Object.values(data).map((rows) => rows.length));
  const bindings = model.data.map(({ name, kind, labels }) => {
    const rows = data[name].map((row) => [row].flat());
    const years = YEARS.slice(0, rows[0].length);
    const headers = kind === "yields" ? years.map((y) => `${12 * y}M`) : (labels ?? [name]);
    const columns = headers.map((header, i) => ({
      header,
      values: Float64Array.from(range(length), (t) => rows[t]?.[i] ?? NaN),
      rows: { from: 0, to: rows.length },
    }));
    return [
      name,
      { columns, maturities: kind === "yields" ? { labels: headers, years } : undefined },
    ];
  });
  const dates = range(length).map((t) =>
    new Date(Date.UTC(2000, t + 1, 0)).toISOString().slice(0, 10),
  );
  return { dates, frequency: "month", firstRow: 0, bindings: new Map(bindings) };
}

export function build(text, data, set = {}) {
  const model = modelOf(text, set);
  return compile(model, datasetOf(model, data));
}

/** A model with regimes whose likelihood is the same at m and -m. The prior has the mean given. */
export const twoSigns = (mean) => `dim k = 2
  data z[t]: series
  param m ~ normal(${mean}, 1)
  let scale[k] = [0.2, 0.4]
  regime s[t] ~ markov([[0.9, 0.1], [0.1, 0.9]])
  observe z[t] ~ normal(m^2, scale[s[t]])`;
