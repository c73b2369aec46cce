"""Turns a file that a case wrote into facts. Its extension says how."""

import io
import json
import re
import shlex
from collections.abc import Callable
from itertools import pairwise
from pathlib import PurePath

import numpy as np
from PIL import ExifTags, Image

from .fixtures import Facts, Pixels

EXIF_TAGS = [ExifTags.Base.Artist, ExifTags.Base.Copyright, ExifTags.Base.Make]


def read_file(name: str, content: bytes) -> tuple[object, Pixels | None]:
    """Gives the file's facts, and its pixels if it is a picture."""
    try:
        if reader := TEXT_READERS.get(PurePath(name).suffix):
            return reader(content.decode()), None
        return _picture(content)
    except (OSError, ValueError, LookupError, TypeError) as error:
        return f"unreadable: {error!r}", None


def _picture(content: bytes) -> tuple[Facts, Pixels]:
    with Image.open(io.BytesIO(content)) as picture:
        exif = picture.getexif()
        facts: Facts = {
            "format": picture.format,
            "size": list(picture.size),
            "channels": picture.mode,
            "exif": [tag.name for tag in EXIF_TAGS if tag in exif],
            "hasLocation": ExifTags.IFD.GPSInfo in exif,
        }
        if picture.format == "PNG":
            facts["depth"] = content[24]  # Pillow does not tell it.
        if picture.format == "JPEG":
            facts["quantization"] = sum(getattr(picture, "quantization", {})[0])
        facts["lossy"] = picture.format == "JPEG" or (picture.format == "WEBP" and b"VP8L" not in content)
        if picture.mode == "I;16":
            return facts, np.asarray(Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8)).convert("RGBA"))
        return facts, np.asarray(picture.convert("RGBA"))


def _json_lines(text: str) -> list[Facts]:
    """A batch prints its lines in the order in which they finish."""
    return sorted(map(json.loads, text.splitlines()), key=lambda line: (line["input"], line["output"] or ""))


def _filters(text: str) -> Facts:
    """The output of `filters --json`, by name, so that a new filter, last parameter, alias or choice is an addition."""
    filters = {entry["name"]: entry for entry in json.loads(text)}
    for entry in filters.values():
        for position, parameter in enumerate(entry["parameters"]):
            parameter["position"] = position
            for key in "aliases", "choices":
                parameter[key] = dict.fromkeys(parameter[key], True)
        entry["parameters"] = {parameter["name"]: parameter for parameter in entry["parameters"]}
    return filters


def _completions(text: str) -> Facts:
    """The commands, their flags and the flags' values, from the completion script for fish."""
    commands: Facts = {}
    for command, rest in re.findall(r"-n '__imgdsl_command_is (\w+)' (.*?)(?: -d .*)?$", text, re.MULTILINE):
        words = shlex.split(rest)
        following = dict(pairwise(words))
        offered = following.get("-a", "")
        facts: Facts = {"values": {} if offered.startswith("(") else dict.fromkeys(offered.split(), True)}
        if "-s" in following:
            facts["letter"] = following["-s"]
        if "-l" in following:
            facts["takesValue"] = "-r" in words
        commands.setdefault(command, {})["--" + following["-l"] if "-l" in following else "operand"] = facts
    return commands


def _table(text: str) -> list[list[float] | str]:
    lines = [line for line in text.splitlines() if line and not line.startswith(("#", "TITLE"))]
    return [line if line[0].isalpha() else [float(word) for word in line.split()] for line in lines]


TEXT_READERS: dict[str, Callable[[str], object]] = {
    ".txt": str,
    ".fx": str,
    ".set": lambda text: dict.fromkeys(text.splitlines(), True),
    ".json": json.loads,
    ".jsonl": _json_lines,
    ".filters": _filters,
    ".fish": _completions,
    ".cube": _table,
}
