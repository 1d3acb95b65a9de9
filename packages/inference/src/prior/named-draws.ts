import type { Model } from "@tenor/dsl";
import type { Dataset } from "../data/dataset";
import { isNode } from "../graph/node";
import { lowerJointPrior, lowerStationaryStarts } from "../lower/joint-prior";
import { lowerTemplate } from "../lower/template";
import { Random } from "../random/random";
import { restrictedSampler } from "./restricted";

const TRIES_FOR_EACH = 8;

/**
 * Up to `count` draws from the prior under its restrictions, by each param's name; fewer where those keep
 * little of it. The two names of a symmetric matrix's cell share one array.
 */
export function priorDraws(
  { model, dataset }: { model: Model; dataset: Dataset },
  count: number,
): Map<string, Float64Array> {
  const template = lowerTemplate(model, dataset);
  const draw = restrictedSampler(lowerJointPrior(template, lowerStationaryStarts(template)));
  const random = Random.fromSeed(0, "prior");
  const kept: number[][] = [];
  for (let tries = 0; tries < count * TRIES_FOR_EACH && kept.length < count; tries++) {
    const { params, broken } = draw(random);
    if (broken.length === 0) kept.push(params);
  }
  const { params, paramCells } = template.expanded;
  const byCell = paramCells.map((_, cell) => Float64Array.from(kept, (values) => values[cell]));
  return new Map(
    params.flatMap(({ cells, cellNames }) =>
      cells.flatMap((cell, i) =>
        isNode(cell) ? [[cellNames[i], byCell[cell.index]] as const] : [],
      ),
    ),
  );
}
