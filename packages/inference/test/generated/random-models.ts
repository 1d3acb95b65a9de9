// Small linear-Gaussian models, each as a text in two spellings and as a dense normal.
import fc from "fast-check";
import { range } from "../support/engine";
import { series } from "../support/models";
import { Oracle, scale, sum } from "../support/oracle";

const PRIORS = {
  a: "normal(0.2, 0.4)",
  b: "normal(-0.1, 0.4)",
  c: "normal(0.3, 0.4) in (-1, 1)",
  h: "inv_gamma(6, 4)",
  p: "gamma(6, 5)",
  s: "lognormal(0, 0.3)",
};

/** Two spellings of an expression, and its value given the params, the regressor and the row. */
const COEFFICIENTS = [
  ["0.5", "(1 / 2)", () => 0.5],
  ["a", "(-(-a))", ({ a }) => a],
  ["b", "(2 * b - b)", ({ b }) => b],
  ["c", "dot([c, 0], [1, 7])", ({ c }) => c],
  ["(1 - a)", "(-a + 1)", ({ a }) => 1 - a],
  ["a * b", "b * a", ({ a, b }) => a * b],
  ["(a + c) / 2", "(c / 2 + 0.5 * a)", ({ a, c }) => (a + c) / 2],
  ["b * w[t]", "w[t] * b", ({ b }, w) => b * w],
  ["exp(-s)", "(1 / exp(s))", ({ s }) => Math.exp(-s)],
  ["max(c, w[t] / 4)", "(if c > w[t] / 4 then c else w[t] / 4)", ({ c }, w) => Math.max(c, w / 4)],
  [
    '(if t < date("2000-09") then a else c)',
    '(if t >= date("2000-09") then c else a)',
    ({ a, c }, _, t) => (t < 2 ? a : c),
  ],
];
const SCALES = [
  ["0.8", "sqrt(0.64)", () => 0.8],
  ["sqrt(h)", "h^0.5", ({ h }) => Math.sqrt(h)],
  ["1 / sqrt(p)", "sqrt(1 / p)", ({ p }) => p ** -0.5],
  ["sqrt(h / p)", "sqrt(h) / sqrt(p)", ({ h, p }) => Math.sqrt(h / p)],
  ["sqrt(h + 0.2)", "sqrt(0.2 + h)", ({ h }) => Math.sqrt(h + 0.2)],
  ["s", "sqrt(s * s)", ({ s }) => s],
  [
    "sqrt(h) * exp(w[t] / 3)",
    "sqrt(exp(2 * w[t] / 3) * h)",
    ({ h }, w) => Math.sqrt(h) * Math.exp(w / 3),
  ],
  ["exp(b)", "exp(b / 2)^2", ({ b }) => Math.exp(b)],
  [
    "(if w[t] > 1 then sqrt(h) else s)",
    "sqrt(if w[t] <= 1 then s^2 else h)",
    ({ h, s }, w) => (w > 1 ? Math.sqrt(h) : s),
  ],
];

const coefficient = fc.constantFrom(...COEFFICIENTS);
const equation = (count, minLength) =>
  fc.record({
    intercept: coefficient,
    sd: fc.constantFrom(...SCALES),
    terms: fc.array(fc.record({ state: fc.nat(count - 1), lag: fc.nat(2), coefficient }), {
      minLength,
      maxLength: 3,
    }),
  });

/** Rows before this are there for the states that begin early. */
export const FIRST_ROW = 6;

export const randomModel = fc.integer({ min: 1, max: 3 }).chain((count) =>
  fc
    .record({
      states: fc.array(equation(count, 0), { minLength: count, maxLength: count }),
      observations: fc.array(equation(count, 1), { minLength: 1, maxLength: 2 }),
      dates: fc.integer({ min: 1, max: 7 }),
      blanks: fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 3 }),
      seed: fc.nat(),
    })
    .map((model) => ({
      ...model,
      // Within a date a state reads only those before it.
      states: model.states.map((state, i) => ({
        ...state,
        terms: state.terms.map((term) => ({
          ...term,
          lag: term.state >= i ? term.lag || 1 : term.lag,
        })),
      })),
    })),
);

const orderOf = ({ terms }) => Math.max(0, ...terms.map(({ lag }) => lag));

export function dataOf({ observations, dates, blanks, seed }) {
  const length = FIRST_ROW + dates;
  const observed = observations.map((_, i) => {
    const rows = blanks
      .filter((row, k) => row < dates && k % 2 === i)
      .map((row) => FIRST_ROW + row);
    return [`z${i}`, series(length, rows, `${seed} ${i}`)];
  });
  return { w: series(length, [], `${seed}`), ...Object.fromEntries(observed) };
}

/** The second spelling also reverses the terms and the equations, and names each mean with a `let`. */
export function textOf({ states, observations }, spelling = 0) {
  const arrange = (parts) => (spelling ? parts.toReversed() : parts);
  const statement = (left, name, { intercept, terms, sd }) => {
    const products = terms.map(({ state, lag, coefficient }) =>
      arrange([`(${coefficient[spelling]})`, `f${state}[t${lag ? `-${lag}` : ""}]`]).join(" * "),
    );
    const mean = arrange([intercept[spelling], ...products]).join(" + ");
    if (!spelling) return `${left} ${name}[t] ~ normal(${mean}, ${sd[0]})`;
    return `let mean_${name}[t] = ${mean}\n${left} ${name}[t] ~ normal(mean_${name}[t], ${sd[1]})`;
  };
  return [
    ...["w", ...observations.map((_, i) => `z${i}`)].map((name) => `data ${name}[t]: series`),
    ...Object.entries(PRIORS).map(([name, prior]) => `param ${name} ~ ${prior}`),
    ...arrange([
      ...states.map(
        (state, i) =>
          statement("state", `f${i}`, state) + (orderOf(state) ? " start normal(1, 2)" : ""),
      ),
      ...observations.map((observation, i) => statement("observe", `z${i}`, observation)),
    ]),
  ].join("\n");
}

/** How many dates early each state begins, so that whatever reads it finds it. */
function leadsOf({ states, observations }) {
  const leads = states.map(() => 0);
  const reach = ({ terms }, lead) =>
    terms.forEach(({ state, lag }) => (leads[state] = Math.max(leads[state], lead + lag)));
  for (const observation of observations) reach(observation, 0);
  for (let pass = 0; pass < states.length; pass++)
    states.forEach((state, i) => reach(state, leads[i] - orderOf(state)));
  return leads;
}

export function oracleOf(model, params) {
  const [oracle, data, leads] = [new Oracle(), dataOf(model), leadsOf(model)];
  const paths = model.states.map(() => []);
  for (const row of range(FIRST_ROW + model.dates)) {
    const t = row - FIRST_ROW;
    const value = (expression) => expression[2](params, data.w[row], t);
    const draw = ({ intercept, terms, sd }) => {
      const products = terms.map(({ state, lag, coefficient }) =>
        scale(value(coefficient), paths[state][row - lag]),
      );
      return oracle.normal(sum(value(intercept), ...products), value(sd));
    };
    model.states.forEach((state, i) => {
      if (t < -leads[i]) return;
      paths[i][row] = oracle.state(
        `f${i}`,
        row,
        t + leads[i] < orderOf(state) ? oracle.normal(1, 2) : draw(state),
      );
    });
    if (t >= 0)
      model.observations.forEach((observation, i) =>
        oracle.observe(draw(observation), data[`z${i}`][row]),
      );
  }
  return oracle;
}
