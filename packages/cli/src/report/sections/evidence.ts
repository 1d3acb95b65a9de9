import { type Evidence, rank } from "@tenor/inference";
import { cautions, cautionsByModel, EVIDENCE_COLUMNS } from "../../output/comparison";
import { evidenceCells, standings } from "../../output/comparison";
import { type Part, type Section, section } from "../parts";

export type Weighed = Evidence & { name: string };

function ranked(all: Weighed[]): Part[] {
  const models = rank(all).map((standing, i) => ({ ...all[i], ...standing }));
  const trusted = all.every((one) => one.trusted);
  return [
    ...cautionsByModel({ models, trusted }).map((warning) => ({ warning })),
    standings(models),
    "Bayes factors are against the best model, and are read on the scale of Kass and Raftery (1995). They hang on the priors.",
  ];
}

function listed(all: Weighed[]): Part[] {
  return [
    ...all.flatMap((one) =>
      cautions(one).map((caution) => ({ warning: `${one.name}: ${caution}` })),
    ),
    {
      columns: { name: "model", ...EVIDENCE_COLUMNS, method: "method" },
      rows: all.map((one) => [one.name, ...evidenceCells(one), one.method]),
    },
  ];
}

/** `obstacle` says why the models cannot be ranked, if they cannot. */
export function evidenceSection(all: Weighed[], obstacle = ""): Section[] {
  const parts = all.length > 1 && !obstacle ? ranked(all) : listed(all);
  return section("evidence", "Marginal likelihood", [...parts, obstacle]);
}
