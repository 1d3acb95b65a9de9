import { add, divide, gate, multiply, negate } from "../graph/algebra";
import { isDated, type Node, type Scalar } from "../graph/node";

/** A sum of terms that vary with the date (or are 1), each mapped to a weight that does not. */
export type Terms = Map<Scalar, Scalar>;

/** Splits a product into the weight that does not vary with the date, and the rest. */
function factorOut(scalar: Scalar): [weight: Scalar, term: Scalar] {
  if (!isDated(scalar)) return [scalar, 1];
  const { op, args } = scalar as Node;
  if (op === "negate") {
    const [weight, term] = factorOut(args[0]);
    return [negate(weight), term];
  }
  if (op !== "multiply" && op !== "divide") return [1, scalar];
  const [[leftWeight, left], [rightWeight, right]] = args.map(factorOut);
  const join = op === "multiply" ? multiply : divide;
  return [join(leftWeight, rightWeight), join(left, right)];
}

function mapTerms(terms: Terms, change: (term: Scalar, weight: Scalar) => [Scalar, Scalar]): Terms {
  return merge([...terms].map(([term, weight]) => change(term, weight)));
}

function merge(entries: [Scalar, Scalar][]): Terms {
  const terms: Terms = new Map();
  for (const [term, weight] of entries) terms.set(term, add(terms.get(term) ?? 0, weight));
  return terms;
}

/**
 * Separates what varies with the date from what does not, so that a sum over dates becomes a few
 * sufficient statistics. Products of varying sums are not multiplied out: squared residuals stay
 * squared residuals, which cannot cancel.
 */
export function separator(): (scalar: Scalar) => Terms {
  const known = new Map<Scalar, Terms>();
  const weighted = (scalar: Scalar, change: (weight: Scalar) => Scalar): Terms =>
    mapTerms(separate(scalar), (term, weight) => [term, change(weight)]);

  function separateNode(node: Node): Terms {
    const [a, b] = node.args;
    if (node.op === "add") return merge([...separate(a), ...separate(b)]);
    if (node.op === "subtract") return merge([...separate(a), ...weighted(b, negate)]);
    if (node.op === "negate") return weighted(a, negate);
    if (node.op === "gate") {
      if (!isDated(a)) return weighted(b, (weight) => gate(a, weight));
      return mapTerms(separate(b), (term, weight) => [gate(a, term), weight]);
    }
    if (node.op === "multiply" && !isDated(a)) return weighted(b, (w) => multiply(w, a));
    if (node.op === "multiply" && !isDated(b)) return weighted(a, (w) => multiply(w, b));
    if (node.op === "divide" && !isDated(b)) return weighted(a, (w) => divide(w, b));
    const [weight, term] = factorOut(node);
    return new Map([[term, weight]]);
  }

  function separate(scalar: Scalar): Terms {
    if (!isDated(scalar)) return new Map([[1, scalar]]);
    if (!known.has(scalar)) known.set(scalar, separateNode(scalar as Node));
    return known.get(scalar)!;
  }
  return separate;
}
