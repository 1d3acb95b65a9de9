import type { Model } from "@tenor/dsl";
import { examineRegimes } from "./analyse/regimes";
import type { Dataset } from "./data/dataset";
import { emit } from "./emit/emit";
import type { Program } from "./emit/program";
import { lower, type ModelGraph } from "./lower/lower";
import type { Sample } from "./lower/sample";
import { lowerTemplate } from "./lower/template";
import { naivePlan } from "./plan/naive";
import { makePlan, type Plan } from "./plan/plan";
import { toText } from "./wasm/text";

export interface Compiled {
  model: Model;
  sample: Sample;
  graph: ModelGraph;
  plan: Plan;
  program: Program;
}

/** The stages after the checker, in order. Throws a ModelError for a model that cannot be sampled. */
export function compile(
  model: Model,
  dataset: Dataset,
  { naive }: { naive?: boolean } = {},
): Compiled {
  const template = lowerTemplate(model, dataset);
  const { graph, symmetries } = examineRegimes(lower(template));
  const best = makePlan(graph, symmetries);
  const plan = naive ? naivePlan(graph, best) : best;
  const program = emit(graph, plan);
  return { model, sample: template.sample, graph, plan, program };
}

export function generatedCode({ program }: Compiled): string {
  return toText(program.code.module);
}
