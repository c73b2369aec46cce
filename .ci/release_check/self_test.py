"""Shows that the check can fail: plants one fault at a time, and expects a report that names it."""

import copy
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .corrections import Correction, undescribed
from .fixtures import Facts, Recording
from .judging import judge
from .running import Runner
from .swift_api import breaking_changes


@dataclass(frozen=True)
class Trial:
    """`wrapper` is a script that stands in for imgdsl, and calls it as `real`. No `report` means it must pass."""

    title: str
    case: str
    wrapper: str
    report: str | None
    corrections: Sequence[Correction] = ()


def _edit_output(expression: str) -> str:
    return f'real "$@" | sed {shlex.quote(expression)}'


def _brighten(levels: int) -> str:
    """Changes one pixel of the result, unless the recipe has the argument `r: 6`."""
    step = f"map(it.rgb + (if x < 1 and y < 1 then {levels} / 255 else 0))"
    return f"""grep -q ', r: 6)' recipe.fx && exec "$REAL" run -e 'blur(6)' "${{@:3}}"
        real "$@" && real run -e '{step}' out.png out.png"""


BLUR = "filter/blur/example/sample"
REWRITE = Correction("planted", filter="blur", add_argument="r: 6")
WHOLE_FILTER = Correction("planted", filter="blur")
DEPTH = Correction("planted", differences=["info/png/out.json/depth"])
UNCHANGED = 'real "$@"'

TRIALS = [
    Trial("a pixel 2 levels off", BLUR, _brighten(2), "out.png/pixels: 1 differ"),
    Trial("a pixel 1 level off", BLUR, _brighten(1), None),
    Trial("a flag that is not listed", "lists/flags", _edit_output("/-l dither/d"), "run/--dither: is gone"),
    Trial("a flag that is ignored", "writing/run/depth-16", 'real "${@:1:$#-2}"', "depth: was 16, is 8"),
    Trial("a renamed JSON field", "info/png", _edit_output("s/hasAlpha/alpha/"), "hasAlpha: is gone"),
    Trial("a JSON field of another type", "info/png", _edit_output("s/true/1/"), "hasAlpha: was true, is 1"),
    Trial("a new JSON field", "info/png", _edit_output('s/"width"/"new": 1, &/'), None),
    Trial("another default", "filters/one", _edit_output('s/"default": 0.5/"default": 0.6/'), "ev/default"),
    Trial("a narrower limit", "filters/one", _edit_output('s/"max": 64/"max": 8/'), "ev/max"),
    Trial("a wider limit", "filters/one", _edit_output('s/"max": 64/"max": 99/'), None),
    Trial("a lost colon command", "lists/colon-commands", _edit_output("/:redo/d"), ":redo: is gone"),
    Trial("another exit status", "run/wrong-recipe", 'real "$@" || exit 1', "status: was 2, is 1"),
    Trial("an ignored record", "stored/record-is-kept", 'rm -r old-batch/.imgdsl; real "$@"', "status: was 0"),
    Trial("a corrected fact", "info/png", _edit_output('s/"depth": 8/"depth": 9/'), None, [DEPTH]),
    Trial("a fact beside a corrected one", "info/png", _edit_output("s/: 8/: 9/; s/: 41/: 4/"), "width", [DEPTH]),
    Trial("a stale corrected fact", "info/png", UNCHANGED, "no longer differs", [DEPTH]),
    Trial("a corrected filter", BLUR, _brighten(2), None, [WHOLE_FILTER]),
    Trial("a corrected filter that fails", BLUR, "exit 2", "status: was 0, is 2", [WHOLE_FILTER]),
    Trial("a stale corrected filter", BLUR, UNCHANGED, "no longer differs", [WHOLE_FILTER]),
    Trial("a rewrite that restores the pixels", BLUR, _brighten(2), None, [REWRITE]),
    Trial("a rewrite that does not", BLUR, _brighten(2).replace("-e 'blur(6)'", "-e 'blur(7)'"), "pixels", [REWRITE]),
    Trial("a stale rewrite", BLUR, _brighten(0), "no longer differs", [REWRITE]),
]


def unnoticed_faults(binary: Path, recording: Recording, scratch: Path) -> list[str]:
    wrapper = scratch / "wrapper"
    wrapper.touch(mode=0o755)
    runner = Runner(wrapper, scratch)
    problems = []
    for trial in TRIALS:
        wrapper.write_text(
            f'#!/usr/bin/env bash\nREAL={shlex.quote(str(binary))}\nreal() {{ "$REAL" "$@"; }}\n{trial.wrapper}\n'
        )
        case = next(case for case in recording if case.name == trial.case)
        reports = judge(runner, {case: recording[case]}, trial.corrections)
        if not (any(trial.report in report for report in reports) if trial.report else not reports):
            problems.append(f"self-test: {trial.title} gave {reports or 'no report'}")
    if not undescribed([DEPTH], "planted\n| planted | | |") or undescribed([DEPTH], "| planted | Why | What to do |"):
        problems.append("self-test: a correction's row in docs/upgrading.md is misjudged")
    return problems


def unnoticed_api_faults(released: Facts, scratch: Path) -> list[str]:
    no_method = _without(released, "Cancellation", "cancel()")
    no_case = _without(released, "FileFormat", "png")
    trials = [
        ("a removed method", released, no_method, True),
        ("a new method", no_method, released, False),
        ("a new enum case", no_case, released, True),
    ]
    return [
        f"self-test: {title} is misjudged"
        for title, before, after, is_break in trials
        if bool(breaking_changes(before, after, scratch)) != is_break
    ]


def _without(api: Facts, type_name: str, member: str) -> Facts:
    api = copy.deepcopy(api)
    owner = next(node for node in api["children"] if node["name"] == type_name)
    owner["children"] = [node for node in owner["children"] if node["printedName"] != member]
    return api
