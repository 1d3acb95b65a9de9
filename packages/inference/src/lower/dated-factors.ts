import { type Law, ModelError, type Span } from "@tenor/dsl";
import { range } from "../collections";
import { all, log, select, subtract } from "../graph/algebra";
import { diagonalBlocks, submatrix } from "../graph/matrix";
import { isDated, isKnown, isLoadOf, type Node, REGIMES, type Scalar, STATES } from "../graph/node";
import { type Rewrite, rewriter, setting, topological } from "../graph/traverse";
import { lagged, type Rows } from "../kernel/kernel";
import { dateOfRow } from "./calendar";
import { missingDatum } from "./columns";
import { constraintsOfLaw } from "./constraints";
import { type Factor, factorsOfLaw, gaussianFactors, mapFactor, type Origin } from "./factor";
import { valuesOf } from "./laws";
import { markovFactors } from "./markov";
import { ownersOfCells } from "./reach";
import { regimesAt, type StationaryStart } from "./stationary";
import type { Dates, Table } from "./table";
import type { Template } from "./template";

/** A column of the states array, with the dates at which it is unknown. */
export interface LatentCell {
  column: number;
  name: string;
  unknown: Dates;
}

type DateSet = (t: number) => boolean;

const inRows =
  ({ from, to }: Rows): DateSet =>
  (t) =>
    t >= from && t < to;

/** How many conditions on the date a covariance is split by; each split doubles its factors. */
const MOST_SPLITS = 3;

/** Lays the equations of states and observations out over the dates. */
export class DatedFactors {
  readonly factors: Factor[] = [];
  readonly latent: LatentCell[] = [];
  /** The sample, in the table's t. */
  readonly sample: Rows;
  private readonly exact = new Map<number, { value: Scalar; seen: DateSet }>();
  private columnCount: number;

  constructor(
    private readonly template: Template,
    private readonly table: Table,
    starts: StationaryStart[][],
  ) {
    const { expanded, sampleRows, reach } = template;
    this.sample = { from: sampleRows.from - table.origin, to: sampleRows.to - table.origin };
    this.columnCount = expanded.stateCells.length;
    for (const { stateCell, value, span } of expanded.exactObservations) {
      this.exact.set(stateCell, { value, seen: this.presence(value, span) });
    }
    ownersOfCells(expanded.states).forEach((owner, column) => {
      const exists = inRows(this.rowsOfState(owner));
      const unknown = table.dates((t) => exists(t) && !this.exact.get(column)?.seen(t));
      if (unknown.count > 0)
        this.latent.push({ column, name: expanded.states[owner].name, unknown });
    });

    range(expanded.regimes.length).forEach((i) => this.addRegime(i));
    range(expanded.states.length).forEach((i) => this.addState(i));
    starts.forEach((parts, group) => this.addStationary(reach.stationaryGroups[group][0], parts));
    for (const { name, span, laws } of expanded.observations) {
      for (const law of laws) this.addObservation(law, { role: "observation", name, span });
    }
  }

  /** Rewrites a scalar of the template for the kernels: what is seen of the states is data. */
  readonly resolve: Rewrite = rewriter((node) => {
    if (isKnown(node)) return this.table.tabulate(node);
    const exact = isLoadOf(node, STATES) ? this.exact.get(node.index) : undefined;
    if (!exact) return undefined;
    const datum = this.table.tabulate(shiftBack(exact.value, node.lag));
    if (!this.latent.some(({ column }) => column === node.index)) return datum;
    const seen = this.table.flag((t) => exact.seen(t - node.lag));
    return select(seen, datum, node);
  });

  rowsOfState(state: number): Rows {
    return { from: this.sample.from - this.template.reach.states[state].lead, to: this.sample.to };
  }

  rowsOfRegime(chain: number): Rows {
    return { from: this.sample.from - this.template.reach.regimeLeads[chain], to: this.sample.to };
  }

  private addRegime(chain: number): void {
    const { graph, expanded } = this.template;
    const { from, to } = this.rowsOfRegime(chain);
    const { start, rows } = markovFactors(expanded.regimes[chain], graph.series(REGIMES, chain));
    this.add(start, (t) => t === from);
    for (const row of rows) this.add(row, inRows({ from: from + 1, to }));
  }

