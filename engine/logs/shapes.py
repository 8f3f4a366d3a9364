"""Sort a large log's lines by shape, so that work on a repeated line is done once.

Two lines have one shape when they are the same but for which digit, or which of the letters a to f, stands
where. So they hold the same words, and their numbers stand at the same offsets.
"""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from .chunk import BLANKED, Chunk
from .hashes import BASE, Hasher, Hashes

STRAY = 0  # in place of a shape, for a line unlike those that repeat
MOST_SHAPES = 1 << 15
MOST_BYTES = 8 << 20  # of their examples
WIDEST = 8 << 10
SIGHTINGS = 3  # after which a line is worth a shape
FIRST_SHAPES, MORE_SHAPES = 4096, 24  # that may be learned at the start, and with each chunk
MOST_LOOKED_UP = 2048  # in one chunk

_SLOT_BITS = 17
_SHAPE_BITS = np.uint64(16)

T = TypeVar("T", bound=Hashable)
Indexes = NDArray[np.intp]


class Answers(Generic[T]):
    """What one question gives for each shape. Equal answers share a code."""

    def __init__(self, blank: T) -> None:
        self.distinct: list[T] = [blank]
        self.codes = np.zeros(MOST_SHAPES + MOST_LOOKED_UP, np.intp)  # by shape
        self._known = {blank: 0}
        self._asked = 1

    def catch_up(self, examples: list[bytes], ask: Callable[[bytes], T]) -> None:
        for shape in range(self._asked, count := len(examples)):
            answer = ask(examples[shape])
            if answer not in self._known:
                self._known[answer] = len(self.distinct)
                self.distinct.append(answer)
            self.codes[shape] = self._known[answer]
        self._asked = count


class _Catalogue:
    """The shapes learned so far. A full one is replaced, and chunks that are still at work keep theirs."""

    def __init__(self) -> None:
        self.examples = [b""]
        self.shapes: dict[bytes, int] = {}
        self.size = 0
        self.answers: dict[Hashable, Answers] = {}  # type: ignore[type-arg]
        self.shown: dict[Hashable, int] = {}  # how many of the examples each reader has had
        # Two tables of hashes. An entry has a hash's low bits above its shape, and its slot tells the rest.
        self.first, self.second = np.zeros((2, 1 << _SLOT_BITS), np.uint64)


class Shaped:
    """The lines of one chunk, by index."""

    def __init__(self, chunk: Chunk, shapes: Indexes, catalogue: _Catalogue, first_new: int) -> None:
        self._data, self._catalogue, self._first_new = chunk.data, catalogue, first_new
        self.starts: Indexes = np.concatenate(([0], chunk.ends + 1))  # and the end of the last line
        self.shapes = shapes
        self._present = np.bincount(shapes).nonzero()[0]
        self.strays = np.flatnonzero(shapes == STRAY)
        self.stray_text = self.text(self.strays)

    def text(self, lines: Indexes) -> bytes:
        """These lines, one after another."""
        if not len(lines):
            return b""
        breaks = (lines[1:] - lines[:-1] > 1).nonzero()[0]
        starts = [self.starts[lines[0]], *self.starts[lines[breaks + 1]].tolist()]
        ends = [*self.starts[lines[breaks] + 1].tolist(), self.starts[lines[-1] + 1]]
        data = self._data
        return b"".join([data[start:end] for start, end in zip(starts, ends, strict=True)])

    def strays_at(self, offsets: list[int]) -> list[int]:
        """Where the lines start that hold these offsets of `stray_text`, which are in order."""
        lines = self.strays[self._stray_ends.searchsorted(offsets, "right")]
        return list(dict.fromkeys(self.starts[lines].tolist()))

    @cached_property
    def _stray_ends(self) -> Indexes:
        return np.cumsum(self.starts[self.strays + 1] - self.starts[self.strays])

    def unfamiliar(self, most: int) -> Indexes:
        """The strays, and the first lines of each shape that this chunk has taught."""
        if self._present[-1] < self._first_new:
            return self.strays
        lines = np.flatnonzero(self.shapes >= self._first_new)
        lines = lines[self.shapes[lines].argsort(kind="stable")]
        shapes = self.shapes[lines]
        firsts = lines[np.arange(len(lines)) - shapes.searchsorted(shapes) < most]
        return np.sort(np.concatenate((self.strays, firsts)))

    def examples_for(self, reader: Hashable) -> list[bytes]:
        """One line of each shape that this reader hasn't had yet."""
        catalogue = self._catalogue
        start, catalogue.shown[reader] = catalogue.shown.get(reader, 0), len(catalogue.examples)
        return catalogue.examples[start : catalogue.shown[reader]]

    def answers(self, ask: Callable[[bytes], T], blank: T) -> Answers[T]:
        """Ask about one example of each shape, once. Strays get the blank. A question stays on one thread."""
        answers = self._catalogue.answers.get(ask)
        if answers is None:
            answers = self._catalogue.answers[ask] = Answers(blank)
        answers.catch_up(self._catalogue.examples, ask)
        return answers

    def any(self, answers: Answers[T]) -> bool:
        """Whether a line here has an answer other than the blank."""
        return bool(answers.codes.take(self._present).any())

    def union(self, ask: Callable[[bytes], frozenset[T]]) -> set[T]:
        """All that the question finds in the lines that aren't strays."""
        answers = self.answers(ask, frozenset[T]())
        codes = np.bincount(answers.codes.take(self._present)).nonzero()[0]
        return set().union(*[answers.distinct[code] for code in codes.tolist()])

    def holding(self, ask: Callable[[bytes], frozenset[T]], item: T) -> Indexes:
        """The lines, strays apart, in which the question finds this item."""
        answers = self.answers(ask, frozenset[T]())
        holds = np.array([item in answer for answer in answers.distinct])
        return holds.take(answers.codes.take(self.shapes)).nonzero()[0]


