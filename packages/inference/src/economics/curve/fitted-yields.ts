import { InputError } from "@tenor/dsl";
import { unique } from "../../collections";
import type { Dataset } from "../../data/dataset";
import { interpreter } from "../../graph/interpret";
import { leavesIn } from "../../graph/linearity";
import { DATA, type Node, PARAMS, type Scalar, STATES } from "../../graph/node";
import { rewriter } from "../../graph/traverse";
import { locationOf } from "../../lower/moments";
import { lowerTemplate, type Template } from "../../lower/template";
import type { History } from "../history";
import { definitionsOf } from "../motion/equations";
import { findPanel, type Panel } from "../panel";

/** The centre of a yield's law, or why the model has none at that maturity. */
export type FittedYield = Scalar | { lack: string };

export const isLacking = (fitted: FittedYield): fitted is { lack: string } =>
  typeof fitted === "object" && "lack" in fitted;

const UNOBSERVED = { lack: "no `observe` gives that yield" };

function centresOf(template: Template, panel: Panel): FittedYield[] {
  const definitions = definitionsOf(template, ({ law }) => locationOf(law));
  return panel.yields.map((datum) => definitions.get(datum)?.() ?? UNOBSERVED);
}

/** The dataset with a blank column for each maturity that the panel lacks. */
function widen(dataset: Dataset, { name, labels, years }: Panel, all: number[]): Dataset {
  const { columns } = dataset.bindings.get(name)!;
  const widened = all.map((maturity) => labels[years.indexOf(maturity)] ?? `${maturity}Y`);
  const blank = { ...columns[0], values: columns[0].values.map(() => NaN) };
  const binding = {
    columns: all.map((each, i) => columns[years.indexOf(each)] ?? { ...blank, header: widened[i] }),
    maturities: { labels: widened, years: all },
  };
  return { ...dataset, bindings: new Map(dataset.bindings).set(name, binding) };
}

const namesIn = ({ expanded }: Template): Record<string, string[]> => ({
  [PARAMS]: expanded.paramCells,
  [STATES]: expanded.stateCells,
  [DATA]: expanded.columns.map(({ name }) => name),
});

/** Carries scalars from one lowering of a model into another, matching params and series by name. */
function carrier(from: Template, to: Template): (fitted: FittedYield) => FittedYield {
  const [theirs, ours] = [namesIn(from), namesIn(to)];
  const placeOf = ({ symbol, index }: Node): number =>
    ours[symbol]?.indexOf(theirs[symbol][index]) ?? index;
  const carry = rewriter((node) => {
    if (node.op === "row") return to.graph.row();
    if (node.op === "cell") return to.graph.cell(node.symbol, placeOf(node));
    return node.op === "series" ? to.graph.series(node.symbol, placeOf(node), node.lag) : undefined;
  });
  return (fitted) => {
    if (isLacking(fitted)) return fitted;
    const [own] = leavesIn([fitted], (leaf) => placeOf(leaf) < 0);
    if (!own) return carry(fitted);
    const [name] = theirs[own.symbol][own.index].split("[");
    return { lack: `it reads \`${name}\`, which has values at the observed maturities only` };
  };
}

/** Whether two scalars agree at the last date of the present draw. */
export function agree(history: History, a: Scalar, b: Scalar, tolerance: number): boolean {
  const [{ to }, value] = [history.template.sampleRows, new Float64Array(1)];
  const [first, second] = interpreter([a, b])((leaf) => {
    if (leaf.symbol === PARAMS) return history.params[leaf.index];
    history.read([leaf], { from: to - 1, to }, value);
    return value[0] || 0;
  });
  return Math.abs(first - second) <= tolerance;
}

/** Pricing at more maturities may take other steps, within its accuracy of 0.01 basis points. */
const UNCHANGED = 1e-4;

/**
 * The model's yields at any maturities, in the fitted graph. The model is lowered again on a panel
 * that has them too, so whatever it writes in `tau` follows.
 */
export function fittedYields(history: History, panel: Panel, years: number[]): FittedYield[] {
  const { template, fitted } = history;
  const own = centresOf(template, panel);
  const all = unique([...panel.years, ...years]).sort((a, b) => a - b);
  const lowerAgain = (): FittedYield[] => {
    const wide = lowerTemplate(fitted.model, widen(fitted.dataset, panel, all));
    const centres = centresOf(wide, findPanel(wide, panel.name)).map(carrier(wide, template));
    const isKept = own.every((before, m) => {
      const after = centres[all.indexOf(panel.years[m])];
      return isLacking(before) || (!isLacking(after) && agree(history, before, after, UNCHANGED));
    });
    if (isKept) return centres;
    return all.map(() => ({ lack: "its equations depend on which maturities are observed" }));
  };
  let others: FittedYield[] = [];
  try {
    if (all.length > own.length) others = lowerAgain();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    others = all.map(() => ({ lack: "it is written for the observed maturities only" }));
  }
  return years.map((each) => own[panel.years.indexOf(each)] ?? others[all.indexOf(each)]);
}
