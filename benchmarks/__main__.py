"""Run the named suites, or all of them."""

import argparse
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

SUITES = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent / "suites")])]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--quick", action="store_true", help="smaller samples")
    parser.add_argument(
        "--positions",
        action="append",
        type=Path,
        metavar="FILE",
        help="Connect Four positions, a line each, in place of the seeded ones; may be repeated",
    )
    options = parser.parse_args()
    if unknown := set(options.suites) - set(SUITES):
        parser.error(f"no suite is named {', '.join(unknown)}")
    if len(options.suites) == 1:
        import_module(f"benchmarks.suites.{options.suites[0]}").run(options)
        return
    # A process each, so that no suite inherits another's caches or memory.
    flags = ["--quick"] * options.quick + [f"--positions={p}" for p in options.positions or ()]
    for suite in options.suites or SUITES:
        subprocess.run([sys.executable, "-m", "benchmarks", suite, *flags], check=True)


if __name__ == "__main__":
    main()
