import type { Compiled } from "../compile";
import { climbable } from "../plan/plan";
import { gatherPosterior, type Posterior } from "../results/posterior";
import { APART, type Verdict } from "./convergence";
import { hinted } from "./hints";
import { type ChainMass, restartSlight } from "./restarts";
import { firstRound, makeStore, sampleInRounds } from "./rounds";
import { newRun, type Run } from "./run";
import type { Host, Settings } from "./settings";
import { type Course, type Snapshot, snapshotTaker } from "./snapshot";
import { startAfresh } from "./start";
import type { DrawStore } from "./store";
import { doubtAboutStart, SHORT_WARMUP, startWarm } from "./warm-start";
import { startAtModes, USUAL_WARMUP, warmUp } from "./warm-up";

/** A run that still mixes badly after this many times its last warm-up gets a longer one. */
const PATIENCE = 6;
const LONGER = 3;
const MOST_WARMUPS = 3;
/** Chains that met soon in a trial forget their start as soon, and their few tuned params need little. */
const MEETINGS_IN_WARMUP = 1.5;
/** In effective draws. Without a search, chains mix slowly however they are tuned, so only those that are stuck start again. */
const POORLY_MIXED = { searched: 200, unsearched: 30 };
/** After a first round, an R-hat above this seldom comes of slow mixing alone. */
const DISAGREEING = 1.15;
/** Starting again drops the draws, so it needs most of the time limit to be left. */
const TIME_SHARE_FOR_RETUNING = 1 / 3;

/** Gives a run its chains. `sweeps` is the warm-up that they usually need. */
export async function startChains(run: Run): Promise<Pick<Course, "sweeps" | "isWarm">> {
  if (await startWarm(run))
    return { sweeps: SHORT_WARMUP[run.compiled.plan.isLinear ? "linear" : "paths"], isWarm: true };
  await startAfresh(run);
  const sweeps = Math.min(USUAL_WARMUP, MEETINGS_IN_WARMUP * (run.metWithin ?? Infinity));
  return { sweeps, isWarm: false };
}

/** One fit, from its start or from a snapshot. */
export class Fit {
  private run: Run;
  private course: Course = {
    attempt: 0,
    sweeps: 0,
    isWarm: false,
    timing: { warmup_cpu_s: 0, sampling_cpu_s: 0 },
  };
  private readonly startTime = Date.now();
  private cpuCharged: number;
  /** A search or a warm-up that the time limit cut is not what an unbroken run would have made. */
  private wasCutShort = false;
  private readonly takeSnapshot: ReturnType<typeof snapshotTaker>;

  constructor(
    compiled: Compiled,
    settings: Settings,
    host: Host,
    private readonly weigh: (run: Run, store: DrawStore) => Promise<ChainMass[]>,
  ) {
    const runner = hinted(host.runner, settings.hints);
    this.run = newRun(compiled, settings, { ...host, runner }, () => this.timeShare() > 1);
    this.cpuCharged = host.cpuSeconds();
    this.takeSnapshot = snapshotTaker(compiled);
  }

  async complete(from?: Snapshot): Promise<Posterior> {
    if (from) {
      Object.assign(this.run, structuredClone(from.state));
      this.course = structuredClone(from.course);
    } else await this.start();

    for (let saved = from?.store; ; saved = undefined) {
      const store = makeStore(this.run);
      if (saved) store.load(saved);
      else await this.tune(store);
      let verdict = await this.sample(store);
      if (this.needsWeighing(verdict)) {
        if (await this.dropSlightChains(store)) continue;
        verdict = await this.sample(store);
      }
      const doubt = this.doubt(verdict, store);
      if (doubt) await this.startOver(doubt);
      else if (this.needsRetuning(verdict, store)) this.lengthenWarmup(store);
      else return this.conclude(verdict, store);
    }
  }

  private sample(store: DrawStore): Promise<Verdict> {
    const shouldStop = (last: Verdict): boolean =>
      this.needsWeighing(last) ||
      this.isLost(last) ||
      this.needsRetuning(last, store) ||
      !!this.doubt(last, store);
    return sampleInRounds(this.run, store, shouldStop, () => this.reach("sampling_cpu_s", store));
  }

  /** Pilots' scores are too rough to tell some modes of negligible mass, so chains that disagree are weighed, once. */
  private needsWeighing({ maxRhat }: Verdict): boolean {
    const { crossesByChance, settings, compiled } = this.run;
    const mayRestart = settings.draws === undefined && settings.warmup === undefined;
    const fromPilots = crossesByChance && !compiled.plan.isNaive;
    return (
      fromPilots &&
      mayRestart &&
      maxRhat > DISAGREEING &&
      !this.course.wasWeighed &&
      !this.run.isOutOfTime()
    );
  }

