import { expect, test } from "vitest";
import { check, describeData, fit, InputError, loglik, openRun, simulate } from "../../src/index";

test.each([
  [{ chains: 0 }, "--chains must be a whole number from 1 to 256, not 0"],
  [{ chains: 2.5 }, "--chains must be a whole number"],
  [{ seed: "1" }, '--seed must be a whole number from 0 to 9007199254740991, not "1"'],
  [{ maxTime: NaN }, "--max-time must be a number above 0"],
  [{ ess: Infinity }, "--ess must be a number above 0"],
  [{ draws: 2_000_000 }, "--chains times --draws must be at most"],
  [{ data: "y.csv" }, "--data must be a list of paths"],
  [{ set: ["a=1"] }, "--set must be a value for each name, not a list"],
  [{ set: { a: NaN } }, "--set must be a value for each name, not NaN"],
  [{ quote: "zero" }, "--quote must be one of continuous, annual, semiannual, par"],
  [{ out: "" }, "--out must be a path"],
  [{ chain: 2 }, "fit has no option `chain`"],
  [null, "the options of fit must be an object"],
])("fit refuses %j", async (options, message) => {
  const error = await fit("dns", options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});

test("every wrong option is reported at once", async () => {
  await expect(fit("dns", { chains: -1, warmup: -1 })).rejects.toThrow(/--chains.*\n--warmup/);
});

test("an undefined option is one that was not given", async () => {
  expect(await describeData({ from: undefined })).toEqual(await describeData());
});

test("what is required is asked for", async () => {
  await expect(loglik("dns")).rejects.toThrow("--at is required");
  await expect(simulate("dns", {})).rejects.toThrow("--dates is required");
  await expect(openRun()).rejects.toThrow("the folder is required");
  await expect(check()).rejects.toThrow("the model must be");
  await expect(check('model "M"\ndata z[t]: series')).rejects.toThrow("{ text }");
});
