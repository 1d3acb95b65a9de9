// Geweke (2004): alternating a sweep with a fresh simulation of the data must keep the joint law.
import { mean, variance } from "../../src/diagnostics/moments";
import { range, seeded } from "./engine";
import { frozenMoves } from "./moves";

/** Each chain starts from the prior, so the chains' means are independent, and unbiased however they mix. */
const CHAINS = 100;
const PRIOR_DRAWS = 3000;
/** A move on its own is repeated, which lets a bias grow. */
const REPEATS = 4;
/** Student's t with 99 degrees of freedom passes this once in 400,000 times. */
export const MOST_Z = 5;
/** A sampler that stood still would keep any law. */
export const LEAST_MOVED = 0.1;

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
function frozenTuning(engine, prior, block, step) {
  const { sampler, coordinates } = block;
  const points = prior.slice(0, 300).map((params) => {
    engine.params.set(params);
    engine.target.locate();
    return engine.target.point.slice();
  });
  const root = coordinates.flatMap((i) =>
    coordinates.map((j) => (i === j ? Math.sqrt(variance(column(points, i))) : 0)),
  );
  const usual = sampler === "hamiltonian" ? 0.25 : 1.5 / Math.sqrt(coordinates.length || 1);
  // Bends are given to every other coordinate under transport, whatever its support.
  const bends = coordinates.flatMap((i, place) => {
    const centre = mean(column(points, i));
    return place % 2 === 0 && block.target === "transport"
      ? [{ place, knee: centre + 0.5, centre }]
      : [];
  });
  // So are two shears, by a square and by a product, each moving the others by a fifth of an sd.
  const sd = (place) => root[place * (coordinates.length + 1)];
  const sheared = block.target === "transport" && coordinates.length > 1;
  const shears = (
    sheared
      ? [
          [0, 0],
          [coordinates.length - 1, 1],
        ]
      : []
  ).map((places) => ({
    places,
    centres: places.map((place) => mean(column(points, coordinates[place]))),
    direction: coordinates.map((_, i) =>
      places.includes(i) ? 0 : sd(i) / (5 * sd(places[0]) * sd(places[1])),
    ),
  }));
  return { ...block, root, bends, shears, step: step ?? usual, duration: 4 * (step ?? usual) };
}

/** What ties the unknowns to the data: the likelihood, and each latent series' ends and last change. */
function jointFeatures(engine) {
  const { series, template, rows, table } = engine.graph;
  const [first, last] = [rows.from + table.origin, template.sampleRows.to - 1];
  const dates = [...new Set([first, template.sampleRows.from, last - 1, last])];
  const features = series.flatMap(({ name }) => [
    ...dates.map((row) => [`${name} at row ${row}`, (read) => read(name, row)]),
    [`the last change of ${name}`, (read) => read(name, last) - read(name, last - 1)],
  ]);
  const kind = engine.plan.isLinear ? "marginal" : "joint";
  return {
    names: [...features.map(([name]) => name), "the likelihood"],
    measure() {
      const read = engine.series();
      const latent = features.map(([, feature]) => feature(read));
      return [...latent, engine.keepingLatent(() => engine.density(kind).logLikelihood)];
    },
  };
}

/**
 * Returns the z-score of greatest size with its name, and the least share of sweeps in which a param
 * moved. `only` names one of `frozenMoves` to run in place of the sweep, so that no other can mask
 * its faults; each run of it then starts from the prior, and `moved` is that of the likelihood.
 */
export function jointTest(
  engine,
  { blocks = engine.plan.blocks, sweeps = 20, step, only, centre, movesOf = frozenMoves } = {},
) {
  const random = seeded("joint");
  const prior = range(PRIOR_DRAWS).map(() => engine.priorDraw(random));
  const tunings = blocks.map((block) => frozenTuning(engine, prior, block, step));
  const move = movesOf(engine, tunings, random, centre)[only ?? "sweep"];
  const features = jointFeatures(engine);
  const moves = only ? [0] : engine.paramNames.map(() => 0);

  const chains = range(CHAINS).map(() =>
    range(sweeps).map((sweep) => {
      if (only || sweep === 0) engine.params.set(engine.priorDraw(random));
      engine.resimulate(random);
      const [old, before] = [engine.params.slice(), features.measure()];
      range(only ? REPEATS : 1).forEach(() => move());
      const after = features.measure();
      if (only) moves[0] += Number(Math.abs(after.at(-1) - before.at(-1)) > 1e-6);
      else old.forEach((value, i) => (moves[i] += Number(value !== engine.params[i])));
      return { params: engine.params.slice(), before, after };
    }),
  );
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
