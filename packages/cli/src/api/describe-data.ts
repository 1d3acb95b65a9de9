import * as data from "../data/index";
import { validate } from "./options";

/** What a model would get from the files: dates, maturities, gaps and descriptive statistics. */
export async function describeData(options: data.DataOptions = {}): Promise<data.DataDescription> {
  return data.describeData(validate("describeData", options));
}
