import { InputError } from "@tenor/dsl";
import type { Assumption, ForecastSeries } from "@tenor/inference";
import { MOST_HORIZON } from "../api/options";
import { extendDates, periodOf, PERIODS } from "../data/calendar/periods";
import { type Field, fieldsOf, isText, placeOf, readNumbers } from "../data/files/field";
import { readGrid } from "../data/files/open";
import { type Table, toTable } from "../data/files/table";
import { counted, quoted, quotedList } from "../data/wording";
import { looksLikeMaturity, parseMaturity, sameMaturity } from "../data/yields/maturity";
import type { Run } from "../run/run";

export interface ScenarioFile {
  /** That of its last row. */
  horizon: number;
  notes: string[];
  assumptions(series: ForecastSeries[]): Assumption[];
}

export function futureDates({ summary, dataset }: Run, count: number): string[] {
  return extendDates([summary.sample.to], dataset.frequency, count + 1).slice(1);
}

/** The horizon of each row; 0 for those that are not after the sample. */
function horizonsOf({ file, rows }: Table, run: Run): number[] {
  const { frequency } = run.dataset;
  const { adjective } = PERIODS[frequency];
  const end = periodOf(run.summary.sample.to, frequency);
  const periods = rows.map(({ date }) => periodOf(date, frequency));
  const reach = Math.min(Math.max(0, periods.at(-1)! - end), MOST_HORIZON);
  const calendar = futureDates(run, reach).map((date) => periodOf(date, frequency));
  return rows.map(({ line, date }, i) => {
    if (periods[i] <= end) return 0;
    const horizon = calendar.indexOf(periods[i]) + 1;
    const fault =
      (periods[i] === periods[i - 1] &&
        `is in one period with line ${rows[i - 1].line}, and the run is ${adjective}`) ||
      (periods[i] > calendar.at(-1)! && `is more than ${MOST_HORIZON} dates after the sample`) ||
      (horizon === 0 && "is not a weekday");
    if (fault) throw new InputError(`${file}:${line}: ${date} ${fault}`);
    return horizon;
  });
}

/** A header is a series' name, the header that the fit read it from, or its maturity in any unit. */
function findSeries(
  field: Field,
  all: ForecastSeries[],
  { dataOptions }: Run,
): ForecastSeries | undefined {
  const { header } = field;
  const { column = {}, maturityUnit } = dataOptions;
  const isMaturity = ({ name, panel }: ForecastSeries): boolean =>
    panel !== undefined &&
    looksLikeMaturity(header) &&
    sameMaturity({ label: name, ...panel }, parseMaturity(header, maturityUnit, placeOf(field)));
  const tests = [
    ({ name, fullName }: ForecastSeries): boolean => [name, fullName].includes(header),
    ({ name }: ForecastSeries): boolean => column[name] === header,
    ({ name }: ForecastSeries): boolean => name.toLowerCase() === header.toLowerCase(),
    isMaturity,
  ];
  return tests.map((test) => all.filter(test)).find(({ length }) => length === 1)?.[0];
}

function seriesOf(field: Field, all: ForecastSeries[], run: Run): ForecastSeries {
  const found = findSeries(field, all, run);
  if (found) return found;
  const names = all.filter(({ kind }) => kind !== "regime").map(({ name }) => name);
  throw new InputError(
    `${placeOf(field)}: the model has no series ${quoted(field.header)}; it has ${quotedList(names)}`,
  );
}

/** A scenario is laid out as a data file is. A blank says nothing of its series at that date. */
export function readScenario(path: string, run: Run): ScenarioFile {
  const table = toTable(readGrid(path));
  const horizons = horizonsOf(table, run);
  const fields = fieldsOf(table);
  const remarks = fields.every(isText) ? [] : fields.filter(isText);
  const columns = fields
    .filter((field) => !remarks.includes(field))
    .map((field) => ({ field, numbers: readNumbers(field) }));
  const horizon =
    horizons.findLast((_, row) => columns.some(({ numbers }) => !Number.isNaN(numbers[row]))) ?? 0;
  const { to } = run.summary.sample;
  if (horizon === 0) {
    throw new InputError(`${path}: it has no value after ${to}, where the run's sample ends`);
  }
  const past = horizons.filter((one) => one === 0).length;
  const unused = [
    ...(past > 0 ? [`${counted(past, "row")} up to ${to}`] : []),
    ...remarks.map(({ header }) => quoted(header)),
  ];
  return {
    horizon,
    notes: unused.map((part) => `Not used from ${path}: ${part}.`),
    assumptions(all) {
      // Words under a series' name are a slip, and no remarks.
      remarks.filter((field) => findSeries(field, all, run)).forEach(readNumbers);
      const taken = new Map<ForecastSeries, Field>();
      return columns.map(({ field, numbers }) => {
        const series = seriesOf(field, all, run);
        if (taken.has(series)) {
          throw new InputError(
            `${placeOf(field)}: ${quoted(series.name)} is also in column ${taken.get(series)!.index + 1}; keep one`,
          );
        }
        taken.set(series, field);
        const values = Array.from(
          { length: horizon },
          (_, h) => numbers[horizons.indexOf(h + 1)] ?? NaN,
        );
        return { series, values };
      });
    },
  };
}
