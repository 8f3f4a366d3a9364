"""Gives each extractor the chunks that hold one of its anchors."""

from ..logs.chunk import ENDING, Chunk, part
from .base import Extractor
from .sieve import literal_sieve


class Dealer:
    """A table may start before its anchor's chunk or run on after it, so the neighbours' edges go too."""

    def __init__(self, extractors: list[Extractor]) -> None:
        self._extractors = extractors
        self._previous: Chunk | None = None
        self._wanted: list[bool] = []  # who wanted the previous chunk
        self._earlier: list[bool] = []  # and the one before it

    def feed(self, chunk: Chunk) -> None:
        wanted = self._wanting(chunk)
        previous = self._previous if self._previous and self._previous.source == chunk.source else None
        for n, extractor in enumerate(self._extractors):
            if wanted[n]:
                if previous and not self._wanted[n]:
                    self._feed_ending(n, previous)
                extractor.feed(chunk)
            elif previous and self._wanted[n]:
                extractor.feed(part(chunk, 0, _opening(chunk)))
        self._earlier = self._wanted if previous else [False] * len(wanted)
        self._previous, self._wanted = chunk, wanted

    def _feed_ending(self, n: int, chunk: Chunk) -> None:
        start = chunk.data.find(b"\n", -ENDING) + 1 if len(chunk.data) > ENDING else 0
        if self._earlier[n]:  # it has had this chunk's opening
            start = max(start, _opening(chunk))
        if start < len(chunk.data):
            self._extractors[n].feed(part(chunk, start))

    def _wanting(self, chunk: Chunk) -> list[bool]:
        groups = [extractor.anchors for extractor in self._extractors]
        if not chunk.shaped:
            return [not group or any(anchor.lower() in chunk.lower for anchor in group) for group in groups]
        # All are made before the pass that they share.
        sieves = [literal_sieve(group, once=True) for group in groups]
        return [not group or sieve.finds(chunk) for group, sieve in zip(groups, sieves, strict=True)]


def _opening(chunk: Chunk) -> int:
    return chunk.data.find(b"\n", ENDING) + 1 or len(chunk.data)
