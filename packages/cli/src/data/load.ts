import { InputError } from "@tenor/dsl";
import { assemble, type LoadedData, type Selection, type Series } from "./assemble";
import { findField, mappedField, whatIsThere } from "./files/field";
import { fieldsFor, isBound, openSources, type Sources } from "./files/sources";
import type { DataOptions } from "./options";
import { quoted, quotedList } from "./wording";
import { refuseUnquotedPar } from "./yields/bind";
import { looksLikeMaturity } from "./yields/maturity";
import { choosePanel, yieldFields } from "./yields/panel";

/** A model's `data` statement. */
export interface DataNeed {
  name: string;
  kind: "yields" | "series";
  /** The labels of a series' dim, if it has one. */
  labels?: string[];
}

/**
 * Reads the data that a model needs. With `allowAbsent`, a series that no file supplies is all
 * missing, and so is a maturity that the bundled sample lacks. With `hasCurve`, par yields need a quote.
 */
export function loadDataset(
  needs: DataNeed[],
  options: DataOptions,
  { allowAbsent = false, hasCurve = false }: { allowAbsent?: boolean; hasCurve?: boolean } = {},
): LoadedData {
  const opened = openSources(options);
  checkBindings(needs, opened, allowAbsent);
  checkColumnNames(needs, options);
  const select = (need: DataNeed): Selection =>
    need.kind === "yields"
      ? selectYields(need, opened, allowAbsent)
      : { name: need.name, series: selectSeries(need, opened, allowAbsent) };
  const selections = needs.map(select);
  for (const selection of selections) {
    if (hasCurve && "panel" in selection) refuseUnquotedPar(selection.panel, opened.options);
  }
  return assemble(selections, opened);
}

function selectYields({ name }: DataNeed, opened: Sources, allowAbsent: boolean): Selection {
  const { sources, bundled, options } = opened;
  const fields = fieldsFor(name, sources);
  // A maturity that the user's own panel lacks is a slip, even where absence is allowed.
  const mayLack = allowAbsent && (bundled || yieldFields(fields, options).length === 0);
  return { name, panel: choosePanel(fields, options, mayLack) };
}

function selectSeries(need: DataNeed, opened: Sources, allowAbsent: boolean): Series[] {
  const { sources, options } = opened;
  const fields = fieldsFor(need.name, sources);
  const labels = labelsOf(need);
  const headers = new Map(Object.entries(options.column ?? {}));
  const onlyChoice = isBound(need.name, sources) && labels.length === 1 && fields.length === 1;
  return labels.map((label) => {
    const header = headers.get(label);
    if (header !== undefined) return { label, field: mappedField(fields, label, header) };
    const field = onlyChoice ? fields[0] : findField(fields, label);
    if (field || allowAbsent) return { label, field };
    throw new InputError(
      `\`data ${need.name}\` needs a column ${quoted(label)}, but ${whatIsThere(fields)}; ` +
        `add a file with --data, or name the column with --column ${label}=HEADER`,
    );
  });
}

function labelsOf({ name, labels }: DataNeed): string[] {
  return labels ?? [name];
}

function checkBindings(needs: DataNeed[], { sources }: Sources, allowAbsent: boolean): void {
  const names = needs.map(({ name }) => name);
  for (const { boundTo } of sources) {
    if (boundTo !== undefined && !names.includes(boundTo)) {
      throw new InputError(
        `--data ${boundTo}=…: the model has no \`data ${boundTo}\`; it has ${quotedList(names)}`,
      );
    }
  }
  const free = needs.filter(({ name, kind }) => kind === "yields" && !isBound(name, sources));
  if (free.length > 1 && !allowAbsent) {
    throw new InputError(
      `the model has several yield panels, ${quotedList(free.map(({ name }) => name))}; ` +
        `give each its file, as in --data ${free[0].name}=FILE`,
    );
  }
}

function checkColumnNames(needs: DataNeed[], { column = {} }: DataOptions): void {
  const labels = needs.filter(({ kind }) => kind === "series").flatMap(labelsOf);
  const hasYields = needs.some(({ kind }) => kind === "yields");
  for (const [name, header] of Object.entries(column)) {
    if (!labels.includes(name) && !(hasYields && looksLikeMaturity(name))) {
      throw new InputError(
        `--column ${name}=${header}: the model has no series ${quoted(name)}; it has ${quotedList(labels)}`,
      );
    }
  }
}
