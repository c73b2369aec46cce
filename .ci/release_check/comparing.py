"""Finds where an outcome departs from the released one. An addition is not a difference."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from .fixtures import Outcome, Pixels

# JSON fields whose wording may improve. They keep their type, though a null may gain a text.
PROSE_FIELDS = {"summary", "example", "message", "hint", "notes", "error"}
# Versions of an encoder disagree about single pixels, so a lossy file is held to a mean difference, in levels.
LOSSY_MEAN_LIMIT = 2.0


@dataclass(frozen=True)
class Difference:
    """`path` is the case's name and then the way to the fact, joined by slashes."""

    path: str
    detail: str

    def __str__(self) -> str:
        return f"{self.path}: {self.detail}"


def compare(name: str, released: Outcome, present: Outcome) -> list[Difference]:
    if (was := released.facts["status"]) != (now := present.facts["status"]):
        return [Difference(f"{name}/status", f"was {was}, is {now}. {present.messages[:300]}".strip())]
    differences = list(_compare_facts(name, released.facts, present.facts))
    for file, pixels in released.pictures.items():
        other = present.pictures.get(file)
        # The facts already tell of a missing picture or another size.
        if other is None or other.shape != pixels.shape:
            continue
        if detail := _compare_pixels(pixels, other, is_lossy=released.facts[file]["lossy"]):
            differences.append(Difference(f"{name}/{file}/pixels", detail))
    return differences


def _compare_pixels(released: Pixels, present: Pixels, is_lossy: bool) -> str | None:
    if np.array_equal(released, present):
        return None
    old, new = released.astype(float), present.astype(float)
    # As in `imgdsl diff`, colour counts as far as alpha lets it show.
    levels = np.abs(old - new)
    levels[..., :3] *= np.maximum(old[..., 3:], new[..., 3:]) / 255
    if is_lossy:
        mean = levels[..., :3].mean()
        return f"differ by {mean:.1f} levels on average" if mean > LOSSY_MEAN_LIMIT else None
    count = np.count_nonzero(levels.max(axis=2) > 1)
    return f"{count} differ, by up to {levels.max():.1f} levels" if count else None


def _compare_facts(path: str, released: Any, present: Any) -> Iterator[Difference]:
    if isinstance(released, dict) and isinstance(present, dict):
        for key, value in released.items():
            if key not in present:
                yield Difference(f"{path}/{key}", "is gone")
            elif not _is_allowed_change(key, value, present[key]):
                yield from _compare_facts(f"{path}/{key}", value, present[key])
    elif isinstance(released, list) and isinstance(present, list) and len(released) == len(present):
        for index, pair in enumerate(zip(released, present, strict=True)):
            yield from _compare_facts(f"{path}/{index}", *pair)
    elif not _is_same_value(released, present, tolerance=1 / 255 if ".cube/" in path else 0):
        yield Difference(path, f"was {json.dumps(released)[:200]}, is {json.dumps(present)[:200]}")


def _is_allowed_change(key: str, released: Any, present: Any) -> bool:
    """Whether the change is one of wording, or only accepts what was refused."""
    if key in PROSE_FIELDS and not isinstance(released, dict):
        return type(present) is type(released) or (key == "hint" and isinstance(present, str))
    if key in ("min", "max") and _is_number(released):
        return present is None or (_is_number(present) and (present < released if key == "min" else present > released))
    return key == "required" and present is False


def _is_same_value(released: Any, present: Any, tolerance: float) -> bool:
    if _is_number(released) and _is_number(present):
        return math.isclose(released, present, rel_tol=1e-5, abs_tol=tolerance)
    return type(released) is type(present) and released == present


def _is_number(value: object) -> bool:
    return type(value) in (int, float)
