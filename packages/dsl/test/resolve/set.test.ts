import { expect, test } from "vitest";
import { expand, messagesOf, OBSERVED } from "../models";

const MODEL = `
const k = 2
dim d = k
param lambda ~ lognormal(0, 1)
param phi ~ normal(0, 1) in (-1, 1)
param K[d, d] ~ normal(lambda, 1) where eye(d)
param Q[d, d] ~ inv_wishart(9, eye(d))
param R[d, d] ~ lkj(1)
param p[d] ~ dirichlet(1)
require lambda < 10
output shown = K * lambda
${OBSERVED}`;

test("a const is overridden, and dims follow", () => {
  expect(expand(MODEL, { set: { k: "1 + 2" } }).outputs[0].shape).toEqual([3, 3]);
});

test("a fixed param is a constant, and its mask still holds", () => {
  const { params, outputs } = expand(MODEL, { set: { lambda: "k / 4", K: "6" } });
  expect(params.map(({ name }) => name)).toEqual(["phi", "Q", "R", "p"]);
  expect(outputs[0].cells).toEqual([3, 0, 0, 3]);
});

test.each([
  [{ lamda: "1" }, "the model has no const or param called `lamda`"],
  [{ shown: "1" }, "only a const or a param can be set, and `shown` is defined by `output`"],
  [{ k: "" }, "expected a value"],
  [{ k: "2 +" }, "expected a value after this"],
  [{ k: "two" }, "`two` is not defined"],
  [{ k: "k + 1" }, "`k` is defined by itself"],
  [{ lambda: "-1" }, "the value of `lambda` must lie in (0, inf), but is -1"],
  [{ lambda: "0" }, "the value of `lambda` must lie in (0, inf), but is 0"],
  [{ lambda: "11" }, "this `require` can never hold"],
  [{ lambda: "phi" }, "the value of `lambda` must be a constant"],
  [{ lambda: "[1, 2]" }, "the value of `lambda` is a vector [2], which does not fit a scalar"],
  [{ phi: "2" }, "the value of `phi` must lie in (-1, 1), but is 2"],
  [{ K: "[[1, 2], [0, 1]]" }, "`K[1,2]` is masked by `where`, so must be 0"],
  [{ Q: "[[1, 2], [2, 1]]" }, "the value of `Q` is not positive definite"],
  [{ R: "0.5 * eye(2)" }, "the value of `R` must have ones on its diagonal"],
  [{ p: "[0.5, 0.6]" }, "each row of `p` must sum to 1, but sums to 1.1"],
])("%o is refused", (set, message) => {
  expect(messagesOf(MODEL, { set })).toEqual([expect.stringContaining(message)]);
});
