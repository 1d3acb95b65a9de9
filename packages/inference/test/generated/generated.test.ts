import fc from "fast-check";
import { expect, it } from "vitest";
import { compile, explain, generatedCode } from "../../src/index";
import { expectConditionals } from "../support/conditionals";
import { Engine, seeded } from "../support/engine";
import { expectClose, expectGradient, expectOracle } from "../support/expectations";
import { build, datasetOf, modelOf, panel } from "../support/models";
import { logPeak } from "../support/oracle";
import { dataOf, FIRST_ROW, oracleOf, randomModel, textOf } from "./random-models";

function compiled(spec, spelling) {
  const model = modelOf(textOf(spec, spelling));
  return compile(model, { ...datasetOf(model, dataOf(spec)), firstRow: FIRST_ROW });
}

function atPriorDraw(spec) {
  const engine = new Engine(compiled(spec, 0));
  engine.params.set(engine.priorDraw(seeded(spec.seed)));
  const values = Object.fromEntries(engine.paramNames.map((name, i) => [name, engine.params[i]]));
  return { engine, values };
}

function forRandomModels(seed, check) {
  const models = randomModel.map((spec) => ({
    ...spec,
    [fc.toStringMethod]: () => `${textOf(spec)}\n${JSON.stringify(dataOf(spec))}`,
  }));
  fc.assert(fc.property(models, check), { seed, numRuns: 50 });
}

it("emits the density of the dense normal, and of its own graph when interpreted", () => {
  forRandomModels(1, (spec) => {
    const { engine, values } = atPriorDraw(spec);
    const { covariance } = expectOracle(engine, oracleOf(spec, values));
    // The kernel leaves the states at their mean, where their density is at its peak.
    const { logLikelihood, logPrior } = engine.density();
    const symmetric = covariance.add(covariance.transpose()).div(2);
    expectClose(logLikelihood + logPrior, engine.interpretJoint() - logPeak(symmetric), 1e-8);
  });
});

it("emits the gradient of finite differences", () => {
  forRandomModels(2, (spec) => expectGradient(atPriorDraw(spec).engine));
});

it("finds conditionals that are proportional to the joint density", () => {
  forRandomModels(3, (spec) =>
    expectConditionals(new Engine(compiled(spec, spec.seed % 2)), seeded(spec.seed)),
  );
});

it("gives a respelt model the same plan and the same answer", () => {
  const planOf = (model) =>
    explain(model)
      .map(({ updates, sampler }) => `${updates.toSorted()}: ${sampler}`)
      .sort();
  forRandomModels(4, (spec) => {
    const { engine, values } = atPriorDraw(spec);
    const respelt = compiled(spec, 1);
    expect(planOf(respelt)).toEqual(planOf(compiled(spec, 0)));
    expectClose(
      Object.values(new Engine(respelt).at(values).density()),
      Object.values(engine.density()),
    );
  });
});

it("generates the same code whatever a model's names and strings are", () => {
  const codeOf = (title, [dim, label, data, param, state, output]) =>
    generatedCode(
      build(
        `model "${title}"
         dim ${dim} = {${label}, other}
         data ${data}[t, ${dim}]: series
         param ${param}[${dim}] ~ normal(0, 1)
         state ${state}[t] ~ normal(${param}[${label}] * ${state}[t-1], 1) start normal(0, 1)
         output ${output}[t] = 2 * ${state}[t]
         observe ${data}[t] ~ normal(${param} + ${state}[t], 1)`,
        { [data]: panel(3, 2) },
      ),
    );
  const plain = codeOf("Plain", ["d", "u", "x", "m", "f", "o"]);
  const name = fc.constantFrom(
    "constructor",
    "prototype",
    "toString",
    "arrays",
    "params",
    "this",
    "v1",
    "λ",
    "日本",
  );
  const names = fc.uniqueArray(name, { minLength: 6, maxLength: 6 });
  const title = fc.stringMatching(/^[a-z`${}();*/' ]{1,20}$/);
  fc.assert(
    fc.property(title, names, (...words) => codeOf(...words) === plain),
    { seed: 5, numRuns: 15 },
  );
});
