import { type Expanded, ModelError, type State } from "@tenor/dsl";
import { connectedGroups, greatest, range, unique } from "../collections";
import { type Node, REGIMES, type Scalar, STATES } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { argumentsOf } from "./laws";

/** When each latent series begins, in dates before the sample. */
export interface Reach {
  /** `order` counts the first dates, which the series' start gives in place of its equation. */
  states: { lead: number; order: number }[];
  regimeLeads: number[];
  /** States that start from one joint stationary law, by their places in `Expanded.states`. */
  stationaryGroups: number[][];
}

/** The place, in `states`, of the statement that each state cell belongs to. */
export function ownersOfCells(states: State<Scalar>[]): number[] {
  const owners: number[] = [];
  states.forEach(({ cells }, i) => cells.forEach((cell) => (owners[(cell as Node).index] = i)));
  return owners;
}

/** A stationary start takes in the states that its equation reads, noises with no start among them. */
function findStationaryGroups(states: State<Scalar>[], owners: number[]): number[][] {
  const canJoin = (i: number): boolean => states[i].start === "stationary" || states[i].order === 0;
  const members = new Set(range(states.length).filter((i) => states[i].start === "stationary"));
  const links: number[][] = [];
  for (const member of members) {
    const loads = loadsOf(states[member].laws.flatMap(argumentsOf), STATES);
    const others = unique(loads.map(({ index }) => owners[index])).filter(canJoin);
    for (const other of others) members.add(other);
    links.push([member, ...others]);
  }
  return connectedGroups([...members], links);
}

const regimesNow = (scalars: Scalar[]): Node[] =>
  loadsOf(scalars, REGIMES).map(({ graph, index }) => graph.series(REGIMES, index));

export function findReach(expanded: Expanded<Scalar>): Reach {
  const owners = ownersOfCells(expanded.states);
  const stationaryGroups = findStationaryGroups(expanded.states, owners);
  const states = expanded.states.map(({ order }) => ({ lead: 0, order }));
  const regimeLeads = expanded.regimes.map(() => 0);

  const leadOfSum = (): number =>
    [...states.map(({ lead }) => lead), ...regimeLeads].reduce((a, b) => a + b, 0);
  /** Lets whatever `scalars` read exist when they are first evaluated, `lead` dates early. */
  const reachBack = (scalars: Scalar[], lead: number): void => {
    for (const { index, lag } of loadsOf(scalars, STATES)) {
      states[owners[index]].lead = Math.max(states[owners[index]].lead, lead + lag);
    }
    for (const { index, lag } of loadsOf(scalars, REGIMES)) {
      regimeLeads[index] = Math.max(regimeLeads[index], lead + lag);
    }
  };

  for (const { laws } of expanded.observations) reachBack(laws.flatMap(argumentsOf), 0);
  for (let pass = 0, before = -1; leadOfSum() !== before; pass++) {
    before = leadOfSum();
    for (const group of stationaryGroups) {
      const lead = greatest(group.map((i) => states[i].lead));
      const order = greatest(group.map((i) => states[i].order));
      for (const i of group) states[i] = { lead, order };
    }
    expanded.regimes.forEach(({ transition, start }, i) =>
      reachBack(transition.flat(), regimeLeads[i] - Number(start !== "stationary")),
    );
    expanded.states.forEach(({ laws, start }, i) => {
      reachBack(laws.flatMap(argumentsOf), states[i].lead - states[i].order);
      if (start !== "stationary") reachBack(start.flatMap(argumentsOf), states[i].lead);
      else reachBack(regimesNow(laws.flatMap(argumentsOf)), states[i].lead);
    });
    if (pass > 2 * (states.length + regimeLeads.length) + 2) {
      const { span } = [...expanded.states, ...expanded.regimes][0];
      const message = "the latent series reach back to each other's past without end";
      throw new ModelError([{ span, message, hint: "read them at shorter lags" }]);
    }
  }
  return { states, regimeLeads, stationaryGroups };
}
