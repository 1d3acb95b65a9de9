import { InputError } from "@tenor/dsl";
import { range } from "../../collections";
import { type Node, REGIMES } from "../../graph/node";
import type { Random } from "../../random/random";
import type { History } from "../history";
import { Batch } from "../motion/batch";
import { Drawing } from "../motion/drawing";
import { Motion } from "../motion/motion";
import type { Sample } from "./statistics";

/** The sample's yields, and the same as the model would have them. */
export interface Replicator {
  /** With the regimes weighted by their posterior probabilities. */
  data: Sample;
  /** At the history's present draw; undefined if the yields overflow. Each call overwrites the last. */
  simulate(random: Random): Sample | undefined;
}

/**
 * A simulation leaves from the draw's own first date, as a vague start would swamp the facts. It has
 * the data's exogenous series, and the data's blanks.
 */
export function replicator(history: History, yields: Node[]): Replicator {
  const { template } = history;
  const { graph, expanded, sampleRows, sample } = template;
  const regimes = expanded.regimes.map((_, chain) => graph.series(REGIMES, chain));
  const drawing = new Drawing(graph);
  const given: { input: Node; values: Float64Array }[] = [];
  const motion = new Motion(template, {
    values: (equation) => drawing.values(equation),
    label: (chain, chances) => drawing.label(chain, chances),
    exogenous: ({ index }) => {
      given.push({ input: drawing.input("given"), values: template.columns[index].values });
      return given.at(-1)!.input;
    },
  });
  const shown = [...yields, ...regimes].map(motion.ahead);
  const batch = new Batch(motion, { shown, next: motion.close() }, 1);

  const start = range(sample.dates, sampleRows.from).find((from) => {
    history.read(motion.slots, { from, to: from + 1 }, batch.slots);
    return batch.slots.every(Number.isFinite);
  });
  if (start === undefined) {
    throw new InputError("The sample has no date with all that the model needs to be run forward.");
  }
  const observed = yields.map(({ index }) =>
    template.columns[index].values.slice(sampleRows.from, sampleRows.to),
  );
  const paths = regimes.map(() => new Float64Array(sample.dates));
  const labels = expanded.regimes.flatMap(({ labels }, chain) =>
    labels.map((_, k) => ({ path: paths[chain], label: k + 1 })),
  );
  const readRegimes = (): void =>
    regimes.forEach((it, i) => history.read([it], sampleRows, paths[i]));
  const weighted = (): Float64Array[] =>
    labels.map(({ path, label }) => path.map((k) => Number(k === label)));

  const weights = labels.map(() => new Float64Array(sample.dates));
  for (let draw = 0; draw < history.count && regimes.length > 0; draw++) {
    history.turnTo(draw, history.count);
    readRegimes();
    weighted().forEach((values, i) => values.forEach((value, t) => (weights[i][t] += value)));
  }

  const simulated = observed.map((values) => values.slice());
  const simulate: Replicator["simulate"] = (random) => {
    batch.setParams(history.params);
    history.read(motion.slots, { from: start, to: start + 1 }, batch.slots);
    readRegimes();
    for (let row = start + 1; row < sampleRows.to; row++) {
      const t = row - sampleRows.from;
      drawing.fill(batch.inputs, random);
      for (const { input, values } of given) batch.inputs[input.index] = values[row];
      batch.run();
      for (let m = 0; m < yields.length; m++) {
        if (Number.isNaN(observed[m][t])) continue;
        if (!Number.isFinite(batch.shown[m])) return undefined;
        simulated[m][t] = batch.shown[m];
      }
      for (let i = 0; i < paths.length; i++) paths[i][t] = batch.shown[yields.length + i];
    }
    return { yields: simulated, weights: weighted() };
  };
  return { data: { yields: observed, weights }, simulate };
}
