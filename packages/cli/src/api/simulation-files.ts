import { extname } from "node:path";
import { InputError } from "@tenor/dsl";
import type { Values } from "@tenor/inference";
import type { DataNeed } from "../data/index";
import { looksLikeMaturity } from "../data/yields/maturity";
import { jsonText } from "../files/json";
import { datedCsv, type Series } from "../files/numeric-csv";
import { createFiles, type Pieces } from "../files/write";

/** The columns of one `data` statement. */
export interface SimulatedData extends Pick<DataNeed, "name" | "kind"> {
  columns: Series[];
}

export interface SimulationFiles {
  /** As `fit` takes them for `data`. */
  data: string[];
  params: string;
  /** Absent for a model with no states or regimes. */
  states?: string;
}

interface Simulated {
  dates: string[];
  data: SimulatedData[];
  params: Values;
  states: Series[];
}

export function writeSimulation(
  { dates, data, params, states }: Simulated,
  out: string,
): SimulationFiles {
  const stem = extname(out).toLowerCase() === ".csv" ? out.slice(0, -".csv".length) : out;
  const { together, apart } = arrange(data);
  const written: SimulationFiles = { data: [out], params: `${stem}.params.json` };
  const files = new Map<string, Pieces>([
    [out, datedCsv(dates, together)],
    [written.params, [jsonText(params)]],
  ]);
  for (const { name, columns } of apart) {
    const path = `${stem}.data-${name}.csv`;
    files.set(path, datedCsv(dates, columns));
    written.data.push(`${name}=${path}`);
  }
  if (states.length > 0) {
    written.states = `${stem}.states.csv`;
    files.set(written.states, datedCsv(dates, states));
  }
  createFiles(files);
  return written;
}

/** All the data as one CSV file. */
export function simulationCsv({ dates, data }: Simulated): Iterable<string> {
  const { together, apart } = arrange(data);
  if (apart.length > 0) {
    throw new InputError(`\`data ${apart[0].name}\` needs a file of its own; give --out FILE`);
  }
  return datedCsv(dates, together);
}

/** One file holds all but what `fit` could not tell apart there, such as a second yield panel. */
function arrange(data: SimulatedData[]): { together: Series[]; apart: SimulatedData[] } {
  const panel = data.find(({ kind }) => kind === "yields");
  const together = [...(panel?.columns ?? [])];
  const apart: SimulatedData[] = [];
  const clashes = ({ name }: Series): boolean =>
    (panel !== undefined && looksLikeMaturity(name)) ||
    together.some((other) => other.name.toLowerCase() === name.toLowerCase());
  for (const statement of data.filter((each) => each !== panel)) {
    if (statement.columns.some(clashes)) apart.push(statement);
    else together.push(...statement.columns);
  }
  return { together, apart };
}
