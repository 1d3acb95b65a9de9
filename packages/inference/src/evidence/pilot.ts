import type { Compiled } from "../compile";
import type { Program } from "../emit/program";
import type { Integration } from "./integrand";
import type { Proposal } from "./proposal";
import type { Scales } from "./scales";
import type { StoredDraw } from "./stored-draws";

/** What the trials that choose and tune an integration have to work with. */
export interface Pilot {
  compiled: Compiled;
  proposal: Proposal;
  draws: StoredDraw[];
  /** `program` is by default the run's. */
  open(integration: Integration, program?: Program): Scales;
  /** Whether to make do with what has been tried. */
  isHurried(): boolean;
}
