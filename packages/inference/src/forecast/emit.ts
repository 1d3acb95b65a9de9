import { greatest, range, unique } from "../collections";
import { DATA, type Node, PARAMS, Reads, REGIMES, type Scalar, STATES } from "../graph/node";
import { loadsOf, type Rewrite, rewriter, topological } from "../graph/traverse";
import { Kernel } from "../kernel/kernel";
import { type Code, printKernels } from "../kernel/print";
import { hoistingCases } from "../lower/cases";
import { shiftBack } from "../lower/dated-factors";
import type { Template } from "../lower/template";
import { DateRules, type Rule, SHOCKS } from "./rules";
import type { Series } from "./series";

/** Every series at the present date and then at each lag, a slot for each. */
export const FRAME = "frame";
/** What the params alone decide, which the kernel `onParams` works out. */
const FIXED = "fixed";

/** A rule, with the slot that it fills and the place of its inputs in the array `inputs`. */
export interface PlacedRule extends Rule {
  slot: number;
  at: number;
}

/** The kernels `stage0`… each write the inputs of rules that do not read each other's targets. */
export interface FutureProgram {
  code: Code;
  /** What each slot holds. */
  slots: Scalar[];
  /** The longest lag that is read. */
  depth: number;
  stages: PlacedRule[][];
  /** How many a date takes. */
  shocks: number;
}

function slotsOf({ expanded, graph }: Template, series: Series[]): Scalar[] {
  return unique([
    ...expanded.stateCells.map((_, cell) => graph.series(STATES, cell)),
    ...expanded.regimes.map((_, chain) => graph.series(REGIMES, chain)),
    ...expanded.columns.map((_, column) => graph.series(DATA, column)),
    ...series.map(({ value }) => value),
  ]);
}

/** Lags of an observed `let` are read from its own slot, as the data under it may stay unknown. */
function frameReader(
  { graph }: Template,
  series: Series[],
  slots: Scalar[],
  depth: number,
  fixed: Scalar[],
): Rewrite {
  const observed = new Set(series.flatMap(({ kind, value }) => (kind === "observed" ? value : [])));
  const places = new Map<Scalar, number>();
  for (const lag of range(depth + 1)) {
    slots.forEach((value, slot) => {
      const isHeld =
        observed.has(value) || ((value as Node).op === "series" && !(value as Node).lag);
      if (isHeld) places.set(shiftBack(value, lag), lag * slots.length + slot);
    });
  }
  return rewriter((node) => {
    if (node.op === "row") return graph.cell("presentRow", 0);
    if (node.reads === Reads.params) return graph.cell(FIXED, fixed.push(node) - 1);
    return places.has(node) ? graph.cell(FRAME, places.get(node)!) : undefined;
  });
}

export function emitFuture(template: Template, series: Series[]): FutureProgram {
  const { graph, expanded } = template;
  const slots = slotsOf(template, series);
  const { rules: drawn, shocks } = new DateRules(template);
  const filled = new Set<Scalar>(drawn.map(({ target }) => target));
  const outputs = series
    .filter(({ kind, value }) => kind === "state" && !filled.has(value))
    .map(({ value }): Rule => ({
      target: value as Node,
      inputs: [value],
      finish: { kind: "copy" },
    }));
  const rules = [...drawn, ...outputs];
  const read = topological(rules.flatMap(({ target, inputs }) => [target, ...inputs]));
  const depth = greatest(
    read.map(({ lag }) => lag),
    1,
  );

  const fixed: Scalar[] = [];
  const fromFrame = frameReader(template, series, slots, depth, fixed);
  const byLabel = hoistingCases(expanded.regimes);
  const stages: PlacedRule[][] = [];
  const stageOfSlot: number[] = [];
  for (const rule of rules) {
    const inputs = rule.inputs.map((input) => fromFrame(byLabel(input)));
    const stage = greatest(
      loadsOf(inputs, FRAME).map(({ index }) => (stageOfSlot[index] ?? -1) + 1),
    );
    const [slot, last] = [slots.indexOf(rule.target), (stages[stage] ??= []).at(-1)];
    stages[stage].push({ ...rule, inputs, slot, at: last ? last.at + last.inputs.length : 0 });
    stageOfSlot[slot] = stage;
  }

  const writing = (array: string, values: Scalar[]): Kernel => {
    const kernel = new Kernel(graph);
    kernel.write(array, values);
    return kernel;
  };
  const kernels = Object.fromEntries([
    ["onParams", writing(FIXED, fixed)],
    ...stages.map((placed, i) => [
      `stage${i}`,
      writing(
        "inputs",
        placed.flatMap(({ inputs }) => inputs),
      ),
    ]),
  ]);
  const cells = {
    [PARAMS]: expanded.paramCells.length,
    [FRAME]: (depth + 1) * slots.length,
    [SHOCKS]: shocks,
    presentRow: 1,
  };
  return { code: printKernels(kernels, { cells, series: {} }), slots, depth, stages, shocks };
}
