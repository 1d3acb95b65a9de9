import { InputError } from "@tenor/dsl";
import { range } from "../../collections";
import { type Band, bandOf } from "../../diagnostics/distribution";
import { mean } from "../../diagnostics/moments";
import { REGIMES } from "../../graph/node";
import type { Fitted } from "../../results/kept-draws";
import { DrawTable } from "../bands";
import { History } from "../history";
import { allLabellings, countLabellings } from "../motion/labellings";
import { localSystem, type Responder, type System } from "./system";

export interface ImpulseResponse extends Responder, Band {
  /** Such as `s[high]`; null where no regime enters the equations. */
  regime: string | null;
  shock: string;
  /** In dates after the shock. */
  horizon: number;
}

export interface Responses {
  draws: number;
  responses: ImpulseResponse[];
  /** Each shock's share of the variance that the shocks from date 0 to the horizon bring to a series. */
  decompositions: ImpulseResponse[];
}

/** Stands for all the errors of observation together. */
const ERRORS = "errors";
/** Rows of the result: draws are thinned to keep rows times draws below `held`. */
const ROWS = { held: 2e7, most: 500_000 };
const LEAST_DRAWS = 200;

/** The slots' means over the dates that the present draw spends in a labelling, or over all if there are none. */
function typicalSlots(history: History, { slots }: System, labels: number[]): number[] {
  const { sampleRows, sample, graph } = history.template;
  const columnOf = (slot: (typeof slots)[number]): Float64Array => {
    const values = new Float64Array(sample.dates);
    history.read([slot], sampleRows, values);
    return values;
  };
  const paths = labels.map((_, chain) => columnOf(graph.series(REGIMES, chain)));
  const isIn = (t: number): boolean => labels.every((k, chain) => !k || paths[chain][t] === k);
  return slots.map((slot) => {
    if (slot.symbol === REGIMES) return labels[slot.index];
    if (slot.op === "row") return sampleRows.to - 1;
    const all = columnOf(slot);
    const within = all.filter((value, t) => isIn(t) && !Number.isNaN(value));
    return mean(within.length > 0 ? within : all.filter((value) => !Number.isNaN(value)));
  });
}

/** Follows a shock, writing each responder's response by horizon, and then responder. */
function propagate(slopes: number[][], slots: number, shock: number, into: Float64Array): void {
  const responders = slopes.length - slots;
  let [now, next] = [0, 1].map(() => Float64Array.from(slopes, (row) => row[slots + shock]));
  for (let at = 0; at < into.length; at += responders) {
    for (let i = 0; i < slopes.length; i++) {
      if (i >= slots) into[at + i - slots] = now[i];
      const row = slopes[i];
      let total = 0;
      for (let j = 0; j < slots; j++) total += row[j] * now[j];
      next[i] = total;
    }
    [now, next] = [next, now];
  }
}

/** What each of `sources` brings to the variance, as a share, laid out as the responses are. */
function shares(paths: Float64Array[], sources: number[][], responders: number): Float64Array[] {
  const total = new Float64Array(paths[0].length);
  const variances = sources.map((shocks) => {
    const variance = new Float64Array(total.length);
    for (let i = 0; i < total.length; i++) {
      if (i >= responders) variance[i] = variance[i - responders];
      for (const shock of shocks) variance[i] += paths[shock][i] * paths[shock][i];
      total[i] += variance[i];
    }
    return variance;
  });
  for (const variance of variances) for (let i = 0; i < total.length; i++) variance[i] /= total[i];
  return variances;
}

/** Impulse responses and variance decompositions while each regime lasts (Ehrmann, Ellison and Valla 2003). */
export function impulseResponses(fitted: Fitted, horizon: number): Responses {
  const history = new History(fitted);
  const system = localSystem(history.template);
  const { slots, responders, shocks } = system;
  const { regimes } = history.template.expanded;
  const sizes = regimes.map(({ labels }, chain) =>
    slots.some(({ symbol, index }) => symbol === REGIMES && index === chain) ? labels.length : 0,
  );
  const ofKind = (kind: string): number[] =>
    range(shocks.length).filter((i) => shocks[i].kind === kind);
  const impulses = [...ofKind("equation"), ...ofKind("exogenous")];
  const sources = [...ofKind("equation").map((i) => [i]), ofKind("error")].filter(
    (it) => it.length > 0,
  );
  const names = [...impulses, ...sources.map(([i]) => i)].map((i) =>
    shocks[i].kind === "error" ? ERRORS : shocks[i].name,
  );
  const length = (horizon + 1) * responders.length;
  const rows = countLabellings(sizes) * names.length * length;
  if (rows > ROWS.most) {
    throw new InputError(
      `The responses would have ${rows} rows, and the limit is ${ROWS.most}. Give a shorter --horizon.`,
    );
  }
  const draws = Math.min(history.count, Math.max(LEAST_DRAWS, Math.floor(ROWS.held / rows)));

  const result: Responses = { draws, responses: [], decompositions: [] };
  const table = new DrawTable(names.length * length, draws);
  const paths = shocks.map(() => new Float64Array(length));
  for (const labels of allLabellings(sizes)) {
    for (let draw = 0; draw < draws; draw++) {
      history.turnTo(draw, draws);
      const slopes = system.at({
        params: history.params,
        slots: typicalSlots(history, system, labels),
      });
      paths.forEach((path, i) =>
        propagate(
          slopes,
          slots.length,
          i,
          shocks[i].kind === "error" ? path.subarray(0, responders.length) : path,
        ),
      );
      [...impulses.map((i) => paths[i]), ...shares(paths, sources, responders.length)].forEach(
        (values, part) => {
          for (let i = 0; i < length; i++) table.set(part * length + i, draw, values[i]);
        },
      );
    }
    const held = regimes.flatMap(({ name, labels: all }, i) =>
      labels[i] ? [`${name}[${all[labels[i] - 1]}]`] : [],
    );
    const regime = held.join(" ") || null;
    names.forEach((shock, part) => {
      const list = part < impulses.length ? result.responses : result.decompositions;
      responders.forEach((responder, i) => {
        for (let h = 0; h <= horizon; h++) {
          const band = bandOf(table.of(part * length + h * responders.length + i));
          list.push({ regime, shock, ...responder, horizon: h, ...band });
        }
      });
    });
  }
  return result;
}