  private addState(i: number): void {
    const { name, span, laws, start, startSpan } = this.template.expanded.states[i];
    const { from, to } = this.rowsOfState(i);
    const begun = Math.min(from + this.template.reach.states[i].order, to);
    for (const law of laws) {
      this.addLaw(law, { role: "transition", name, span }, inRows({ from: begun, to }));
    }
    for (const law of start === "stationary" ? [] : start) {
      this.addLaw(law, { role: "start", name, span: startSpan }, inRows({ from, to: begun }));
    }
  }

  private addStationary(member: number, parts: StationaryStart[]): void {
    const { name, startSpan: span } = this.template.expanded.states[member];
    const { from, to } = this.rowsOfState(member);
    const { order } = this.template.reach.states[member];
    // The law is the same at every date, so a sample shorter than the start takes its newest part.
    const dates = Math.min(order, to - from);
    for (const { value, mean, covariance } of parts) {
      const kept = range((value.length / order) * dates);
      const normal = {
        value: value.slice(0, kept.length),
        mean,
        covariance: submatrix(covariance, kept),
      };
      for (const factor of gaussianFactors(normal, { role: "start", name, span })) {
        this.add(mapFactor(factor, regimesAt(dates - 1)), (t) => t === from + dates - 1);
      }
    }
  }

  /** Cells that are blank beside a cell correlated with them become states, which keeps conjugacy. */
  private addObservation(law: Law<Scalar>, origin: Origin): void {
    if (law.kind !== "mvnormal") {
      return this.addLaw(law, origin, this.presence(valuesOf(law)[0], origin.span));
    }
    for (const block of diagonalBlocks(law.covariance)) {
      const seen = block.map((i) => this.presence(law.value[i], origin.span));
      const counts: DateSet = (t) => seen.some((isSeen) => isSeen(t));
      const value = block.map((i, k) => {
        const unknown = this.table.dates((t) => counts(t) && !seen[k](t));
        if (unknown.count === 0) return law.value[i];
        const column = this.columnCount++;
        this.latent.push({ column, name: `blanks in ${origin.name}`, unknown });
        return select(unknown.flag, this.template.graph.series(STATES, column), law.value[i]);
      });
      const part = {
        kind: law.kind,
        value,
        mean: block.map((i) => law.mean[i]),
        covariance: submatrix(law.covariance, block),
        truncation: law.truncation && block.map((i) => law.truncation![i]),
      };
      this.addLaw(part, origin, counts);
    }
  }

  private addLaw(law: Law<Scalar>, origin: Origin, counts: DateSet): void {
    for (const factor of factorsOfLaw(law, origin)) this.add(factor, counts);
    const bounds = constraintsOfLaw(law, origin.span).map(({ condition }) => condition);
    if (bounds.length === 0) return;
    this.add({ ...origin, kind: "normaliser", law, logDensity: log(all(bounds)) }, counts);
  }

  /** A covariance that is chosen by the date becomes a factor for each choice, inverted once. */
  private add(factor: Factor, counts: DateSet, splits = 0): void {
    const dates = this.table.dates(counts);
    if (dates.count === 0) return;
    const covariance = factor.kind === "gaussian" && splits < MOST_SPLITS ? factor.covariance : [];
    const condition = topological(covariance.flat(), (node) => !isKnown(node))
      .filter(({ op }) => op === "select")
      .map(({ args }) => args[0] as Node)
      .find((node) => isDated(node) && isKnown(node));
    const holds = condition && this.table.evaluate(condition, this.template.columns);
    if (!holds || holds.some((value, t) => counts(t) && Number.isNaN(value))) {
      this.factors.push({ ...mapFactor(factor, this.resolve), dates });
      return;
    }
    for (const value of [0, 1]) {
      const branch = mapFactor(factor, setting([condition], value));
      this.add(branch, (t) => counts(t) && holds[t] === value, splits + 1);
    }
  }

  /** The dates of the sample at which an observed value is not missing. */
  private presence(value: Scalar, span: Span): DateSet {
    const { columns, dataset } = this.template;
    const values = this.table.evaluate(value, columns);
    const inSample = inRows(this.sample);
    values.forEach((datum, t) => {
      const row = t + this.table.origin;
      if (!inSample(t) || Number.isFinite(datum) || missingDatum(value, columns, row)) return;
      const message = `what is observed here is not a finite number at ${dateOfRow(dataset, row)}`;
      throw new ModelError([{ span, message }]);
    });
    return (t) => inSample(t) && Number.isFinite(values[t]);
  }
}

export function shiftBack(scalar: Scalar, lag: number): Scalar {
  return rewriter((node) => {
    if (node.op === "row") return subtract(node, lag);
    return node.op === "series" ? lagged(node, lag) : undefined;
  })(scalar);
}
