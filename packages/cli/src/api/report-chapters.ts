import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "@tenor/dsl";
import { FILES } from "../backtest/format";
import { refuseUnlikeObservations } from "../compare/common-sample";
import { attempt } from "../files/failure";
import { sampleLines } from "../output/sample";
import type { Addition } from "../report/additions";
import { digestFit } from "../report/digest";
import { curveExtra, type Extras, forecastExtra, responsesExtra } from "../report/extras";
import type { Chapter } from "../report/parts";
import { backtestChapter } from "../report/sections/backtest";
import { evidenceSection, type Weighed } from "../report/sections/evidence";
import { fitSections, verdictOf } from "../report/sections/fit-sections";
import { bestKeptEvidence } from "../run/kept-evidence";
import { keepExtras, keptExtras } from "../run/kept-extras";
import type { Run } from "../run/run";
import { withoutPaths } from "../run/write";
import { openBacktest } from "./backtest";
import { curve } from "./curve";
import { evidence } from "./evidence";
import { facts } from "./facts";
import { forecast } from "./forecast";
import { isRun, openRun } from "./open-run";
import { responses } from "./responses";

const USUAL_HORIZON = 12;

const COMPUTE: Record<keyof Extras, (run: Run) => Promise<Extras>> = {
  forecast: async (run) => ({
    forecast: forecastExtra(await forecast(run, { horizon: USUAL_HORIZON })),
  }),
  curve: async (run) => ({ curve: curveExtra(await curve(run)) }),
  responses: async (run) => ({ responses: responsesExtra(await responses(run)) }),
  facts: async (run) => ({ facts: await facts(run) }),
};

/** Gathers a report's chapters one run at a time, so that only one run's draws are in memory. */
export class Gatherer {
  readonly warnings: string[] = [];
  private readonly gathered: Chapter[] = [];
  private readonly weighed: (Weighed & { run: Pick<Run, "model" | "dataset"> })[] = [];

  constructor(
    private readonly wanted: Addition[],
    /** Whether there are several, which their folders then tell apart. */
    private readonly isOneOfMany: boolean,
  ) {}

  async add(input: Run | string): Promise<void> {
    const name = basename(resolve(isRun(input) ? input.folder : input));
    if (!isRun(input) && existsSync(join(input, FILES.manifest)))
      this.gathered.push(backtestChapter(await openBacktest(input), `Backtest (${name})`));
    else await this.addRun(isRun(input) ? input : await openRun(input), name);
  }

  /** With the evidence of several runs first, as it compares them. */
  chapters(): Chapter[] {
    if (!this.isOneOfMany || this.weighed.length === 0) return this.gathered;
    const { failure } = attempt(() => refuseUnlikeObservations(this.weighed));
    const sections = evidenceSection(this.weighed, failure);
    return [{ title: "Evidence", about: [], sections }, ...this.gathered];
  }

  private async addRun(run: Run, name: string): Promise<void> {
    const { summary, settings, version, model, dataset } = run;
    const digest = digestFit(run, await this.extrasOf(run));
    const found = await this.evidenceOf(run);
    if (found) this.weighed.push({ ...found, name, run: { model, dataset } });
    this.gathered.push({
      title: this.isOneOfMany ? `${summary.model} (${name})` : summary.model,
      about: [
        // A report is for others, who need not see where its files lay.
        ...summary.data_notes.map((note) => String(withoutPaths(run)("note", note))),
        ...sampleLines(summary.sample),
        `Fitted by Tenor ${version}, with seed ${settings.seed}.`,
      ],
      verdict: verdictOf(digest),
      sections: [
        ...fitSections(digest),
        ...(found && !this.isOneOfMany ? evidenceSection(this.weighed) : []),
      ],
    });
  }

  private async extrasOf(run: Run): Promise<Extras> {
    const { extras, outdated } = keptExtras(run);
    for (const name of this.wanted) {
      if (name === "evidence" || extras[name]) continue;
      const computed = await this.unlessRefused(run, name, COMPUTE[name](run));
      if (computed) this.warnings.push(...keepExtras(run, computed));
      Object.assign(extras, computed);
    }
    for (const name of outdated.filter((each) => !(each in extras))) {
      this.warnings.push(
        `warning: ${run.folder}: what \`${name}\` kept is damaged or of other draws, and is left out; run \`tenor ${name}\` again`,
      );
    }
    return extras;
  }

  private async evidenceOf(run: Run): Promise<Omit<Weighed, "name"> | undefined> {
    const kept = bestKeptEvidence(run.folder);
    if (kept || !this.wanted.includes("evidence")) return kept;
    const found = await this.unlessRefused(run, "evidence", evidence(run));
    this.warnings.push(...(found?.warnings ?? []));
    return found;
  }

  /** A model with no yields has no term premia, but the rest of its report stands. */
  private async unlessRefused<T>(
    run: Run,
    name: Addition,
    work: Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.warnings.push(`warning: ${run.folder}: --with ${name} is left out. ${error.message}`);
      return undefined;
    }
  }
}
