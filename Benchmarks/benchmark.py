"""Times imgdsl beside other tools, in turns in one run, and prints Markdown tables."""
import argparse
import importlib
import subprocess
import tempfile
from pathlib import Path

import pyvips

import animation
import everyday
import filters
import formats
import formula
import jobs
import language
import scale
import sizes
from timing import hardware, print_table

PARTS = [
    "everyday", "engine", "jobs", "peers", "sizes", "formula", "language", "scale", "gigapixel", "filters", "repl", "batch",
    "formats", "quality", "stream", "gif", "studio",
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="Benchmarks/run", description=__doc__)
    parser.add_argument("photograph", type=Path, help="a photograph of about 10 megapixels")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: everyday)")
    parser.add_argument("--binary", required=True)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--slowest", type=int, default=10, help="how many filters to list")
    options = parser.parse_args()
    for part in set(options.parts) - set(PARTS):
        parser.error(f"no part is named {part}")
    binary, rounds = str(Path(options.binary).resolve()), options.rounds
    version = subprocess.run([binary, "--version"], capture_output=True, text=True, check=True).stdout
    print(f"{version.splitlines()[0]}, libvips {pyvips.version(0)}.{pyvips.version(1)}, {hardware()}")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        jobs.prepare(options.photograph, work)
        for part in options.parts or ["everyday"]:
            if part == "everyday":
                everyday.report(binary, work, rounds)
            elif part == "engine":
                importlib.import_module(part).report(binary, work, rounds)
            elif part in ("jobs", "peers"):
                jobs.report(binary, work, rounds, everyone=part == "peers")
            elif part == "sizes":
                sizes.report(binary, work)
            elif part == "formula":
                formula.report(binary, work, rounds)
            elif part == "language":
                language.report_box(binary, work, rounds)
                language.report_responsive(binary, work, rounds)
            elif part == "formats":
                formats.report_speed(binary, work, rounds)
            elif part == "quality":
                formats.report_quality(binary, work)
            elif part == "stream":
                animation.report_stream(binary, work, rounds)
            elif part == "gif":
                animation.report_gifs(binary, work, rounds)
            elif part == "scale":
                scale.report(binary, work, rounds)
            elif part == "gigapixel":
                scale.report_gigapixel(binary, work)
            elif part == "filters":
                filters.report(binary, work, options.slowest)
                filters.report_controls(binary, work)
            else:
                figures = importlib.import_module(part).measure(binary, str(options.photograph), work)
                title = {"repl": "The REPL", "studio": "The studio", "batch": "A batch"}[part]
                print_table(title, ["Figure", "Measured"], figures)


if __name__ == "__main__":
    main()
