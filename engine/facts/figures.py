"""Reads one kind of numbered line from all of a log: by line while it is small, and by column after that."""

import math
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Protocol

from ..logs.chunk import Chunk
from .sieve import Sieve
from .spots import Locate, Row

if TYPE_CHECKING:
    from .gatherer import Gatherer


class Rows(Protocol):
    """Records of one source, in order."""

    def __len__(self) -> int: ...

    def row(self, index: int) -> Row: ...

    def of_kind(self, *kinds: Hashable) -> list[int]: ...

    def values(self, name: str) -> list[float]:
        """NaN where a record has no such number, and infinity where it has one that isn't finite."""


class Listed:
    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def row(self, index: int) -> Row:
        return self._rows[index]

    def of_kind(self, *kinds: Hashable) -> list[int]:
        return [index for index, row in enumerate(self._rows) if row.record.kind in kinds]

    def values(self, name: str) -> list[float]:
        found = (row.values().get(name) for row in self._rows)
        return [math.nan if value is None else value if math.isfinite(value) else math.inf for value in found]


class Figures:
    """Hands `take` the records in the lines that the sieve finds, the last of them on `flush`."""

    def __init__(self, sieve: Sieve, locate: Locate, take: Callable[[Rows], None]) -> None:
        self._sieve, self._locate, self._take = sieve, locate, take
        self._gatherer: Gatherer | None = None

    def feed(self, chunk: Chunk) -> None:
        if not self._sieve.finds(chunk):
            return
        if chunk.shaped:
            if self._gatherer is None:
                from . import gatherer

                self._gatherer = gatherer.Gatherer(self._sieve, self._locate, self._take)
            self._gatherer.feed(chunk, chunk.shaped)
            return
        rows = []
        for start in self._sieve.lines(chunk):
            line = chunk.data[start : chunk.bounds(start)[1]].decode("latin-1")
            rows += [
                Row(each, line, chunk.source, chunk.line_at(start), chunk.rank) for each in self._locate(line)
            ]
        if rows:
            self.flush()
            self._take(Listed(rows))

    def flush(self) -> None:
        if self._gatherer:
            self._gatherer.flush()
