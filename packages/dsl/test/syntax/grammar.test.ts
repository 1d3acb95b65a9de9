import { Lexer } from "chevrotain";
import { expect, it } from "vitest";
import { StatementParser } from "../../src/syntax/statement-parser";
import { VOCABULARY } from "../../src/syntax/tokens";

it("has no token that hides another, and no ambiguous rule", () => {
  expect(() => new Lexer(VOCABULARY, { positionTracking: "onlyOffset" })).not.toThrow();
  expect(() => new StatementParser({ skipValidations: false })).not.toThrow();
});
