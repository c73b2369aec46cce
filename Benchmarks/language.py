"""Times a formula that samples beside `convolve`, and a responsive recipe beside a pyvips loop.

Run as a script, with a folder to read and one to write, it is the pyvips loop and prints its seconds.
"""

import random
import shutil
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import pyvips
from timing import Run, in_turns, milliseconds, print_table, process, self_timed

BOX = "sum([for j in range(-2, 3) { sum([for i in range(-2, 3) { sample(it, [x + i, y + j]).rgb }]) }]) / 25"
WIDTHS = [320, 640, 960, 1280, 1920]
QUALITY = 70
RESULT_QUALITY = 85
PHOTOGRAPH_COUNT = 12
RESPONSIVE = rf"""
for w in {WIDTHS} where w <= width {{
  output "w\(w)" = resize(width: w) with format = [webp, jpeg], quality = {QUALITY}
}}
output color = dominant_colors(it, 1)[0]
output placeholder = blurhash(it)
"""


def report_box(binary: str, work: Path, rounds: int) -> None:
    def job(recipe: str) -> Callable[[], Run]:
        return lambda: process([binary, "run", "-e", recipe, work / "photograph.tif", work / "box.tif"])

    contenders = {
        "`convolve`": job(f"convolve({[1] * 25})"),
        "`sample` in two loops": job(f"map({BOX})"),
        "The same with `space: linear`, which gives the same pixels as `convolve`": job(f"map({BOX}, space: linear)"),
    }
    runs = in_turns(contenders, rounds)
    rows = [[name, milliseconds(run), f"{run.seconds / runs['`convolve`'].seconds:.2f}"] for name, run in runs.items()]
    print_table("A box of 5 x 5, TIFF to TIFF", ["Written with", "Time", "Times as long"], rows)


def prepare(photograph: Path, folder: Path) -> None:
    """Parts of the large photograph, from half of its width to all of it."""
    folder.mkdir(parents=True)
    source = pyvips.Image.new_from_file(str(photograph)).copy_memory()
    generator = random.Random(1)
    for number in range(PHOTOGRAPH_COUNT):
        share = 0.5 + 0.5 * number / (PHOTOGRAPH_COUNT - 1)
        width, height = int(source.width * share), int(source.height * share)
        left, top = generator.randint(0, source.width - width), generator.randint(0, source.height - height)
        source.crop(left, top, width, height).jpegsave(str(folder / f"{number:02}.jpg"), Q=92)


def vips_loop(source: Path, target: Path) -> None:
    """Each width is made once and saved twice. It works out neither the colour nor the placeholder."""
    for path in sorted(source.iterdir()):
        whole = pyvips.Image.new_from_file(str(path), access="sequential")
        whole.write_to_file(str(target / path.name), Q=RESULT_QUALITY)
        for width in (width for width in WIDTHS if width <= whole.width):
            image = pyvips.Image.thumbnail(str(path), width, height=100000).copy_memory()
            for extension in ("webp", "jpg"):
                image.write_to_file(str(target / f"{path.stem}-w{width}.{extension}"), Q=QUALITY)


def report_responsive(binary: str, work: Path, rounds: int) -> None:
    source, targets = work / "responsive/in", work / "responsive/out"
    prepare(work / "photograph.tif", source)

    def afresh(name: str, timer: Callable[[Sequence[object]], Run], command: Sequence[object]) -> Run:
        shutil.rmtree(targets / name, ignore_errors=True)
        (targets / name).mkdir(parents=True)
        return timer(command)

    ours = [binary, "batch", "-e", RESPONSIVE, source, "--out", targets / "imgdsl", "--manifest", work / "list.json"]
    loop = [sys.executable, __file__, source, targets / "pyvips"]
    contenders = {
        "imgdsl": lambda: afresh("imgdsl", process, ours),
        "A pyvips loop": lambda: afresh("pyvips", self_timed, loop),
    }
    runs = in_turns(contenders, min(rounds, 5), seconds_each=60)
    files = [sorted((targets / name).glob("[0-9]*")) for name in ("imgdsl", "pyvips")]
    if [path.name for path in files[0]] != [path.name for path in files[1]]:
        raise RuntimeError("the two did not write the same files")
    rows = [
        [
            name,
            milliseconds(run),
            f"{run.seconds / runs['imgdsl'].seconds:.2f}",
            f"{run.megabytes:.0f} MB",
            f"{len(paths)}, {sum(path.stat().st_size for path in paths) / 1e6:.1f} MB",
        ]
        for (name, run), paths in zip(runs.items(), files, strict=True)
    ]
    print_table("Responsive pictures", ["Tool", "Time", "Beside imgdsl", "Memory", "Files"], rows)


if __name__ == "__main__":
    start = time.perf_counter()
    vips_loop(Path(sys.argv[1]), Path(sys.argv[2]))
    print(time.perf_counter() - start)
