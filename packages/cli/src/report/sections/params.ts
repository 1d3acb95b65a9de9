import { fixed, significant, toScale } from "../../output/figures";
import { modeShares } from "../../output/fit-summary";
import type { Table } from "../../output/table";
import type { Digest, ParamDigest } from "../digest";
import { type Panel, type Section, section } from "../parts";
import { band, BLUE, counting, line, VERMILION } from "../styles";
import { traceChart } from "../trace";

function estimatesTable({ summary, priors }: Digest): Table {
  const all = Object.entries({ ...summary.parameters, ...summary.outputs });
  return {
    title: "The posterior, beside the prior",
    columns: {
      ...{ name: "param", mean: "mean", sd: "sd", q05: "5%", q50: "median", q95: "95%" },
      ...{ prior_q05: "prior 5%", prior_q50: "prior median", prior_q95: "prior 95%" },
    },
    rows: all.map(([name, { mean, sd, q05, q50, q95 }]) => [
      name,
      ...[mean, sd, q05, q50, q95].map((value) => toScale(value, sd, 2)),
      ...(Object.hasOwn(priors, name) ? priorCells(priors[name]) : ["", "", ""]),
    ]),
  };
}

/** Simulation gives a prior's points to about two digits. */
function priorCells(points: number[]): Table["rows"][number] {
  const [low, , high] = points;
  return points.map((value) => toScale(value, Math.min(high - low, low > 0 ? value : Infinity), 2));
}

/** A prior is drawn up to so many times the posterior's height, which it would otherwise flatten. */
const TALLEST_PRIOR = 2;

function cutOff(values: number[], ceiling: number): number[] {
  const isAbove = (i: number): boolean => !(values[i] <= ceiling);
  return values.map((value, i) =>
    [i - 1, i, i + 1].every(isAbove) ? NaN : Math.min(value, ceiling),
  );
}

function densityPanel({ name, densities: { x, posterior, prior } }: ParamDigest): Panel {
  return {
    title: name,
    x: { label: "" },
    y: { label: "density", bare: true, covers: [0] },
    layers: [
      band(
        x,
        x.map(() => 0),
        posterior,
        { opacity: 0.15, label: undefined },
      ),
      line(x, posterior, { label: "posterior" }),
      ...(prior
        ? [
            line(x, cutOff(prior, TALLEST_PRIOR * Math.max(...posterior)), {
              colour: VERMILION,
              dash: "5 2",
              width: 1.8,
              label: "prior",
            }),
          ]
        : []),
    ],
  };
}

function choiceNote({ params, distinctParams }: Digest): string {
  return params.length < distinctParams
    ? ` Of ${distinctParams} params, the ${params.length} with the least ESS are drawn.`
    : "";
}

export function paramsSection(digest: Digest): Section[] {
  const { params, priors, summary } = digest;
  const aboutPriors =
    Object.keys(priors).length > 0
      ? `The prior is simulated, with its restrictions${summary.regimes.length > 0 ? " but without any relabelling of regimes" : ""}.`
      : "The prior is left out, as too few draws from it meet its restrictions.";
  return section("params", "Params", [
    estimatesTable(digest),
    params.length > 0 && aboutPriors,
    {
      id: "priors",
      caption: `Prior against posterior, on one scale. A prior that lies flat along the axis is much wider than the posterior, and one that is much taller is cut off.${choiceNote(digest)}`,
      panels: params.map(densityPanel),
    },
  ]);
}

function diagnosticsTable({ summary }: Digest): Table {
  return {
    title:
      "Diagnostics. R-hat should be below 1.01, and each effective sample size (ESS) in the hundreds.",
    columns: {
      ...{ name: "param", rhat: "R-hat", ess_bulk: "bulk ESS", ess_tail: "tail ESS" },
      ...{ mcse: "Monte Carlo se", geweke_z: "worst Geweke z" },
    },
    rows: Object.entries(summary.parameters).map(([name, it]) => [
      name,
      fixed(it.rhat, 3),
      ...[it.ess_bulk, it.ess_tail].map((size) => fixed(size, 0)),
      significant(it.mcse),
      fixed(it.geweke_z, 2),
    ]),
  };
}

function autocorrelationPanel({ name, autocorrelations: y }: ParamDigest): Panel {
  return {
    title: name,
    x: { label: "lag, draws", whole: true },
    y: { label: "", covers: [1] },
    rule: 0,
    layers: [{ kind: "stems", x: counting(y.length), y, colour: BLUE, width: 2.5 }],
  };
}

export function chainsSection(digest: Digest): Section[] {
  const { summary, params } = digest;
  const { warmup, thin, notes } = summary;
  const kept = thin > 1 ? `, and one sweep in ${thin} was kept as a draw` : "";
  return section("chains", "Chains", [
    [`Each chain had ${warmup} sweeps of warm-up${kept}.`, ...notes].join("\n"),
    diagnosticsTable(digest),
    modeShares(summary),
    traceChart(params),
    {
      id: "autocorrelations",
      caption: "Autocorrelations of the draws, averaged over the chains.",
      panels: params.map(autocorrelationPanel),
    },
  ]);
}
