import type { Progress } from "@tenor/inference";
import { fitSections, renderVerdict, traceFigure } from "../../report/index";
import type { FitEvent, Fitted, Request } from "../protocol";
import type { Compiler } from "../workers/compiler";
import { download, element, failure, part } from "./dom";
import { offerSections } from "./sections";
import { confinedScript, messageOf, Service, Stopped } from "./service";

const PHASES = { search: "Searching for modes", "warm-up": "Warming up", sampling: "Sampling" };
const WARMUP_CAPTION = "Warm-up. These draws tune the sampler, and are then dropped.";
/** All that is shown of a run whose estimates cannot be trusted. */
const DIAGNOSTICS = "chains";

const fitter = new Service<Compiler>("compiler.js");
const chainScript = confinedScript("chain.js");

export const readyFitter = (): void => void fitter.start();
export const stopFit = (): void => fitter.stop();

/** Fits, with live traces, and then shows the report's sections. */
export async function showFit(makeRequest: () => Request): Promise<void> {
  const startedAt = performance.now();
  begin();
  try {
    const request = makeRequest();
    const fitted = await fitter.call("fit", [request, chainScript], follow);
    conclude(request, fitted, (performance.now() - startedAt) / 1000);
  } catch (error) {
    part("results").ariaBusy = "false";
    if (error instanceof Stopped) return end("stopped", stoppedBanner());
    part("traces").replaceChildren();
    end("failed", failure(messageOf(error)));
  }
}

function conclude({ files, options }: Request, fitted: Fitted, seconds: number): void {
  const { digest, dataNotes, draws } = fitted;
  const { converged } = digest.summary;
  end(converged ? "converged" : "unconverged", renderVerdict(document, digest));
  part("traces").replaceChildren();
  const data = files.map(({ name }) => name).join(", ") || "the bundled US sample";
  const naive = options.naive ? ", with the naive plan" : "";
  part("status").textContent = `${digest.title}, on ${data}${naive}: ${seconds.toFixed(1)} s.`;

  const sections = fitSections(digest);
  if (!converged) {
    const diagnostics = sections.filter(({ id }) => id === DIAGNOSTICS);
    return offerSections(diagnostics, DIAGNOSTICS);
  }
  const onclick = (): void => download("draws.csv", draws);
  part("status").append(element("button", { onclick }, "Download the draws"));
  offerSections([...sections, { id: "data", title: "Sample", parts: dataNotes }], "params");
}

function setState(state: string): void {
  part("results").dataset.state = state;
  const isRunning = state === "running";
  part<HTMLButtonElement>("fit").disabled = isRunning;
  part<HTMLButtonElement>("stop").disabled = part("progress").hidden = !isRunning;
}

function begin(): void {
  setState("running");
  part("results").ariaBusy = "true";
  for (const id of ["verdict", "traces", "sections", "section"]) part(id).replaceChildren();
  part("progress").removeAttribute("value");
  part("status").textContent = "Compiling…";
}

/** A worker keeps the program that it was given, so each fit gets new ones. */
function end(state: string, verdict: HTMLElement): void {
  fitter.stop();
  fitter.start();
  setState(state);
  part("status").textContent = "";
  part("verdict").replaceChildren(verdict);
}

function follow(event: FitEvent): void {
  if ("progress" in event) {
    part<HTMLProgressElement>("progress").value = event.progress.fraction;
    part("status").textContent = statusOf(event.progress);
  } else {
    const { traces, isWarmup } = event;
    const caption = isWarmup ? WARMUP_CAPTION : undefined;
    const figures = traces.length > 0 ? [traceFigure(document, traces, caption)] : [];
    part("traces").replaceChildren(...figures);
  }
}

function statusOf({ phase, sweeps, minEss = NaN, maxRhat = NaN }: Progress): string {
  const facts = [PHASES[phase]];
  if (sweeps > 0) facts.push(`${sweeps} sweeps`);
  if (Number.isFinite(maxRhat)) facts.push(`largest R-hat ${maxRhat.toFixed(3)}`);
  if (Number.isFinite(minEss)) facts.push(`smallest ESS ${minEss.toFixed(0)}`);
  return `${facts.join(", ")}…`;
}

function stoppedBanner(): HTMLElement {
  const words = " The chains had not converged, so there are no estimates.";
  return element("p", { className: "caution" }, element("b", {}, "Stopped."), words);
}
