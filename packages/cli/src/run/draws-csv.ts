import type { Posterior } from "@tenor/inference";
import { numericCsv } from "../files/numeric-csv";

export function drawsCsv(posterior: Posterior): Generator<string> {
  return numericCsv(["chain", "draw", ...posterior.draws.names], drawRows(posterior));
}

function* drawRows({ draws: { names, chains }, summary }: Posterior): Generator<number[]> {
  for (const [chain, values] of chains.entries()) {
    for (let draw = 0; draw < summary.draws; draw++) {
      const row = [chain + 1, draw + 1];
      for (let i = 0; i < names.length; i++) row.push(values[draw * names.length + i]);
      yield row;
    }
  }
}
