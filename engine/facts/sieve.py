"""Finds the few lines of a chunk that an extractor has to look at. All sieves share one pass over it."""

import re
import threading
from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from weakref import WeakKeyDictionary

import hyperscan
from msgspec import Struct

from ...kb.cache import cached, digest, machine
from ..logs.chunk import Chunk

MOST_REMEMBERED = 2048  # lines, since several extractors ask about each new shape

_patterns: list[tuple[bytes, "Sieve"]] = []


class _State(threading.local):
    scanner: tuple[hyperscan.Database, hyperscan.Scratch] | None = None


class _Sifted(Struct, frozen=True):
    count: int  # of the patterns that there were
    ends: "dict[Sieve, list[int]]"  # in the chunk, or in its strays if it is shaped
    in_shapes: "set[Sieve]"


_state = _State()
_sifted: WeakKeyDictionary[Chunk, _Sifted] = WeakKeyDictionary()


class Sieve:
    """Regexes for Hyperscan. Make it once, at the top of a module.

    A match lies within one line, and treats all digits alike: one line answers for all of its shape.
    With `once`, only `finds` may be asked, which is then cheap however many matches there are.
    """

    def __init__(self, *patterns: bytes, once: bool = False) -> None:
        self.once = once
        _patterns.extend((pattern, self) for pattern in patterns)

    def finds(self, chunk: Chunk) -> bool:
        sifted = _sift(chunk)
        return self in sifted.ends or self in sifted.in_shapes

    def lines(self, chunk: Chunk) -> list[int]:
        """The offsets at which the lines with a match start, in order."""
        sifted, starts = _sift(chunk), self.strays(chunk)
        if chunk.shaped and self in sifted.in_shapes:
            starts += chunk.shaped.starts[chunk.shaped.holding(_asker(sifted.count), self)].tolist()
            starts.sort()
        return starts

    def strays(self, chunk: Chunk) -> list[int]:
        """Like `lines`, for the lines that have no shape."""
        offsets = sorted(end - 1 for end in _sift(chunk).ends.get(self, ()))
        if chunk.shaped and offsets:
            return chunk.shaped.strays_at(offsets)
        starts, end = [], -1
        for offset in offsets:
            if offset > end:
                start, end = chunk.bounds(offset)
                starts.append(start)
        return starts

    def matches(self, line: bytes) -> bool:
        return self in _asker(len(_patterns))(line)


@cache
def literal_sieve(literals: tuple[bytes, ...], once: bool = False) -> Sieve:
    """Finds at least the lines that hold one of these, in any letter case."""
    pieces = (re.escape(max(literal.split(b"\n"), key=len) or b"\n") for literal in literals)
    return Sieve(*(b"(?i)" + re.sub(rb"\d", b"[0-9]", piece) for piece in pieces), once=once)


def _sift(chunk: Chunk) -> _Sifted:
    sifted, count = _sifted.get(chunk), len(_patterns)
    if sifted is None or sifted.count < count:
        if chunk.shaped:
            sifted = _Sifted(count, _scan(chunk.shaped.stray_text), chunk.shaped.union(_asker(count)))
        else:
            sifted = _Sifted(count, _scan(chunk.data), set())
        _sifted[chunk] = sifted
    return sifted


@cache
def _asker(_count: int) -> Callable[[bytes], frozenset[Sieve]]:
    """Shapes remember their answers by the question, so each set of patterns needs its own."""
    return lru_cache(MOST_REMEMBERED)(lambda line: frozenset(_scan(line)))


@cache
def _database(count: int) -> hyperscan.Database:
    patterns = [pattern for pattern, _ in _patterns[:count]]
    flags = [hyperscan.HS_FLAG_SINGLEMATCH if sieve.once else 0 for _, sieve in _patterns[:count]]

    def compiled() -> bytes:
        database = hyperscan.Database()
        database.compile(patterns, ids=list(range(count)), flags=flags)
        return hyperscan.dumpb(database)

    name = f"sieves-{digest(repr((patterns, flags)))}"
    return hyperscan.loadb(cached(name, machine(), bytes, compiled), hyperscan.HS_MODE_BLOCK)


def _scan(data: bytes) -> dict[Sieve, list[int]]:
    matches: dict[Sieve, list[int]] = defaultdict(list)
    database = _database(len(_patterns))
    if not _state.scanner or _state.scanner[0] is not database:
        _state.scanner = database, hyperscan.Scratch(database)
    database.scan(
        data,
        lambda index, _start, end, _flags, _context: matches[_patterns[index][1]].append(end),
        scratch=_state.scanner[1],
    )
    return matches
