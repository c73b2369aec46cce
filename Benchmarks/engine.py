"""The engine alone, from memory to memory, beside Halide pipelines that do the same arithmetic."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import halide as hl
import numpy as np
from numpy.typing import NDArray
from PIL import Image
from timing import Run, in_turns, milliseconds, print_table, self_timed

Pixels = NDArray[np.uint8]
LANES = 16
STRIP_HEIGHT = 64
ENCODING_STEPS = 8191
c, x, y, strip, row = (hl.Var(name) for name in ("c", "x", "y", "strip", "row"))


def table(values: NDArray[np.generic]) -> hl.Buffer:
    return hl.Buffer(values).copy()


def light_of(source: hl.ImageParam, width: int, height: int) -> hl.Func:
    levels = np.arange(256) / 255
    decoding = table(np.where(levels > 0.04045, ((levels + 0.055) / 1.055) ** 2.4, levels / 12.92).astype(np.float32))
    light = hl.Func("light")
    light[x, y, c] = decoding[hl.i32(source[c, hl.clamp(x, 0, width - 1), hl.clamp(y, 0, height - 1)])]
    return light


def encoded(light: hl.Func) -> hl.Func:
    """Interleaved bytes, in strips that run in parallel."""
    steps = np.arange(ENCODING_STEPS + 1) / ENCODING_STEPS
    curve = np.where(steps > 0.0031308, 1.055 * steps ** (1 / 2.4) - 0.055, 12.92 * steps)
    encoding = table(np.rint(255 * curve).astype(np.uint8))
    result = hl.Func("result")
    result[c, x, y] = encoding[hl.clamp(hl.i32(light[x, y, c] * ENCODING_STEPS + 0.5), 0, ENCODING_STEPS)]
    result.bound(c, 0, 3).unroll(c).vectorize(x, LANES).split(y, strip, row, STRIP_HEIGHT).parallel(strip)
    result.output_buffer().dim(0).set_bounds(0, 3).dim(1).set_stride(3)
    return result


def polynomial(value: hl.Expr, coefficients: list[float]) -> hl.Expr:
    result = hl.f32(coefficients[-1])
    for coefficient in reversed(coefficients[:-1]):
        result = result * value + hl.f32(coefficient)
    return result


def vintage(light: hl.Func, width: int, height: int) -> hl.Func:
    level = sum(light[x, y, index] * hl.f32(share) for index, share in enumerate((0.2126, 0.7152, 0.0722)))
    red = hl.select(
        level < hl.f32(0.08),
        polynomial(level, [0.00096, 3.10949, -50.6726, 704.949, -3586.13]),
        polynomial(level, [0.03276, 1.41195, -0.90721, 0.66245, -0.19930]),
    )
    green = polynomial(level, [-0.00109, 0.78469, 0.46092, -0.38654, 0.13105])
    blue = polynomial(level, [-0.00056, 0.02962, 0.94536, -0.05386])
    toned = hl.mux(c, [hl.min(red, level * 8), hl.max(green, 0), hl.max(blue, 0)])
    across, down = hl.f32(x) - (width - 1) / 2, hl.f32(y) - (height - 1) / 2
    gain = hl.fast_pow(1 - (across * across + down * down) * hl.f32(8 / 3 / (width**2 + height**2)), hl.f32(2.4))
    shaded = hl.Func("shaded")
    shaded[x, y, c] = (light[x, y, c] + (toned - light[x, y, c]) * hl.f32(0.8)) * gain
    return encoded(shaded)


def separable(light: hl.Func, weights: NDArray[np.float64], step: int) -> hl.Func:
    """Down the columns and then along the rows, with a window of decoded rows that slides down each strip."""
    taps = [
        (index - (len(weights) - step) // 2, hl.f32(float(part))) for index, part in enumerate(weights / sum(weights))
    ]
    columns, rows = hl.Func("columns"), hl.Func("rows")
    columns[x, y, c] = sum(light[x, step * y + offset, c] * weight for offset, weight in taps)
    rows[x, y, c] = sum(columns[step * x + offset, y, c] * weight for offset, weight in taps)
    result = encoded(rows)
    rows.compute_at(result, row).vectorize(x, LANES)
    columns.compute_at(result, row).vectorize(x, LANES)
    light.store_at(result, strip).compute_at(result, row).reorder(c, x, y).bound(c, 0, 3).unroll(c).vectorize(x, LANES)
    return result


def blur(light: hl.Func, width: int, height: int) -> hl.Func:
    return separable(light, np.exp(-(np.arange(-7, 8) ** 2) / 8), step=1)


def halve(light: hl.Func, width: int, height: int) -> hl.Func:
    distances = np.arange(-5.5, 6) / 2
    return separable(light, np.sinc(distances) * np.sinc(distances / 3), step=2)


JOBS: list[tuple[str, Callable[[hl.Func, int, int], hl.Func], int]] = [
    ("sepia(0.8) | vignette(1.2, r: 3)", vintage, 1),
    ("blur(2)", blur, 1),
    ("resize(50%, ringing: full)", halve, 2),
]


def realized(pipeline: hl.Func, shape: tuple[int, int, int]) -> Pixels:
    """Into new memory, as imgdsl renders."""
    result = np.empty(shape, np.uint8)
    pipeline.realize(hl.Buffer(result))
    return result


def time_halide(pipeline: hl.Func, shape: tuple[int, int, int]) -> Run:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        realized(pipeline, shape)
        times.append(time.perf_counter() - start)
    return Run(statistics.median(times))


def report(binary: str, work: Path, rounds: int) -> None:
    photograph = Image.open(work / "photograph.tif")
    width, height = photograph.width // 2 * 2, photograph.height // 2 * 2
    pixels = np.array(photograph.crop((0, 0, width, height)))
    Image.fromarray(pixels).save(work / "even.tif")
    source = hl.ImageParam(hl.UInt(8), 3)
    source.dim(0).set_bounds(0, 3).dim(1).set_stride(3)
    source.set(hl.Buffer(pixels))
    rows = []
    for recipe, make, shrink in JOBS:
        pipeline, shape = make(light_of(source, width, height), width, height), (height // shrink, width // shrink, 3)
        start = time.perf_counter()
        pipeline.compile_jit()
        compiling = Run(time.perf_counter() - start)
        command = [Path(binary).with_name("EngineBenchmark"), recipe, work / "even.tif", work / "engine.tif"]
        contenders: dict[str, Callable[[], Run]] = {
            "imgdsl": partial(self_timed, command),
            "Halide": partial(time_halide, pipeline, shape),
        }
        runs = in_turns(contenders, min(rounds, 7))
        difference = np.abs(np.array(Image.open(work / "engine.tif")).astype(int) - realized(pipeline, shape)).max()
        if difference > 1:
            raise RuntimeError(f"{recipe}: the two differ by {difference} levels")
        times = [milliseconds(run) for run in (runs["imgdsl"], runs["Halide"], compiling)]
        rows.append([f"`{recipe}`", *times, f"**{runs['Halide'].seconds / runs['imgdsl'].seconds:.2f}**"])
    print_table("The engine alone", ["Recipe", "imgdsl", "Halide", "Halide's compiling", "Times as fast"], rows)
