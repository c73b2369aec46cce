"""Runs the recorded cases on a build, and weighs the differences against the corrections."""

from collections.abc import Sequence

from .comparing import Difference, compare
from .corrections import Correction, matches, rewritten
from .fixtures import Case, Recording
from .running import Runner


def judge(runner: Runner, recording: Recording, corrections: Sequence[Correction]) -> list[str]:
    """Reports the differences that no correction covers, and the corrections that cover none."""
    found = _differences(runner, recording, corrections)
    everything = [difference for differences in found.values() for difference in differences]
    covered: set[Difference] = set()
    stale = []
    for correction in corrections:
        for pattern in correction.differences:
            matching = {difference for difference in everything if matches(difference.path, pattern)}
            covered |= matching
            if not matching:
                stale.append(f"the correction '{correction.name}' lists {pattern}, which no longer differs")
        if not correction.filter:
            continue
        callers = {case: outcome for case, outcome in recording.items() if correction.is_called_by(case)}
        if correction.add_argument:
            unaided = _differences(runner, callers, [other for other in corrections if other is not correction])
            is_needed = any(unaided[case] and unaided[case] != found[case] for case in callers)
        else:
            moved = {difference for case in callers for difference in found[case] if _is_of_pixels(case, difference)}
            covered |= moved
            is_needed = bool(moved)
        if not is_needed:
            stale.append(f"the correction '{correction.name}' names {correction.filter}, which no longer differs")
    return [str(difference) for difference in everything if difference not in covered] + stale


def _is_of_pixels(case: Case, difference: Difference) -> bool:
    """A recipe whose pixels were corrected must still run, but its old expected pictures may fail."""
    is_failed_test = "imgdsl test" in case.script and difference.detail.startswith("was 0, is 1.")
    return difference.path.endswith("/pixels") or is_failed_test


def _differences(
    runner: Runner, recording: Recording, corrections: Sequence[Correction]
) -> dict[Case, list[Difference]]:
    outcomes = runner.run_all(rewritten(case, corrections) for case in recording)
    return {
        case: compare(case.name, recording[case], outcome) for case, outcome in zip(recording, outcomes, strict=True)
    }
