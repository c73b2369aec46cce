"""A stream of video frames beside ffmpeg, and halving animated GIFs beside libvips."""

import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
from peer import TINT
from PIL import Image, ImageSequence
from timing import Run, in_turns, milliseconds, print_table, process, self_timed

HERE = Path(__file__).resolve().parent
SHARED = HERE.parent.parent / "shared"
RECIPE = "sepia(0.8) | vignette(1.2, r: 3)"
CLIP_FRAMES, TIMED_FRAMES, LONG_FRAMES = 20, 200, 2000
FFMPEG = ["ffmpeg", "-nostdin", "-v", "error", "-y"]


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


def through_pipes(command: list[str], clip: Path, frame_count: int) -> Run:
    """Feeds a clip to a command over and over, and counts what comes out. Both ends are pipes."""
    start = time.perf_counter()
    feeder = subprocess.Popen(["cat", *[clip] * (frame_count // CLIP_FRAMES)], stdout=subprocess.PIPE)
    timed = ["/usr/bin/time", "-f", "%M", *command]
    worker = subprocess.Popen(timed, stdin=feeder.stdout, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    count = int(subprocess.run(["wc", "-c"], stdin=worker.stdout, capture_output=True, check=True).stdout)
    errors = worker.communicate()[1].decode()
    seconds = time.perf_counter() - start
    feeder.communicate()
    if worker.returncode or count != clip.stat().st_size * (frame_count // CLIP_FRAMES):
        raise RuntimeError(f"{command[0]} gave {count} bytes: {errors}")
    return Run(seconds, int(errors.split()[-1]) / 1024)


def report_stream(binary: str, work: Path, rounds: int) -> None:
    clip = work / "clip.ppm"
    source = ["-loop", 1, "-i", work / "photograph.jpg", "-vf", "scale=2200:1400,crop=1920:1080:8*n:4*n"]
    run(*FFMPEG, *source, "-frames:v", CLIP_FRAMES, "-f", "image2pipe", "-c:v", "ppm", clip)
    mixer = ":".join(f"{'rgb'[i]}{'rgb'[j]}={TINT[i][j]}" for i in range(3) for j in range(3))
    pipe = ["-f", "image2pipe", "-c:v", "ppm"]
    ours = [binary, "run", "--stream", "-e", RECIPE, "-", "-"]
    theirs = [*FFMPEG, *pipe, "-i", "-", "-vf", f"colorchannelmixer={mixer},vignette", *pipe, "-"]
    commands = {"imgdsl": ours, "ffmpeg": theirs}
    runs = in_turns(
        {name: partial(through_pipes, command, clip, TIMED_FRAMES) for name, command in commands.items()},
        rounds,
        seconds_each=20,
    )
    rates = [f"{TIMED_FRAMES / runs[name].seconds:.0f}" for name in commands]
    ratio = runs["ffmpeg"].seconds / runs["imgdsl"].seconds
    memory = through_pipes(ours, clip, LONG_FRAMES).megabytes
    header = ["Recipe", "imgdsl, frames a second", "ffmpeg", "Times as fast", f"Memory for {LONG_FRAMES:,} frames"]
    print_table(
        "A stream of 1080p PPM frames", header, [[f"`{RECIPE}`", *rates, f"**{ratio:.2f}**", f"{memory:.0f} MB"]]
    )


def make_gifs(work: Path) -> list[tuple[str, Path]]:
    """ffmpeg makes them as people do: with one fitted palette, its default dither, and only what changes."""
    palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse"
    photograph = ["-loop", 1, "-framerate", 20, "-i", work / "photograph.jpg"]
    sources: list[tuple[str, list[object], str]] = [
        ("A pan over the photograph", photograph, "scale=1000:700,crop=640:480:4*n:2*n"),
        ("ffmpeg's moving test card", ["-f", "lavfi", "-i", "testsrc2=size=640x480:rate=20"], "null"),
    ]
    gifs = []
    for index, (title, source, steps) in enumerate(sources):
        path = work / f"moving{index}.gif"
        run(*FFMPEG, *source, "-filter_complex", f"trim=end_frame=60,{steps},{palette}", path)
        gifs.append((title, path))
    if (sample := SHARED / "samples/pillow/iss634.gif").exists():
        gifs.append(("Pillow's `iss634.gif`", sample))
    return gifs


def peak_signal_to_noise(gif: Path, reference: Path) -> float:
    frames = zip(ImageSequence.Iterator(Image.open(gif)), ImageSequence.Iterator(Image.open(reference)), strict=True)
    errors = [np.mean((np.asarray(a.convert("RGB"), float) - np.asarray(b.convert("RGB"))) ** 2) for a, b in frames]
    return float(10 * np.log10(255**2 / np.mean(errors)))


def report_gifs(binary: str, work: Path, rounds: int) -> None:
    ours, theirs, exact = work / "imgdsl.gif", work / "libvips.gif", work / "exact.png"
    rows = []
    for title, path in make_gifs(work):
        halve = [binary, "run", "-e", "resize(50%)", path]
        peer = [sys.executable, HERE / "peer.py", "vips", "halve", path, theirs]
        runs = in_turns({"imgdsl": partial(process, [*halve, ours]), "libvips": partial(self_timed, peer)}, rounds)
        run(*halve, exact)
        speed, size = runs["libvips"].seconds / runs["imgdsl"].seconds, ours.stat().st_size / theirs.stat().st_size
        times = [milliseconds(runs[name]) for name in runs]
        rows.append([title, *times, f"**{speed:.2f}**", f"{size:.2f}", f"{peak_signal_to_noise(ours, exact):.1f} dB"])
    header = ["GIF", "imgdsl", "libvips", "Times as fast", "Times as large", "PSNR of the palette"]
    print_table("Halving an animated GIF", header, rows)
