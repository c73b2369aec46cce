"""Twenty everyday jobs, file to file, beside libvips.

Run as a script, with a job's number, a file to read and one to write, it does that job with libvips and prints its
seconds, which leave out Python's start-up.
"""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pyvips
from peer import QUALITY, SHARPEN
from peer import vips as first_jobs
from timing import Run, in_turns, milliseconds, print_table, process, self_timed

VINTAGE = "sepia(0.8) | vignette(1.2, r: 3)"
CLASSIC = (
    "crop(100, 100, width - 200, height - 200) | resize(90%, kernel: linear) | "
    f"convolve({[weight for row in SHARPEN for weight in row]})"
)
Work = Callable[[Path], pyvips.Image]


@dataclass(frozen=True)
class Job:
    name: str
    files: str
    source: str
    suffix: str
    recipe: str
    target: float | None
    work: Work | None = None
    """None for a job that `peer.py` has under this name."""


def opened(path: Path) -> pyvips.Image:
    return pyvips.Image.new_from_file(str(path), access="sequential")


def thumbnail(name: str, files: str, source: str, suffix: str, width: int, target: float) -> Job:
    def work(path: Path) -> pyvips.Image:
        return pyvips.Image.thumbnail(str(path), width, height=100000)

    return Job(name, files, source, suffix, f"resize(width: {width})", target, work)


def with_logo(path: Path) -> pyvips.Image:
    logo = pyvips.Image.new_from_file(str(path.with_name("logo.png")))
    return opened(path).composite2(logo, "over")


def on_tiff(name: str, recipe: str, target: float, work: Work | None) -> Job:
    return Job(name, "TIFF", "photograph.tif", "tif", recipe, target, work)


JOBS = [
    thumbnail("small", "Big JPEG", "big.jpg", "jpg", 256, 1.3),
    thumbnail("medium", "Big JPEG", "big.jpg", "jpg", 1200, 1.3),
    thumbnail("phone", "JPEG, turned, Display P3", "phone.jpg", "jpg", 800, 1.3),
    thumbnail("progressive", "Progressive JPEG", "progressive.jpg", "jpg", 400, 1),
    thumbnail("to-webp", "JPEG to WebP", "photograph.jpg", "webp", 1600, 1),
    thumbnail("from-webp", "WebP to JPEG", "photograph.webp", "jpg", 400, 1),
    Job(
        "crop",
        "Big JPEG",
        "big.jpg",
        "jpg",
        "crop(100, 100, 500, 500)",
        1,
        lambda path: opened(path).crop(100, 100, 500, 500),
    ),
    Job("logo", "JPEG", "photograph.jpg", "jpg", 'blend(load("logo.png"), at: top_left)', 1.5, with_logo),
    Job("thumbnail", "JPEG", "photograph.jpg", "jpg", "resize(width: 1000) | unsharp(1)", None),
    Job("vintage", "JPEG", "photograph.jpg", "jpg", VINTAGE, None),
    thumbnail("alpha", "PNG with alpha", "alpha.png", "png", 1000, 2.5),
    on_tiff("half", "resize(50%)", 1.2, lambda path: opened(path).resize(0.5)),
    on_tiff("blur2", "blur(2)", 1.2, None),
    on_tiff("gamma", "gamma(1.5)", 1.2, lambda path: opened(path).gamma(exponent=1 / 1.5)),
    on_tiff("turn", "rotate(90)", 1.2, lambda path: pyvips.Image.new_from_file(str(path)).rot90()),
    on_tiff("tilt", "rotate(7)", 1.5, lambda path: pyvips.Image.new_from_file(str(path)).rotate(7)),
    on_tiff("classic", CLASSIC, 1.3, None),
    Job("blur8", "PNG", "photograph.png", "png", "blur(8)", 3),
    Job("blur50", "PNG", "photograph.png", "png", "blur(50)", 4),
    Job("vintage", "PNG", "photograph.png", "png", VINTAGE, 6),
]


def prepare(work: Path) -> None:
    """Makes the other inputs from the photograph."""
    from PIL import Image

    pixels = Image.open(work / "photograph.tif")
    pixels.resize((6000, 4000), Image.Resampling.LANCZOS).save(work / "big.jpg", quality=92)
    pixels.save(work / "progressive.jpg", quality=92, progressive=True)
    pixels.save(work / "photograph.webp", quality=92)
    turned = Image.Exif()
    turned[274] = 6
    profile = pyvips.Image.black(1, 1, bands=3).cast("uchar").icc_transform("p3", input_profile="srgb")
    pixels.save(work / "phone.jpg", quality=92, exif=turned, icc_profile=profile.get("icc-profile-data"))
    faded = pixels.copy()
    faded.putalpha(Image.radial_gradient("L").resize(pixels.size).point(lambda level: 255 - level))
    faded.save(work / "alpha.png")
    faded.resize((600, 400)).save(work / "logo.png")


def contenders(index: int, binary: str, work: Path) -> dict[str, Callable[[], Run]]:
    job = JOBS[index]
    (work / "job.fx").write_text(job.recipe)

    def fresh(name: str) -> Path:
        """A path with no file, since replacing one makes some file systems flush, which times the disk."""
        path = work / f"{name}.{job.suffix}"
        path.unlink(missing_ok=True)
        return path

    return {
        "imgdsl": lambda: process([binary, "run", work / "job.fx", work / job.source, fresh("imgdsl")]),
        "libvips": lambda: self_timed([sys.executable, __file__, index, work / job.source, fresh("libvips")]),
    }


def report(binary: str, work: Path, rounds: int) -> None:
    prepare(work)
    rows, ratios = [], []
    for index, job in enumerate(JOBS):
        runs = in_turns(contenders(index, binary, work), rounds)
        ours, theirs = runs["imgdsl"], runs["libvips"]
        ratios.append(theirs.seconds / ours.seconds)
        recipe = "crop, resize, convolve" if job.recipe == CLASSIC else f"`{job.recipe}`"
        figures = [milliseconds(ours), milliseconds(theirs), f"**{ratios[-1]:.2f}**", job.target or ""]
        rows.append([job.files, recipe, *figures, f"{ours.megabytes:.0f} MB"])
    rows.append(["", "Geometric mean", "", "", f"**{statistics.geometric_mean(ratios):.2f}**", "", ""])
    header = ["Files", "Recipe", "imgdsl", "libvips", "Times as fast", "Aim", "imgdsl's memory"]
    print_table("Everyday jobs", header, rows)


def run_libvips(job: Job, source: Path, target: Path) -> float:
    pyvips.cache_set_max(0)
    start = time.perf_counter()
    if job.work is None:
        first_jobs(job.name, str(source), str(target))()
    else:
        job.work(source).write_to_file(str(target), **({"Q": QUALITY} if job.suffix in ("jpg", "webp") else {}))
    return time.perf_counter() - start


if __name__ == "__main__":
    print(run_libvips(JOBS[int(sys.argv[1])], Path(sys.argv[2]), Path(sys.argv[3])))
