"""A stretch of a log as text, for extractors that search it with Python's regexes."""

import re
from collections.abc import Iterator
from functools import cached_property

from ..logs.chunk import Chunk, Place, joined
from ..logs.prefix import split_prefix
from ..plain import printable


class Passage:
    """Consecutive lines of one source, or else scattered lines with the origin of each.

    Where passages overlap, `fresh` has the offsets in bytes between which this one's matches start.
    """

    def __init__(
        self, chunks: list[Chunk], origins: list[Place] | None = None, fresh: tuple[int, int] | None = None
    ) -> None:
        self._chunk, self._origins = joined(chunks), origins
        self.source = self._chunk.source
        data = self._chunk.data
        self.text = data.decode(errors="replace")
        self.lower = data.lower().decode(errors="replace")  # str.lower() can shift offsets
        self._fresh = fresh or (0, len(data))
        self._encoded = (0, 0)  # an offset in the text, and the same in the data

    def find(self, pattern: str, *needles: str) -> Iterator[re.Match[str]]:
        """Matches in order. The pattern is compiled and run only if a lower-case needle stands anywhere."""
        if any(needle in self.lower for needle in needles):
            start, limit = self._fresh
            if not self.text.isascii():
                start, limit = (len(self._chunk.data[:each].decode(errors="replace")) for each in self._fresh)
            for match in re.finditer(pattern, self.text):
                if start <= match.start() < limit:
                    yield match

    @cached_property
    def _vocabulary(self) -> str:
        """Each word once. A long log has few, so a needle's absence shows here many times sooner."""
        return " ".join(set(self.lower.split()))

    def holds(self, needle: str) -> bool:
        """Whether a lower-case needle stands anywhere."""
        if not all(word in self._vocabulary for word in needle.split()):
            return False
        return needle in self.lower

    def offsets(self, needle: str, limit: int = 20_000) -> Iterator[int]:
        """Where a lower-case needle stands."""
        found = self.lower.find(needle) if self.holds(needle) else -1
        while found >= 0 and limit:
            yield found
            found, limit = self.lower.find(needle, found + 1), limit - 1

    def spans(self, needles: tuple[str, ...], reach: int) -> list[list[int]]:
        """The stretches within reach of these needles, in order."""
        merged: list[list[int]] = []
        for at in sorted(at for needle in needles for at in self.offsets(needle, 2000)):
            if merged and at - reach <= merged[-1][1]:
                merged[-1][1] = at + reach
            else:
                merged.append([max(0, at - reach), at + reach])
        return merged

    def before(self, offset: int, width: int = 80) -> str:
        """What precedes the offset on its line, in lower case."""
        return self.lower[max(0, offset - width) : offset].rpartition("\n")[2]

    def after(self, offset: int, width: int = 80) -> str:
        return self.lower[offset : offset + width].partition("\n")[0]

    def rank(self, offset: int) -> int | None:
        """The rank that printed the line at this offset."""
        start = self.text.rfind("\n", 0, offset) + 1
        rank = split_prefix(self.text[start : min(offset, start + 1000)]).rank
        return self._chunk.rank if rank is None else rank

    def place(self, start: int, end: int) -> Place:
        """Quotes the span alone, since the rest of a command line may hold a secret."""
        chunk, text = self._chunk, printable(" ".join(self.text[start:end].split())[:300])
        line = chunk.line_at(self._in_bytes(start))
        if self._origins:
            origin = self._origins[line - chunk.line]
            return Place(origin.source, origin.line, origin.rank, text)
        return Place(chunk.source, line, chunk.rank, text)

    def _in_bytes(self, offset: int) -> int:
        if self.text.isascii():
            return offset
        known, size = self._encoded if offset >= self._encoded[0] else (0, 0)
        self._encoded = (offset, size + len(self.text[known:offset].encode()))
        return self._encoded[1]
