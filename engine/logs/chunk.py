"""The unit in which a log is streamed."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct

from ..plain import printable
from .prefix import prefix_end, split_prefix

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from .shapes import Indexes, Shaped

SMALL = 256 * 1024  # up to here a source may be a paste, and can afford work on every line
ENDING = 32 * 1024  # of a larger source, where its error mostly is, gets the same care
BLANKED = bytes.maketrans(b"0123456789abcdef", b"9999999999ffffff")  # makes lines of one shape equal


def count_lines(data: bytes, start: int = 0, end: int | None = None) -> int:
    """How many line ends there are in this part of the data."""
    part = memoryview(data)[start:end]
    if len(part) <= SMALL:
        return data.count(b"\n", start, end)
    import numpy as np  # several times as fast, which is worth the import only on a large log

    return int(np.count_nonzero(np.frombuffer(part, np.uint8) == ord("\n")))


class Place(Struct, frozen=True):
    """Where something was read, and the text that stood there."""

    source: str
    line: int | None = None
    rank: int | None = None
    text: str = ""


def locator(place: Place, name: str) -> str:
    """`name:12 rank 3`, where `name` stands for the place's source."""
    line = "" if place.line is None or place.source == "symptom" else f":{place.line}"
    return name + line + ("" if place.rank is None else f" rank {place.rank}")


class Chunk:
    """Whole lines of one source: UTF-8, ended by LF alone, without escape codes.

    Launcher prefixes are still there, so that a large log costs no work per line.
    Each redraw of a progress bar is a line here but not in the source, so ask `line_at` for numbers.
    """

    def __init__(
        self, source: str, line: int, data: bytes, rank: int | None = None, ruler: bytes | None = None
    ) -> None:
        self.source = source
        self.line = line  # the number of the first line, from 1
        self.data = data
        self.rank = rank  # when the whole source belongs to one rank
        self.ruler = data if ruler is None else ruler  # as long as data, with LF where the source has one
        self.aligned = self.ruler is data  # whether each of the source's line ends is known to be in the data
        self.shaped: Shaped | None = None  # once the input has proved large
        self._counted = (0, line)

    @cached_property
    def ends(self) -> "Indexes":
        """The offset of each line end. This takes eight bytes for each, so it is only for work by column."""
        import numpy as np

        return np.flatnonzero(np.frombuffer(self.data, np.uint8) == ord("\n"))

    @cached_property
    def next_line(self) -> int:
        """The number of the line that follows the chunk."""
        if not self.aligned or len(self.data) <= SMALL:
            return self.line + count_lines(self.ruler)
        return self.line + (len(self.ends) if self.ruler is self.data else int(self._breaks.sum()))

    def numbers(self, lines: "Indexes") -> "Indexes":
        """The source's numbers for the lines with these indexes among `ends`."""
        import numpy as np

        if self.ruler is self.data:
            return self.line + lines
        if self.aligned:
            return self.line + lines - np.flatnonzero(~self._breaks).searchsorted(lines)
        starts = np.concatenate(([0], self.ends + 1))[lines]
        return self.line + np.flatnonzero(np.frombuffer(self.ruler, np.uint8) == ord("\n")).searchsorted(
            starts
        )

    @cached_property
    def _breaks(self) -> "NDArray[np.bool_]":
        """For each line end, whether the source has it too."""
        import numpy as np

        breaks: NDArray[np.bool_] = np.frombuffer(self.ruler, np.uint8).take(self.ends) == ord("\n")
        return breaks

    @cached_property
    def lower(self) -> bytes:
        return self.data.lower()

    @cached_property
    def bare(self) -> bytes:
        """The data with spaces in place of prefixes, at the same offsets. This costs work on every line."""
        lines = self.data.split(b"\n")
        ends = (prefix_end(line[:1000].decode("latin-1")) for line in lines)
        return b"\n".join(b" " * end + line[end:] for line, end in zip(lines, ends, strict=True))

    def bounds(self, offset: int) -> tuple[int, int]:
        """The start and end of the line that holds this offset."""
        end = self.data.find(b"\n", offset)
        return self.data.rfind(b"\n", 0, offset) + 1, len(self.data) if end < 0 else end

    def lines_with(self, needle: bytes) -> Iterator[tuple[int, bytes]]:
        """The offset and bytes of each line that holds the needle."""
        found = self.data.find(needle)
        while found >= 0:
            start, end = self.bounds(found)
            yield start, self.data[start:end]
            found = self.data.find(needle, end)

    def line_at(self, offset: int) -> int:
        """The source's line number at this offset. It counts on from the last call."""
        known, line = self._counted
        if offset - known > max(SMALL, len(self.data) - offset):
            known, line = len(self.data), self.next_line
        if offset >= known:
            line += count_lines(self.ruler, known, offset)
        else:
            line -= count_lines(self.ruler, offset, known)
        self._counted = (offset, line)
        return line

    def place(self, offset: int) -> Place:
        """The line at this offset, without its prefix, cut down to the part around the offset."""
        start, end = self.bounds(offset)
        head = self.data[start : min(end, start + 1000)].decode(errors="ignore")
        prefix = split_prefix(head)
        body = start + len(head[: len(head) - len(prefix.body)].encode())
        if body == end:
            body = start
        text = self.data[max(body, offset - 200) : min(end, max(body, offset) + 400)].decode(errors="ignore")
        rank = self.rank if prefix.rank is None else prefix.rank
        return Place(self.source, self.line_at(offset), rank, printable(text).strip())


def part(chunk: Chunk, start: int, end: int | None = None) -> Chunk:
    """What lies between these offsets."""
    data = chunk.data[start:end]
    ruler = data if chunk.ruler is chunk.data else chunk.ruler[start:end]
    return Chunk(chunk.source, chunk.line_at(start), data, chunk.rank, ruler)


def joined(chunks: Sequence[Chunk]) -> Chunk:
    """Consecutive chunks of one source as one."""
    first = chunks[0]
    if len(chunks) == 1:
        return first
    data = b"".join(chunk.data for chunk in chunks)
    plain = all(chunk.ruler is chunk.data for chunk in chunks)
    ruler = data if plain else b"".join(chunk.ruler for chunk in chunks)
    return Chunk(first.source, first.line, data, first.rank, ruler)
