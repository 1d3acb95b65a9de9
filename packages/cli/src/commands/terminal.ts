import type { AnyProgress } from "../output/progress-bar";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

interface Watch {
  signal: AbortSignal;
  onProgress(progress: AnyProgress): void;
}

/** Works with a progress bar. On Ctrl-C a fit saves its progress, and the process then dies of that signal. */
export async function inTerminal<Result>(work: (watch: Watch) => Promise<Result>): Promise<Result> {
  const bar = process.stderr.isTTY
    ? (await import("../output/progress-bar")).progressBar(process.stderr)
    : undefined;
  const stopper = new AbortController();
  const stop = (signal: NodeJS.Signals): void => stopper.abort(signal);
  let isListening = false;
  const listen = (wanted: boolean): void => {
    if (wanted === isListening) return;
    for (const signal of STOP_SIGNALS) process[wanted ? "on" : "off"](signal, stop);
    isListening = wanted;
  };
  try {
    return await work({
      signal: stopper.signal,
      onProgress(progress) {
        // Unless a fit has claimed a folder there is nothing to tidy, and a signal may act at once.
        listen(progress.phase !== "evidence");
        bar?.show(progress);
      },
    });
  } finally {
    bar?.stop();
    listen(false);
    if (stopper.signal.aborted) process.kill(process.pid, stopper.signal.reason);
  }
}
