import { InputError } from "@tenor/dsl";
import { placeOf, whatIsThere, type Field } from "../files/field";
import type { DataOptions } from "../options";
import { quoted, quotedList } from "../wording";
import { parseMaturity, sameMaturity, sortMaturities, type Maturity } from "./maturity";
import { evidentUnit, recogniseYields } from "./recognise";

export interface YieldField extends Maturity {
  field: Field;
  /** Whether its file shows it to be a par yield. */
  isPar: boolean;
}

export interface Panel {
  /** Every maturity that the files have, shortest first. A bootstrap reads them all. */
  available: YieldField[];
  /** Those asked for, shortest first; without a field where one is allowed to be absent. */
  chosen: (Maturity & { field?: Field })[];
}

/** The fields that hold yields, shortest first. */
export function yieldFields(fields: Field[], options: DataOptions): YieldField[] {
  const recognised = recogniseYields(fields, options);
  const unit = options.maturityUnit ?? evidentUnit(recognised);
  const found = recognised.map(({ maturity, field, kind }) => ({
    ...parseMaturity(maturity, unit, placeOf(field)),
    field,
    isPar: kind === "par",
  }));
  return sortMaturities(found, ({ field: first }, { field: second }) => {
    throw new InputError(
      `${quoted(first.header)} in ${placeOf(first)} and ${quoted(second.header)} in ${placeOf(second)} ` +
        "are the same maturity; keep one, pick one curve with --yields TEXT, or bind separate panels with --data NAME=FILE",
    );
  });
}

export function choosePanel(fields: Field[], options: DataOptions, allowAbsent: boolean): Panel {
  const available = yieldFields(fields, options);
  const wanted = wantedMaturities(options);
  if (available.length === 0 && !(allowAbsent && wanted.length > 0)) {
    throw new InputError(
      `no yields were found: ${whatIsThere(fields)}; yields have headers like 3M and 10Y, ` +
        "or are named with --column 10Y=HEADER; headers like y10 need --maturity-unit" +
        (options.yields === undefined
          ? ", and real yields or forwards need --yields TEXT"
          : `; --yields keeps only those with ${quoted(options.yields)}`),
    );
  }
  if (wanted.length === 0) return { available, chosen: available };
  const chosen = wanted.map((maturity) => {
    const found = available.find((candidate) => sameMaturity(candidate, maturity));
    if (found || allowAbsent) return found ?? maturity;
    throw new InputError(
      `--maturities: ${available[0].field.table.file} has no ${maturity.label} yield; ` +
        `the maturities are ${quotedList(available.map(({ label }) => label))}`,
    );
  });
  return { available, chosen };
}

function wantedMaturities({ maturities = [], maturityUnit }: DataOptions): Maturity[] {
  const wanted = maturities.map((text) => parseMaturity(text, maturityUnit, "--maturities"));
  return sortMaturities(wanted, (first, second) => {
    throw new InputError(`--maturities: ${first.label} and ${second.label} are the same maturity`);
  });
}
