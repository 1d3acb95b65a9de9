import type { Span } from "../errors/diagnostic";
import { fail, Skipped } from "../errors/fault";
import { LIMITS } from "../limits";

/** An axis of an array. Named dims are compared by identity, the axes of literals by size. */
export interface Dim {
  size: number;
  name?: string;
  /** Absent where the positions are numbered. */
  labels?: string[];
  /** The dims that it joins. */
  parts?: Dim[];
  /** A yield panel's maturities. */
  years?: number[];
  /** Its size is a stand-in, since the data are not at hand. */
  provisional?: boolean;
}

/** The axis that two axes agree on, if they do. */
export function unify(a: Dim, b: Dim): Dim | undefined {
  if (a === b) return a;
  if (a.name && b.name) return undefined;
  if (a.size === b.size) return a.name || (a.provisional && !b.name) ? a : b;
  if (a.provisional || b.provisional) throw new Skipped();
  return undefined;
}

export function unifyAll(a: Dim[], b: Dim[]): Dim[] | undefined {
  if (a.length !== b.length) return undefined;
  const axes = a.map((axis, i) => unify(axis, b[i]));
  return axes.every((axis) => axis !== undefined) ? axes : undefined;
}

/** An unnamed axis as long as the given ones together. */
export function concatenated(axes: Dim[]): Dim {
  return {
    size: axes.reduce((total, axis) => total + axis.size, 0),
    provisional: axes.some((axis) => axis.provisional),
  };
}

/** Where a dim starts within a dim that is it or joins it. */
export function offsetIn(whole: Dim, part: Dim): number | undefined {
  const offsets = new Map([[whole, 0]]);
  for (const [dim, start] of offsets) {
    if (dim === part) return start;
    let offset = start;
    for (const inner of dim.parts ?? []) {
      offsets.set(inner, offset);
      offset += inner.size;
    }
  }
  return undefined;
}

export function labelsOf(dim: Dim): string[] {
  return dim.labels ?? Array.from({ length: dim.size }, (_, i) => String(i + 1));
}

export function cellCount(axes: Dim[]): number {
  return axes.reduce((product, axis) => product * axis.size, 1);
}

/** The number of cells of an array that is about to be made. */
export function allowedCellCount(axes: Dim[], span: Span): number {
  if (axes.length > LIMITS.axes) fail(span, `an array may have at most ${LIMITS.axes} axes`);
  // An empty axis does not excuse the others, which loops still run over.
  if (cellCount(axes.filter((axis) => axis.size > 0)) > LIMITS.cells) {
    fail(span, `an array may have at most ${LIMITS.cells} cells`);
  }
  return cellCount(axes);
}

/** Such as `A[level,slope]`, in row-major order. */
export function cellNames(name: string, axes: Dim[]): string[] {
  if (axes.length === 0) return [name];
  const paths = axes
    .map(labelsOf)
    .reduce((heads, labels) => heads.flatMap((head) => labels.map((label) => `${head},${label}`)));
  return paths.map((path) => `${name}[${path}]`);
}

/** Such as "a scalar" or "a matrix [factor, 3]". */
export function describe(axes: Dim[]): string {
  if (axes.length === 0) return "a scalar";
  const kind = ["a vector", "a matrix"][axes.length - 1] ?? "an array";
  const sizes = axes.map((axis) => axis.name ?? (axis.provisional ? "?" : axis.size));
  return `${kind} [${sizes.join(", ")}]`;
}

/** Why axes that look alike do not match. */
export function mismatchHint(...shapes: Dim[][]): string | undefined {
  const named = [...new Set(shapes.flat())].filter((axis) => axis.name && !axis.provisional);
  if (named.length > new Set(named.map((axis) => axis.size)).size) {
    return "two named dims match only by name";
  }
  return named.map((axis) => `\`${axis.name}\` has size ${axis.size}`).join(", ") || undefined;
}
