#!/usr/bin/env python3
"""Counts the test cases in Meson's JSON logs, names those skipped, and prints `N passed, N failed`."""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count_program(result: str, tap: str) -> Counter[str]:
    """Counts one test program's cases. A program that died counts as a failure."""
    counts: Counter[str] = Counter()
    for line in tap.splitlines():
        if re.match(r"(ok |1\.\.0 ).*# SKIP", line):
            counts["skipped"] += 1
        elif line.startswith("ok "):
            counts["passed"] += 1
        elif line.startswith("not ok "):
            counts["failed"] += 1
    if result not in ("OK", "SKIP"):
        counts["failed"] = max(counts["failed"], 1)
    elif not counts:
        counts["passed" if result == "OK" else "skipped"] = 1
    return counts


def list_skips(program: str, tap: str) -> list[str]:
    """A line for each case, or whole program, that did not run, with its reason."""
    skips = re.findall(r"^(?:ok \d+ (\S+)|1\.\.0) # SKIP ?(.*)", tap, re.MULTILINE)
    return [f"Skipped {case or program}: {reason}" for case, reason in skips]


def main(logs: list[str]) -> None:
    total: Counter[str] = Counter()
    for log in map(Path, logs):
        if not log.exists():
            total["failed"] += 1
            continue
        for record in map(json.loads, log.read_text(encoding="utf-8").splitlines()):
            total += count_program(record["result"], record.get("stdout", ""))
            for line in list_skips(record.get("name", ""), record.get("stdout", "")):
                print(line)
    if total["skipped"]:
        print(f"Skipped: {total['skipped']}")
    print(f"{total['passed']} passed, {total['failed']} failed")


if __name__ == "__main__":
    main(sys.argv[1:])
