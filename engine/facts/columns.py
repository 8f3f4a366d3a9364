"""The numbers of many lines at once, with NumPy. Only one line of each shape meets a regex."""

import re
from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..logs.chunk import Chunk
from ..logs.clock import time_in
from ..logs.shapes import Answers, Indexes, Shaped
from .sieve import Sieve
from .spots import Form, Locate, Record, Row

MOST_LINES = 1 << 15
MOST_BYTES = 4 << 20

Column = NDArray[np.float64]
_NINES = str.maketrans("012345678", "9" * 9)


class _Layout(Struct, frozen=True):
    record: Record
    templates: tuple[str, ...]  # each spot's text, with nines for digits


_Layouts = tuple[_Layout, ...]
_NONE: _Layouts = ()


class Batch:
    """`Rows`, whose numbers are also there as arrays."""

    def __init__(
        self, source: str, rank: int | None, text: bytes, lines: Indexes, layouts: list[_Layout]
    ) -> None:
        self.source, self._rank, self._text, self._layouts = source, rank, text, layouts
        self._starts, self._numbers, self._layout = lines
        self._columns: dict[str, Column] = {}

    def __len__(self) -> int:
        return len(self._starts)

    def row(self, index: int) -> Row:
        start = self._starts[index]
        line = self._text[start : self._text.find(b"\n", start)].decode("latin-1")
        record = self._layouts[self._layout[index]].record
        return Row(record, line, self.source, int(self._numbers[index]), self._rank)

    def of_kind(self, *kinds: Hashable) -> list[int]:
        distinct, codes = self.coded_kinds
        found: list[int] = np.array([kind in kinds for kind in distinct]).take(codes).nonzero()[0].tolist()
        return found

    @cached_property
    def coded_kinds(self) -> tuple[list[Hashable], Indexes]:
        """The distinct kinds, and each record's index among them."""
        codes: dict[Hashable, int] = {}
        by_layout = [codes.setdefault(layout.record.kind, len(codes)) for layout in self._layouts]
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
            for (each, spot), template in zip(layout.record.spots, layout.templates, strict=True):
                if each == name:
                    group_of[index] = groups.setdefault((template, spot.scale, spot.form), len(groups))
                    offsets[index] = spot.start
        column = np.full(len(self), np.nan)
        if groups:
            group_of, offsets = group_of.take(self._layout), offsets.take(self._layout) + self._starts
        for (template, scale, form), index in groups.items():
            rows = (group_of == index).nonzero()[0]
            width = len(template)
            # Every stretch of that width, as one item: picking items copies each in one go.
            stretches = np.ndarray(len(self._text) - width + 1, f"V{width}", self._text, strides=(1,))
            characters = stretches[offsets.take(rows)].view(np.uint8).reshape(-1, width)
            column[rows] = _values(characters, template, form) * scale
        return column


def _values(characters: NDArray[np.uint8], template: str, form: Form) -> Column:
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


def _times(characters: NDArray[np.uint8], digits: Column, template: str) -> Column:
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


class Gatherer:
    """Collects a source's lines into batches that are worth NumPy's cost for each call."""

    def __init__(self, sieve: Sieve, locate: Locate, take: Callable[[Batch], Any]) -> None:
        self._sieve, self._locate, self._take = sieve, locate, take
        self._answers: Answers[_Layouts] = Answers(_NONE)
        self._source: tuple[str, int | None] = ("", None)
        self._clear()

    def _clear(self) -> None:
        self._texts: list[bytes] = []
        self._lines: list[Indexes] = []  # starts in the joined texts, line numbers and codes of layouts
        self._of_strays: dict[_Layouts, int] = {}  # whose codes are negative
        self._size = self._count = 0

    def _layouts(self, line: bytes) -> _Layouts:
        text = line.rstrip(b"\n").decode("latin-1")
        return tuple(
            _Layout(each, tuple(text[spot.start : spot.end].translate(_NINES) for _, spot in each.spots))
            for each in self._locate(text)
        )

    def _of_shape(self, example: bytes) -> _Layouts:
        return self._layouts(example) if self._sieve.matches(example) else ()

    def feed(self, chunk: Chunk, shaped: Shaped) -> None:
        answers = shaped.answers(self._of_shape, _NONE)
        if answers is not self._answers or (chunk.source, chunk.rank) != self._source:
            self.flush()
            self._answers, self._source = answers, (chunk.source, chunk.rank)
        strays = self._sieve.strays(chunk)
        if not strays and not shaped.any(answers):
            return
        codes = answers.codes.take(shaped.shapes)
        for start, line in zip(strays, shaped.starts.searchsorted(strays).tolist(), strict=True):
            if layouts := self._layouts(chunk.data[start : chunk.data.find(b"\n", start)]):
                codes[line] = self._of_strays.setdefault(layouts, -1 - len(self._of_strays))
        lines = (codes != 0).nonzero()[0]
        starts = shaped.starts.take(lines)
        if len(lines) > len(codes) // 16:
            text = chunk.data
        else:
            lengths = shaped.starts.take(lines + 1) - starts
            text, starts = shaped.text(lines), np.cumsum(lengths) - lengths
        self._texts.append(text)
        self._lines.append(np.array((starts + self._size, chunk.numbers(lines), codes.take(lines))))
        self._size += len(text)
        self._count += len(lines)
        if self._count >= MOST_LINES or self._size >= MOST_BYTES:
            self.flush()

    def flush(self) -> None:
        if self._count:
            self._take(self._batch())
        self._clear()

    def _batch(self) -> Batch:
        lines = np.concatenate(self._lines, axis=1)
        by_code = [*reversed(self._of_strays), *self._answers.distinct]
        codes = lines[2] + len(self._of_strays)
        firsts, counts = np.zeros((2, len(by_code)), np.intp)
        layouts: list[_Layout] = []
        for code in np.bincount(codes).nonzero()[0].tolist():
            firsts[code], counts[code] = len(layouts), len(by_code[code])
            layouts += by_code[code]
        lines[2] = firsts.take(codes)
        if counts.max() > 1:  # a row for each of a line's records
            counts = counts.take(codes)
            lines = np.repeat(lines, counts, axis=1)
            lines[2] += np.arange(lines.shape[1]) - np.repeat(np.cumsum(counts) - counts, counts)
        return Batch(*self._source, b"".join(self._texts), lines, layouts)
