"""The base of extractors for what is printed once, such as versions and settings."""

import re
from collections.abc import Iterator
from typing import ClassVar

from ..logs.chunk import Chunk
from .base import Facts, Value
from .keeper import Keeper
from .passages import Passage

REACH = 200


class Excerpt:
    """An extractor that reads the kept passages when it finishes."""

    anchors: ClassVar[tuple[bytes, ...]] = ()

    def __init__(self) -> None:
        self.keeper = Keeper()

    def feed(self, chunk: Chunk) -> None:
        self.keeper.feed(chunk)

    @property
    def passages(self) -> list[Passage]:
        return self.keeper.passages

    def find(self, pattern: str, *needles: str) -> Iterator[tuple[re.Match[str], Passage]]:
        """Matches in order. The pattern is compiled and run only where a lower-case needle stands."""
        for passage in self.passages:
            for match in passage.find(pattern, *needles):
                yield match, passage

    def near(self, pattern: str, *needles: str) -> Iterator[tuple[re.Match[str], Passage]]:
        """Like `find`, and much faster, for a short match that holds one of the needles."""
        for passage in self.passages:
            for start, end in passage.spans(needles, REACH):
                for match in re.compile(pattern).finditer(passage.text, start, end):
                    yield match, passage

    def finish(self, facts: Facts) -> None:
        self.read(facts)
        if self.keeper.note and self.keeper.note not in facts.notes:
            facts.notes.append(self.keeper.note)
        self.keeper = Keeper()  # which frees the text

    def read(self, facts: Facts) -> None:
        raise NotImplementedError


class Ranked:
    """Candidate values by name. The most trusted (lowest rank) wins, and the earliest among equals."""

    def __init__(self, limit: int = 600) -> None:
        self._best: dict[str, tuple[int, Value, Passage, int, int]] = {}
        self._limit = limit

    def offer(self, name: str, value: Value, rank: int, passage: Passage, start: int, end: int) -> None:
        held = self._best.get(name)
        if held is None:
            better = len(self._best) < self._limit
        else:
            better = rank < held[0] or (rank == held[0] and passage is held[2] and start < held[3])
        if better:
            self._best[name] = (rank, value, passage, start, end)

    def put(self, facts: Facts) -> None:
        for name, (_, value, passage, start, end) in self._best.items():
            facts.put(name, value, passage.place(start, end))
