import type { Conditional } from "../../analyse/conditional";
import { REFERENCE, standInFactors } from "../../analyse/stand-in";
import { greatest, range } from "../../collections";
import { gate } from "../../graph/algebra";
import { nonlinearCells } from "../../graph/linearity";
import { diagonal, gram } from "../../graph/matrix";
import { isState, type Node, PARAMS, REGIMES, type Scalar, TABLE } from "../../graph/node";
import { rewriter } from "../../graph/traverse";
import { CURSORS, Kernel } from "../../kernel/kernel";
import { printKernels } from "../../kernel/print";
import { type Factor, scalarsOf } from "../../lower/factor";
import type { ModelGraph } from "../../lower/lower";
import { substituteBack } from "../elimination";
import type { NewKernel } from "../program";
import { filterFactors } from "./factors";
import { integrate } from "./gaussians";
import { emitLookAhead } from "./look-ahead";
import { Particle } from "./particle";
import { Cursor, type FilterProgram, Noise } from "./program";
import { defenceFor, drawnChoice } from "./proposal";
import { emitAtCursors, emitStages } from "./stages";
import { childRow, type Choice, newest } from "./step";

/** Whether one cell is all that is not linear, and it bends a mean: it may then have several readings, which no stand-in can track. */
function suitsLattice(factors: Factor[], { nonlinear, weighted }: Conditional): boolean {
  if (nonlinear.length !== 1 || weighted.length > 0) return false;
  return factors
    .flatMap((factor) => (factor.kind === "gaussian" ? factor.residual : []))
    .some((cell) => nonlinearCells(cell, isState).length > 0);
}

/** The mean and variance of each cell of the states, in the parent at the cursor. */
function momentsOf(model: ModelGraph, particle: Particle): Scalar[] {
  const { integrated, values } = particle;
  const { conditional, whitened } = integrate(particle.message);
  const means = substituteBack(whitened, [], conditional);
  const variances = diagonal(gram(conditional.whiten));
  const atMean = rewriter((node) =>
    values.includes(node)
      ? particle.parent(particle.placeOf(node))
      : means[integrated.indexOf(node)],
  );
  const cells = model.template.expanded.states.flatMap((state) => state.cells as Node[]);
  return cells.flatMap((cell, i) => {
    const unknown = model.latent.find(({ column }) => column === cell.index)?.unknown.flag ?? 0;
    return [atMean(model.series[i].value), gate(unknown, variances[integrated.indexOf(cell)] ?? 0)];
  });
}

/**
 * Particles enumerate the regimes, and carry a message on the linear states. One cell that bends
 * a mean takes the points of a lattice. In any other nonlinear model, all the states are drawn.
 */
export function emitFilter(model: ModelGraph, conditional: Conditional): FilterProgram {
  const { graph, expanded, columns } = model.template;
  const kernels: Record<string, Kernel> = {};
  const newKernel: NewKernel = (name) => (kernels[name] = new Kernel(graph));
  const factors = filterFactors(model);
  const hasLattice = suitsLattice(factors, conditional);
  const isDrawn = !hasLattice && conditional.nonlinear.length + conditional.weighted.length > 0;
  const [valued, linear] = isDrawn
    ? [model.latent, []]
    : [conditional.nonlinear, conditional.linear];
  const particle = new Particle(model, factors.flatMap(scalarsOf), valued, linear);
  const cells = newest(model, valued);

  const enumerated = (): Choice => ({
    read: particle.reading((cell) =>
      cell === cells[0] ? graph.series("candidates", 0) : undefined,
    ),
    correction: 0,
    promise: 0,
  });
  const standIns = isDrawn ? standInFactors(model, factors) : [];
  const choice = isDrawn ? drawnChoice(model, factors, standIns, particle) : enumerated();
  const row = childRow(model, factors, particle, linear, choice);
  emitStages(graph, row, newKernel);
  if (isDrawn) emitLookAhead(model, factors, particle, newKernel);
  const moments = momentsOf(model, particle);
  emitAtCursors(
    newKernel,
    "describe",
    moments.map((value, i) => ({ target: graph.series("moments", i), value })),
  );

  const chains = expanded.regimes.length;
  const declared = {
    cells: {
      [PARAMS]: expanded.paramCells.length,
      [CURSORS]: Object.keys(Cursor).length,
      share: 1,
    },
    series: {
      [TABLE]: model.table.contents.length,
      [REFERENCE]: greatest(model.latent.map(({ column }) => column + 1)),
      [REGIMES]: chains,
      labellings: chains,
      candidates: 1,
      parents: row.length,
      noise: Noise.variates + cells.length,
      moments: 0,
      potentials: 0,
      lookAhead: 0,
      scatter: 0,
    },
  };
  return {
    code: printKernels(kernels, declared),
    table: model.table.fill(columns),
    rows: model.table.length,
    dates: model.rows,
    firstParent: particle.first,
    chains: expanded.regimes.map(({ labels }, chain) => ({
      labels: labels.length,
      places: particle.labels
        .filter(({ index }) => index === chain)
        .map((cell) => particle.placeOf(cell)),
    })),
    values: cells.map((cell) => ({ column: cell.index, place: particle.placeOf(cell) })),
    lattice: hasLattice
      ? Uint8Array.from(range(model.table.length), (t) => Number(valued[0].unknown.has(t)))
      : undefined,
    defence: defenceFor(factors),
    isDiscrete: particle.values.length + particle.integrated.length === 0,
  };
}
