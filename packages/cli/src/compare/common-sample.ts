import { InputError } from "@tenor/dsl";
import { type Observations, observationsOf } from "@tenor/inference";
import { prepare } from "../api/prepare";
import { periodOf, PERIODS } from "../data/calendar/periods";
import { quoted, quotedList } from "../data/wording";
import type { Run } from "../run/run";
import type { Entrant } from "./entrants";

/** Relative. The same file, converted by two routes, may differ in its last digits. */
const ROUNDING = 1e-9;

type Seen = Observations & { name: string; isRun: boolean };
type Series = Observations["series"][number];

type Fitted = { name: string; run: Pick<Run, "model" | "dataset"> };

const SAME_OBSERVATIONS = "A Bayes factor needs the same observations";

function observe(entrant: Entrant | Fitted): Seen {
  const { model, dataset } =
    "run" in entrant ? entrant.run : prepare(entrant.input, entrant.options);
  return { name: quoted(entrant.name), isRun: "run" in entrant, ...observationsOf(model, dataset) };
}

/** The first date at which two series differ, or -1. */
function firstDifference(a: Series, b: Series): number {
  return a.values.findIndex((x, t) => {
    const y = b.values[t];
    return !Object.is(x, y) && !(Math.abs(x - y) <= ROUNDING * Math.abs(x));
  });
}

const span = ({ name, sample }: Seen): string => `${name} covers ${sample.from} to ${sample.to}`;

/** Series are matched by their values, as two models may call one series by two names. */
function differenceInSeries(a: Seen, b: Seen): string | undefined {
  const onlyB = [...b.series];
  const onlyA = a.series.filter((one) => {
    const match = onlyB.findIndex((other) => firstDifference(one, other) < 0);
    if (match >= 0) onlyB.splice(match, 1);
    return match < 0;
  });
  for (const one of onlyA) {
    const namesake = onlyB.find(({ name }) => name === one.name);
    if (!namesake) continue;
    const t = firstDifference(one, namesake);
    const [x, y] = [one, namesake].map(({ values }) =>
      Number.isNaN(values[t]) ? "missing" : values[t],
    );
    return `${quoted(one.name)} at ${a.dates[t]} is ${x} in ${a.name} and ${y} in ${b.name}`;
  }
  const extra = ({ name }: Seen, series: Series[]): string[] =>
    series.length > 0 ? [`only ${name} observes ${quotedList(series.map((one) => one.name))}`] : [];
  return [...extra(a, onlyA), ...extra(b, onlyB)].join(", and ") || undefined;
}

function differenceInFrequency(a: Seen, b: Seen): string | undefined {
  if (a.frequency === b.frequency) return undefined;
  return [a, b]
    .map(({ name, frequency }) => `${name} is ${PERIODS[frequency].adjective}`)
    .join(" and ");
}

function differenceInDates(a: Seen, b: Seen): string | undefined {
  const periods = ({ dates, frequency }: Seen): string =>
    dates.map((date) => periodOf(date, frequency)).join();
  if (periods(a) === periods(b)) return undefined;
  return [a, b].map((one) => `${span(one)} (${one.sample.dates} dates)`).join(" and ");
}

function refuseAny(
  seen: Seen[],
  difference: (a: Seen, b: Seen) => string | undefined,
  need: string,
): void {
  for (const other of seen.slice(1)) {
    const found = difference(seen[0], other);
    const hint =
      seen[0].isRun === other.isRun
        ? ""
        : " A model gets its data from the data flags, not from a run.";
    if (found) throw new InputError(`${need}, but ${found}.${hint}`);
  }
}

/** Cuts the models that are yet to be fitted to the dates that all share. `need` opens a refusal. */
export function onCommonDates<One extends Entrant>(
  entrants: One[],
  need: string,
): { entrants: One[]; notes: string[]; seen: Seen[] } {
  const seen = entrants.map(observe);
  refuseAny(seen, differenceInFrequency, need);
  const period = (date: string): number => periodOf(date, seen[0].frequency);
  const latest = seen.reduce((a, b) => (period(b.sample.from) > period(a.sample.from) ? b : a));
  const earliest = seen.reduce((a, b) => (period(b.sample.to) < period(a.sample.to) ? b : a));
  const [{ from }, { to }] = [latest.sample, earliest.sample];
  if (period(from) > period(to)) {
    throw new InputError(`The models share no dates: ${span(earliest)} and ${span(latest)}.`);
  }

  const notes = new Set<string>();
  const cut = entrants.map((entrant, i) => {
    if ("run" in entrant) return entrant;
    const options = { ...entrant.options };
    if (period(seen[i].sample.from) < period(from)) {
      options.from = from;
      notes.add(`All are fitted from ${from}, where ${latest.name} starts.`);
    }
    if (period(seen[i].sample.to) > period(to)) {
      options.to = to;
      notes.add(`All are fitted up to ${to}, where ${earliest.name} ends.`);
    }
    return { ...entrant, options };
  });
  const common = notes.size > 0 ? cut.map(observe) : seen;
  refuseAny(common, differenceInDates, need);
  return { entrants: cut, notes: [...notes], seen: common };
}

/** The same, and refuses any other difference in what the models observe. */
export function onCommonSample(entrants: Entrant[]): { entrants: Entrant[]; notes: string[] } {
  const { seen, ...common } = onCommonDates(entrants, SAME_OBSERVATIONS);
  refuseAny(seen, differenceInSeries, SAME_OBSERVATIONS);
  return common;
}

export function refuseUnlikeObservations(runs: Fitted[]): void {
  const seen = runs.map(observe);
  for (const difference of [differenceInFrequency, differenceInDates, differenceInSeries])
    refuseAny(seen, difference, SAME_OBSERVATIONS);
}
