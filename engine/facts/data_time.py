"""The share of each step that a training log charges to loading data.

Epoch: [0][10/30]	Time  0.071 ( 0.074)	Data  0.052 ( 0.055)	Loss 3.1e-01
iter: 10 loss: 0.3100 time: 0.0712 data_time: 0.0523
"""

import re
from itertools import compress
from typing import ClassVar

from ..logs.chunk import Chunk, Place
from .base import Facts
from .figures import Figures, Rows
from .sieve import Sieve
from .spots import Record, Row, Spot, group, record
from .values import rounded

MIN_LINES = 5
GROUP = 1000  # lines that are summed up at a time, or more
WARM_STEP = 50  # fewer lines will do when they are from this far into an epoch

_SECONDS = r"[:= ]{1,8}(\d{1,6}\.\d{1,9}) ?(ms)?"
_DATA = rf"(?<![a-z_])(?:data|data[ _]?time|data \(t\)|load[ _]time){_SECONDS}"
_STEP = rf"(?<![a-z_])(?<!data )(?<!load )(?:time|(?:batch|step|iter)[ _]?time|batch \(t\)){_SECONDS}"
_COUNTER = r"\[ *(\d{1,9})/\d{1,9}\]|\b(?:iter(?:ation)?|step)[ :=]{1,4}(\d{1,9})\b"
_LINES = Sieve(rb"(?i)data[:= ]{1,8}[0-9]", rb"(?i)data[ _]?time", rb"(?i)data \(t\)", rb"(?i)load[ _]time")


class DataTime:
    anchors: ClassVar[tuple[bytes, ...]] = ()

    def __init__(self) -> None:
        self._figures = Figures(_LINES, _locate, self._take)
        self._data = b""  # of the chunk at hand
        self._held: list[tuple[float, float, Row]] = []
        self._warm: list[tuple[float, float, Row]] = []  # of the first few
        self._lines, self._waited, self._total = 0, 0.0, 0.0
        self._typical: tuple[int, Place | None] = (0, None)  # from the largest group of lines

    def feed(self, chunk: Chunk) -> None:
        self._data = chunk.data
        self._figures.feed(chunk)

    def _take(self, rows: Rows) -> None:
        waits, steps = rows.values("data"), rows.values("step")
        sound = list(compress(range(len(rows)), map(float.__le__, waits, steps)))
        if len(sound) >= GROUP:
            waits, steps = [waits[index] for index in sound], [steps[index] for index in sound]
            self._typical_is(len(sound), rows.row(sound[self._add_steady(waits, steps)]))
            return
        for index in sound:
            self._held.append(reading := (waits[index], steps[index], rows.row(index)))
            if len(self._held) <= MIN_LINES and self._step_before(reading[2]) >= WARM_STEP:
                self._warm.append(reading)
        if len(self._held) >= GROUP:
            self._add_held(self._held)

    def _step_before(self, row: Row) -> int:
        """The last counter such as `[200/1000]`, which a wrapped line leaves some lines up."""
        at = self._data.find(row.line.encode("latin-1"))
        before = (
            self._data[max(0, at - 300) : max(0, at)].decode("latin-1") + row.line[: row.record.quoted[1]]
        )
        counters = re.findall(_COUNTER, before[-320:].lower())
        return int("".join(counters[-1])) if counters else 0

    def _add_steady(self, waits: list[float], steps: list[float], trim: bool = True) -> int:
        """The first batch of each epoch waits for the workers to start, so the longest tenth is left out.

        Returns the index of a typical line.
        """
        ordered = sorted(waits)[: (len(waits) + 1) * 9 // 10 if trim else None]
        kept = list(map(ordered[-1].__ge__, waits))
        self._lines += sum(kept)
        self._waited += sum(compress(waits, kept))
        self._total += sum(compress(steps, kept))
        return waits.index(ordered[len(ordered) // 2])

    def _add_held(self, readings: list[tuple[float, float, Row]], trim: bool = True) -> None:
        if readings:
            typical = self._add_steady([each[0] for each in readings], [each[1] for each in readings], trim)
            self._typical_is(len(readings), readings[typical][2])
        self._held = []

    def _typical_is(self, among: int, row: Row) -> None:
        if among > self._typical[0]:
            self._typical = (among, row.place())

    def finish(self, facts: Facts) -> None:
        self._figures.flush()
        if self._lines or len(self._held) > MIN_LINES:
            self._add_held(self._held[1:])
        else:
            self._add_held(self._warm, trim=False)
        if self._total:
            facts.put("data_time.share", rounded(self._waited / self._total, 3), self._typical[1])
            facts.put("data_time.seconds", rounded(self._waited / self._lines, 3), self._typical[1])


def _locate(line: str) -> list[Record]:
    lower, found = line.lower(), []
    for data in re.finditer(_DATA, lower):
        near = (max(0, data.start() - 300), data.start() + 300)
        step = re.compile(_STEP).search(lower, *near)
        if step and not re.compile(r"\b(?:test|e?val)").search(lower, *near):
            quoted = (max(0, data.start() - 120), data.end())
            found.append(record("", quoted, data=_seconds(data), step=_seconds(step)))
    return found


def _seconds(match: re.Match[str]) -> Spot | None:
    return group(match, 1, 1e-3 if match[2] else 1.0)
