"""Makes up arguments that show a filter at work on a picture of about 50 pixels."""

import json
from typing import Any

from .fixtures import Facts

COLORS = ["#e8590c", "#1c7ed6cc", "#f5e663", "#2b8a3e"]
CORNERS = {"topleft": (5, 3), "topright": (37, 6), "bottomright": (39, 28), "bottomleft": (2, 25)}
FIXED = {
    "image": 'load("other.png")',
    "image or list of colours": "[navy, tomato, ivory]",
    "image, list of colours or count": "[navy, tomato, ivory]",
    "path": '"film.cube"',
    "text": '"Two words"',
    "text or a list": '"imgdsl 42"',
    "rectangle": "[6, 4, 30, 22]",
    "offset": "[9, 5]",
    "a length or a list": "[2, 5]",
    "anchor": '"bottom_right"',
}


def arguments_for(entry: Facts, overrides: dict[str, str]) -> dict[str, str]:
    """A value other than the default for each parameter. An empty override leaves the parameter out."""
    is_core_image = entry["name"].startswith("CI")
    values = {
        parameter["name"]: _value(parameter, position, is_core_image)
        for position, parameter in enumerate(entry["parameters"])
    }
    return {name: value for name, value in (values | overrides).items() if value}


def _value(parameter: Facts, position: int, is_core_image: bool) -> str:
    kind, default = parameter["type"], parameter["default"]
    if kind in FIXED:
        return FIXED[kind]
    if parameter["choices"]:
        return json.dumps(next(choice for choice in parameter["choices"] if choice != default))
    match kind:
        case "boolean":
            return json.dumps(not default)
        case "color":
            return COLORS[position % len(COLORS)]
        case "point":
            name = parameter["name"].lower().removeprefix("input").replace("_", "")
            x, y = CORNERS.get(name, (15 + 13 * (position % 2), 12 + 7 * (position % 2)))
            return f"[{x}, {31 - y if is_core_image else y}]"
        case "angle":
            is_right_angle = default in (90, 1.570796326794897)
            return f"{(1.1 if is_right_angle else 0.4) + 0.1 * position:.1f}rad"
        case "length":
            is_small = isinstance(default, int | float) and default <= 20
            return str(2.5 + position if is_small else 11 + 2 * position)
        case "number" | "integer":
            return _number(parameter)
    return "" if default is None else json.dumps(_nudged(default, position))


def _number(parameter: Facts) -> str:
    """From the default, a part of the way to the farther end of the slider."""
    default = parameter["default"]
    if not isinstance(default, int | float):
        return ""
    if parameter["type"] == "integer":
        return str(default + 1 if default != parameter["max"] else default - 1)
    if parameter["sliderMin"] is None:
        return f"{default * 0.8 if default else 0.1:.4g}"
    end = max(parameter["sliderMin"], parameter["sliderMax"], key=lambda end: (abs(end - default), end))
    return f"{default + (end - default) * (0.37 if abs(end - default) <= 2 else 0.09):.4g}"


def _nudged(value: Any, seed: int) -> Any:
    if isinstance(value, list):
        return [_nudged(element, seed + index) for index, element in enumerate(value)]
    return round(value * 0.9 + (seed * 3 % 5) / 100, 4) if isinstance(value, int | float) else value