  /** Returns whether any chain was restarted, which drops the draws. */
  private async dropSlightChains(store: DrawStore): Promise<boolean> {
    const { run } = this;
    const masses = await this.weigh(run, store);
    if (run.isOutOfTime()) return false;
    this.course.wasWeighed = true;
    const { chains, restarts } = restartSlight(run.chains, masses);
    if (restarts === 0) return false;
    Object.assign(run, {
      chains,
      restarts: run.restarts + restarts,
      warmup: run.warmup + store.sweeps,
    });
    this.setCourse(this.course);
    return true;
  }

  private timeShare(): number {
    return (Date.now() - this.startTime) / (1000 * this.run.settings.maxTime);
  }

  private charge(account: keyof Course["timing"]): void {
    const now = this.run.host.cpuSeconds();
    this.course.timing[account] += now - this.cpuCharged;
    this.cpuCharged = now;
  }

  /** Marks a point from which the run could go on. */
  private reach(account: keyof Course["timing"], store?: DrawStore): void {
    const { run, course } = this;
    this.charge(account);
    if (account === "warmup_cpu_s") this.wasCutShort = run.isOutOfTime();
    if (!this.wasCutShort) run.host.onSnapshot?.(this.takeSnapshot(run, course, store?.save()));
  }

  /** Draws that are dropped count as warm-up. */
  private setCourse(course: Omit<Course, "timing">): void {
    const { warmup_cpu_s: warm, sampling_cpu_s: dropped } = this.course.timing;
    this.course = { ...course, timing: { warmup_cpu_s: warm + dropped, sampling_cpu_s: 0 } };
  }

  private async start(): Promise<void> {
    const { sweeps, isWarm } = await startChains(this.run);
    this.setCourse({ attempt: 1, sweeps: this.run.settings.warmup ?? sweeps, isWarm });
    this.reach("warmup_cpu_s");
  }

  private async startOver(reason: string): Promise<void> {
    const { compiled, settings, host, isOutOfTime } = this.run;
    this.run = newRun(compiled, { ...settings, start: undefined }, host, isOutOfTime);
    this.run.notes.push(`${reason}, so it started afresh.`);
    await this.start();
  }

  private async tune(store: DrawStore): Promise<void> {
    const { run, course } = this;
    if (course.attempt > 1 && run.modes.length > 0) await startAtModes(run);
    await warmUp(run, course.sweeps);
    this.reach("warmup_cpu_s", store);
  }

  private lengthenWarmup(store: DrawStore): void {
    const { attempt, sweeps } = this.course;
    this.run.warmup += store.sweeps;
    this.setCourse({ ...this.course, attempt: attempt + 1, sweeps: sweeps * LONGER });
  }

  /** Chains that mix well apart will not meet, and no length of run mends a fault of the search. */
  private isLost({ apart, maxRhat }: Verdict): boolean {
    return apart || (this.run.faults.length > 0 && maxRhat > APART);
  }

  private needsRetuning(verdict: Verdict, store: DrawStore): boolean {
    const { settings, compiled } = this.run;
    const { minEss, converged } = verdict;
    return (
      settings.warmup === undefined &&
      settings.draws === undefined &&
      this.course.attempt < MOST_WARMUPS &&
      !converged &&
      !this.isLost(verdict) &&
      this.timeShare() < TIME_SHARE_FOR_RETUNING &&
      store.sweeps > PATIENCE * Math.max(this.course.sweeps, USUAL_WARMUP) &&
      minEss < (climbable(compiled.plan) ? POORLY_MIXED.searched : POORLY_MIXED.unsearched)
    );
  }

  /** A round that the time limit cut leaves no time to start again. */
  private doubt(verdict: Verdict, store: DrawStore): string | undefined {
    const isJudged = this.course.isWarm && store.sweeps >= store.roundEnd;
    return isJudged ? doubtAboutStart(this.run, verdict) : undefined;
  }

  private conclude(verdict: Verdict, store: DrawStore): Promise<Posterior> {
    const { run, course } = this;
    const { draws, maxTime } = run.settings;
    const isTooShort =
      this.wasCutShort ||
      store.sweeps < Math.min(draws ?? Infinity, firstRound(run)) ||
      (course.isWarm && doubtAboutStart(run, verdict) !== undefined);
    if (run.isOutOfTime()) {
      const early = isTooShort ? ", too soon for its draws to be trusted" : "";
      run.notes.push(`It stopped at the time limit of ${maxTime} s${early}.`);
    }
    if (course.isWarm)
      run.notes.push("It took an earlier fit's tuning, and made no search for modes.");
    const converged = verdict.converged && !isTooShort && run.faults.length === 0;
    this.charge("sampling_cpu_s");
    return gatherPosterior(run, store, { ...verdict, converged }, course.timing);
  }
}
