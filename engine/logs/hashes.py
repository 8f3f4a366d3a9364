"""A 64-bit polynomial hash of each line's shape, over words of 8 bytes and with no loop over lines.

A line may start at any of a word's bytes, so one shape has up to eight hashes.
"""

import threading

import numpy as np
from numpy.typing import NDArray

from .chunk import Chunk

BASE = 0x9E3779B97F4A7C15

_ROW = 8192
_LOW_BYTES = np.array([(1 << 8 * count) - 1 for count in range(8)], np.uint64)

Hashes = NDArray[np.uint64]


class Hasher(threading.local):
    """Each thread has buffers of its own."""

    def __init__(self) -> None:
        self._make_room(0)

    def _make_room(self, count: int) -> None:
        self._words = np.zeros(count + 1, np.uint64)  # the first stays zero
        self._powers = np.cumprod(np.full(count, BASE, np.uint64))
        self._inverses = np.cumprod(np.full(count, pow(BASE, -1, 1 << 64), np.uint64)) * np.uint64(BASE)
        # NumPy's maximum is many times as fast with an array as with a scalar.
        self._nines, self._fives = np.full(_ROW, 9, np.uint8), np.full(_ROW, 5, np.uint8)

    def hashes(self, chunk: Chunk) -> Hashes:
        size = len(chunk.data)
        if (count := (size // _ROW + 1) * _ROW // 8) > len(self._powers):
            self._make_room(count + count // 8)
        words = self._words[1 : count + 1]
        rows = words.view(np.uint8).reshape(-1, _ROW)
        # Each subtraction wraps one range of characters round to zero, and the maximum then levels it.
        np.subtract(np.frombuffer(chunk.data, np.uint8), ord("0"), out=rows.reshape(-1)[:size])
        np.maximum(rows, self._nines, out=rows)
        np.subtract(rows, ord("a") - ord("0"), out=rows)
        np.maximum(rows, self._fives, out=rows)
        cuts = np.concatenate(([0], chunk.ends + 1))
        at = cuts >> 3
        partial = words.take(at) & _LOW_BYTES.take(cuts & 7)  # of the word that a cut divides
        np.multiply(words, self._powers[:count], out=words)
        np.add.accumulate(words, out=words)
        sums = self._words.take(at)
        hashes: Hashes = (sums[1:] - sums[:-1]) * self._inverses.take(at[:-1])
        hashes += partial[1:] * self._powers.take(at[1:] - at[:-1])
        hashes -= partial[:-1] * np.uint64(BASE)
        hashes ^= hashes >> np.uint64(32)  # or a line at the end of one word would have no low bits
        return hashes
