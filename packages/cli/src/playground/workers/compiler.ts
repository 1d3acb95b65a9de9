// The page runs several of these, so that a long fit or plan never holds up the editor's errors.
import workerpool from "workerpool";
import { explain, type Explanation } from "../../api/explain";
import { dataOptionsOf } from "../../api/options";
import type { Request } from "../protocol";
import { mount } from "./disk";
import { fit } from "./fit";
import { problemsOf } from "./problems";
import { readModel } from "./source";

async function format(text: string): Promise<string> {
  const { formatModel } = await import("@tenor/dsl/format");
  return formatModel(readModel({ text }));
}

function plan({ text, options, files }: Request): Promise<Explanation> {
  mount(files);
  return explain({ text }, { ...dataOptionsOf(options), set: options.set, naive: options.naive });
}

const methods = { problemsOf, format, plan, fit };
export type Compiler = typeof methods;

workerpool.worker(methods);
