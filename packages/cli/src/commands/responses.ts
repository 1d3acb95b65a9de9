import type { ImpulseResponse } from "@tenor/inference";
import type { Command } from "commander";
import type { ResponsesOptions, ResponsesResult } from "../api/responses";
import { BAND_PARTS, bandCells, headed } from "../output/bands";
import { fixed } from "../output/figures";
import type { Page } from "../output/print";
import type { Table } from "../output/table";
import { addFormatFlags, type Flags, numeric } from "./flags";
import { addKeepFlag, printFromRun, runCommand } from "./from-run";

/** Readers are shown these horizons, and the last. */
const HORIZONS = [0, 1, 3, 6, 12, 24, 60, 120];

export function addResponses(program: Command): void {
  const command = runCommand(
    program,
    "responses",
    "impulse responses and variance decompositions, by regime",
  ).option("--horizon <H>", "how many dates to follow a shock for (default: 60)", numeric);
  addFormatFlags(addKeepFlag(command)).action(run);
}

async function run(
  folder: string,
  { json, csv, latex, ...options }: Flags<ResponsesOptions>,
): Promise<void> {
  const { responses } = await import("../api/responses");
  const result = await responses(folder, options);
  printFromRun({ json, csv, latex }, result, () => (csv ? [wholeTable(result)] : page(result)));
}

function wholeTable({ responses, decompositions }: ResponsesResult): Table {
  const rows = (kind: string, list: ImpulseResponse[]): Table["rows"] =>
    list.map((it) => [
      kind,
      it.regime ?? "",
      it.shock,
      it.series,
      fixed(it.horizon, 0),
      ...bandCells(it),
    ]);
  return {
    columns: headed(["kind", "regime", "shock", "series", "horizon", ...BAND_PARTS]),
    rows: [...rows("response", responses), ...rows("share", decompositions)],
  };
}

function page({ responses, decompositions, horizon }: ResponsesResult): Page {
  const horizons = [...HORIZONS.filter((each) => each < horizon), horizon];
  /** Each list runs through the horizons fastest, so a row begins wherever one is 0. */
  const table = (
    title: string,
    all: ImpulseResponse[],
    regime: string | null,
    part: "mean" | "q50",
  ): Table => ({
    title: regime ? `${title}, while ${regime} lasts` : title,
    columns: {
      ...headed(["shock", "series"]),
      ...Object.fromEntries(horizons.map((h) => [`h${h}`, `h=${h}`])),
    },
    rows: all.flatMap((it, i) =>
      it.horizon === 0 && it.regime === regime
        ? [[it.shock, it.series, ...horizons.map((h) => fixed(all[i + h][part], 3))]]
        : [],
    ),
  });
  return [
    ...[...new Set(responses.map(({ regime }) => regime))].flatMap((regime) => [
      table("Median responses", responses, regime, "q50"),
      table("Mean shares of the variance", decompositions, regime, "mean"),
    ]),
    "h counts the dates after the shock; --csv and --json give every horizon, with bands.\n" +
      "A shock is one sd (a Student-t one, its scale), made orthogonal in the order shown.\nThat of an exogenous series is a lasting rise of 1.",
  ];
}
