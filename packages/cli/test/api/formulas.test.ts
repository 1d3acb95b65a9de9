import temml from "temml";
import { expect, test } from "vitest";
import { explain } from "../../src/index";

const ODD_NAMES = `data inflation[t]: series
param média_de_π ~ normal(0, 1)
param end ~ gamma(2, 1)
let shift[t] = if t >= date("2021") then média_de_π else -média_de_π
observe inflation[t] ~ normal(shift[t], 1 / sqrt(end))`;

test.each(["dns-student-t", "mdns-s", "affine-a1-rs", { text: ODD_NAMES }])(
  "every conditional of model %# can be typeset",
  async (model) => {
    const { blocks } = await explain(model, {
      from: "2020",
      maturities: ["1Y", "2Y", "5Y", "10Y"],
    });
    for (const { latex } of blocks) {
      expect(temml.renderToString(latex, { displayMode: true, throwOnError: true })).toContain(
        "<mtable",
      );
      expect(latex).not.toMatch(/[ΣΠ∝∫×−′²½⁻]/);
    }
  },
);
