import type { Span } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { shown } from "../errors/wording";
import type { Curve } from "../expand/expanded";
import type { ClauseWord } from "../syntax/tree";
import { checkFinite, checkSymmetric, ROUNDING } from "./laws";
import type { Priors } from "./priors";
import { valuesOf, type Trace } from "./trace";

function checkCovariance({ dynamics }: Curve<Trace>, span: Span, priors: Priors): void {
  const { covariance } = dynamics;
  const parts = covariance.map((row) => row.map((cell) => [...cell.constants, ...cell.slopes]));
  checkFinite(parts.flat(2), span, "`covariance`");
  parts[0]?.[0].forEach((_, part) => {
    const rows = parts.map((row) => row.map((cell) => cell[part]));
    checkSymmetric(rows, span, "`covariance`", priors);
  });
  covariance.forEach((row, i) => {
    const { constants, slopes } = row[i];
    const negative = constants.find(({ value = 0 }) => value < 0);
    if (!negative || slopes.some(({ isZero }) => !isZero)) return;
    fail(span, `\`covariance\` holds the negative variance ${shown(negative.value!)}`);
  });
}

function checkGenerator({ dynamics, regime }: Curve<Trace>, span: Span): void {
  dynamics.generator.forEach((row, k) => {
    const what = `row \`${regime!.labels[k]}\` of \`generator\``;
    const hint = "write each row like `[-rate, rate]`, with minus the others' sum on the diagonal";
    checkFinite(row, span, what);
    const negative = row.find(({ value = 0 }, j) => j !== k && value < 0);
    if (negative)
      fail(span, `${what} holds the negative intensity ${shown(negative.value!)}`, hint);
    const values = valuesOf(row);
    if (values) {
      const total = values.reduce((a, b) => a + b, 0);
      if (Math.abs(total) <= ROUNDING * Math.abs(values[k])) return;
      fail(span, `${what} must sum to 0, but sums to ${shown(total)}`, hint);
    }
    if (row.every(({ leaf, value }) => leaf || value !== undefined)) {
      fail(span, `${what} must sum to 0, which its priors do not ensure`, hint);
    }
  });
}

/** Checks what constants and priors show of one clause of a curve. */
export function checkClause(
  curve: Curve<Trace>,
  word: ClauseWord,
  span: Span,
  priors: Priors,
): void {
  if (word === "covariance") return checkCovariance(curve, span, priors);
  if (word === "generator") return checkGenerator(curve, span);
  const cells = word === "drift" ? curve.dynamics.drift : [curve.dynamics.shortRate];
  const parts = cells.flatMap(({ constants, slopes }) => [...constants, ...slopes]);
  checkFinite(parts, span, `\`${word}\``);
}
