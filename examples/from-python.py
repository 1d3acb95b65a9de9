"""Calls `tenor` from Python: fits a library model, forecasts from it, and reads its draws.

It needs `tenor` on the path, and only the standard library.
"""

import csv
import json
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

NOT_CONVERGED = 3


def tenor(*args):
    command = [shutil.which("tenor") or "tenor", *map(str, args), "--json"]
    done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode != NOT_CONVERGED:
        done.check_returncode()
    return json.loads(done.stdout)


with tempfile.TemporaryDirectory() as folder:
    run = Path(folder, "run")
    fit = tenor("fit", "dns", "--from", "2018", "--out", run)
    print("Converged." if fit["converged"] else "NOT CONVERGED: do not rely on what follows.")

    with open(run / "draws.csv", newline="", encoding="utf-8") as file:
        humps = [1.79 / float(row["lambda"]) for row in csv.DictReader(file)]
    print(f"The curvature loading peaks at {statistics.median(humps):.1f} years.")

    for row in tenor("forecast", run, "--horizon", 1)["forecasts"]:
        if row["series"] == "10Y":
            print(f"The 10Y yield on {row['date']}: {row['q05']:.2f} to {row['q95']:.2f}.")
