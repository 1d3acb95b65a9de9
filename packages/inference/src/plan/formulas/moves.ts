import type { Syntax } from "@tenor/dsl";
import type { CollapsePlan } from "../../analyse/collapse";
import type { PathPlan } from "../../analyse/path-moves";
import { range } from "../../collections";
import { type Node, REGIMES } from "../../graph/node";
import type { TunedBlock } from "../plan";
import { isCorrected } from "./conjugate";
import type { Joint, Unknowns } from "./joint";
import {
  bracketed,
  call,
  type Formula,
  joined,
  math,
  productOver,
  sumOver,
  symbol,
  words,
} from "./notation";

const linearStates = ({ compiled }: Joint): number[] =>
  compiled.plan.states.cells.map(({ column }) => column);

export const allLatent = ({ compiled: { graph } }: Joint): Required<Omit<Unknowns, "params">> => ({
  states: graph.latent.map(({ column }) => column),
  regimes: range(graph.template.expanded.regimes.length),
});

export const movedBy = ({ array, columns }: PathPlan): Unknowns =>
  array === REGIMES ? { regimes: columns } : { states: columns };

/** Puts all the factors under an integral. */
const integratedOver =
  (variable: Formula) =>
  (factors: Formula[]): Formula[] =>
    factors.map((factor, i) => {
      const opened = i === 0 ? math`∫ ${factor}` : factor;
      return i === factors.length - 1 ? math`${opened} ${math`d${variable}`}` : opened;
    });

function marginal(joint: Joint, params: Node[]): Formula[] {
  const [of, states] = [joint.symbols({ params }), linearStates(joint)];
  if (states.length === 0) return joint.target({ of, reads: { params }, holdsWeights: true });
  return [
    ...joint.target({
      of,
      reads: { params, states },
      without: [joint.symbols({ states })],
      holdsWeights: true,
      around: integratedOver(joint.whole({ states })),
    }),
    words`the integrand is normal in ${joint.symbols({ states })}, so a Kalman filter gives the integral exactly`,
  ];
}

function transport(joint: Joint, params: Node[]): Formula[] {
  const { states, regimes } = allLatent(joint);
  const [z, m, L] = [joint.spare("z", "zeta"), joint.spare("m", "M"), joint.spare("L", "R")];
  const [moved, chains] = [joint.whole({ states }), joint.symbols({ regimes })];
  const hasStates = states.length > 0;
  const target = joint.target({
    of: joined([...joint.names({ params }).map(symbol), ...(hasStates ? [z] : [])], ", "),
    reads: { params, states, regimes },
    without: regimes.length > 0 ? [chains] : [],
    around: ([first, ...others]) => [
      sumOver(regimes.length > 0 ? chains : undefined, first),
      ...others,
      ...(hasStates ? [math`|det ∂${moved} / ∂${z}|`] : []),
    ],
  });
  if (!hasStates) return target;
  const { standIn, paths } = joint.compiled.plan;
  const followsRegimes = paths.some(
    ({ array, followers }) => array === REGIMES && followers.length > 0,
  );
  return [
    ...target,
    words`${math`${moved} = ${m} + ${L}⁻ᵀ ${z}`}, where a normal of mean ${m} and precision ${math`${L} ${L}′`} stands in for its conditional`,
    ...(followsRegimes ? [words`each date's states then move to suit its regime`] : []),
    ...(standIn!.floors.length > 0 ? [words`a state that has a bound is then bent into it`] : []),
  ];
}

export function tunedFormula(
  joint: Joint,
  target: TunedBlock["target"],
  params: Node[],
): Formula[] {
  if (target === "marginal") return marginal(joint, params);
  if (target === "transport") return transport(joint, params);
  return joint.target({ of: joint.symbols({ params }), reads: { params } });
}

export function statesFormula(joint: Joint): Formula[] {
  const reads = { states: linearStates(joint) };
  const [x, J, b] = [joint.spare("x", "xi"), joint.spare("J", "H"), joint.spare("b", "u")];
  return [
    ...joint.target({ of: joint.symbols(reads), reads, holdsWeights: true }),
    words`so ${math`${x} | ${words`rest`} ~ ${call("mvnormal", math`${J}⁻¹ ${b}, ${J}⁻¹`)}`}, where ${x} stacks ${joint.symbols(reads)} over all dates`,
    words`the product's log is ${math`${b}′ ${x} − ½ ${x}′ ${J} ${x}`} and a constant, and ${J} links only nearby dates`,
  ];
}

export function pathFormula(joint: Joint, path: PathPlan): Formula[] {
  const [own, { followers }] = [movedBy(path), path];
  const of = joint.symbols(own);
  if (followers.length === 0) return joint.target({ of, reads: own });
  const dated = (...wishes: string[]): Formula => symbol(`${joint.wording.spare(...wishes)}[t]`);
  const [z, m, L] = [dated("z", "zeta"), dated("m", "M"), dated("L", "R")];
  const following = joint.whole({ states: followers });
  return [
    ...joint.target({
      of,
      reads: { ...own, states: [...(own.states ?? []), ...followers] },
      without: [following],
      around: (factors) => [...factors, productOver(symbol("t"), math`1 / det ${L}`)],
    }),
    words`${z} is held, and ${following} at that date is ${math`${m} + ${L}⁻ᵀ ${z}`}`,
    words`${m} and ${math`${L} ${L}′`} are its mean and precision given ${of} and that date's data, under a wide prior`,
  ];
}

export function collapseFormula(joint: Joint, { block }: CollapsePlan): Formula[] {
  const [{ regimes }, params] = [allLatent(joint), block.cells];
  const [chains, own] = [joint.symbols({ regimes }), joint.symbols({ params })];
  return [
    ...joint.target({ of: joint.symbols({ regimes, params }), reads: { regimes, params } }),
    words`${chains} moves date by date under the integral of this over ${own}, which keep their place in their conditional`,
    isCorrected(block)
      ? words`the integral is of the normal factors; the others go into a Metropolis-Hastings ratio`
      : words`the integrand is normal, so the integral is exact`,
  ];
}

export function weightsFormula(joint: Joint): Formula[] {
  return joint.terms.flatMap(({ normal, syntax }) => {
    if (!normal?.weight) return [];
    const { weight, residual, variance } = normal;
    const df = joint.wording.summand((syntax[0] as Syntax.Distribution).args[0]);
    const law = call(
      "gamma",
      math`(${df} + 1)/2, (${df} + ${bracketed(residual)}² / ${variance})/2`,
    );
    return words`${math`${weight} | ${words`rest`} ~ ${law}`}, cell by cell`;
  });
}
