import { type ConjugateBlock, findConjugateBlocks } from "../analyse/conjugacy";
import { type Coordinates, findCoordinates } from "../analyse/coordinates";
import { analyseStates, type LinearStates } from "../analyse/states";
import { range } from "../collections";
import type { ModelGraph } from "../lower/lower";
import type { CollapsedBlock } from "../moves/tuning";

/** How a model is sampled. A sweep moves the collapsed block, draws the states, then each batch. */
export interface Plan {
  coordinates: Coordinates;
  /** The params that no conjugate rule takes. Warm-up may add those that mix slowly. */
  collapsed: CollapsedBlock;
  states: LinearStates;
  /** The blocks of a batch are independent given the rest, and share one pass over the dates. */
  batches: ConjugateBlock[][];
}

/** A random walk's efficiency falls as one over its dimension; gradients cost about two values. */
const MOST_IN_A_RANDOM_WALK = 3;

function inBatches(blocks: ConjugateBlock[]): ConjugateBlock[][] {
  const batches: { blocks: ConjugateBlock[]; touched: Set<unknown> }[] = [];
  for (const block of blocks) {
    const { factors, leftovers, constraints, prior } = block;
    const touched = [...factors, ...leftovers, ...constraints, ...(prior?.factors ?? [])];
    let batch = batches.find((other) => !touched.some((part) => other.touched.has(part)));
    if (!batch) batches.push((batch = { blocks: [], touched: new Set() }));
    batch.blocks.push(block);
    for (const part of touched) batch.touched.add(part);
  }
  return batches.map((batch) => batch.blocks);
}

export function makePlan(model: ModelGraph): Plan {
  const states = analyseStates(model);
  const blocks = findConjugateBlocks(model);
  const coordinates = findCoordinates(model);
  const conjugate = new Set(blocks.flatMap(({ cells }) => cells));
  const others = range(coordinates.list.length).filter(
    (i) => !conjugate.has(coordinates.list[i].cells[0]),
  );
  const sampler = others.length > MOST_IN_A_RANDOM_WALK ? "hamiltonian" : "random-walk";
  return {
    coordinates,
    collapsed: { sampler, coordinates: others },
    states,
    batches: inBatches(blocks),
  };
}
