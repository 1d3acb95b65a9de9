import { planTable } from "../../output/plan";
import { sampleLines } from "../../output/sample";
import { renderSection } from "../../report/index";
import type { Request } from "../protocol";
import type { Compiler } from "../workers/compiler";
import { element, failure, part } from "./dom";
import { messageOf, Service, Stopped } from "./service";

const planner = new Service<Compiler>("compiler.js");

function show(plan: HTMLElement[], data: HTMLElement[]): void {
  part("plan").replaceChildren(...plan);
  part("data-read").replaceChildren(...data);
  part("plan").ariaBusy = "false";
}

/** Marks the plan as out of date, and drops any that is being made. */
export function outdatePlan(): void {
  if (planner.isBusy) planner.stop();
  planner.start();
  part("plan").ariaBusy = "true";
}

export function withholdPlan(): void {
  show([element("p", {}, "Mend the model's errors to see how it will be sampled.")], []);
}

/** Shows what `tenor explain` says of the model, and how its data were read. */
export async function showPlan(request: () => Request): Promise<void> {
  outdatePlan();
  try {
    const { blocks, sample, data_notes } = await planner.call("plan", [request()]);
    const notes = [...data_notes, ...sampleLines(sample)].map((note) => element("p", {}, note));
    const section = { id: "plan", title: "The steps of one sweep", parts: [planTable(blocks)] };
    show([renderSection(document, section)], notes);
  } catch (error) {
    if (!(error instanceof Stopped)) show([failure(messageOf(error))], [failure(messageOf(error))]);
  }
}
