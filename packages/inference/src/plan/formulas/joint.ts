import { unique } from "../../collections";
import type { Compiled } from "../../compile";
import { type Node, PARAMS, REGIMES, STATES } from "../../graph/node";
import type { Factor } from "../../lower/factor";
import { namesOf, stateNames } from "../names";
import { bracketed, type Formula, joined, math, symbol, symbols, words } from "./notation";
import { productOf, type Term, termsOf } from "./terms";
import { Wording } from "./wording";

/** Some of a model's unknowns. */
export interface Unknowns {
  params?: Node[];
  /** Columns of the states, and chains of regimes. */
  states?: number[];
  regimes?: number[];
}

export interface Target {
  /** What it is the law of. */
  of: Formula;
  /** All that its terms were chosen for reading. */
  reads: Unknowns;
  /** What is integrated out. All else is given, but for the Student-t weights unless they are held. */
  without?: Formula[];
  holdsWeights?: boolean;
  /** Rewrites the factors that are dated, as in summing over something. */
  around?(factors: Formula[]): Formula[];
}

/** The joint density as formulas, from which each block's conditional is cut. */
export class Joint {
  readonly wording: Wording;
  readonly terms: Term[];

  constructor(readonly compiled: Compiled) {
    this.wording = new Wording(compiled.model);
    this.terms = termsOf(compiled, this.wording);
  }

  names({ params = [], states = [], regimes = [] }: Unknowns): string[] {
    const chains = this.compiled.graph.template.expanded.regimes;
    return [
      ...regimes.map((chain) => chains[chain].name),
      ...namesOf(this.compiled, params),
      ...stateNames(this.compiled, states),
    ];
  }

  symbols(unknowns: Unknowns): Formula {
    return symbols(this.names(unknowns));
  }

  /** As one quantity, such as after the d of an integral. */
  whole(unknowns: Unknowns): Formula {
    const list = this.symbols(unknowns);
    return this.names(unknowns).length > 1 ? bracketed(list) : list;
  }

  spare(...wishes: string[]): Formula {
    return symbol(this.wording.spare(...wishes));
  }

  /** The terms that change with the unknowns. A conditional is proportional to their product. */
  reading({ params = [], states = [], regimes = [] }: Unknowns): Term[] {
    const chosen: Record<string, Set<number> | undefined> = {
      [PARAMS]: new Set(params.map(({ index }) => index)),
      [STATES]: new Set(states),
      [REGIMES]: new Set(regimes),
    };
    return this.terms.filter(({ leaves }) =>
      leaves.some(({ symbol, index }) => chosen[symbol]?.has(index)),
    );
  }

  private isPartlyWeighted({ factors, givenWeights }: Term): boolean {
    const { weighted } = this.compiled.plan.conditional;
    const isPlain = (factor: Factor): boolean =>
      factor.kind === "student" && !weighted.includes(factor);
    return givenWeights !== undefined && factors.some(isPlain);
  }

  /** `p(… | …) ∝ …`, a factor to a line, then the definitions through which they read the unknowns. */
  target({ of, reads, without = [], holdsWeights = false, around }: Target): Formula[] {
    const terms = this.reading(reads);
    const weights = holdsWeights ? [] : terms.flatMap(({ normal }) => normal?.weight ?? []);
    const free = [...without, ...weights.map(({ text }) => symbol(text.replace("[t]", "")))];
    const given = free.length > 0 ? words`all but ${joined(free, ", ")}` : words`rest`;
    const written = (isDated: boolean): Formula[] =>
      terms
        .filter(({ role }) => isDated === (role !== "prior" && role !== "require"))
        .map((term) => productOf(term, holdsWeights));
    const dated = written(true);
    const [first = math`1`, ...others] = [
      ...written(false),
      ...(around && dated.length > 0 ? around(dated) : dated),
    ];
    const unknowns = unique(this.names(reads).map((name) => name.split("[")[0]));
    return [
      math`p(${of} | ${given}) ∝ ${first}`,
      ...others.map((factor) => math`× ${factor}`),
      ...(holdsWeights && terms.some((term) => this.isPartlyWeighted(term))
        ? [words`a cell that reads no state has no weight, and keeps its Student-t density`]
        : []),
      ...this.wording.definitionsBehind(
        terms.flatMap(({ syntax }) => syntax),
        unknowns,
      ),
    ];
  }
}
