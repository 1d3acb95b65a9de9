import { expect, test } from "vitest";
import { progressBar } from "../../src/output/progress-bar";

function drawn(isTTY) {
  let text = "";
  const bar = progressBar({ isTTY, columns: 80, write: (piece) => (text += piece) });
  bar.show({ phase: "sampling", fraction: 0.5, sweeps: 200, minEss: 180.4, maxRhat: 1.0234 });
  bar.stop();
  return text;
}

test("draws on a terminal, and nowhere else", () => {
  expect(drawn(true)).toMatch(/sampling \[=+-+\] 50% {2}200 sweeps, ESS 180, R-hat 1\.023/);
  expect(drawn(false)).toBe("");
});
