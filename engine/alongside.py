"""Share the work on a large input with a second core. Hyperscan and NumPy work without the GIL."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import TYPE_CHECKING

from .logs.chunk import SMALL, Chunk, part
from .scan import Hit, Scanner

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

    from .logs.hashes import Hashes
    from .logs.shapes import Shapes

LARGE = 2 * SMALL  # bytes of input that repay the cost of setting up shapes and columns
FEW_LINES = 4096  # bytes, below which a chunk is read faster than it is sorted by shape
AHEAD = 6  # chunks that the reader may be ahead of the scanner
HASHED_AHEAD = 2
MOST_LINES = 1 << 16  # of a chunk, since sorting them takes memory for each
SWITCH_SECONDS = 0.00005  # by default the scanner would wait 5 ms for the GIL after each pass


class Alongside:
    """The second thread runs the scanner, and hashes lines when it has time to spare."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._pool: ThreadPoolExecutor | None = None
        self._shapes: Shapes | None = None
        self._pending: deque[Future[None]] = deque()
        self._switch_seconds = sys.getswitchinterval()

    def shaped(self, chunks: Iterable[Chunk]) -> Iterator[Chunk]:
        """The chunks, with their lines sorted by shape once the input proves large."""
        ahead: deque[tuple[Chunk, Future[Hashes] | None]] = deque()
        size = 0
        for chunk in chain.from_iterable(map(_pieces, chunks)):
            size += len(chunk.data)
            if self._shapes is None and size > LARGE:
                from .logs import shapes

                self._shapes = shapes.Shapes()
            if self._shapes is None:
                yield chunk
                continue
            pool = self._pool if len(chunk.data) > SMALL else None
            ahead.append((chunk, pool.submit(self._shapes.hasher.hashes, chunk) if pool else None))
            if len(ahead) > HASHED_AHEAD or not self._pool:
                yield self._sorted(*ahead.popleft())
        while ahead:
            yield self._sorted(*ahead.popleft())

    def _sorted(self, chunk: Chunk, hashing: "Future[Hashes] | None") -> Chunk:
        if self._shapes and len(chunk.data) >= FEW_LINES:
            started = hashing if hashing and not hashing.cancel() else None  # if not, this thread does it
            chunk.shaped = self._shapes.sort(chunk, started.result() if started else None)
        return chunk

    def feed(self, chunk: Chunk) -> None:
        if self._pool is None:
            if len(chunk.data) <= SMALL:
                self._scanner.feed(chunk)
                return
            from concurrent import futures

            self._pool = futures.ThreadPoolExecutor(1)
            sys.setswitchinterval(SWITCH_SECONDS)
            # Once glibc has freed a block this large, it reuses the chunks' memory without page faults.
            bytes(24 << 20)
        while self._pending and self._pending[0].done():
            self._pending.popleft().result()
        self._pending.append(self._pool.submit(self._scanner.feed, chunk))
        if len(self._pending) > AHEAD:
            self._pending.popleft().result()

    def hits(self) -> list[Hit]:
        while self._pending:
            self._pending.popleft().result()
        return sorted(self._scanner.hits, key=lambda hit: hit.start)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            sys.setswitchinterval(self._switch_seconds)


def _pieces(chunk: Chunk) -> Iterator[Chunk]:
    if len(chunk.data) <= SMALL or len(chunk.ends) <= MOST_LINES:
        yield chunk
        return
    count = -(-len(chunk.ends) // MOST_LINES)
    cuts = [int(chunk.ends[len(chunk.ends) * n // count]) + 1 for n in range(1, count)]
    for start, end in pairwise([0, *cuts, len(chunk.data)]):
        yield part(chunk, start, end)
