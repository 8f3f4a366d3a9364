"""Where a line's numbers stand. That holds for every line of its shape, so a large log is read by column."""

import math
import re
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import Literal

from msgspec import Struct

from ..logs.chunk import Place
from ..logs.clock import time_in
from ..plain import printable

FIGURE = r"(?:-?\d{1,18}(?:\.\d{1,30})?(?:[eE][-+]?\d{1,2})?|-?[nN]a[nN]\b|-?[iI]nf\b)"

# A number may have commas, or be a duration such as 1:02:03. Above zero, a count of NaNs reads as one.
Form = Literal["number", "inverse", "stamp", "nans"]


class Spot(Struct, frozen=True):
    start: int
    end: int
    scale: float = 1.0
    form: Form = "number"

    def value(self, line: str) -> float | None:
        text = line[self.start : self.end]
        if self.form == "stamp":
            return time_in(text)
        number = 0.0
        for part in text.replace(",", "").split(":"):
            number = number * 60 + float(part)
        if self.form == "nans":
            return math.nan if number else None
        if self.form == "inverse":
            return 1 / number if number > 0 else None
        return number * self.scale


class Record(Struct, frozen=True):
    """One statement in a line, which holds several if its newlines were lost."""

    kind: Hashable
    quoted: tuple[int, int]
    spots: tuple[tuple[str, Spot], ...]


# It is given a line as Latin-1, so that offsets count bytes, and must treat all digits alike.
Locate = Callable[[str], Iterable[Record]]


class Row(Struct, frozen=True):
    """A record in a log."""

    record: Record
    line: str
    source: str
    number: int
    rank: int | None

    def values(self) -> dict[str, float]:
        found = ((name, spot.value(self.line)) for name, spot in self.record.spots)
        return {name: value for name, value in found if value is not None}

    def place(self) -> Place:
        start, end = self.record.quoted
        text = self.line[start:end].encode("latin-1").decode(errors="ignore")
        return Place(self.source, self.number, self.rank, printable(" ".join(text[:300].split())))


def record(kind: Hashable, quoted: tuple[int, int], **spots: Spot | None) -> Record:
    return Record(kind, quoted, tuple([(name, spot) for name, spot in spots.items() if spot]))


def group(match: re.Match[str], name: int | str, scale: float = 1.0, form: Form = "number") -> Spot | None:
    return Spot(*match.span(name), scale, form) if match[name] else None


def figure(
    pattern: str, line: str, span: tuple[int, int], scale: float = 1.0, form: Form = "number"
) -> Spot | None:
    """The number that follows the pattern, within this span of the line."""
    match = _followed_by_figure(pattern).search(line, *span)
    return match and group(match, 1, scale, form)


@cache
def _followed_by_figure(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?:{pattern})({FIGURE})")
