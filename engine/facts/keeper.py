"""Where versions, settings and devices are looked for: a log's two ends, and every new line between them."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from functools import cache, partial

from ..logs.chunk import BLANKED, Chunk, Place, locator, part
from .passages import Passage
from .sieve import Sieve

HEAD = 256 << 10
TAIL = 64 << 10
NEW_LINES = 2 << 20  # bytes
STATEMENTS = 512 << 10  # more bytes after those, for lines that look as if they state a part of the set-up
ALIKE = 16  # lines of one shape that are kept from the chunk that has the first, such as one for each device
BEFORE_REPORT, AFTER_REPORT = 8 << 10, 32 << 10
# When there is no room for more new lines, the first of each of these is still kept with its surroundings.
_REPORTS = [
    Sieve(pattern)
    for pattern in (
        rb"PyTorch version:",
        rb"torch version \.\.",
        rb"torch==",
        rb"jaxlib[:=]",
        rb"[Tt]ensor[Ff]low version",
        rb"NVIDIA-SMI ",
        rb"NCCL version",
        rb"DeepSpeed info",
        rb"LLM engine \(v",
        rb"Created (?:TensorFlow )?device",
        rb"TpuDevice\(id",
        rb"Namespace\(",
        rb"- arguments -",
        rb"total capacit",
    )
]
_NOISE = re.compile(rb"[9f]{8}[9f-]*|-?9+\.9{5}9*(?:f[-+]9+)?")  # ids and unrounded floats, once blanked

Lines = Iterable[tuple[int, bytes]]  # with their offsets


@cache
def _statements() -> Sieve:
    """Made when it is needed, since each sieve slows the pass that they share."""
    return Sieve(
        rb"[A-Za-z\"'](?:[ =:]{1,60}|-)v?[0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,8}(?:[^.0-9]|\.[a-z])",
        rb"(?i)(?:version|cuda|rocm)[ :=]{1,3}v?[0-9]{1,4}\.[0-9]",
        rb"[A-Z]_[A-Z0-9]{1,40}(?:=| set by environment| is set to)",
        rb" --[a-z][a-z]",
        rb" \.{8} ",
        rb"[Pp]aram(?:eter)?s: ",
        rb"GPU [0-9]{1,3}: [A-Z]",
    )


class Keeper:
    """Several extractors may feed it the same chunks."""

    def __init__(self) -> None:
        self.note = ""  # for the user, if lines had to be left out
        self._last: Chunk | None = None
        self._head: list[Chunk] = []
        self._head_room = HEAD
        self._tail: deque[tuple[Chunk, int]] = deque()  # each with the offset up to which the head has it
        self._tail_size = 0
        self._lines: list[bytes] = []
        self._origins: list[Place] = []
        self._room = NEW_LINES + STATEMENTS
        self._shapes: set[bytes] = set()
        self._reports = _REPORTS.copy()
        self._passages: list[Passage] | None = None

    def feed(self, chunk: Chunk) -> None:
        if chunk is self._last:
            return
        self._last, start = chunk, 0
        if self._head_room > 0:
            start = chunk.data.find(b"\n", self._head_room) + 1 or len(chunk.data)
            self._head_room -= start
            self._head.append(chunk if start == len(chunk.data) else part(chunk, 0, start))
        self._tail.append((chunk, start))
        self._tail_size += len(chunk.data) - start
        while self._tail_size - (size := len(self._tail[0][0].data) - self._tail[0][1]) >= TAIL:
            old, start = self._tail.popleft()
            self._tail_size -= size
            self._sift(old, start, len(old.data))

    def _sift(self, chunk: Chunk, start: int, end: int) -> None:
        """Keep what is new between these offsets."""
        if start >= end:
            return
        if not self.note:
            left = self._keep_new(chunk, _unfamiliar(chunk, end), start, end, STATEMENTS)
            if left is None:
                return
            self.note = _note(chunk, left, "lines that plainly state them, set-up reports and the log's end")
            start = left
        if self._room:
            lines = ((at, chunk.data[at : chunk.bounds(at)[1]]) for at in self._stating(chunk, start))
            if (left := self._keep_new(chunk, lines, start, end, 0)) is not None:
                self.note, self._room = _note(chunk, left, "set-up reports and the log's end"), 0
        for report in [each for each in self._reports if each.finds(chunk)]:
            if at := [offset for offset in report.lines(chunk) if start <= offset < end]:
                self._reports.remove(report)
                first = chunk.bounds(max(start, at[0] - BEFORE_REPORT))[0]
                self._keep(chunk, _lines(chunk, first, min(end, at[0] + AFTER_REPORT)))

    def _stating(self, chunk: Chunk, start: int) -> list[int]:
        """Where the unfamiliar lines start that look like statements."""
        sieve = _statements()
        starts = sieve.strays(chunk)
        if shaped := chunk.shaped:
            taught = shaped.unfamiliar(16 * ALIKE)
            taught = shaped.starts[taught[shaped.shapes[taught] != 0]].tolist()
            starts += [at for at in taught if sieve.matches(chunk.data[at : chunk.bounds(at)[1] + 1])]
        return sorted(at for at in starts if at >= start)

    def _keep_new(self, chunk: Chunk, lines: Lines, start: int, end: int, spare: int) -> int | None:
        """The offset of the first new line that doesn't fit with this much room to spare, if there is one."""
        alike: Counter[bytes] = Counter()
        distinct: set[bytes] = set()
        plainer = cache(partial(_NOISE.sub, b"9"))
        for offset, line in lines:
            shape = plainer(line.translate(BLANKED))
            if offset < end and shape not in self._shapes and alike[shape] < ALIKE and line not in distinct:
                if offset >= start:
                    if len(line) > self._room - spare:
                        self._shapes.update(alike)
                        return offset
                    self._room -= len(line)
                    self._keep(chunk, [(offset, line)])
                alike[shape] += 1
                distinct.add(line)
        self._shapes.update(alike)
        return None

    def _keep(self, chunk: Chunk, lines: Lines) -> None:
        for offset, line in lines:
            self._lines.append(line)
            self._origins.append(Place(chunk.source, chunk.line_at(offset), chunk.rank))

    @property
    def passages(self) -> list[Passage]:
        if self._passages is None:
            tail = [
                part(chunk, start) if start else chunk
                for chunk, start in self._tail
                if start < len(chunk.data)
            ]
            if self._tail_size > 2 * TAIL:  # a chunk may be far larger than the tail
                chunk, start = self._tail[0]
                cut = max(start, chunk.bounds(start + self._tail_size - TAIL)[0])
                self._sift(chunk, start, cut)
                tail[0] = part(chunk, cut)
            if self._lines:
                between = Passage([Chunk("", 0, b"\n".join([*self._lines, b""]))], self._origins)
                self._passages = [*_runs(self._head), between, *_runs(tail)]
            else:
                self._passages = _runs(self._head + tail)
        return self._passages


def _note(chunk: Chunk, offset: int, still_read: str) -> str:
    where = locator(Place(chunk.source, chunk.line_at(offset)), chunk.source)
    return (
        f"The log has too many different lines to keep. From {where} on, versions, settings "
        f"and devices were read only from {still_read}."
    )


def _unfamiliar(chunk: Chunk, end: int) -> Lines:
    if not (shaped := chunk.shaped):
        return _lines(chunk, 0, end)
    which = shaped.unfamiliar(16 * ALIKE)  # ranks may print the very same line
    return zip(shaped.starts[which].tolist(), shaped.text(which).split(b"\n")[:-1], strict=True)


def _lines(chunk: Chunk, start: int, end: int) -> Iterator[tuple[int, bytes]]:
    """The lines that start between these offsets."""
    while start < end:
        stop = chunk.bounds(start)[1]
        yield start, chunk.data[start:stop]
        start = stop + 1


def _runs(chunks: list[Chunk]) -> list[Passage]:
    runs: list[list[Chunk]] = []
    follows = None
    for chunk in chunks:
        if (chunk.source, chunk.line) != follows:
            runs.append([])
        runs[-1].append(chunk)
        follows = (chunk.source, chunk.next_line)
    return [Passage(run) for run in runs]
