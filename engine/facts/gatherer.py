"""Collects a source's records into batches that are worth NumPy's cost for each call."""

from collections.abc import Callable

import numpy as np

from ..logs.chunk import Chunk
from ..logs.shapes import Answers, Indexes, Shaped
from .columns import Batch, Layout, Text, stretches
from .sieve import Sieve
from .spots import Locate, Record

MOST_LINES = 1 << 15
MOST_BYTES = 4 << 20
MOST_STRAY_LAYOUTS = 4096

_NINES = str.maketrans("012345678", "9" * 9)
_Layouts = tuple[Layout, ...]
_NONE: _Layouts = ()


class Gatherer:
    """Only one line of each shape meets a regex, and each stray."""

    def __init__(self, sieve: Sieve, locate: Locate, take: Callable[[Batch], None]) -> None:
        self._sieve, self._locate, self._take = sieve, locate, take
        self._answers = Answers(_NONE)
        self._source: tuple[str, int | None] = ("", None)
        # Buffers, since many small pieces that outlive their chunks would fragment the heap.
        self._text = np.empty(MOST_BYTES, np.uint8)
        self._entries = bytearray()  # a start in the text, a line number and a code of layouts for each
        self._size = self._count = 0
        self._of_strays: dict[Layout, int] = {}  # whose codes are negative

    def _of_shape(self, example: bytes) -> _Layouts:
        if not self._sieve.matches(example):
            return _NONE
        line = example[:-1].decode("latin-1")
        return tuple(_layout(each, line, 0) for each in self._locate(line))

    def _in_strays(self, chunk: Chunk, shaped: Shaped, starts: list[int]) -> Indexes:
        """Each record's line, offset in it, and code. Counted from that offset, layouts repeat."""
        found: list[int] = []
        for start, index in zip(starts, shaped.starts.searchsorted(starts).tolist(), strict=True):
            line = chunk.data[start : chunk.data.find(b"\n", start)].decode("latin-1")
            for each in self._locate(line):
                offset = min([each.quoted[0], *[spot.start for _, spot in each.spots]])
                code = self._of_strays.setdefault(_layout(each, line, offset), -1 - len(self._of_strays))
                found += (index, offset, code)
        return np.array(found, np.intp).reshape(-1, 3).T

    def feed(self, chunk: Chunk, shaped: Shaped) -> None:
        answers = shaped.answers(self._of_shape, _NONE)
        if answers is not self._answers or (chunk.source, chunk.rank) != self._source:
            self.flush()
            self._answers, self._source = answers, (chunk.source, chunk.rank)
        strays = self._sieve.strays(chunk)
        if not strays and not shaped.any(answers):
            return
        codes = answers.codes.take(shaped.shapes)
        lines = np.flatnonzero(codes != 0)
        codes, offsets = codes.take(lines), np.zeros(len(lines), np.intp)
        if strays:
            entries = np.concatenate(
                ([lines, offsets, codes], self._in_strays(chunk, shaped, strays)), axis=1
            )
            lines, offsets, codes = entries[:, entries[0].argsort(kind="stable")]
        if len(lines):
            starts = shaped.starts.take(lines) + offsets
            width = int((shaped.starts.take(lines + 1) - starts).max())
            self._add(chunk.data, width, np.stack((starts, chunk.numbers(lines), codes), 1))

    def _add(self, data: bytes, width: int, entries: Indexes) -> None:
        """Copy out this many bytes for each entry. If that is most of the data, it is a batch as it is."""
        size = width * len(entries)
        if (as_it_is := size > min(len(data) // 2, MOST_BYTES)) or self._size + size > MOST_BYTES:
            self._hand_over()
        if as_it_is:
            self._take(self._batch(np.frombuffer(data, np.uint8), entries))
            self._of_strays = {}
            return
        firsts = np.minimum(entries[:, 0], len(data) - width)
        entries[:, 0] += self._size + width * np.arange(len(entries)) - firsts
        picked = stretches(np.frombuffer(data, np.uint8), width)[firsts]
        self._text[self._size : self._size + size] = picked.view(np.uint8)
        self._entries += entries.tobytes()
        self._size += size
        self._count += len(entries)
        if self._count >= MOST_LINES or len(self._of_strays) >= MOST_STRAY_LAYOUTS:
            self.flush()

    def _hand_over(self) -> None:
        if self._count:
            self._take(self._batch(self._text, np.frombuffer(self._entries, np.intp).reshape(-1, 3)))
        self._entries, self._size, self._count = bytearray(), 0, 0

    def flush(self) -> None:
        self._hand_over()
        self._of_strays = {}

    def _batch(self, text: Text, entries: Indexes) -> Batch:
        entries = entries.T.copy()
        by_code = [*((layout,) for layout in reversed(self._of_strays)), *self._answers.distinct]
        codes = entries[2] + len(self._of_strays)
        firsts, counts = np.zeros((2, len(by_code)), np.intp)
        layouts: list[Layout] = []
        for code in np.bincount(codes).nonzero()[0].tolist():
            firsts[code], counts[code] = len(layouts), len(by_code[code])
            layouts += by_code[code]
        entries[2] = firsts.take(codes)
        if counts.max() > 1:  # an entry for each of a line's records
            counts = counts.take(codes)
            entries = np.repeat(entries, counts, axis=1)
            entries[2] += np.arange(entries.shape[1]) - np.repeat(np.cumsum(counts) - counts, counts)
        return Batch(*self._source, text, entries, layouts)


def _layout(record: Record, line: str, offset: int) -> Layout:
    slots = [
        (name, spot.start - offset, line[spot.start : spot.end].translate(_NINES), spot.scale, spot.form)
        for name, spot in record.spots
    ]
    return Layout(record.kind, record.quoted[0] - offset, record.quoted[1] - offset, tuple(slots))
