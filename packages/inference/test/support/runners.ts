import { inProcessRunner } from "../../src/index";
import { range } from "./engine";

/** Takes each round's jobs last first, on two machines in turn. */
export function shuffledRunner({ program }) {
  const machines = range(2).map(() => inProcessRunner(program));
  const waiting = [];
  let turn = 0;
  const runLast = () => waiting.pop()(machines[turn++ % 2]);
  return {
    run: (job) =>
      new Promise((resolve) => {
        waiting.push((machine) => resolve(machine.run(structuredClone(job))));
        queueMicrotask(runLast);
      }),
  };
}
