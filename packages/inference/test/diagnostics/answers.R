# Writes answers.json from R's `posterior`: Rscript answers.R
suppressMessages(library(posterior))

# The same arithmetic as `series` in diagnose.test.ts.
series <- function(chains, length, persistence, shift, widen, grid) {
  state <- 12345
  sapply(seq_len(chains) - 1, function(k) {
    x <- 0
    sapply(seq_len(length), function(i) {
      state <<- (state * 48271) %% 2147483647
      x <<- persistence * x + (state / 2147483647 - 0.5)
      y <- x * (1 + widen * k) + shift * k
      if (grid > 0) floor(y * grid) else y
    })
  })
}

geweke <- function(x) {
  early <- head(x, length(x) %/% 10)
  late <- tail(x, length(x) %/% 2)
  if (length(early) < 3) return(NA)
  error <- function(y) var(y) / ess_basic(y, split = FALSE)
  (mean(early) - mean(late)) / sqrt(error(early) + error(late))
}

case <- function(name, chains = 4, length = 500, persistence = 0.5, shift = 0, widen = 0, grid = 0) {
  x <- series(chains, length, persistence, shift, widen, grid)
  z <- apply(x, 2, geweke)
  q <- unname(quantile(x, c(0.05, 0.5, 0.95)))
  list(
    name = name, recipe = c(chains, length, persistence, shift, widen, grid), ess = ess_mean(x),
    diagnosis = list(
      mean = mean(x), sd = sd(x), mcse = mcse_mean(x), q05 = q[1], q50 = q[2], q95 = q[3],
      ess_bulk = ess_bulk(x), ess_tail = ess_tail(x), rhat = rhat(x), geweke_z = z[which.max(abs(z))][1]
    )
  )
}

jsonlite::write_json(suppressWarnings(list(
  case("independent", persistence = 0),
  case("persistent", length = 2000, persistence = 0.995),
  case("antithetic", persistence = -0.9),
  case("odd length", chains = 3, length = 333),
  case("ties", grid = 8),
  case("ties and odd length", length = 101, grid = 5),
  case("few values", persistence = 0, grid = 3),
  case("apart", shift = 2),
  case("unequal spread", widen = 2),
  case("one chain", chains = 1, length = 1001),
  case("stuck", chains = 1, length = 40000, persistence = 1),
  case("short", length = 7),
  case("fairly short", length = 15)
)), "answers.json", auto_unbox = TRUE, digits = NA, na = "null", pretty = TRUE)