class Shapes:
    """Learns the shapes of one job's logs."""

    def __init__(self) -> None:
        self.hasher = Hasher()
        self._catalogue = _Catalogue()
        self._allowance = FIRST_SHAPES
        self._sightings = np.zeros(1 << _SLOT_BITS, np.intp)
        self._sighted = np.zeros(1 << _SLOT_BITS, np.uint64)

    def sort(self, chunk: Chunk, hashes: Hashes | None = None) -> Shaped:
        if len(self._catalogue.examples) >= MOST_SHAPES or self._catalogue.size >= MOST_BYTES:
            self._catalogue = _Catalogue()
            self._allowance = max(self._allowance, MOST_LOOKED_UP)
        catalogue, first_new = self._catalogue, len(self._catalogue.examples)
        self._allowance += MORE_SHAPES
        hashes = self.hasher.hashes(chunk) if hashes is None else hashes
        shapes, missed = _look_up(catalogue.first, _slots(hashes), hashes)
        if len(missed):
            shapes[missed], again = _look_up(catalogue.second, _other_slots(hashes[missed]), hashes[missed])
            missed = missed[again]
        if len(missed):
            shapes[missed] = self._learn(chunk, missed, hashes[missed])
        return Shaped(chunk, shapes, catalogue, first_new)

    def _learn(self, chunk: Chunk, lines: Indexes, hashes: Hashes) -> Indexes:
        """The shapes of lines with unknown hashes. The most frequent go first, while the allowance lasts."""
        distinct, inverse, counts = np.unique(hashes, return_inverse=True, return_counts=True)
        slots = _slots(distinct)
        counts += self._sightings.take(slots) * (self._sighted.take(slots) == distinct)
        self._sighted[slots], self._sightings[slots] = distinct, counts
        wanted = (counts >= SIGHTINGS).nonzero()[0]
        wanted = wanted[np.argsort(-counts[wanted])[:MOST_LOOKED_UP]]
        examples = np.empty(len(distinct), np.intp)
        examples[inverse] = lines
        ends = chunk.ends[examples[wanted]] + 1
        starts = np.where(examples[wanted], chunk.ends[examples[wanted] - 1] + 1, 0)
        shapes = np.zeros(len(distinct), np.intp)
        shapes[wanted] = [
            self._shape(chunk.data[start:end]) if end - start <= WIDEST else STRAY
            for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
        ]
        found = shapes.nonzero()[0]
        entries = distinct[found] << _SHAPE_BITS | shapes[found].astype(np.uint64)
        free = self._catalogue.first[slots[found]] == 0
        self._catalogue.first[slots[found][free]] = entries[free]
        self._catalogue.second[_other_slots(distinct[found][~free])] = entries[~free]
        return shapes[inverse]

    def _shape(self, line: bytes) -> int:
        catalogue, blanked = self._catalogue, line.translate(BLANKED)
        if blanked not in catalogue.shapes and self._allowance:
            self._allowance -= 1
            catalogue.shapes[blanked] = len(catalogue.examples)
            catalogue.examples.append(line)
            catalogue.size += len(line)
        return catalogue.shapes.get(blanked, STRAY)


def _slots(hashes: Hashes) -> Indexes:
    return (hashes >> np.uint64(64 - _SLOT_BITS)).view(np.int64)


def _other_slots(hashes: Hashes) -> Indexes:
    return _slots(hashes * np.uint64(BASE))


def _look_up(table: Hashes, slots: Indexes, hashes: Hashes) -> tuple[Indexes, Indexes]:
    """The hashes' shapes, and the indexes at which the table has none."""
    shapes = table.take(slots) ^ hashes << _SHAPE_BITS
    return shapes.view(np.int64), (shapes >> _SHAPE_BITS != 0).nonzero()[0]
