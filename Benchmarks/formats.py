"""HEIC and AVIF beside their own libraries, and what a quality means in each lossy format."""

import statistics
import subprocess
from functools import partial
from pathlib import Path

from PIL import Image
from ssimulacra2 import compute_ssimulacra2
from timing import in_turns, milliseconds, print_table, process

HERE = Path(__file__).resolve().parent
SHARED = HERE.parent.parent / "shared"
THUMBNAIL = "resize(width: 400)"
# What imgdsl's default effort and quality come to. The report fails if the two files then differ.
SPEED, QUANTIZER = 8, 15
LOSSY = {"jpg": "JPEG", "webp": "WebP", "avif": "AVIF", "jxl": "JPEG XL"}


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, capture_output=True)


def report_speed(binary: str, work: Path, rounds: int) -> None:
    for name, library in ("heic", "-lheif"), ("avif", "-lavif"):
        run("clang", "-O2", HERE / f"{name}.c", library, "-o", work / name)
    source, ours, theirs = work / "photograph.ppm", work / "imgdsl.avif", work / "libavif.avif"
    Image.open(work / "photograph.png").save(source)
    run("heif-enc", "-p", "preset=veryfast", work / "photograph.jpg", "-o", work / "photograph.heic")
    run(work / "avif", source, work / "photograph.avif", SPEED, QUANTIZER)
    pictures = [("HEIC", work / "photograph.heic"), ("AVIF", work / "photograph.avif")]
    if (phone := SHARED / "samples/pillow_heif/arrow.heic").exists():
        pictures.insert(0, ("An iPhone's HEIC", phone))
    jobs: list[tuple[str, list[object], list[object]]] = [
        (f"{title}, `{THUMBNAIL}` to JPEG", [THUMBNAIL, path, work / "small.jpg"], [work / path.suffix[1:], path])
        for title, path in pictures
    ]
    jobs.append(("PPM to AVIF", ["", source, ours], [work / "avif", source, theirs, SPEED, QUANTIZER]))
    rows = []
    for title, arguments, peer in jobs:
        command = [binary, "run", "-e", *arguments]
        contenders = {"imgdsl": partial(process, command), "library": partial(process, peer)}
        # The two are so close that a median of three slow runs would show only noise.
        runs = in_turns(dict(contenders), rounds, seconds_each=90)
        ratio = runs["imgdsl"].seconds / runs["library"].seconds
        times = [milliseconds(runs[name]) for name in ("imgdsl", "library")]
        rows.append([title, *times, f"**{ratio:.2f}**", f"{runs['imgdsl'].megabytes:.0f} MB"])
    if ours.read_bytes() != theirs.read_bytes():
        raise RuntimeError("libavif was not given imgdsl's settings")
    print_table("HEIC and AVIF", ["Job", "imgdsl", "The library alone", "Times as long", "imgdsl's memory"], rows)


def report_quality(binary: str, work: Path) -> None:
    """On the photograph and those in ../shared, each made 800 pixels wide."""
    sources = [work / "photograph.png", *sorted(SHARED.glob("data/photos-*/*.[jp][pn]g"))]
    for index, source in enumerate(sources):
        run(binary, "run", "-e", "resize(width: 800)", source, work / f"{index}.ppm")
    rows = []
    for quality in 30, 50, 70, 85, 95:
        row: list[object] = [quality]
        for suffix in LOSSY:
            scores, size = [], 0
            for index in range(len(sources)):
                original, lossy, back = work / f"{index}.ppm", work / f"lossy.{suffix}", work / "back.ppm"
                run(binary, "run", "-e", "", original, lossy, "--quality", quality)
                run(binary, "run", "-e", "", lossy, back)
                scores.append(compute_ssimulacra2(str(original), str(back)))
                size += lossy.stat().st_size
            row.append(f"{statistics.mean(scores):.0f}, {size / len(sources) / 1000:.0f} KB")
        rows.append(row)
    print_table("Mean SSIMULACRA 2 score and size", ["Quality", *LOSSY.values()], rows)
