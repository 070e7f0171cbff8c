#!/usr/bin/env python3
"""How long the 1,095 steps of n = 8 take to export as a web page, to open in Chromium, and to turn."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from browser import CHROMIUM, Browser, start_browser

# Gives the page's clock, once the step is in the document and a frame has been drawn.
SHOWN = """new Promise((resolve) => {
  const check = () => document.body.dataset.address === "%d" ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(check);
  requestAnimationFrame(check);
})"""


def report(what: str, value: float, unit: str, limit: float) -> bool:
    print(f"{what:58} {value:8.3g} {unit:2}  (limit {limit:g}){'  OVER' if value > limit else ''}", flush=True)
    return value <= limit


def time_opening(tab: Browser, file: Path) -> float:
    tab.open(file)
    return float(tab.evaluate(SHOWN % 1)) / 1000


def time_turn(tab: Browser, step: int) -> float:
    tab.evaluate(f"onkeydown = (event) => window.turn = {SHOWN % step}.then((end) => end - event.timeStamp)")
    tab.press("ArrowRight")
    return float(tab.evaluate("turn"))


def main() -> bool:
    if CHROMIUM is None:
        sys.exit("This benchmark needs Chromium.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        file = Path(folder, "steps.html")
        start = time.monotonic()
        subprocess.run([os.environ["NQUEENS_CLI"], "export", "8", "--steps", "-o", file], check=True)
        met = [report("export 8 --steps -o steps.html", time.monotonic() - start, "s", 10),
               report("its size", file.stat().st_size / 1e6, "MB", 5)]
        with start_browser(Path(folder)) as tab:
            met.append(report("its first step shows, median of 5", statistics.median(time_opening(tab, file) for _ in range(5)), "s", 1))
            turns = [time_turn(tab, step) for step in range(2, 1096)]
        met.append(report("a key turns a step, median", statistics.median(turns), "ms", 50))
        met.append(report("the same, 99th percentile", statistics.quantiles(turns, n=100)[-1], "ms", 50))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
