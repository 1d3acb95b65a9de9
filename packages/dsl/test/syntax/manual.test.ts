import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS, parse } from "../../src";
import { FAMILIES } from "../../src/expand/distributions";
import { FUNCTIONS } from "../../src/expand/functions/table";
import { messagesOf } from "../models";

const page = (name) =>
  readFileSync(new URL(`../../../../docs/${name}.md`, import.meta.url), "utf8");
const manual = page("language");
const examples = [...manual.matchAll(/```tenor(.*?)```/gs)].map(([, text]) => text);

test("the manual's first example is a sound model, and all its examples parse", () => {
  expect(messagesOf(examples[0])).toEqual([]);
  expect(examples.flatMap((text) => parse({ name: "manual", text }).diagnostics)).toEqual([]);
});

test("the manual names every function, distribution and limit", () => {
  const words = new Set((manual + page("limits")).match(/\w+(,\d+)*/g));
  const limits = Object.values(LIMITS).map((limit) => limit.toLocaleString("en-US"));
  const expected = [...FUNCTIONS.keys(), ...Object.keys(FAMILIES), ...limits];
  expect(expected.filter((word) => !words.has(word))).toEqual([]);
});
