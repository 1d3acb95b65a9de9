import { expect, test } from "vitest";
import { mean, variance } from "../../src/diagnostics/moments";
import { bridge, importance } from "../../src/evidence/estimators";
import { spend } from "../../src/evidence/spend";
import { inProcessWeighRunner, rank } from "../../src/index";
import { range, seeded } from "../support/engine";
import { shortFit, weigh } from "../support/evidence";

const MEAN = "param m ~ normal(0, 100)\nobserve z[t] ~ normal(m, 1)";

/** The run, with each of its draws changed. */
const changed = ([compiled, fitted], change) => [
  compiled,
  {
    ...fitted,
    draws: { ...fitted.draws, chains: fitted.draws.chains.map((chain) => chain.map(change)) },
  },
];

test.each([0, 0.7])(
  "the bridge's error is honest, with noise of sd %f in the likelihood",
  (noise) => {
    const random = seeded("bridge");
    // The target is a standard normal, which a chain with memory samples. The proposal lies 1.5 away.
    const weighed = (x) => {
      const estimate = () => 1.125 - 1.5 * x + noise * random.normal() - noise ** 2 / 2;
      return { first: estimate(), second: estimate() };
    };
    const chain = () => {
      let x = random.normal();
      return range(200).map(() => weighed((x = 0.8 * x + 0.6 * random.normal())));
    };
    const results = range(200).map(() =>
      bridge(
        range(800).map(() => weighed(1.5 + random.normal())),
        [chain(), chain()],
      ),
    );
    const scores = results.map(({ log, se }) => log / se);
    expect(Math.abs(mean(scores))).toBeLessThan(4 / Math.sqrt(200));
    expect(Math.abs(Math.log(variance(scores)))).toBeLessThan(4 * Math.sqrt(2 / 200));
  },
);

test("importance sampling's error owns up to a tail that its draws have not reached", () => {
  const random = seeded("tail");
  // The target is a standard normal, and the proposal lies 3 away.
  const weighed = (x) => ({ first: 4.5 - 3 * x, second: 4.5 - 3 * x });
  const scores = range(200).map(() => {
    const proposed = range(1000).map(() => weighed(3 + random.normal()));
    const { log, se } = importance(proposed, [range(250).map(() => weighed(random.normal()))]);
    return log / se;
  });
  expect(Math.sqrt(mean(scores.map((score) => score ** 2)))).toBeLessThan(1.5);
});

test("a loose target does not end the work while few terms carry the estimate", async () => {
  const round = async (count) => ({ log: 0, se: 0.2, terms: count / 50, unvisited: 0 });
  const { terms } = await spend(
    round,
    { first: 64, least: 256 },
    { se: 0.5, terms: 30 },
    () => false,
  );
  expect(terms).toBeGreaterThanOrEqual(30);
});

test("a run that has not converged is not trusted", async () => {
  const [compiled, fitted] = await shortFit(MEAN, [0]);
  const found = await weigh(compiled, {
    ...fitted,
    summary: { ...fitted.summary, converged: false },
  });
  expect(found).toMatchObject({ trusted: false, doubts: [expect.stringMatching(/not converged/)] });
});

test("chains that keep to the lesser of two modes are found out", async () => {
  const run = await shortFit("param m ~ normal(2, 1)\nobserve z[t] ~ normal(m^2, 0.4)", [1.5]);
  expect((await weigh(...run)).trusted).toBe(true);
  const found = await weigh(...changed(run, (m) => -Math.abs(m)));
  expect(found).toMatchObject({ trusted: false, doubts: [expect.stringMatching(/missed a mode/)] });
});

test("draws that are not the posterior's are not trusted", async () => {
  const run = changed(await shortFit(MEAN, [0]), (m) => 30 + m / 10);
  expect((await weigh(...run, { se: 0.5, maxTime: 1 })).trusted).toBe(false);
});

test("a filter that no number of particles makes quiet is not trusted", async () => {
  const run = await shortFit(
    `param m ~ normal(0, 1)
    regime s[t] ~ markov([[0.9, 0.1], [0.1, 0.9]])
    observe z[t] ~ normal(m * s[t], 1)`,
    [0, 1],
  );
  const random = seeded("noise");
  const shaken = (log) => log + 2 * random.normal();
  const noisy = (setup) => {
    const runner = inProcessWeighRunner(setup);
    return async (job) =>
      (await runner(job)).map((one) => ({ first: shaken(one.first), second: shaken(one.second) }));
  };
  const settings = { method: "importance", se: 0.4 };
  expect((await weigh(...run, settings)).trusted).toBe(true);
  expect((await weigh(...run, settings, noisy)).doubts[0]).toMatch(/too noisy/);
});

test("the harmonic mean overlooks a wide prior, and is never trusted", async () => {
  const run = await shortFit(MEAN, [0]);
  const [bridged, harmonic] = [await weigh(...run), await weigh(...run, { method: "harmonic" })];
  expect(harmonic.trusted).toBe(false);
  expect(harmonic.log_evidence - bridged.log_evidence).toBeGreaterThan(2);
});

test("no time gives no estimate, and says so", async () => {
  const found = await weigh(...(await shortFit(MEAN, [0])), { maxTime: 1e-9 });
  expect(found).toMatchObject({ log_evidence: NaN, trusted: false, timed_out: true });
});

test("it spends more for a smaller error, and threads change nothing", async () => {
  const run = await shortFit(
    "param m ~ normal(0, 1)\nrequire m^3 > 0\nobserve z[t] ~ normal(m, 1)",
    [0],
  );
  const [usual, fine] = [await weigh(...run), await weigh(...run, { se: 0.004 })];
  expect(usual.se).toBeGreaterThan(0.004);
  expect(fine.se).toBeLessThanOrEqual(0.004);
  const fresh = (setup) => (job) => inProcessWeighRunner(structuredClone(setup))(job);
  expect(await weigh(...run, {}, fresh)).toEqual(usual);
});

const entrant = (log_evidence, trusted = true, se = 0.05) => ({ log_evidence, se, trusted });

test("Bayes factors are read on Kass and Raftery's scale", () => {
  const gaps = [0.5, 0, 0.1, 1.5, 4, 6];
  const ranked = rank(gaps.map((gap) => entrant(3000 - gap)));
  expect(ranked.map(({ reading }) => reading)).toEqual([
    "barely worth a mention",
    "best",
    "too close to call",
    "positive",
    "strong",
    "very strong",
  ]);
  const total = gaps.reduce((sum, gap) => sum + Math.exp(-gap), 0);
  gaps.forEach((gap, i) => expect(ranked[i].probability).toBeCloseTo(Math.exp(-gap) / total, 10));
});

test("nothing is ranked on evidence that is not trusted", () => {
  const figures = (all) => rank(all).map((one) => [one.log_bayes_factor, one.probability]);
  expect(figures([entrant(9, false), entrant(2), entrant(5)])).toEqual([
    [null, null],
    [-3, null],
    [0, null],
  ]);
  expect(figures([entrant(9, false), entrant(2)])).toEqual([
    [null, null],
    [null, null],
  ]);
});
