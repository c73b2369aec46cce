"""Where the fixtures are, and how the recorded ones are stored."""

import io
import json
import lzma
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "Tests/Release"
INPUTS = FIXTURES / "inputs"
RECORDED = FIXTURES / "recorded"

Facts: TypeAlias = dict[str, Any]
Pixels: TypeAlias = NDArray[np.uint8]


@dataclass(frozen=True)
class Case:
    """A bash script that calls `imgdsl`. It finds `recipe` in the file recipe.fx."""

    name: str
    script: str
    recipe: str = ""


@dataclass
class Outcome:
    """What a case did. The pictures are RGBA, by file name, and `messages` is shown but never compared."""

    facts: Facts
    pictures: dict[str, Pixels] = field(default_factory=dict)
    messages: str = ""


Recording: TypeAlias = dict[Case, Outcome]


def write_json(name: str, value: object) -> None:
    (RECORDED / name).write_bytes(lzma.compress(json.dumps(value, indent=1).encode()))


def read_json(name: str) -> Any:
    return json.loads(lzma.decompress((RECORDED / name).read_bytes()))


def write_recording(recording: Recording) -> None:
    """Stores all pictures in one stream, since many are alike, and each pixel as a step from its left neighbour."""
    index = []
    stream = io.BytesIO()
    for case, outcome in recording.items():
        index.append({"case": asdict(case), "facts": outcome.facts, "pictures": list(outcome.pictures)})
        for pixels in outcome.pictures.values():
            np.save(stream, np.diff(pixels, axis=1, prepend=np.uint8(0)))
    write_json("cases.json.xz", index)
    (RECORDED / "pictures.npy.xz").write_bytes(lzma.compress(stream.getvalue()))


def read_recording() -> Recording:
    stream = io.BytesIO(lzma.decompress((RECORDED / "pictures.npy.xz").read_bytes()))
    return {
        Case(**entry["case"]): Outcome(
            entry["facts"], {name: np.cumsum(np.load(stream), axis=1, dtype=np.uint8) for name in entry["pictures"]}
        )
        for entry in read_json("cases.json.xz")
    }
