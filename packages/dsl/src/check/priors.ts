import type { Expansion } from "../expand/expand";
import type { PlacedLaw } from "../expand/laws";
import { limitsOf } from "./supports";
import { leavesOf, READS, type Trace } from "./trace";

/** The prior of one unknown: the `cell`th of a law's value. */
export interface Prior {
  name: string;
  law: PlacedLaw<Trace>;
  cell: number;
}

/** What the priors say of the unknowns that are used, as they stand, where only some values fit. */
export class Priors {
  private readonly byIndex = new Map<number, Prior>();
  private readonly restricted: Set<number>;

  constructor({ laws, draft }: Expansion<Trace>) {
    for (const law of laws) {
      law.value.forEach(({ leaf }, cell) => {
        if (leaf?.kind !== "param") return;
        this.byIndex.set(leaf.index, { name: draft.paramCells[leaf.index], law, cell });
      });
    }
    // A `require` may well restrict a param to the values that fit.
    const conditions = draft.requirements.map(({ condition }) => condition);
    this.restricted = new Set(leavesOf(conditions, READS.param).map(({ index }) => index));
  }

  /** The prior of a scalar that is just an unknown. */
  of({ leaf }: Trace): Prior | undefined {
    return leaf?.kind === "param" ? this.byIndex.get(leaf.index) : undefined;
  }

  /** An unknown that can be negative and that a scalar is, is the root of, or may switch to. */
  negativeIn(scalar: Trace): Prior | undefined {
    const forms = new Set([scalar]);
    for (const form of forms) {
      if (form.op === "sqrt") forms.add(form.inputs[0]);
      // A condition on params may be what keeps the negative values out.
      if (form.op === "select" && !(form.inputs[0].reads & READS.param)) {
        forms.add(form.inputs[1]).add(form.inputs[2]);
      }
      const prior = this.of(form);
      if (prior && !this.restricted.has(form.leaf!.index) && canBeNegative(prior)) return prior;
    }
    return undefined;
  }

  /** The prior of a scalar that is just an unknown, if that can lie outside [0, 1]. */
  improbable(scalar: Trace): Prior | undefined {
    const prior = this.of(scalar);
    if (!prior || this.restricted.has(scalar.leaf!.index)) return undefined;
    const limits = limitsOf(prior.law, prior.cell);
    const canExceedOne = limits.every(({ upper }) => upper !== undefined && upper > 1);
    return canExceedOne || canBeNegative(prior) ? prior : undefined;
  }
}

function canBeNegative({ law, cell }: Prior): boolean {
  const isVariance = law.law.kind === "inv_wishart" && cell % (law.law.value.length + 1) === 0;
  return !isVariance && limitsOf(law, cell).every(({ lower }) => lower !== undefined && lower < 0);
}
