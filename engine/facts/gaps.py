"""The longest pause between the timestamps of one source.

    2025-03-01 10:00:29 Saving a checkpoint
    2025-03-01 10:10:31 step 30 loss 2.69

A stretch of the log holds no pause longer than the time that it spans. So the search halves stretches and
drops those that are too short, and its cost follows the job's duration, not the number of its lines.
"""

import re
from itertools import islice
from typing import ClassVar

from msgspec import Struct

from ..logs.chunk import SMALL, Chunk, Place
from ..logs.clock import DAY, elapsed, time_in
from .base import Facts

_COLUMNS = 100  # a time further into the line is part of its message
# Past each size of input, the seconds below which a pause isn't worth the search.
_SHORTEST = ((32 << 20, 300.0), (SMALL, 30.0))
_LONGEST = 7 * DAY  # past this, two runs were pasted together
_ZONE = 3000.0  # a little under the least that time zones differ by
_KEPT = 8
_CLOCK = rb":(?<=\d[ T,_]\d\d:)[0-5]\d:[0-6]\d"
_PROGRESS = (b"it/s", b"s/it", b"loss", b"Loss")
_NOT_NOW = r"(?i)\b(?:eta|built|build|date|expires?|until|since|modified|created|deadline)\b"


class _Stamp(Struct, frozen=True):
    time: float
    chunk: Chunk
    start: int
    end: int  # of its line


class Gaps:
    anchors: ClassVar[tuple[bytes, ...]] = ()

    def __init__(self) -> None:
        self._last: _Stamp | None = None
        self._latest = 0.0  # the latest time so far: lines from a buffer or another rank may be behind it
        self._pauses: list[tuple[float, Place]] = []  # of this source, each longer than the one before
        self._seen, self._shortest = 0, 0.0
        self._chunk = Chunk("", 1, b"")  # the one before
        self._held: tuple[Chunk, _Stamp | None] | None = None  # until the next one tells its span
        self._longest: tuple[float, Place] | None = None

    def feed(self, chunk: Chunk) -> None:
        first = _first_stamp(chunk, 0, len(chunk.data))
        follows = self._held is not None and self._held[0].source == chunk.source
        if self._held and self._last and follows and first and self._too_short(first):
            # The held chunk's last time needn't be found, which is most of the work on a large log.
            self._last, self._chunk, self._held = first, self._held[0], None
            self._reach(first.time)
        self._search_held()
        if self._last and not follows:
            self._settle()
        self._seen += len(chunk.data)
        self._shortest = next((seconds for size, seconds in _SHORTEST if self._seen > size), 0.0)
        self._held = chunk, first

    def _too_short(self, until: _Stamp) -> bool:
        return self._seen > SMALL and elapsed(self._latest, until.time) <= self._floor()

    def _search_held(self) -> None:
        if self._held:
            chunk, first = self._held
            if first:
                self._search(chunk, first)
            self._chunk, self._held = chunk, None

    def _search(self, chunk: Chunk, first: _Stamp) -> None:
        if self._last:
            self._compare(self._last, first)
        else:
            self._latest = first.time
        self._last = _last_stamp(chunk, first)
        # Each stretch has its two ends, and the offset after which no stamp lies between them.
        stretches = [(first, self._last, self._last.start)]
        while stretches:
            one, other, limit = stretches.pop()
            if limit <= one.end + 1:
                self._compare(one, other)
            elif self._too_short(other):
                self._reach(other.time)
            elif between := _first_stamp(chunk, middle := chunk.bounds((one.end + 1 + limit) // 2)[0], limit):
                stretches += [(between, other, limit), (one, between, middle)]
            else:
                stretches.append((one, other, middle))

    def _floor(self) -> float:
        """What a pause has to exceed to be kept."""
        known = self._pauses[-1] if self._pauses else self._longest
        return max(known[0] if known else 0.0, self._shortest)

    def _reach(self, time: float) -> None:
        behind = elapsed(time, self._latest)
        if behind < 0:
            self._latest = time
        elif behind > _ZONE:  # a leap that is taken back comes from two loggers in two time zones
            self._pauses = [pause for pause in self._pauses if abs(pause[0] - behind) > 0.1 * behind]

    def _compare(self, one: _Stamp, other: _Stamp) -> None:
        pause = elapsed(self._latest, other.time)
        if self._floor() < pause <= _LONGEST and not _went_on(one, other):
            chunk, end = (other.chunk, other.start) if other.start else (self._chunk, len(self._chunk.data))
            before = chunk.place(chunk.bounds(end - 1)[0])
            if not before.text:
                before = one.chunk.place(one.start)
            self._pauses = [*self._pauses[-_KEPT:], (pause, before)]
        self._reach(other.time)

    def _settle(self) -> None:
        if self._pauses:
            self._longest = self._pauses[-1]
        self._last, self._pauses = None, []

    def finish(self, facts: Facts) -> None:
        self._search_held()
        self._settle()
        if self._longest:
            pause, place = self._longest
            facts.put("gap.longest", round(pause, 3), place)
            facts.put("gap.after", place.text, place)


def _first_stamp(chunk: Chunk, start: int, limit: int) -> _Stamp | None:
    for found in islice(re.compile(_CLOCK).finditer(chunk.data, start, limit), 50):
        line, end = chunk.bounds(found.start())
        if found.start() - line < _COLUMNS:
            text = chunk.data[line : min(end, found.end() + 16)].decode(errors="ignore")
            time = time_in(text)
            if time is not None and (text[0].isdigit() or not re.search(_NOT_NOW, text[:-16])):
                return _Stamp(time, chunk, line, end)
    return None


def _last_stamp(chunk: Chunk, first: _Stamp) -> _Stamp:
    last, limit, reach = first, len(chunk.data), 256
    while last is first and limit > first.end + 1:
        start = chunk.bounds(max(first.end + 1, limit - reach))[0]
        while stamp := _first_stamp(chunk, max(start, last.end + 1), limit):
            last = stamp
        limit, reach = start, min(2 * reach, 4096)
    return last


def _went_on(one: _Stamp, other: _Stamp) -> bool:
    """Whether lines without a time show the job at work between two that have one."""
    if one.chunk is other.chunk:
        between = one.chunk.data[one.end : other.start]
    else:
        between = one.chunk.data[one.end :] + other.chunk.data[: other.start]
    return sum(between.count(word) for word in _PROGRESS) > 2
