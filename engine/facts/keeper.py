"""Where versions, settings and devices are looked for: a log's two ends, and every new line between them."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator

from ..logs.chunk import BLANKED, Chunk, Place, locator, part
from .passages import Passage
from .sieve import Sieve

HEAD = 256 << 10
TAIL = 64 << 10
NEW_LINES = 2 << 20  # bytes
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
        self._room = NEW_LINES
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
            for offset, line in self._new_lines(chunk, start, end):
                if len(line) > self._room:
                    where = locator(Place(chunk.source, chunk.line_at(offset)), chunk.source)
                    self.note = (
                        f"The log has too many different lines to keep. From {where} on, versions, settings "
                        "and devices were read only from set-up reports and the log's end."
                    )
                    break
                self._room -= len(line)
                self._keep(chunk, [(offset, line)])
        for report in [each for each in self._reports if each.finds(chunk)] if self.note else ():
            if at := [offset for offset in report.lines(chunk) if start <= offset < end]:
                self._reports.remove(report)
                first = chunk.bounds(max(start, at[0] - BEFORE_REPORT))[0]
                self._keep(chunk, _lines(chunk, first, min(end, at[0] + AFTER_REPORT)))

    def _new_lines(self, chunk: Chunk, start: int, end: int) -> Iterator[tuple[int, bytes]]:
        lines = _lines(chunk, 0, end)
        if shaped := chunk.shaped:
            which = shaped.unfamiliar(16 * ALIKE)  # ranks may print the very same line
            texts = shaped.text(which).split(b"\n")[:-1]
            lines = zip(shaped.starts[which].tolist(), texts, strict=True)
        alike: Counter[bytes] = Counter()
        distinct: set[bytes] = set()
        for offset, line in lines:
            shape = line.translate(BLANKED)
            if offset < end and shape not in self._shapes and alike[shape] < ALIKE and line not in distinct:
                alike[shape] += 1
                distinct.add(line)
                if offset >= start:
                    yield offset, line
        self._shapes.update(alike)

    def _keep(self, chunk: Chunk, lines: Iterable[tuple[int, bytes]]) -> None:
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
