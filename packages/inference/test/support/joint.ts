// Geweke (2004): alternating a sweep with a fresh simulation of the data must keep the joint law.
import { mean, variance } from "../../src/diagnostics/moments";
import { range, seeded } from "./engine";

/** Each chain starts from the prior, so the chains' means are independent, and unbiased however they mix. */
const CHAINS = 100;
const PRIOR_DRAWS = 3000;
/** Student's t with 99 degrees of freedom passes this once in 400,000 times. */
export const MOST_Z = 5;

const column = (rows, i) => Float64Array.from(rows, (row) => row[i]);
const squaredError = (values) => variance(values) / values.length;

/** Bounded functions of a value's rank among `reference`, which tell of location and of spread. */
function rankScores(reference) {
  const sorted = reference.toSorted();
  const rank = (value) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      [low, high] = sorted[middle] < value ? [middle + 1, high] : [low, middle];
    }
    return low / sorted.length - 0.5;
  };
  return Object.entries({ location: rank, spread: (value) => Math.abs(rank(value)) });
}

/** Tuning from the prior's spread alone, so that it cannot depend on the data. */
function frozenTuning(engine, prior, { sampler, coordinates }, step) {
  const points = prior.slice(0, 300).map((params) => {
    engine.params.set(params);
    engine.target.locate();
    return engine.target.point.slice();
  });
  const root = coordinates.flatMap((i) =>
    coordinates.map((j) => (i === j ? Math.sqrt(variance(column(points, i))) : 0)),
  );
  const usual = sampler === "hamiltonian" ? 0.25 : 1.5 / Math.sqrt(coordinates.length || 1);
  return { sampler, coordinates, root, step: step ?? usual, duration: 4 * (step ?? usual) };
}

/** What ties the unknowns to the data: the likelihood, and each latent series at both ends. */
function jointFeatures(engine) {
  const { series, template } = engine.graph;
  const rows = [template.sampleRows.from, template.sampleRows.to - 1];
  const cells = series.flatMap(({ name }) => rows.map((row) => [name, row]));
  return {
    names: [...cells.map((cell) => cell.join(" at row ")), "the likelihood"],
    measure() {
      const read = engine.series();
      const latent = cells.map((cell) => read(...cell));
      return [...latent, engine.keepingLatent(() => engine.density().logLikelihood)];
    },
  };
}

/**
 * Runs the test with `block` as the collapsed block. Returns the z-score of greatest size with its
 * name, and the least share of sweeps in which a param moved.
 */
export function jointTest(engine, block, { sweeps = 20, step } = {}) {
  const random = seeded("joint");
  const prior = range(PRIOR_DRAWS).map(() => engine.priorDraw(random));
  const tuning = frozenTuning(engine, prior, block, step);
  const features = jointFeatures(engine);
  const moves = engine.paramNames.map(() => 0);

  const chains = range(CHAINS).map(() => {
    engine.params.set(engine.priorDraw(random));
    return range(sweeps).map(() => {
      engine.resimulate(random);
      const [old, before] = [engine.params.slice(), features.measure()];
      engine.sweep(tuning, random);
      old.forEach((value, i) => (moves[i] += Number(value !== engine.params[i])));
      return { params: engine.params.slice(), before, after: features.measure() };
    });
  });
  const chainMeans = (of) =>
    Float64Array.from(chains, (chain) => mean(Float64Array.from(chain, of)));

  const againstPrior = engine.paramNames.flatMap((name, i) =>
    rankScores(column(prior, i)).map(([kind, score]) => {
      const [found, wanted] = [
        chainMeans(({ params }) => score(params[i])),
        column(prior, i).map(score),
      ];
      const z =
        (mean(found) - mean(wanted)) / Math.sqrt(squaredError(found) + squaredError(wanted));
      return { name: `${kind} of ${name}`, z };
    }),
  );
  const acrossSweeps = features.names.flatMap((name, i) =>
    rankScores(Float64Array.from(chains.flat(), ({ before }) => before[i])).map(([kind, score]) => {
      const changes = chainMeans(({ before, after }) => score(after[i]) - score(before[i]));
      // A cell that is seen exactly never changes.
      return {
        name: `${kind} of ${name}`,
        z: mean(changes) / (Math.sqrt(squaredError(changes)) || 1),
      };
    }),
  );
  const worst = [...againstPrior, ...acrossSweeps].reduce((a, b) =>
    Math.abs(b.z) > Math.abs(a.z) ? b : a,
  );
  return { name: worst.name, z: Math.abs(worst.z), moved: Math.min(...moves) / (CHAINS * sweeps) };
}
