import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { InputError, type Model } from "@tenor/dsl";
import { isRun, openRun } from "../api/open-run";
import { dataOptionsOf, type ModelOptions } from "../api/options";
import { splitBinding } from "../data/files/sources";
import { quoted } from "../data/wording";
import { onFile } from "../files/failure";
import { libraryNames } from "../models/library";
import { loadSource, type Overrides } from "../models/load";
import { type ModelInput, readModel, shortName } from "../models/source";
import type { Run } from "../run/run";

/** A model, the folder of a run, or a run. */
export type Contender = ModelInput | Run;

export interface Unfitted {
  name: string;
  input: ModelInput;
  /** Those of the options that concern it. */
  options: ModelOptions;
}

export type Entrant = Unfitted | { name: string; run: Run };

export type Variations = Record<string, (string | number)[]>;

const MOST_ENTRANTS = 200;

/** A library model's name wins over a folder's, which `./` then marks. */
export function isFolder(input: ModelInput): input is string {
  if (typeof input !== "string" || libraryNames().includes(input)) return false;
  return onFile(
    input,
    "read",
    () => statSync(input, { throwIfNoEntry: false })?.isDirectory() ?? false,
  );
}

const canSet = ({ program }: Model, name: string): boolean =>
  ["const", "param"].includes(program.definitions.get(name.normalize("NFC"))?.kind ?? "");

const hasSeries = ({ data }: Model, label: string): boolean =>
  data.some(({ kind, name, labels = [name] }) => kind === "series" && labels.includes(label));

function hasBinding({ data }: Model, argument: string): boolean {
  const { boundTo } = splitBinding(argument);
  return data.some(({ name }) => name === boundTo);
}

/** Every way to give each name one of its values. */
function combinations(vary: Variations): Overrides[] {
  const count = Object.values(vary).reduce((product, { length }) => product * length, 1);
  refuseTooMany(count);
  return Object.entries(vary).reduce<Overrides[]>(
    (sets, [name, values]) =>
      sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
    [{}],
  );
}

function refuseTooMany(count: number): void {
  if (count > MOST_ENTRANTS)
    throw new InputError(`at most ${MOST_ENTRANTS} models can be compared, not ${count}`);
}

/** The entrants that one model makes. An option that names what only others have is not for it. */
function variantsOf(
  input: ModelInput,
  [model, models]: [Model, Model[]],
  options: ModelOptions,
  vary: Variations,
): Unfitted[] {
  // What no model has stays, to be refused by name.
  const concerns = (has: (model: Model, name: string) => boolean, name: string): boolean =>
    has(model, name) || !models.some((other) => has(other, name));
  const own = <T>(has: typeof canSet, all: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(all).filter(([name]) => concerns(has, name)));
  const data = {
    ...dataOptionsOf(options),
    ...(options.column && { column: own(hasSeries, options.column) }),
    ...(options.data && { data: options.data.filter((file) => concerns(hasBinding, file)) }),
  };
  return combinations(own(canSet, vary)).map((varied) => ({
    name: [shortName(model.source), ...Object.entries(varied).map((pair) => pair.join("="))].join(
      " ",
    ),
    input,
    options: { ...data, set: { ...own(canSet, options.set ?? {}), ...varied } },
  }));
}

function checkVariations(vary: Variations, set: Overrides, models: Model[]): void {
  for (const [name, values] of Object.entries(vary)) {
    const fault =
      (Object.hasOwn(set, name) && "it is also given to --set") ||
      (new Set(values.map(String)).size < values.length && "a value is listed twice") ||
      (!models.some((model) => canSet(model, name)) &&
        "no model to be fitted has a const or a param of that name");
    if (fault) throw new InputError(`--vary ${quoted(name)}: ${fault}`);
  }
}

/** Opens the runs and reads the models, in the order given. */
export async function readEntrants(
  contenders: Contender[],
  options: ModelOptions & { vary?: Variations },
): Promise<Entrant[]> {
  if (!Array.isArray(contenders)) throw new InputError("compare takes a list of models and runs");
  const { vary = {}, set = {} } = options;
  const read: (Run | { input: ModelInput; model: Model })[] = [];
  for (const input of contenders) {
    if (isRun(input)) read.push(input);
    else
      read.push(
        isFolder(input) ? await openRun(input) : { input, model: loadSource(readModel(input)) },
      );
  }
  const models = read.flatMap((one) => (isRun(one) ? [] : [one.model]));
  checkVariations(vary, set, models);
  if (models.length === 0 && Object.keys({ ...set, ...dataOptionsOf(options) }).length > 0) {
    throw new InputError(
      "--set and the data flags cannot change a run; name the models, to fit them again",
    );
  }

  const entrants = read.flatMap((one): Entrant[] =>
    isRun(one)
      ? [{ name: basename(resolve(one.folder)), run: one }]
      : variantsOf(one.input, [one.model, models], options, vary),
  );
  refuseTooMany(entrants.length);
  if (entrants.length < 2) {
    throw new InputError(
      "compare needs two or more models or runs, or one model and --vary NAME=A,B",
    );
  }
  return distinctlyNamed(entrants);
}

/** Reads models, each with those of the options that concern it. None is named as one of `taken` is. */
export function readUnfitted(
  inputs: ModelInput[],
  options: ModelOptions,
  taken: string[],
): Unfitted[] {
  refuseTooMany(inputs.length);
  const models = inputs.map((input) => loadSource(readModel(input)));
  const entrants = inputs.flatMap((input, i) =>
    variantsOf(input, [models[i], models], options, {}),
  );
  return distinctlyNamed(entrants, taken);
}

function distinctlyNamed<One extends Entrant>(entrants: One[], taken: string[] = []): One[] {
  const seen = new Map(taken.map((name) => [name, 1]));
  return entrants.map((one) => {
    const count = seen.set(one.name, (seen.get(one.name) ?? 0) + 1).get(one.name)!;
    return count === 1 ? one : { ...one, name: `${one.name} (${count})` };
  });
}
