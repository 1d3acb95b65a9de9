import type { EvidenceProgress, Progress } from "@tenor/inference";
import { SingleBar } from "cli-progress";
import type { BacktestProgress } from "../backtest/work";

/** Where there are several models, `model` names the one in hand. */
export type AnyProgress = (Progress | EvidenceProgress | BacktestProgress) & { model?: string };

export interface ProgressBar {
  show(progress: AnyProgress): void;
  stop(): void;
}

/** Draws on the stream when that is a terminal, and is silent otherwise. */
export function progressBar(stream: NodeJS.WritableStream): ProgressBar {
  const bar = new SingleBar({
    stream,
    format: "{phase} [{bar}] {percentage}%  {status}",
    barsize: 24,
    clearOnComplete: true,
    // Leaves the terminal's own wrapping alone, so that a killed fit leaves nothing to restore.
    linewrap: true,
  });
  let started = false;
  return {
    show(progress) {
      const { model, phase } = progress;
      const payload = {
        phase: (model ? `${model}: ` : "") + phase.padEnd(8),
        status: status(progress),
      };
      if (started) bar.update(progress.fraction, payload);
      else bar.start(1, progress.fraction, payload);
      started = true;
    },
    stop: () => bar.stop(),
  };
}

function weighing({ draws, se = NaN }: EvidenceProgress): string {
  return `${draws} draws${Number.isFinite(se) ? `, se ${se.toFixed(2)}` : ""}`;
}

function status(progress: AnyProgress): string {
  if (progress.phase === "evidence") return weighing(progress);
  if (progress.phase === "backtest") return `${progress.done} of ${progress.jobs} origins`;
  const { sweeps, minEss = NaN, maxRhat = NaN } = progress;
  const parts = [`${sweeps} sweeps`];
  if (Number.isFinite(minEss)) parts.push(`ESS ${minEss.toFixed(0)}`);
  if (Number.isFinite(maxRhat)) parts.push(`R-hat ${maxRhat.toFixed(3)}`);
  return parts.join(", ");
}
