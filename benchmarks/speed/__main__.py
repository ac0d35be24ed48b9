import argparse
import json
import operator
import os
import resource
import sys
import tempfile
import time
from typing import Any

import django

PARTS = ("moves", "quiz", "pages", "games", "start_up")
# These need PostgreSQL and Redis to be installed.
ONLY_IF_ASKED = ("district",)
TARGETS = {
    "cpu_vs_file_store": (operator.le, 0.9),
    "cpu_vs_memory": (operator.le, 2.5),
    "peak_vs_file_store": (operator.ge, 1.5),
    "rss_vs_memory": (operator.le, 1.6),
    "move_p95_ms": (operator.le, 25),
    "quiz_p95_ms": (operator.le, 100),
    "quiz_lost": (operator.le, 0),
    "sign_in_s": (operator.le, 1.5),
    "grid_growth": (operator.le, 1.5),
}


def rounded(figure: Any) -> Any:
    if isinstance(figure, dict):
        return {name: rounded(each) for name, each in figure.items()}
    return [rounded(each) for each in figure] if isinstance(figure, list) else round(figure, 2)


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--quick", action="store_true", help="at a tenth of the size, or less")
    parser.add_argument("--only", choices=PARTS + ONLY_IF_ASKED, nargs="+", default=PARTS)
    asked, started = parser.parse_args(), time.monotonic()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="chalkdice.settings", CHALKDICE_DATA_DIR=folder)
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        django.setup()
        from benchmarks.speed.suite import FULL, QUICK, Suite

        suite, figures = Suite(QUICK if asked.quick else FULL), {}
        for part in asked.only:
            print(f"Measuring {part}, at {time.monotonic() - started:.0f} s", file=sys.stderr)
            figures |= getattr(suite, part)()

    missed = [
        n
        for n, (meets, target) in TARGETS.items()
        if n in figures and not meets(figures[n], target)
    ]
    report = {**rounded(figures), "missed": missed, "scale": suite.scale._asdict()}
    if asked.json:
        print(json.dumps(report, indent=2))
    else:
        for name, figure in report.items():
            print(f"{name:24} {figure}")


main()
