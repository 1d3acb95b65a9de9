import { planTable } from "../../output/plan";
import type { Digest } from "../digest";
import { type Section, section } from "../parts";

const NOTATION =
  "Yields are in percent a year, τ is the maturity in years, and Δt the years between dates. " +
  "A normal distribution is written with its variance; given vectors, a scalar distribution holds for each cell independently. Two vectors side by side multiply cell by cell. Brackets at the end of a line give an array's axes.";

export function modelSection({ description, equations }: Digest): Section[] {
  return section("model", "Model", [
    description.replace(/(?<!\n)\n(?!\n)/g, " "),
    ...equations,
    NOTATION,
  ]);
}

export function planSection({ summary }: Digest): Section[] {
  return section("plan", "Sampling plan", [
    "The steps of one sweep, in the order in which they ran.",
    planTable(summary.blocks),
  ]);
}
