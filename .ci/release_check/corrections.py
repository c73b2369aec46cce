"""The list of results that differ from the release on purpose."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from .fixtures import Case

# Text and comments are tokens of their own, so that no name or bracket is seen inside them.
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|(?:#(?![0-9a-fA-F]{3,8}\b)|//).*|[\w.]+|\s+|.')


@dataclass(frozen=True)
class Correction:
    """An entry of corrections.toml, which describes the fields."""

    name: str
    differences: Sequence[str] = ()
    filter: str = ""
    add_argument: str = ""

    def is_called_by(self, case: Case) -> bool:
        return any(_calls(TOKEN.findall(case.recipe), self.filter))

    def rewrite(self, case: Case) -> Case:
        """Adds the argument to each call of the filter."""
        tokens = TOKEN.findall(case.recipe)
        for index in reversed([after - 1 for after in _calls(tokens, self.filter)]):
            if tokens[index + 1 : index + 2] != ["("]:
                tokens[index] += f"({self.add_argument})"
                continue
            closing = _closing_bracket(tokens, index + 1)
            is_separated = "".join(tokens[:closing]).rstrip().endswith(("(", ","))
            tokens.insert(closing, self.add_argument if is_separated else f", {self.add_argument}")
        return replace(case, recipe="".join(tokens))


def parse_corrections(text: str) -> list[Correction]:
    corrections = [Correction(**entry) for entry in tomllib.loads(text).get("correction", [])]
    for correction in corrections:
        is_empty = not (correction.filter or correction.differences)
        if is_empty or isinstance(correction.differences, str) or (correction.add_argument and not correction.filter):
            raise ValueError(f"the correction '{correction.name}' needs a filter or a list of differences")
    return corrections


def undescribed(corrections: Iterable[Correction], page: str) -> list[str]:
    """Reports the corrections that do not start a table row of the page with every cell filled."""
    rows = [re.split(r"(?<!\\)\|", line.strip())[1:-1] for line in page.splitlines() if line.startswith("|")]
    described = {row[0].strip() for row in rows if len(row) >= 3 and all(cell.strip() for cell in row)}
    return [
        f"the correction '{correction.name}' has no row in docs/upgrading.md"
        for correction in corrections
        if correction.name not in described
    ]


def rewritten(case: Case, corrections: Iterable[Correction]) -> Case:
    for correction in corrections:
        if correction.add_argument:
            case = correction.rewrite(case)
    return case


def matches(path: str, pattern: str) -> bool:
    return fnmatchcase(path, pattern) or fnmatchcase(path, f"{pattern}/*")


def _calls(tokens: list[str], name: str) -> Iterator[int]:
    """The index after each use of the name that is not a label."""
    for after, token in enumerate(tokens, start=1):
        if token == name and tokens[after : after + 1] != [":"]:
            yield after


def _closing_bracket(tokens: list[str], opening: int) -> int:
    depth = 0
    for index in range(opening, len(tokens)):
        depth += {"(": 1, ")": -1}.get(tokens[index], 0)
        if depth == 0:
            return index
    raise ValueError(f"a bracket is not closed in {''.join(tokens)}")
