# Writes masses.json from R's distribution functions: Rscript masses.R
tails <- list(
  normal = function(x, a, ...) pnorm(x, a[1], a[2], ...),
  lognormal = function(x, a, ...) plnorm(x, a[1], a[2], ...),
  half_normal = function(x, a, ...) pchisq((max(x, 0) / a[1])^2, 1, ...),
  student_t = function(x, a, ...) pt((x - a[2]) / a[3], a[1], ...),
  gamma = function(x, a, ...) pgamma(x, a[1], a[2], ...),
  inv_gamma = function(x, a, lower.tail, ...) pgamma(1 / x, a[1], a[2], lower.tail = !lower.tail, ...),
  beta = function(x, a, ...) pbeta(x, a[1], a[2], ...),
  uniform = function(x, a, ...) punif(x, a[1], a[2], ...)
)

log_mass <- function(family, args, lower, upper) {
  at <- function(x, below) tails[[family]](x, args, lower.tail = below, log.p = TRUE)
  below <- at(lower, TRUE) < at(upper, FALSE)
  ends <- sort(c(at(lower, below), at(upper, below)))
  ends[2] + log(-expm1(ends[1] - ends[2]))
}

# The log masses between every two cuts.
case <- function(family, args, cuts) {
  masses <- combn(cuts, 2, function(ends) log_mass(family, args, ends[1], ends[2]))
  list(family = family, args = I(args), cuts = as.character(cuts), masses = masses)
}

jsonlite::write_json(list(
  case("normal", c(1, 2), c(-Inf, -2000, -76, 0, 1e-5, 7, 101, Inf)),
  case("lognormal", c(-1, 0.1), c(0, 1e-9, 0.3, 0.5, 1000, Inf)),
  case("half_normal", 2, c(-Inf, 1e-6, 1, 9, 200, Inf)),
  case("student_t", c(0.5, 1, 2), c(-Inf, -1e30, 0, 3, 1e9, Inf)),
  case("student_t", c(5, 0, 1), c(-Inf, -1e80, -2, 0, 1, 50, Inf)),
  case("student_t", c(3000, 0, 1), c(-Inf, -90, -2, 0.1, 20, Inf)),
  case("gamma", c(2, 1), c(0, 1e-200, 0.5, 3, 40, 900, 901, 1e6, Inf)),
  case("gamma", c(0.001, 0.001), c(0, 1e-100, 1, 1.01, 2000, 1e6, Inf)),
  case("gamma", c(30, 3), c(0, 0.01, 4, 9, 11, 25, 200, Inf)),
  case("gamma", c(400, 1), c(0, 10, 100, 390, 450, 900, 3000, Inf)),
  case("gamma", c(1200, 1), c(0, 1100, 1190, 1210, 1260, Inf)),
  case("gamma", c(50000, 100), c(0, 100, 480, 499, 503, 550, 900, Inf)),
  case("inv_gamma", c(2, 0.01), c(0, 1e-6, 0.001, 0.02, 1e200, Inf)),
  case("beta", c(0.01, 0.5), c(0, 1e-90, 0.2, 0.9, 0.999999, 1)),
  case("beta", c(19, 1), c(0, 1e-30, 0.5, 0.95, 2)),
  case("beta", c(2000, 300), c(0, 0.1, 0.7, 0.86, 0.88, 0.999, 1)),
  case("uniform", c(-1, 3), c(-Inf, -0.5, 0, 1e-4, 2, Inf))
), "masses.json", auto_unbox = TRUE, digits = NA)
