import { convergence } from "../../output/fit-summary";
import type { Digest } from "../digest";
import type { Section, Verdict } from "../parts";
import { curveSection } from "./curve";
import { factsSection } from "./facts";
import { forecastSection } from "./forecast";
import { modelSection, planSection } from "./model";
import { chainsSection, paramsSection } from "./params";
import { regimesSection, statesSection } from "./paths";
import { residualsSection } from "./residuals";
import { responsesSection } from "./responses";

const SECTIONS = [
  modelSection,
  planSection,
  paramsSection,
  chainsSection,
  statesSection,
  regimesSection,
  residualsSection,
  forecastSection,
  curveSection,
  responsesSection,
  factsSection,
];

/** In order, without those that have nothing to show. */
export function fitSections(digest: Digest): Section[] {
  return SECTIONS.flatMap((make) => make(digest));
}

export function verdictOf({ summary }: Digest): Verdict {
  const advice = summary.converged ? [] : ["Do not rely on these results."];
  return { sound: summary.converged, text: [convergence(summary), ...advice].join(" ") };
}
