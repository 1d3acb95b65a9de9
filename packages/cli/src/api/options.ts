// Every option is checked here, for the API and the command alike. Messages name the flag.
import { InputError } from "@tenor/dsl";
import { EVIDENCE_METHODS } from "@tenor/inference/evidence-settings";
import { LOSS_NAMES } from "@tenor/inference/settings";
import * as v from "valibot";
import { byName } from "../files/by-name";
import { DATA_CHOICES, type DataOptions } from "../data/options";
import type { Overrides } from "../models/load";
import { ADDITIONS } from "../report/additions";

const MOST_CHAINS = 256;
/** Over all chains, since they are held in memory. */
const MOST_DRAWS = 4_000_000;

export interface ModelOptions extends DataOptions {
  set?: Overrides;
}

function whole(least: number, most: number): v.GenericSchema<number> {
  const rule = `a whole number from ${least} to ${most}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

function positive(most: number): v.GenericSchema<number> {
  const rule = `a number above 0, up to ${most}`;
  return v.pipe(v.number(rule), v.gtValue(0, rule), v.maxValue(most, rule));
}

function text(rule: string): v.GenericSchema<string> {
  return v.pipe(v.string(rule), v.nonEmpty(rule));
}

function oneOf(choices: readonly string[]): v.GenericSchema<string> {
  return v.picklist(choices, `one of ${choices.join(", ")}`);
}

const path = text("a path");
const naive = v.boolean("true or false");

// Dates, maturities and headers are judged where the files are read.
const DATA = {
  data: v.array(path, "a list of paths"),
  from: text("a date"),
  to: text("a date"),
  maturities: v.array(text("maturities such as 3M or 10Y"), "a list of maturities"),
  column: byName(text("a header for each name"), "a header for each name"),
  every: oneOf(DATA_CHOICES.every),
  quote: oneOf(DATA_CHOICES.quote),
  units: oneOf(DATA_CHOICES.units),
  maturityUnit: oneOf(DATA_CHOICES.maturityUnit),
  sheet: text("the name of a sheet"),
  yields: text("a part of the yields' headers"),
  dateOrder: oneOf(DATA_CHOICES.dateOrder),
  decimal: oneOf(DATA_CHOICES.decimal),
  missing: v.array(text("marks such as -999"), "a list of marks"),
  encoding: oneOf(DATA_CHOICES.encoding),
};

const SET_RULE = "a value for each name";
const SET_VALUE = v.union([text(SET_RULE), v.pipe(v.number(), v.finite(SET_RULE))], SET_RULE);
const MODEL = { ...DATA, set: byName(SET_VALUE, SET_RULE) };

const seed = whole(0, Number.MAX_SAFE_INTEGER);
const maxTime = positive(10_000_000);
const AT_RULE = "the path of a JSON file, or an object with a value for each param";
const at = v.union([path, byName(v.unknown(), AT_RULE)], AT_RULE);

const RUNNING = {
  seed,
  threads: whole(1, 1024),
  maxTime,
  onProgress: v.function("a function"),
  signal: v.instance(AbortSignal, "an AbortSignal"),
};
const FIT = {
  ...MODEL,
  ...RUNNING,
  out: path,
  chains: whole(1, MOST_CHAINS),
  ess: positive(1_000_000),
  draws: whole(4, MOST_DRAWS),
  warmup: whole(0, 10_000_000),
};
const EVIDENCE = { ...RUNNING, method: oneOf(EVIDENCE_METHODS), se: positive(0.5) };
const VARY_RULE = "a list of values for each name";
const vary = byName(v.pipe(v.array(SET_VALUE, VARY_RULE), v.nonEmpty(VARY_RULE)), VARY_RULE);

export const MOST_HORIZON = 2000;
const horizon = whole(1, MOST_HORIZON);
const paths = whole(100, 1_000_000);
const HORIZONS_RULE = "a list of horizons, such as 1,12";
const SCORING = { loss: oneOf(LOSS_NAMES), block: whole(1, 100_000) };

const FEW_RULE = "from 1 to 120 maturities";
const panel = text("the name of a panel of yields");

const keep = v.boolean("true or false");

const OPTIONS = {
  describeData: DATA,
  check: { ...MODEL, seed },
  explain: { ...MODEL, naive, code: v.boolean("true or false") },
  format: { write: v.boolean("true or false") },
  loglik: { ...MODEL, at, seed, maxTime },
  price: { ...MODEL, at, atMaturities: DATA.maturities, curve: text("the name of a curve") },
  simulate: { ...MODEL, at, seed, dates: whole(1, 100_000), out: path },
  newModel: { file: path },
  openRun: { folder: path },
  playground: { port: whole(0, 65_535) },
  writePlayground: { folder: path },
  curve: {
    from: DATA.from,
    to: DATA.to,
    quote: DATA.quote,
    maturityUnit: DATA.maturityUnit,
    atMaturities: v.pipe(DATA.maturities, v.nonEmpty(FEW_RULE), v.maxLength(120, FEW_RULE)),
    panel,
    seed,
    keep,
  },
  responses: { horizon: whole(0, 10_000), keep },
  facts: { simulations: whole(40, 100_000), panel, seed, keep },
  fit: { ...FIT, naive, resume: v.boolean("true or false"), startFrom: path },
  backtest: {
    ...FIT,
    ...SCORING,
    // An origin is judged on at most 1,000 draws.
    ess: positive(500),
    last: whole(1, 100_000),
    horizons: v.pipe(v.array(horizon, HORIZONS_RULE), v.nonEmpty(HORIZONS_RULE)),
    window: whole(3, 10_000_000),
    shard: text("written as 2/8, for the second of eight"),
    paths,
  },
  openBacktest: { ...SCORING, folder: path },
  mcs: { block: SCORING.block, seed },
  forecast: { horizon, scenario: path, quote: DATA.quote, paths, seed, out: path, keep },
  equations: { set: MODEL.set },
  report: {
    out: path,
    svg: path,
    with: v.array(oneOf(ADDITIONS), "a list"),
  },
  evidence: EVIDENCE,
  compare: { ...FIT, ...EVIDENCE, vary },
} satisfies Record<string, Record<string, v.GenericSchema>>;

/** Returns the options without those that are `undefined`, or throws with every fault. */
export function validate<T extends object>(
  call: keyof typeof OPTIONS,
  options: T,
  required: (keyof T & string)[] = [],
): T {
  if (typeof options !== "object" || options === null) {
    throw new InputError(`the options of ${call} must be an object`);
  }
  const schemas = new Map<string, v.GenericSchema>(Object.entries(OPTIONS[call]));
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const faults = required
    .filter((name) => options[name] === undefined)
    .map((name) => `${flag(name)} is required`);
  for (const [name, value] of given) {
    const schema = schemas.get(name);
    const issue = schema && v.safeParse(schema, value).issues?.[0];
    if (issue) faults.push(`${flag(name)} must be ${issue.message}, not ${describe(issue.input)}`);
    if (!schema) {
      faults.push(`${call} has no option \`${name}\`; it has ${[...schemas.keys()].join(", ")}`);
    }
  }
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  return Object.fromEntries(given) as T;
}

export function refuseTooManyDraws(chains: number, draws = 0): void {
  if (chains * draws > MOST_DRAWS) {
    throw new InputError(
      `--chains times --draws must be at most ${MOST_DRAWS}, not ${chains * draws}`,
    );
  }
}

/** The data's own options, out of those of a call. */
export function dataOptionsOf(options: DataOptions): DataOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => name in DATA));
}

export function flag(name: string): string {
  if (name === "file" || name === "folder") return `the ${name}`;
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
