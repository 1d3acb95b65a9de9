import { describe, expect, test } from "vitest";
import { loadModel } from "../../src/model";
import { nameToLatex, textToLatex, typesetModel } from "../../src/typeset/index";

const tex = String.raw;

function lines(text, set = {}) {
  const groups = typesetModel(loadModel({ name: "m.tenor", text }, { set }));
  return groups.flatMap(({ equations }) => equations.map(({ left, right }) => `${left} ${right}`));
}

const WITH_ABC = `data z[t]: series
param a ~ normal(0, 1)
param b ~ normal(0, 1)
param c ~ normal(0, 1)
observe z[t] ~ normal(v + a + b + c, 1)
let v = `;

describe("an expression keeps its meaning", () => {
  test.each([
    ["a - (b - c)", "a - (b - c)"],
    ["(a - b) - c", "a - b - c"],
    ["(a + b) * c", tex`(a + b)\, c`],
    ["(a .* b) * c", tex`(a \odot b)\, c`],
    ["a * -b", tex`a\, ({-}b)`],
    ["a - -b", "a - ({-}b)"],
    ["-(a + b)", "{-}(a + b)"],
    ["-a^2", "{-}a^{2}"],
    ["(-a)^2", "({-}a)^{2}"],
    ["(a^b)^c", "(a^{b})^{c}"],
    ["(a * b)^2", tex`(a\, b)^{2}`],
    ["a / (b + c)", tex`\frac{a}{b + c}`],
    ["(a / b)^2", tex`\left( \frac{a}{b} \right)^{2}`],
    ["2 * 3", tex`2 \cdot 3`],
    ["2 * (1 / a)", tex`2 \cdot \frac{1}{a}`],
    ["1e-8^a", tex`(1 \times 10^{-8})^{a}`],
    ["exp(a)^2", "(e^{a})^{2}"],
    ["exprel(-a * b)", tex`\frac{1 - e^{{-}a\, b}}{a\, b}`],
    ["exprel(a)", tex`\frac{e^{a} - 1}{a}`],
  ])("%s", (written, latex) => {
    expect(lines(WITH_ABC + written)).toContain(`v = ${latex}`);
  });

  test("`and` and `or` are never mixed without parentheses", () => {
    const all = lines(`${WITH_ABC}1\nrequire (a > 0 or b > 0) and c > 0`);
    expect(all).toContain(tex` (a > 0 \text{ or } b > 0) \text{ and } c > 0`);
  });
});

const SWITCHING = `dim phase = {low, high}
data y[t, maturity]: yields
const spread = 2
param lambda ~ lognormal(0, 0.5)
param mu[phase] ~ normal(0, spread) in (0, inf)
param h ~ inv_gamma(2, 1)
param P[phase, phase] ~ dirichlet(ones(phase))
regime s[t] ~ markov(P)
state f[t, 3] ~ normal(mu[s[t]] + f[t-1], 1)
  start normal(0, 5)
observe y[t] ~ normal(nelson_siegel(lambda, tau) * f[t], sqrt(h))`;

test("a model reads as a paper's: observations first, and normals with their variances", () => {
  const all = lines(SWITCHING);
  expect(all[0]).toBe(
    tex`y_{t} \sim \mathcal{N}(\mathrm{nelson\_siegel}(\lambda,\, \tau)\, f_{t},\; h)`,
  );
  expect(all).toContain(tex`f_{t} \sim \mathcal{N}(\mu_{s_{t}} + f_{t - 1},\; 1) \qquad [3]`);
  expect(all).toContain(tex`\text{at the start} \sim \mathcal{N}(0,\; 5^{2})`);
  expect(all.join("\n")).toContain(tex`\mathrm{spread}^{2})\text{ truncated to } (0,\, \infty)`);
  expect(all.join("\n")).toContain(tex`\mathrm{nelson\_siegel}(\lambda, \tau) = `);
  expect(all.join("\n")).not.toContain("svensson");
});

test("--set shows in the equations", () => {
  const all = lines(SWITCHING, { spread: "7", lambda: "0.73" });
  expect(all).toContain(tex`\mathrm{spread} = 7`);
  expect(all).toContain(tex`\lambda = 0.73 \quad \text{(fixed)}`);
});

test.each([
  ["λ", tex`\lambda`],
  ["delta0", tex`\delta_{0}`],
  ["kappa_p[root]", tex`\kappa_{p,\mathrm{root}}`],
  ["A[level,slope]", tex`A_{\mathrm{level},\mathrm{slope}}`],
  ["f[t-1]", "f_{t-1}"],
  ["input", tex`\mathrm{input}`],
  ["h[}\\x$]", tex`h_{\text{\}\textbackslash{}x\$}}`],
])("the name %s", (name, latex) => {
  expect(nameToLatex(name)).toBe(latex);
});

test("text cannot hold a command, a comment or a paragraph's end", () => {
  expect(textToLatex("\\input{x} 5% #1 ^^5c\n\n--set λ")).toBe(
    tex`\textbackslash{}input\{x\} 5\% \#1 \textasciicircum{}\textasciicircum{}5c  -{}-set $\lambda$`,
  );
});
