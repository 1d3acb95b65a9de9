import { InputError } from "@tenor/dsl";
import type { Command } from "commander";
import type { CheckOptions, CheckResult, SoundModel } from "../api/check";
import { counted } from "../data/wording";
import { significant } from "../output/figures";
import { print, printJson, warn, type Page } from "../output/print";
import type { Table } from "../output/table";
import { equationsFor } from "./equations";
import { EXIT_BAD_INPUT } from "./exit";
import { addFormatFlags, modelCommand, seedFlag, type Flags } from "./flags";

export function addCheck(program: Command): void {
  const command = modelCommand(program, "check", "find a model's errors, or describe its prior");
  addFormatFlags(command.addOption(seedFlag())).action(run);
}

async function run(
  model: string,
  { json, csv, latex, ...options }: Flags<CheckOptions>,
): Promise<void> {
  const { check } = await import("../api/check");
  let result: CheckResult;
  try {
    result = await check(model, options);
  } catch (error) {
    // A fault in a file or a flag has no place in the model, but a script still expects JSON.
    if (json && error instanceof InputError) {
      printJson({
        ok: false,
        errors: [{ line: null, column: null, message: error.message }],
        warnings: [],
      });
    }
    throw error;
  }
  const errors = result.errors.map(({ rendered }) => rendered);
  const findings = [...errors, ...result.warnings.map(({ rendered }) => `warning: ${rendered}`)];
  if (findings.length > 0) warn([findings.join("\n\n")]);
  if (result.ok && result.refusal)
    warn([`warning: \`fit\` cannot sample this model: ${result.refusal}`]);
  const typeset = result.ok ? await equationsFor({ latex }, model, options) : [];
  print({ json, csv, latex }, result, result.ok ? page(result) : [], typeset);
  if (!result.ok) process.exitCode = EXIT_BAD_INPUT;
}

function page(sound: SoundModel): Page {
  const { model, size, data_notes, notes = [] } = sound;
  return [
    [`${model}: no errors`, ...(size ? [sizeLine(size)] : []), ...data_notes, ...notes].join("\n"),
    ...[ranges(sound), masses(sound)].filter(({ rows }) => rows.length > 0),
  ];
}

function sizeLine({
  params,
  states,
  regimes,
  observed,
  dates,
}: Required<SoundModel>["size"]): string {
  return [
    counted(params, "param"),
    counted(states, "state"),
    counted(regimes, "regime"),
    `${observed} observed series`,
    counted(dates, "date"),
  ].join(", ");
}

function ranges({ prior_predictive = [] }: SoundModel): Table {
  return {
    title: "What the prior predicts",
    columns: { series: "series", q05: "5%", q50: "median", q95: "95%" },
    rows: prior_predictive.map(({ series, q05, q50, q95 }) => [
      series,
      ...[q05, q50, q95].map(significant),
    ]),
  };
}

function masses({ requirements = [] }: SoundModel): Table {
  return {
    title: "The share of the prior that each restriction keeps",
    columns: { text: "restriction", mass: "share", se: "se" },
    rows: requirements.map(({ text, mass, se }) => [text, significant(mass), significant(se)]),
  };
}
