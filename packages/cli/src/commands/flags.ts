// Flags only turn text into the API's options; the API judges them.
import { DEFAULT_EVIDENCE_SETTINGS, EVIDENCE_METHODS } from "@tenor/inference/evidence-settings";
import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import { InvalidArgumentError, Option, type Command } from "commander";
import { DATA_CHOICES } from "../data/options";
import type { FormatFlags } from "../output/print";

const MODEL_HELP = "a .tenor file, or the name of a library model";

export type Flags<Options> = Options & FormatFlags;

/** Text that is no number stays text, for the API to refuse by name. */
export function numeric(text: string): number | string {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

export function jsonFlag(): Option {
  return new Option("--json", "print one JSON object");
}

export function seedFlag(): Option {
  return new Option(
    "--seed <N>",
    `the seed of the random numbers (default: ${DEFAULT_SETTINGS.seed})`,
  ).argParser(numeric);
}

export function addFormatFlags(command: Command): Command {
  return command
    .optionsGroup("Output:")
    .addOption(jsonFlag().conflicts(["csv", "latex"]))
    .addOption(new Option("--csv", "print the main table as CSV").conflicts("latex"))
    .option("--latex", "print the tables as LaTeX, with booktabs")
    .optionsGroup("Options:");
}

export function addDataFlags(command: Command): Command {
  return command
    .optionsGroup("Data:")
    .option(
      "--data <FILE>",
      "a text or .xlsx file, or NAME=FILE for one `data` statement; repeat to join (default: the US sample)",
      repeated,
    )
    .option("--from <DATE>", "the first date, such as 1985-01")
    .option("--to <DATE>", "the last date, inclusive")
    .option("--maturities <LIST>", "the maturities to keep, such as 1Y,3Y,5Y", list)
    .option("--column <NAME=HEADER>", "the column that holds a series; repeatable", pair)
    .option("--every <PERIOD>", `keep each period's last value: ${choices("every")}`)
    .option("--quote <QUOTE>", `how yields are quoted: ${choices("quote")}`)
    .option("--units <UNITS>", `the yields' units: ${choices("units")}`)
    .option(
      "--maturity-unit <UNIT>",
      `the unit of maturities that are bare numbers: ${choices("maturityUnit")}`,
    )
    .option("--sheet <NAME>", "the sheet to read, of a workbook with several")
    .option("--yields <TEXT>", "take as yields only the columns whose headers have this text")
    .option("--date-order <ORDER>", `how to read 01/02/2000: ${choices("dateOrder")}`)
    .option("--decimal <MARK>", `how to read 1,234: ${choices("decimal")}`)
    .option("--missing <TEXT>", "another mark of a missing value; repeatable", repeated)
    .option("--encoding <NAME>", `the files' encoding: ${choices("encoding")}`)
    .optionsGroup("Options:");
}

export function addSamplingFlags(command: Command, aboutMaxTime: string): Command {
  const { chains, ess } = DEFAULT_SETTINGS;
  return command
    .optionsGroup("Sampling:")
    .option("--chains <N>", `the number of chains (default: ${chains})`, numeric)
    .option("--threads <N>", "threads to use (default: one a chain, up to the cores)", numeric)
    .addOption(seedFlag())
    .option("--ess <N>", `the effective sample size to reach (default: ${ess})`, numeric)
    .option("--max-time <SECONDS>", aboutMaxTime, numeric)
    .option("--draws <N>", "a fixed number of draws for each chain", numeric)
    .option("--warmup <N>", "a fixed length of warm-up for each chain", numeric);
}

export function addEvidenceFlags(command: Command): Command {
  const { method, se } = DEFAULT_EVIDENCE_SETTINGS;
  return command
    .optionsGroup("Evidence:")
    .option("--method <METHOD>", `${EVIDENCE_METHODS.join(", ")} (default: ${method})`)
    .option("--se <N>", `the standard error to reach (default: ${se})`, numeric);
}

export function setFlag(): Option {
  return new Option("--set <NAME=VALUE>", "override a const, or fix a param; repeatable").argParser(
    pair,
  );
}

/** A command that takes a model and its data. */
export function modelCommand(program: Command, name: string, description: string): Command {
  const command = program.command(name).description(description).argument("<MODEL>", MODEL_HELP);
  return addDataFlags(command.addOption(setFlag()));
}

function choices(name: keyof typeof DATA_CHOICES): string {
  return DATA_CHOICES[name].join(", ");
}

function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

export function pair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name, value] =
    /^([^=]*)=(.*)$/s
      .exec(text)
      ?.slice(1)
      .map((part) => part.trim()) ?? [];
  if (!name || !value) throw new InvalidArgumentError("Write a name, `=` and a value.");
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`\`${name}\` is given twice.`);
  return { ...earlier, [name]: value };
}
