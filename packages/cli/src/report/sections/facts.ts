import type { Fact } from "@tenor/inference";
import { factsPage } from "../../output/facts";
import type { Digest } from "../digest";
import { type Panel, type Section, section } from "../parts";
import { band, counting, groupBy, INK, line, PERCENT_AXIS } from "../styles";

const WORDING = new Map([
  ["mean", ["Mean yield", PERCENT_AXIS.label]],
  ["regime_mean", ["Mean yield in", PERCENT_AXIS.label]],
  ["campbell_shiller", ["Campbell-Shiller", "slope"]],
  ["volatility_level", ["Volatility on level", "slope"]],
  ["volatility_slope", ["Volatility on slope", "slope"]],
  ["volatility_curvature", ["Volatility on curvature", "slope"]],
  ["garch_alpha", ["GARCH α", "coefficient"]],
  ["garch_beta", ["GARCH β", "coefficient"]],
]);

function factPanel(facts: Fact[]): Panel {
  const [{ name, regime }] = facts;
  const [title, label] = WORDING.get(name) ?? [name, ""];
  const x = counting(facts.length);
  const of = (key: "data" | "q025" | "q50" | "q975"): number[] => facts.map((fact) => fact[key]);
  return {
    title: regime ? `${title} ${regime}` : title,
    x: { label: "maturity", categories: facts.map(({ maturity }) => maturity) },
    y: { label },
    layers: [
      band(x, of("q025"), of("q975"), { label: "model, 95% band" }),
      line(x, of("q50"), { label: "model, median" }),
      { kind: "dots", x, y: of("data"), colour: INK, label: "data" },
    ],
  };
}

export function factsSection({ extras: { facts } }: Digest): Section[] {
  if (!facts) return [];
  const groups = groupBy(facts.facts, ({ name, regime }) => `${name} ${regime}`);
  return section("facts", "Stylised facts", [
    {
      id: "facts",
      caption: "Stylised facts of the data, beside those of samples simulated from the posterior.",
      panels: [...groups.values()].map(factPanel),
    },
    ...factsPage(facts),
  ]);
}
