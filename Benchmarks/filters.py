"""Every native filter at its defaults, to find the slow ones."""
import json
import statistics
import subprocess
from pathlib import Path

from timing import milliseconds, print_table, process

# Those whose defaults change nothing, or that have a slower way.
SETTINGS = [
    "tone(-1, 1, 0.3, -0.3)", "clarity(1)", "dehaze(1)", "auto_white_balance", "color_mixer(blue, 20, 1.5, 0.8)",
    "split_tone", "lens(0.5, 3)", "denoise(chroma: 0.08)", "median(2)", "median(5)", "median(15)",
    "crop(aspect: 1, at: attention)", "mask(ellipse) | stroke", "chroma_key", "quantize(256)",
    "quantize(16, ordered)", "quantize(256, ordered)", "quantize(16, diffusion)", "quantize(256, diffusion)",
]


def report_controls(binary: str, work: Path) -> None:
    rows = []
    for recipe in SETTINGS:
        runs = [process([binary, "run", "-e", recipe, work / "photograph.tif", work / "filter.tif"]) for _ in range(5)]
        middle = sorted(runs, key=lambda run: run.seconds)[2]
        rows.append([f"`{recipe}`", milliseconds(middle), f"{middle.megabytes:.0f} MB"])
    print_table("Controls for photographs and layout, TIFF to TIFF", ["Recipe", "Time", "Peak memory"], rows)


def report(binary: str, work: Path, shown: int) -> None:
    listing = json.loads(subprocess.run([binary, "filters", "--json"], capture_output=True, check=True).stdout)
    source, target = work / "photograph.tif", work / "filter.tif"
    (work / "sample.png").unlink(missing_ok=True)
    (work / "sample.png").symlink_to(Path(__file__).resolve().parent.parent / "examples" / "sample.png")
    runs = {}
    for entry in listing:
        if entry["name"].startswith("CI"):
            continue
        # A filter with a required argument runs as in its example.
        for recipe in (entry["name"], entry["example"]):
            (work / "filter.fx").write_text(recipe + "\n")
            try:
                runs[entry["name"]] = process([binary, "run", work / "filter.fx", source, target])
                break
            except RuntimeError:
                continue
    slowest = sorted(runs.items(), key=lambda pair: -pair[1].seconds)[:shown]
    median = statistics.median(run.seconds for run in runs.values())
    title = f"The slowest of {len(runs)} filters at their defaults, TIFF to TIFF (the median takes {median * 1000:.0f} ms)"
    rows = [[f"`{name}`", milliseconds(run), f"{run.megabytes:.0f} MB"] for name, run in slowest]
    print_table(title, ["Filter", "Time", "Peak memory"], rows)
