import { levelsOf, type Model, type Syntax, textOf, withoutParentheses } from "@tenor/dsl";
import { expressionToLatex } from "@tenor/dsl/typeset";
import { unique } from "../../collections";
import { bracketed, type Formula, joined, math, symbol, symbols, words } from "./notation";

const LOOSE = ["+", "-", "<", "<=", ">", ">=", "==", "!=", "and", "or"];
const ATOMS = ["name", "number", "maturity", "list", "index"];

export function namesIn(nodes: Syntax.SyntaxNode[]): string[] {
  const all = nodes.flatMap((node) => levelsOf(node).flat());
  return unique(all.flatMap((node) => (node.kind === "name" ? node.text : [])));
}

/** Puts a model's own expressions and names into formulas. */
export class Wording {
  /** As they are typeset, since `θ` and `theta` then look the same. */
  private readonly taken: Set<string>;

  constructor(readonly model: Model) {
    const { definitions, labels } = model.program;
    this.taken = new Set([...definitions.keys(), ...labels.keys()].map((it) => symbol(it).latex));
  }

  quote(node: Syntax.Expression): Formula {
    const text = textOf(node).replace(/(\s|#.*)+/g, " ");
    return { text, latex: expressionToLatex(this.model, node) };
  }

  /** Fit to be added or subtracted. */
  summand(written: Syntax.Expression): Formula {
    const node = withoutParentheses(written);
    const isLoose =
      node.kind === "binary" ? LOOSE.includes(node.operator) : ["if", "unary"].includes(node.kind);
    return isLoose ? bracketed(this.quote(node)) : this.quote(node);
  }

  /** Fit to be raised to a power, indexed or divided by. */
  atom(written: Syntax.Expression): Formula {
    const node = withoutParentheses(written);
    const quoted = this.quote(node);
    const isPowerOfTen = node.kind === "number" && quoted.latex.includes("\\times");
    return ATOMS.includes(node.kind) && !isPowerOfTen ? quoted : bracketed(quoted);
  }

  /** A name for one of the sampler's own quantities: the first of `wishes` that the model leaves free. */
  spare(...wishes: string[]): string {
    const free = wishes.find((name) => !this.taken.has(symbol(name).latex));
    return free ?? this.spare(...wishes.map((name) => `${name}0`));
  }

  /** The definitions through which `nodes` read any of `unknowns`, one to a line. */
  definitionsBehind(nodes: Syntax.SyntaxNode[], unknowns: string[]): Formula[] {
    const reached = new Map<string, string[]>();
    const lines = new Map<string, Formula>();
    const visit = (name: string): string[] => {
      const known = reached.get(name);
      if (known) return known;
      reached.set(name, unknowns.includes(name) ? [name] : []);
      const definition = this.model.program.definitions.get(name);
      if (definition && ["let", "output", "fn", "curve"].includes(definition.kind)) {
        const read = unique(namesIn([definition]).flatMap(visit));
        reached.set(name, read);
        if (read.length > 0) lines.set(name, this.define(definition, read));
      }
      return reached.get(name)!;
    };
    namesIn(nodes).forEach(visit);
    return [...lines.values()].reverse();
  }

  private define(definition: Syntax.Definition, read: string[]): Formula {
    const { text: name } = definition.name;
    if (definition.kind === "fn") {
      const parameters = joined(
        definition.parameters.map((one) => this.quote(one)),
        ", ",
      );
      return words`where ${math`${symbol(name)}(${parameters}) = ${this.quote(definition.body)}`}`;
    }
    if (definition.kind !== "let" && definition.kind !== "output")
      return words`where the curve ${symbol(name)} reads ${symbols(read)}`;
    const isDated = namesIn(definition.dims.slice(0, 1)).includes("t");
    return words`where ${math`${symbol(isDated ? `${name}[t]` : name)} = ${this.quote(definition.value)}`}`;
  }
}
