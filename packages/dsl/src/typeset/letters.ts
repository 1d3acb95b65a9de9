const pairs = (text: string): [string, string][] =>
  text.split(/\s+/).map((pair) => [pair[0], pair.slice(1)]);

/** The Greek letters that TeX has commands for, with their names. */
export const GREEK = new Map(
  pairs(`αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa
    λlambda μmu νnu ξxi πpi ρrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega
    ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega`),
);

/** Characters that pdfLaTeX cannot read, as mathematics. */
export const AS_MATHS = new Map([
  ...[...GREEK].map(([letter, name]): [string, string] => [letter, `\\${name}`]),
  ...pairs(String.raw`′{}' ⁻{}^- ¹{}^1 ²{}^2 ³{}^3 ᵀ{}^\top ₀{}_0 ₁{}_1 ₂{}_2 ₃{}_3 ₜ{}_t −- ∝\propto
    ∏\prod ∑\sum ∫\int √\surd ∞\infty ≤\leq ≥\geq ≠\neq ≈\approx ∈\in ⊗\otimes ⊙\odot ∼\sim`),
]);
