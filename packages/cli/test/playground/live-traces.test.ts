import { expect, test } from "vitest";
import { LiveTraces } from "../../src/playground/workers/live-traces";

test("warm-up's windows join up chain by chain, whichever chain ends first", async () => {
  const events = [];
  const live = new LiveTraces(["a"], (event) => events.push(event));
  const adapt = (value, delay) =>
    live.watch(
      { kind: "adapt" },
      new Promise((resolve) => setTimeout(resolve, delay, { draws: [Float64Array.of(value)] })),
    );
  await Promise.all([adapt(1, 2), adapt(10, 0)]);
  await Promise.all([adapt(2, 0), adapt(20, 2)]);
  live.showKept({ store: { draws: [{ items: [Float64Array.of(3)] }] } });
  await adapt(4, 0);
  const shown = events.map(({ traces, isWarmup }) => [isWarmup, traces[0].chains.join(" | ")]);
  expect(shown).toEqual([
    [true, "1 | 10"],
    [true, "1,2 | 10,20"],
    [false, "3"],
    [true, "4"],
  ]);
});
