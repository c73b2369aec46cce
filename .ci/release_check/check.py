"""Fails if a build has lost or changed something that the last release offered."""

import argparse
import sys
import tempfile
from pathlib import Path

from .corrections import parse_corrections, undescribed
from .fixtures import FIXTURES, ROOT, read_json, read_recording
from .judging import judge
from .running import Runner
from .self_test import unnoticed_api_faults, unnoticed_faults
from .swift_api import breaking_changes, dump_api


def main() -> int:
    parser = argparse.ArgumentParser(prog=".ci/checks/release", description=__doc__)
    parser.add_argument("imgdsl", type=lambda path: Path(path).resolve(strict=True), help="a binary in .build")
    parser.add_argument("--no-api", action="store_true", help="leave out the Swift API, which needs the modules")
    options = parser.parse_args()

    recording = read_recording()
    corrections = parse_corrections((FIXTURES / "corrections.toml").read_text())
    problems = undescribed(corrections, (ROOT / "docs/upgrading.md").read_text())
    with tempfile.TemporaryDirectory(prefix="imgdsl-release-") as folder:
        scratch = Path(folder)
        problems += judge(Runner(options.imgdsl, scratch), recording, corrections)
        if not options.no_api:
            baseline = read_json("api.json.xz")
            for module, released in baseline.items():
                problems += breaking_changes(released, dump_api(options.imgdsl, module, scratch), scratch)
            problems += unnoticed_api_faults(baseline["ImgDSL"], scratch)
        # The self-test needs a build that passes, to which it adds one fault at a time.
        problems = problems or unnoticed_faults(options.imgdsl, recording, scratch)

    for problem in problems:
        print(f"release: {problem}")
    if problems:
        print("release: failed. Tests/Release/README.md says how to repeat a case, and how to list a correction")
        return 1
    pictures = sum(len(outcome.pictures) for outcome in recording.values())
    print(f"release: {len(recording)} cases with {pictures} pictures hold, given {len(corrections)} corrections")
    print(f"release: the Swift API {'was left out' if options.no_api else 'holds'}, and every planted fault was found")
    return 0


if __name__ == "__main__":
    sys.exit(main())
