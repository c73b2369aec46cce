"""Drives the studio in headless Chromium: the time from a slider to its frame, and to open and zoom a large picture."""

import contextlib
import pathlib
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

import repl
from playwright.sync_api import Browser, Page, sync_playwright
from timing import brief, process

STEPS = " | ".join(repl.STEPS)
# Does something in the page, and gives the milliseconds until new pixels are drawn, and until the last of them are.
TIME_UNTIL_DRAWN = """([selector, value]) => new Promise((resolve) => {
  const [stage, target] = [document.getElementById("stage"), document.querySelector(selector)];
  const pen = document.getElementById("picture").getContext("2d");
  const times = [];
  window.drawn ??= new WeakSet();
  pen.drawImage = (bitmap, ...place) => {
    CanvasRenderingContext2D.prototype.drawImage.call(pen, bitmap, ...place);
    if (!drawn.has(bitmap)) times.push(performance.now() - start);
    drawn.add(bitmap);
  };
  const start = performance.now();
  if (value === null) target.click();
  else Object.assign(target, { value }).dispatchEvent(new Event("input"));
  const observer = new MutationObserver(() => {
    if (stage.ariaBusy === "true") return;
    observer.disconnect();
    resolve([times[0], times.at(-1)]);
  });
  observer.observe(stage, { attributeFilter: ["aria-busy"] });
})"""
LAST_SLIDER = ".card:last-child input[type=range]"


def milliseconds_of(*command: object) -> float:
    return 1000 * brief(command).seconds


@contextlib.contextmanager
def opened(browser: Browser, binary: str, picture: pathlib.Path, density: int = 1) -> Iterator[tuple[Page, float]]:
    """A page that shows the picture, and the milliseconds that this took from the start of the command."""
    (picture.parent / "steps.fx").write_text(STEPS)
    page = browser.new_page(viewport={"width": 1440, "height": 900}, device_scale_factor=density)
    start = time.perf_counter()
    command = [binary, "studio", "steps.fx", picture.name, "--no-open"]
    with subprocess.Popen(command, cwd=picture.parent, stdout=subprocess.PIPE, text=True) as studio:
        try:
            assert studio.stdout
            page.goto(studio.stdout.readline().split()[-1])
            page.wait_for_selector("#view:has(#zoom:not(:empty)) #stage[aria-busy=false]", timeout=120_000)
            yield page, 1000 * (time.perf_counter() - start)
        finally:
            page.close()
            studio.terminate()


def slide(page: Page, turn: int) -> list[list[float]]:
    """Seven moves, each to a value that has not been rendered before."""
    values = [round(1.3 + 0.01 * (7 * turn + move), 2) for move in range(7)]
    times = [page.evaluate(TIME_UNTIL_DRAWN, [LAST_SLIDER, value]) for value in values]
    if f"vignette({values[-1]:g})" not in page.input_value("#recipe") or page.is_visible("#failure"):
        raise RuntimeError("the slider did not change the picture")
    return times


def measure_slider(browser: Browser, binary: str, picture: pathlib.Path) -> list[tuple[str, str]]:
    figures, runs = [], []
    for label, density, is_zoomed in [
        ("fitted", 1, False),
        ("at 100%", 1, True),
        ("fitted, at double density", 2, False),
    ]:
        frames = []
        with opened(browser, binary, picture, density) as (page, _):
            if is_zoomed:
                page.evaluate(TIME_UNTIL_DRAWN, ["#actual", None])
            for turn in range(5):
                runs.append(milliseconds_of(binary, "run", "-e", STEPS, picture, picture.with_name("studio-out.jpg")))
                frames += slide(page, turn)
        firsts, lasts = zip(*frames, strict=True)
        first, run = statistics.median(firsts), statistics.median(runs[-5:])
        figure = f"{first:.0f} ms, 1/{run / first:.0f} of the run; slowest {max(firsts):.0f} ms"
        if not is_zoomed:
            figure += f"; lossless after {statistics.median(lasts):.0f} ms"
        figures.append((f"A slider on the last filter, until its frame is drawn: {label}", figure))
    return [("One `run` of five filters, 20 megapixels, JPEG to JPEG", f"{statistics.median(runs):.0f} ms"), *figures]


def measure_opening(browser: Browser, binary: str, picture: pathlib.Path) -> list[tuple[str, str]]:
    peers, openings, zooms = [], [], []
    for _ in range(3):
        peers.append(milliseconds_of("vipsthumbnail", picture, "--size", 968, "-o", picture.with_name("small.ppm")))
        with opened(browser, binary, picture) as (page, opening):
            openings.append(opening)
            zooms.append(page.evaluate(TIME_UNTIL_DRAWN, ["#actual", None])[1])
    peer, opening, zoom = map(statistics.median, (peers, openings, zooms))
    label = f"100 megapixels, {picture.suffix[1:].upper()}"
    return [
        (f"{label}: from the command to the picture", f"{opening:.0f} ms, {opening / peer:.1f} times `vipsthumbnail`"),
        (f"{label}: then zooming to 100%", f"{zoom:.0f} ms"),
    ]


def measure(binary: str, photograph: str, work: pathlib.Path) -> list[tuple[str, str]]:
    sizes = {"studio.jpg": "5472, 3648", "huge.jpg": "12240, 8160", "huge.png": "12240, 8160"}
    for name, size in sizes.items():
        process([binary, "run", "-e", f"resize({size}, fit: cover)", photograph, work / name, "--quality", 92])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        figures = measure_slider(browser, binary, work / "studio.jpg")
        return figures + [
            row for name in ["huge.jpg", "huge.png"] for row in measure_opening(browser, binary, work / name)
        ]


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: studio.py BINARY PHOTOGRAPH")
    with tempfile.TemporaryDirectory() as folder:
        for name, figure in measure(str(pathlib.Path(sys.argv[1]).resolve()), sys.argv[2], pathlib.Path(folder)):
            print(f"{name}: {figure}")
