import type { Floor } from "../analyse/floors";
import { REFERENCE, type StandIn } from "../analyse/stand-in";
import { unique } from "../collections";
import {
  add,
  divide,
  gate,
  half,
  log,
  multiply,
  product,
  select,
  sqrt,
  square,
  subtract,
} from "../graph/algebra";
import { minus, plus, type Vector } from "../graph/matrix";
import { type Node, Reads, reads, type Scalar, STATES } from "../graph/node";
import type { ModelGraph } from "../lower/lower";
import { countsWithin } from "../lower/table";
import { type Anchor, anchorOf } from "./anchor";

/** A one-to-one map, at one date, from the stand-in's states to the model's. */
export interface StateMap {
  /** The columns of the states that it acts on. */
  columns: number[];
  forward(states: Vector): { states: Vector; logJacobian: Scalar };
  backward(states: Vector): Vector;
  /** The least-squares states, inside their bounds. */
  fitted: Vector;
}

type Part = Pick<StateMap, "forward" | "backward">;

/** Keeps the states' place in their date's Gaussian as the regimes change it, so the fit hardly changes. */
function following(own: Anchor, averaged: Anchor): Part {
  if (own.whitenedMean.every((cell) => !reads(cell, Reads.regimes))) {
    return { forward: (states) => ({ states, logJacobian: 0 }), backward: (states) => states };
  }
  if (own.whiten.flat().every((cell) => !reads(cell, Reads.regimes))) {
    const shift = own.shiftFrom(averaged);
    return {
      forward: (states) => ({ states: plus(states, shift), logJacobian: 0 }),
      backward: (states) => minus(states, shift),
    };
  }
  return {
    forward: (states) => ({
      states: own.restore(averaged.standardise(states)),
      logJacobian: subtract(averaged.logDeterminant, own.logDeterminant),
    }),
    backward: (states) => averaged.restore(own.standardise(states)),
  };
}

/**
 * Bends each bounded state away from its bound, over half its sd, and moves the others by their
 * regression on it. The bend is a hyperbola: under a softplus, a variance in proportion to the state
 * would make the density fall doubly exponentially, which no step size can follow.
 */
function flooring(floors: (Floor & { applies: Scalar })[], { whiten }: Anchor): Part {
  const first = whiten.length - floors.length;
  const move = (states: Vector, cell: number, to: Scalar, applies: Scalar): Vector => {
    const change = gate(applies, divide(subtract(to, states[cell]), whiten[cell][cell]));
    return states.map((x, i) =>
      i === cell ? select(applies, to, x) : add(x, multiply(whiten[cell][i], change)),
    );
  };
  return {
    forward(states) {
      const slopes: Scalar[] = [];
      for (const [i, { bound, side, applies }] of [...floors.entries()].reverse()) {
        const gap = multiply(side, subtract(states[first + i], bound));
        const length = sqrt(add(square(gap), square(whiten[first + i][first + i])));
        const bent = half(add(gap, length));
        slopes.push(select(applies, divide(bent, length), 1));
        states = move(states, first + i, add(bound, multiply(side, bent)), applies);
      }
      return { states, logJacobian: log(product(slopes)) };
    },
    backward: (states) =>
      floors.reduce((now, { bound, side, applies }, i) => {
        const bent = multiply(side, subtract(now[first + i], bound));
        const gap = subtract(bent, divide(square(half(whiten[first + i][first + i])), bent));
        return move(now, first + i, add(bound, multiply(side, gap)), applies);
      }, states),
  };
}

export function stateMapOf({ template, rows }: ModelGraph, standIn: StandIn): StateMap {
  const { graph } = template;
  const floored = standIn.floors.map(({ column }) => column);
  const columns = unique([...standIn.anchored.filter((c) => !floored.includes(c)), ...floored]);
  const cells = columns.map((column) => graph.series(STATES, column));
  const anchor = (factors: StandIn["anchors"], scales: string): Anchor =>
    anchorOf(factors, cells, rows, ({ index }: Node) => ({
      centre: graph.series(REFERENCE, index),
      scale: graph.cell(scales, index),
    }));

  const averaged = anchor(standIn.averagedAnchors, "wideScale");
  const follow = following(anchor(standIn.anchors, "wideScale"), averaged);
  const floor = flooring(
    standIn.floors.map((one) => ({ ...one, applies: countsWithin(one.dates, rows) })),
    anchor(standIn.averagedAnchors, "nearScale"),
  );
  return {
    columns,
    forward(states) {
      const followed = follow.forward(states);
      const bent = floor.forward(followed.states);
      return { states: bent.states, logJacobian: add(followed.logJacobian, bent.logJacobian) };
    },
    backward: (states) => follow.backward(floor.backward(states)),
    fitted: floor.forward(averaged.restore(cells.map(() => 0))).states,
  };
}
