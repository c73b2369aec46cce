"""Lists the cases to record: those of the TOML files, and those made from the filters and the example recipes."""

import re
import tomllib
from collections.abc import Iterator

from .arguments import arguments_for
from .fixtures import FIXTURES, RECORDED, Case, Facts


def all_cases(filters: list[Facts]) -> list[Case]:
    recipes = tomllib.loads((FIXTURES / "recipes.toml").read_text())
    cases = [case for entry in filters for case in _filter_cases(entry, recipes)]
    cases += [_render(f"language/{name}", recipe, "alpha") for name, recipe in recipes["language"].items()]
    return [*cases, *_example_cases(), *_command_cases()]


def _render(name: str, recipe: str, picture: str) -> Case:
    outputs = "".join(f" --output {name}={name}.png" for name in re.findall(r"^output (\w+)", recipe, re.MULTILINE))
    return Case(f"{name}/{picture}", f"imgdsl run recipe.fx {picture}.png out.png{outputs}", recipe)


def _filter_cases(entry: Facts, recipes: Facts) -> Iterator[Case]:
    name = entry["name"]
    # The Core Image spelling of a native filter shares its example.
    if not name.startswith("CI") or name in entry["example"]:
        for picture in ["large"] if name in recipes["large"] else ["sample", "alpha"]:
            yield _render(f"filter/{name}/example", entry["example"], picture)

    def call(arguments: dict[str, str]) -> str:
        listed = ", ".join(f"{label}: {value}" for label, value in arguments.items())
        return f"{name}({listed})"

    arguments = arguments_for(entry, recipes["arguments"].get(name, {}))
    for picture in ["sample", "alpha"] if name.startswith("CI") else ["alpha"] if arguments else []:
        yield _render(f"filter/{name}/arguments", call(arguments), picture)
    for parameter in entry["parameters"]:
        for choice in parameter["choices"]:
            label = parameter["name"]
            yield _render(f"filter/{name}/{label}={choice}", call(arguments | {label: f'"{choice}"'}), "alpha")


def _example_cases() -> Iterator[Case]:
    for path in sorted((RECORDED / "examples").glob("*.fx")):
        for picture in "sample", "alpha":
            yield _render(f"example/{path.stem}", path.read_text(), picture)
        yield Case(f"stored/expected/{path.stem}", "imgdsl test recipe.fx", path.read_text())


def _command_cases() -> Iterator[Case]:
    groups = tomllib.loads((FIXTURES / "commands.toml").read_text())
    for group, entries in groups.items():
        if "commands" not in entries:
            yield from (Case(f"{group}/{name}", script) for name, script in entries.items())
            continue
        for command, template in entries["commands"].items():
            for name, words in entries["flags"].items():
                picture, output, flags = words
                script = template.replace("IN", picture).replace("OUT", output).replace("FLAGS", flags)
                yield Case(f"{group}/{command}/{name}", script)
