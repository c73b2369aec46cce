#!/usr/bin/env python3
"""Prints Sources/ImgFilters/Look/LookModel+Fits.swift from measured colours, and the errors on standard error.

usage: fit-looks.py LOOKS.json      needs: numpy, pillow, scipy

Each output channel is clamp(curve(mixer(r, g, b))), on sRGB-encoded values scaled to -1...1.

- The mixer is a polynomial of degree 3 in each input, plus three terms that let it bend where two channels are
  equal, as hue and saturation controls do: a rounded |r - g|, |g - b| or |b - r| times a linear function.
- The curve is a natural cubic spline. The mixer is held close to the identity on greys, so the curve carries
  the tone response and the mixer what colour does to it.

The fit is Gauss-Newton on the squared error. A measured 0 or 255 only bounds the value, since it was clipped.
Penalties on the curvature of both parts keep the model smooth far from the measurements, and a penalty on any
fall of the curve keeps tones in order. The errors of cross-validation are from fits that never saw the colours.
"""
import functools
import itertools
import json
import sys
import textwrap
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.interpolate import CubicSpline

# LookModel.swift has the same two.
CREASE_ROUNDING = 0.09
KNOTS = np.linspace(-1.4, 1.4, 15)

# Flat colours are exact, while the photograph's went through JPEG and cluster in one part of the cube.
FLAT_WEIGHT = 20
MIXER_STIFFNESS = 0.03
# The measurements of `process` scatter most, and a supple mixer follows them into a ripple in light greens.
STIFFER_LOOKS = {"process": 0.15}
CURVE_STIFFNESS = 0.3
GRAY_WEIGHT = 1
FALL_WEIGHT = 10
FOLDS = 5

# Two looks also learn from a lossless picture of flowers, which lies beside LOOKS.json, and from one sky blue.
FLOWERS = "images/input-xamarin-flower.png"
SKY_BLUES = {"chrome": [104, 203, 241, 155, 220, 245], "process": [104, 203, 241, 146, 217, 204]}
# Skies fill much of many pictures, and nothing else is measured near this colour.
SKY_WEIGHT = 120
BIN_SIZE = 12
LEAST_IN_BIN = 8

SPLINE = CubicSpline(KNOTS, np.eye(len(KNOTS)), bc_type="natural")
AXIS = np.linspace(-1, 1, 13)
TERM_COUNT = 4**3 + 3 * 4
SLOPE_ROWS = np.c_[np.zeros((57, TERM_COUNT)), SPLINE(np.linspace(KNOTS[0], KNOTS[-1], 57), 1)]


def terms(colors: np.ndarray) -> np.ndarray:
    """The mixer's terms for each colour. The power of red varies fastest."""
    red, green, blue = (colors[:, [channel]] ** np.arange(4) for channel in range(3))
    columns = [np.einsum("nb,ng,nr->nbgr", blue, green, red).reshape(len(colors), -1)]
    for channel in range(3):
        difference = colors[:, [channel]] - colors[:, [(channel + 1) % 3]]
        columns.append(np.sqrt(difference**2 + CREASE_ROUNDING) * np.c_[np.ones(len(colors)), colors])
    return np.hstack(columns)


@functools.cache
def penalties(stiffness: float) -> tuple[np.ndarray, np.ndarray]:
    """Rows and targets that join the measurements in every least-squares step."""
    grid = terms(np.array(list(itertools.product(AXIS, repeat=3))))
    count = grid.shape[1]
    cube = grid.reshape(len(AXIS), len(AXIS), len(AXIS), count)
    bends = np.vstack([np.diff(np.diff(cube, axis=a), axis=b).reshape(-1, count)
                       for a in range(3) for b in range(3)]) / (AXIS[1] - AXIS[0]) ** 2
    mixer = np.vstack([np.linalg.qr(bends, mode="r") * np.sqrt(stiffness / len(grid)),
                       terms(np.repeat(AXIS[:, None], 3, axis=1)) * np.sqrt(GRAY_WEIGHT)])
    curve = np.diff(np.eye(len(KNOTS)), 2, axis=0) * np.sqrt(CURVE_STIFFNESS)
    rows = np.block([[mixer, np.zeros((len(mixer), len(KNOTS)))], [np.zeros((len(curve), count)), curve]])
    return rows, np.r_[np.zeros(count), AXIS * np.sqrt(GRAY_WEIGHT), np.zeros(len(curve))]


