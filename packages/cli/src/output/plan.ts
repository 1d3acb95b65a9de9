import type { Block } from "@tenor/inference";
import type { Table } from "./table";

export function planTable(blocks: Block[]): Table {
  return {
    prose: true,
    columns: { updates: "updates", sampler: "sampler", reason: "why", conditional: "conditional" },
    rows: blocks.map(({ updates, sampler, reason, conditional, latex }) => [
      updates.join(", "),
      sampler,
      reason,
      latex === undefined ? conditional : { shown: conditional, latex },
    ]),
  };
}
