# Calls `tenor` from R: a data frame goes in, and the summary, draws and states come back.
# It needs `tenor` on the path, and the package jsonlite.

tenor <- function(...) {
  # R warns of any status but 0, and 3 only means that the fit did not converge.
  output <- suppressWarnings(system2(Sys.which("tenor"), shQuote(c(..., "--json")), stdout = TRUE))
  if (!all(attr(output, "status") == 3)) stop("tenor failed; its message is above")
  jsonlite::fromJSON(output)
}

model <- tempfile(fileext = ".tenor")
writeLines("
data flow[t]: series
param q ~ lognormal(log(1000), 2)
param h ~ lognormal(log(10000), 2)
state level[t] ~ normal(level[t-1], sqrt(q))
  start normal(1000, 500)
observe flow[t] ~ normal(level[t], sqrt(h))
", model)

data <- tempfile(fileext = ".csv")
write.csv(data.frame(date = paste0(time(Nile), "-12-31"), flow = c(Nile)), data, row.names = FALSE)

fit <- tenor("fit", model, "--data", data, "--out", tempfile())
cat(if (fit$converged) "Converged.\n" else "NOT CONVERGED: do not rely on what follows.\n")

draws <- read.csv(file.path(fit$run, "draws.csv"), check.names = FALSE)
states <- read.csv(file.path(fit$run, "states.csv"), check.names = FALSE)
cat(sprintf("The median signal-to-noise ratio is %.2f.\n", median(draws$q / draws$h)))
cat(sprintf("The level fell most in %s.\n", substr(states$date[which.min(diff(states$level.mean)) + 1], 1, 4)))
