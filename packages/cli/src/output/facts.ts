import type { Facts } from "@tenor/inference";
import { headed } from "./bands";
import { fixed } from "./figures";
import type { Page } from "./print";

export function factsPage({ facts, simulations, notes }: Facts): Page {
  const hasRegimes = facts.some(({ regime }) => regime);
  const labels = hasRegimes
    ? (["name", "regime", "maturity"] as const)
    : (["name", "maturity"] as const);
  return [
    {
      columns: {
        ...headed([...labels, "data", "mean"]),
        q025: "2.5%",
        q50: "median",
        q975: "97.5%",
        outside: "outside",
      },
      rows: facts.map((fact) => {
        const { data, mean, q025, q50, q975 } = fact;
        return [
          ...labels.map((label) => fact[label] ?? ""),
          ...[data, mean, q025, q50, q975].map((value) => fixed(value, 3)),
          data < q025 || data > q975 ? "yes" : "",
        ];
      }),
    },
    [
      `The means and bands are those of ${simulations} samples simulated from the posterior.`,
      ...notes,
    ].join("\n"),
  ];
}
