import type { Diagnostic } from "../errors/diagnostic";
import { undatedScope } from "../expand/context";
import { expandProgram, type Expansion } from "../expand/expand";
import type { Maturities } from "../expand/expanded";
import { symbolOf } from "../expand/symbols";
import { panelDimName, type Program } from "../resolve/program";
import { isDefinition, levelsOf, textOf } from "../syntax/walk";
import { checkOrders, checkSameDateCycles } from "./equations";
import { checkObservedOnce } from "./observed-once";
import { sortParams, warnOfUnreadParams } from "./params";
import { TRACES, traceTrial, type Trace } from "./trace";
import { checkValues } from "./values";

/** What expanding a model into traces has shown. */
export interface Findings {
  errors: Diagnostic[];
  warnings: Diagnostic[];
  /** The names of the params, each after those that its prior reads. */
  paramOrder: string[];
  /** The `order` of each state that has cells. */
  stateOrders: Map<string, number>;
  /** The labels of each series that has a dim. */
  seriesLabels: Map<string, string[]>;
}

/** Panels of three unnamed maturities, followed by every one that the model mentions. */
function standInPanels({ statements, settings }: Program): Record<string, Maturities> {
  const mentioned = new Map(
    [...statements, ...settings.values()]
      .flatMap((root) => levelsOf(root).flat())
      .flatMap((node) => (node.kind === "maturity" ? [[node.years, textOf(node)] as const] : [])),
  );
  const panel = {
    labels: ["1", "2", "3", ...mentioned.values()],
    years: [-3, -2, -1, ...mentioned.keys()],
  };
  const panels = statements.filter(isDefinition).filter(panelDimName);
  return Object.fromEntries(panels.map(({ name }) => [name.text, panel]));
}

/** Definitions that no equation reads must make sense too. */
function expandUnread({ context }: Expansion<Trace>): void {
  for (const definition of context.program.statements.filter(isDefinition)) {
    const { kind, span } = definition;
    context.ledger.attempt(definition, () => {
      if (kind === "dim") context.dimOf(definition, span);
      if (
        kind === "let" ||
        (kind === "const" && !symbolOf(context, definition.name, undatedScope("")))
      ) {
        context.read(definition, 0, span);
      }
    });
  }
}

function seriesLabelsOf({ context, definitions }: Expansion<Trace>): Map<string, string[]> {
  const labels = new Map<string, string[]>();
  for (const statement of context.program.statements) {
    if (statement.kind !== "data" || panelDimName(statement)) continue;
    const layout = context.ledger.attempt(statement, () =>
      definitions.layout(statement, statement.span),
    );
    if (layout?.axes[0]) labels.set(statement.name.text, layout.axes[0].labels ?? []);
  }
  return labels;
}

/**
 * Checks dims, lags, values and cycles by expanding the model into traces. Without panels it uses
 * stand-ins, and leaves a statement that hangs on their true size for when the data are at hand.
 */
export function runTrial(program: Program, panels?: Record<string, Maturities>): Findings {
  const expansion = expandProgram({
    program,
    scalars: TRACES,
    panels: panels ?? standInPanels(program),
    trial: traceTrial(panels === undefined),
  });
  expandUnread(expansion);
  const seriesLabels = seriesLabelsOf(expansion);
  const { errors, complete } = expansion.context.ledger;
  checkValues(expansion, errors);
  checkSameDateCycles(expansion, errors);
  checkObservedOnce(expansion, errors);
  const warnings = complete ? warnOfUnreadParams(expansion) : [];
  const stateOrders = checkOrders(expansion, errors, warnings);
  const paramOrder = sortParams(expansion, errors);
  return { errors, warnings, paramOrder, stateOrders, seriesLabels };
}
