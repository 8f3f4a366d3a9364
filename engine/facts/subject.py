"""The base of extractors for reports of several lines, which may come anywhere and any number of times."""

from typing import ClassVar

from ..logs.chunk import Chunk, joined, part
from .base import Facts
from .passages import Passage
from .sieve import Sieve

BEFORE = 1 << 10
MOST_HELD = 1 << 20
OVERLAP = 8 << 10  # more than any one match spans


class Subject:
    """An extractor that takes the text around each of its marks, a passage at a time."""

    anchors: ClassVar[tuple[bytes, ...]] = ()
    marks: ClassVar[Sieve]
    reach: ClassVar[int] = 4 << 10  # bytes after a mark

    def __init__(self) -> None:
        self._held: list[Chunk] = []
        self._size = 0
        self._done = 0  # bytes of what is held that are there only as surroundings
        self._previous: Chunk | None = None
        self._taken = 0  # how far into the previous chunk its text was held
        self._owed = 0  # how far a mark in it reaches into the next

    def feed(self, chunk: Chunk) -> None:
        previous, self._previous = self._previous, chunk
        if previous and previous.source != chunk.source:
            self._flush()
            previous, self._owed = None, 0
        taken, self._taken = self._taken, 0
        for start, end in self._stretches(chunk) if self._owed or self.marks.finds(chunk) else ():
            if start or (previous and taken < len(previous.data) - BEFORE):
                self._flush()
            if not start and previous and taken < len(previous.data):
                ending = previous.bounds(max(0, len(previous.data) - BEFORE))[0]
                self._hold(part(previous, max(taken, ending)))
            self._hold(part(chunk, start, end))
            self._taken = end

    def _stretches(self, chunk: Chunk) -> list[tuple[int, int]]:
        """Whole lines around the marks. A chunk without shapes is small, and is taken whole."""
        size = len(chunk.data)
        stretches = [[0, self._owed]] if self._owed or not chunk.shaped else []
        for mark in self.marks.lines(chunk):
            if not stretches or (chunk.shaped and mark > stretches[-1][1] + OVERLAP):
                start = chunk.bounds(max(0, mark - BEFORE))[0]
                if not stretches or start > stretches[-1][1]:  # or else one long line joins the two
                    stretches.append([start, 0])
            stretches[-1][1] = (chunk.data.find(b"\n", mark) + 1 or size) + self.reach
        self._owed = max(0, stretches[-1][1] - size)
        if not chunk.shaped:
            return [(0, size)]
        return [(start, chunk.data.find(b"\n", end) + 1 or size) for start, end in stretches]

    def _hold(self, chunk: Chunk) -> None:
        self._held.append(chunk)
        self._size += len(chunk.data)
        if self._size > MOST_HELD + self.reach:
            # A match that starts near the end is left for the next passage, which has what follows.
            whole = joined(self._held)
            limit = whole.data.find(b" ", self._size - OVERLAP) + 1 or self._size
            self.take(Passage([whole], fresh=(self._done, limit)))
            kept = whole.data.rfind(b" ", 0, limit - self.reach) + 1 or limit
            self._held, self._size, self._done = [part(whole, kept)], self._size - kept, limit - kept

    def _flush(self) -> None:
        if self._held:
            self.take(Passage(self._held, fresh=(self._done, self._size)))
        self._held, self._size, self._done = [], 0, 0

    def finish(self, facts: Facts) -> None:
        self._flush()
        self.read(facts)

    def take(self, passage: Passage) -> None:
        raise NotImplementedError

    def read(self, facts: Facts) -> None:
        raise NotImplementedError
