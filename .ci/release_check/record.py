"""Replaces Tests/Release/recorded with what a release does."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from .cases import all_cases
from .fixtures import INPUTS, RECORDED, Recording, write_json, write_recording
from .running import Runner
from .swift_api import LIBRARY_MODULES, dump_api


def main() -> int:
    parser = argparse.ArgumentParser(prog="Tests/Release/record", description=__doc__)
    parser.add_argument("imgdsl", type=lambda path: Path(path).resolve(strict=True), help="its binary, in .build")
    parser.add_argument("checkout", type=Path, help="its source, for the examples and the manual")
    options = parser.parse_args()
    binary: Path = options.imgdsl

    shutil.rmtree(RECORDED, ignore_errors=True)
    _record_files(binary, options.checkout)
    filters = {
        entry["name"]: entry
        for flags in ([], ["--core-image"])
        for entry in json.loads(subprocess.check_output([binary, "filters", "--json", *flags]))
    }
    cases = all_cases(list(filters.values()))
    with tempfile.TemporaryDirectory(prefix="imgdsl-release-") as folder:
        recording = dict(zip(cases, Runner(binary, Path(folder)).run_all(cases), strict=True))
        write_json("api.json.xz", {module: dump_api(binary, module, Path(folder)) for module in LIBRARY_MODULES})
    write_recording(recording)

    problems = [*_failed_cases(recording), *_idle_filters(recording), *_unused_flags(recording)]
    print(*problems, f"recorded {len(cases)} cases", sep="\n")
    return 1 if problems else 0


def _record_files(binary: Path, checkout: Path) -> None:
    """The examples with their expected pictures, a finished batch, and the manual's program."""
    shutil.copytree(checkout / "examples", RECORDED / "examples", ignore=shutil.ignore_patterns("sample.png"))
    subprocess.run([binary, "test", "--update", "--tolerance", "0", RECORDED / "examples"], check=True)
    subprocess.run([binary, "batch", "stored.fx", "photos", "--out", RECORDED / "old-batch"], cwd=INPUTS, check=True)
    _manifest, *program = re.findall(r"^```swift\n(.*?)^```", (checkout / "docs/library.md").read_text(), re.S | re.M)
    (RECORDED / "manual-program.txt").write_text("".join(program))


def _failed_cases(recording: Recording) -> Iterator[str]:
    """A case that fails by accident would guard nothing, so one that is meant to fail says so in its name."""
    for case, outcome in recording.items():
        if (outcome.facts["status"] != 0) != ("wrong" in case.name or "fails" in case.name):
            yield f"{case.name} ended with {outcome.facts['status']}: {case.recipe} {outcome.messages}"
        if any(str(fact).startswith("unreadable") for fact in outcome.facts.values()):
            yield f"{case.name} wrote a file that cannot be read"


def _idle_filters(recording: Recording) -> Iterator[str]:
    """The filters whose example or made-up arguments give only the input, or nothing visible."""
    inputs = [np.asarray(Image.open(INPUTS / f"{name}.png").convert("RGBA")) for name in ("sample", "alpha", "large")]
    is_shown: dict[str, bool] = {}
    for case, outcome in recording.items():
        if re.fullmatch("filter/[^=]+", case.name) and (pixels := outcome.pictures.get("out.png")) is not None:
            group = case.name.rsplit("/", 1)[0]
            is_idle = not pixels[..., 3].any() or any(np.array_equal(pixels, picture) for picture in inputs)
            is_shown[group] = is_shown.get(group, False) or not is_idle
    yield from (f"{group} shows nothing" for group, shown in is_shown.items() if not shown and "/load/" not in group)


def _unused_flags(recording: Recording) -> Iterator[str]:
    listing = next(outcome for case, outcome in recording.items() if case.name == "lists/flags")
    for command, flags in listing.facts["out.fish"].items():
        scripts = " ".join(case.script for case in recording if f"imgdsl {command}" in case.script)
        if not scripts:
            yield f"no case runs {command}"
        for flag, facts in flags.items():
            spellings = [flag, f"-{facts['letter']} "] if "letter" in facts else [flag]
            if flag != "operand" and not any(spelling in scripts for spelling in spellings):
                yield f"no case gives {command} the flag {flag}"


if __name__ == "__main__":
    sys.exit(main())
