import type { Chart, Panel, Values } from "./parts";
import { colourOf, line } from "./styles";

/** Every `step`th draw of each chain. */
export interface Trace {
  step: number;
  chains: number[][];
}

/** Over all chains: a small panel can show no more. */
const POINTS = 560;
const MOST_CHAINS = 7;

export function thinnedTrace(all: Values[]): Trace {
  const chains = all.slice(0, MOST_CHAINS);
  const step = Math.max(1, Math.ceil(chains.reduce((sum, { length }) => sum + length, 0) / POINTS));
  return {
    step,
    chains: chains.map((chain) =>
      Array.from({ length: Math.ceil(chain.length / step) }, (_, i) => chain[i * step]),
    ),
  };
}

function panelOfTrace(name: string, { step, chains }: Trace): Panel {
  return {
    title: name,
    x: { label: "draw", whole: true, covers: [0] },
    y: { label: "" },
    layers: chains.map((chain, i) =>
      line(
        chain.map((_, draw) => 1 + draw * step),
        chain,
        { colour: colourOf(i), width: 0.7, opacity: 0.8, label: `chain ${i + 1}` },
      ),
    ),
  };
}

export function traceChart(params: { name: string; trace: Trace }[]): Chart {
  const step = params[0]?.trace.step ?? 1;
  const thinning = step > 1 ? ` One draw in ${step} is shown.` : "";
  return {
    id: "traces",
    caption: `Traces. Chains that have converged overlap, and show no trend.${thinning}`,
    panels: params.map(({ name, trace }) => panelOfTrace(name, trace)),
  };
}
