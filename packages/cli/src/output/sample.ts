import type { Sample } from "@tenor/inference";
import { counted } from "../data/wording";

/** The dates that are scored, and what was cut to reach them. */
export function sampleLines({ from, to, dates, cuts }: Sample): string[] {
  return [
    `Sample: ${from} to ${to}, ${counted(dates, "date")}`,
    ...cuts.map((cut) => `  The sample ${cut}`),
  ];
}