def evaluate(model: np.ndarray, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The unclamped outputs for rows of terms, and their derivatives by the model's numbers."""
    mixed = inputs @ model[:TERM_COUNT]
    bounded = np.clip(mixed, KNOTS[0], KNOTS[-1])
    basis = SPLINE(bounded)
    slope = SPLINE(bounded, 1) @ model[TERM_COUNT:] * (mixed == bounded)
    return basis @ model[TERM_COUNT:], np.c_[inputs * slope[:, None], basis]


def fit(inputs: np.ndarray, outputs: np.ndarray, weights: np.ndarray, channel: int, stiffness: float) -> np.ndarray:
    penalty_rows, penalty_targets = penalties(stiffness)

    def linearised(model: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        values, derivatives = evaluate(model, inputs)
        is_clipped = ((outputs == 0) & (values < 0)) | ((outputs == 1) & (values > 1))
        scale = np.sqrt(weights) * ~is_clipped
        falls = SLOPE_ROWS[SLOPE_ROWS @ model < 0] * np.sqrt(FALL_WEIGHT)
        errors = np.r_[(values - outputs) * scale, penalty_rows @ model - penalty_targets, falls @ model]
        return errors, np.vstack([derivatives * scale[:, None], penalty_rows, falls])

    model = np.r_[np.eye(TERM_COUNT)[4**channel], (KNOTS + 1) / 2]
    for _ in range(60):
        errors, rows = linearised(model)
        step = np.linalg.solve(rows.T @ rows, -rows.T @ errors)
        trials = (model + step / 2**halvings for halvings in range(8))
        better = next((t for t in trials if (linearised(t)[0] ** 2).sum() < errors @ errors - 1e-7), None)
        if better is None:
            break
        model = better
    return model.round(4)


def decibels(errors: np.ndarray) -> str:
    return f"{-10 * np.log10((errors**2).mean()):.1f}" if errors.size else ""


def binned_pairs(before: Path, after: Path) -> list[list[float]]:
    """The mean colours of two pictures, for each well-filled bin of the first."""
    pixels = np.hstack([np.asarray(Image.open(path).convert("RGB")).reshape(-1, 3) for path in (before, after)])
    _, bins, counts = np.unique(pixels[:, :3] // BIN_SIZE, axis=0, return_inverse=True, return_counts=True)
    means = np.stack([np.bincount(bins.ravel(), column) for column in pixels.T], axis=1) / counts[:, None]
    return [list(row) for row in means[counts >= LEAST_IN_BIN]]


def fit_look(name: str, flat: list, photo: list, flowers: list) -> list[np.ndarray]:
    """One model for a black-and-white look, and otherwise three."""
    pairs = np.array(flat + photo + flowers) / 255
    is_flat = np.arange(len(pairs)) < len(flat)
    is_flower = np.arange(len(pairs)) >= len(flat + photo)
    is_photo = ~is_flat & ~is_flower
    inputs, weights = terms(pairs[:, :3] * 2 - 1), np.where(is_flat, FLAT_WEIGHT, 1)
    if flowers:
        weights[len(flat) - 1] = SKY_WEIGHT
    channels = [1] if np.ptp(pairs[is_flat, 3:], axis=1).max() < 0.01 else [0, 1, 2]
    stiffness = STIFFER_LOOKS.get(name, MIXER_STIFFNESS)

    def fitted(kept: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
        models = [fit(inputs[kept], pairs[kept, 3 + c], weights[kept], c, stiffness) for c in channels]
        return models, np.clip([evaluate(model, inputs)[0] for model in models], 0, 1).T - pairs[:, 3:]

    models, errors = fitted(np.full(len(pairs), True))
    # The 27 colours on the cube's corners, edges and faces always stay in: without one, the model extrapolates.
    is_frame = is_flat & np.isin(np.round(pairs[:, :3] * 255), [0, 128, 255]).all(axis=1)
    folds = np.where(is_frame, -1, np.arange(len(pairs)) % FOLDS)
    # Neighbouring bins are nearly one measurement, so the flowers' colours are left out in blocks of 64 levels.
    folds[is_flower] = (np.round(pairs[is_flower, :3] * 255) // 64 @ [1, 2, 3]) % FOLDS
    unseen = sum(fitted(folds != fold)[1] * (folds == fold)[:, None] for fold in range(FOLDS))
    figures = [errors[is_flat], errors[is_photo], unseen[is_flat & ~is_frame], unseen[is_photo], unseen[is_flower]]
    print("| `" + name + "` | " + " | ".join(map(decibels, figures)) + " |", file=sys.stderr)
    return models


def swift_list(label: str, values: np.ndarray) -> str:
    numbers = " ".join(f"{value + 0:g}," for value in values)
    return f"      {label}: [\n{textwrap.fill(numbers, 110, initial_indent=' ' * 8, subsequent_indent=' ' * 8)}\n      ]"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    cases = {case["name"]: case["pairs"] for case in json.loads(Path(sys.argv[1]).read_text())}
    print("| Look | Flat colours | Photograph | Flat, unseen | Photograph, unseen | Flowers, unseen |", file=sys.stderr)
    looks = []
    for effect in dict.fromkeys(name.split("-")[0] for name in cases):
        name = effect.removeprefix("CIPhotoEffect").lower()
        flat, flowers = cases[f"{effect}-flat-colours"], []
        if name in SKY_BLUES:
            folder = Path(sys.argv[1]).parent
            flat = [*flat, SKY_BLUES[name]]
            flowers = binned_pairs(folder / FLOWERS, folder / f"images/{effect}-xamarin-ios7.png")
        models = fit_look(name, flat, cases[f"{effect}-photo-colours"], flowers)
        channels = ",\n".join(
            f"    Channel(\n{swift_list('mixer', m[:TERM_COUNT])},\n{swift_list('curve', m[TERM_COUNT:])})"
            for m in models)
        looks.append(f"  static let {name} = LookModel(channels: [\n{channels}{',' * (len(models) > 1)}\n  ])")
    print("// Generated by Tools/fit-looks.py.\n\nextension LookModel {\n" + "\n\n".join(looks) + "\n}")


if __name__ == "__main__":
    main()
