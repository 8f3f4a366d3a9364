"""The numbers of many lines at once, with NumPy."""

import re
from collections.abc import Hashable
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..logs.clock import time_in
from ..logs.shapes import Indexes
from .spots import Form, Record, Row, Spot

Column = NDArray[np.float64]
Text = NDArray[np.uint8]


class Layout(Struct, frozen=True):
    """A record without its digits."""

    kind: Hashable
    start: int  # of the quote
    end: int
    slots: tuple[tuple[str, int, str, float, Form], ...]  # name, offset, text with nines, scale and form


class Batch:
    """`Rows`, whose numbers are also there as arrays. Its text is only lent: keep rows, not the batch."""

    def __init__(
        self, source: str, rank: int | None, text: Text, lines: Indexes, layouts: list[Layout]
    ) -> None:
        self.source, self._rank, self._text, self._layouts = source, rank, text, layouts
        self._starts, self._numbers, self._layout = lines
        self._columns: dict[str, Column] = {}

    def __len__(self) -> int:
        return len(self._starts)

    def row(self, index: int) -> Row:
        start, layout = self._starts[index], self._layouts[self._layout[index]]
        spots = tuple(
            (name, Spot(at, at + len(text), scale, form)) for name, at, text, scale, form in layout.slots
        )
        end = max([layout.end, *(spot.end for _, spot in spots)])
        line = self._text[start : start + end].tobytes().decode("latin-1")
        record = Record(layout.kind, (layout.start, layout.end), spots)
        return Row(record, line, self.source, int(self._numbers[index]), self._rank)

    def of_kind(self, *kinds: Hashable) -> list[int]:
        distinct, codes = self.coded_kinds
        found: list[int] = np.array([kind in kinds for kind in distinct]).take(codes).nonzero()[0].tolist()
        return found

    @cached_property
    def coded_kinds(self) -> tuple[list[Hashable], Indexes]:
        """The distinct kinds, and each record's index among them."""
        codes: dict[Hashable, int] = {}
        by_layout = [codes.setdefault(layout.kind, len(codes)) for layout in self._layouts]
        return list(codes), np.array(by_layout).take(self._layout)

    def values(self, name: str) -> list[float]:
        found: list[float] = self.column(name).tolist()
        return found

    @np.errstate(all="ignore")  # a log may hold any number
    def column(self, name: str) -> Column:
        if name not in self._columns:
            self._columns[name] = self._read(name)
        return self._columns[name]

    def _read(self, name: str) -> Column:
        groups: dict[tuple[str, float, Form], int] = {}
        group_of, offsets = np.full((2, len(self._layouts)), -1)
        for index, layout in enumerate(self._layouts):
            for each, offset, template, scale, form in layout.slots:
                if each == name:
                    group_of[index] = groups.setdefault((template, scale, form), len(groups))
                    offsets[index] = offset
        column = np.full(len(self), np.nan)
        if groups:
            group_of, offsets = group_of.take(self._layout), offsets.take(self._layout) + self._starts
        for (template, scale, form), index in groups.items():
            rows = (group_of == index).nonzero()[0]
            characters = stretches(self._text, len(template))[offsets.take(rows)]
            characters = characters.view(np.uint8).reshape(len(rows), -1)
            column[rows] = _values(characters, template, form) * scale
        return column


def stretches(text: Text, width: int) -> NDArray[Any]:
    """The bytes at each offset, as one item of this width. Picking items copies each in one go."""
    return np.ndarray(len(text) - width + 1, f"V{width}", text, strides=(1,))


def _values(characters: Text, template: str, form: Form) -> Column:
    if "9" not in template:
        return np.full(len(characters), np.inf)
    digits = (characters - ord("0")).astype(np.float64)
    if form == "stamp":
        return _times(characters, digits, template)
    mantissa, _, exponent = template.lower().partition("e")
    numbers: Column = (
        digits[:, : len(mantissa)] @ _weights(mantissa) / 10.0 ** len(mantissa.partition(".")[2])
    )
    if exponent:
        numbers *= 10.0 ** (digits[:, -len(exponent) :] @ _weights(exponent))
    if form == "nans":
        return np.where(numbers > 0, np.inf, np.nan)
    return 1 / np.where(numbers > 0, numbers, np.nan) if form == "inverse" else numbers


@lru_cache(1024)
def _weights(template: str) -> Column:
    """What each digit is worth, in units of the last."""
    weights, worth = np.zeros(len(template)), -1.0 if template.startswith("-") else 1.0
    for at in reversed(range(len(template))):
        if template[at] == "9":
            weights[at], worth = worth, worth * 10
        elif template[at] == ":":
            worth = worth * 6 / 10
    return weights


def _times(characters: Text, digits: Column, template: str) -> Column:
    """The time of day by column. Each date and zone is read once, the slow way."""
    clock = re.search(r"99:99:99[.,]?(9*)", template)
    assert clock
    start, end = clock.span()
    seconds: Column = digits[:, start:end] @ _weights(clock[0]) / 10.0 ** len(clock[1])
    days = digits @ _weights(re.sub("[^9]", " ", template[:start] + " " * (end - start) + template[end:]))
    if (days == days[0]).all():
        firsts, inverse = np.zeros(1, np.intp), np.zeros(len(days), np.intp)
    else:
        _, firsts, inverse = np.unique(days, return_index=True, return_inverse=True)
    texts = (characters[first].tobytes().decode("latin-1") for first in firsts)
    midnights = [time_in(f"{text[:start]}00:00:00{text[end:]}") for text in texts]
    return seconds + np.array(midnights, np.float64).take(inverse)
