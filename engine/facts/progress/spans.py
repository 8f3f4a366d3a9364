"""Turns columns of steps into readings that each stand for a stretch of them."""

from itertools import pairwise

import numpy as np

from ..columns import Column
from .reading import SPREAD, Reading, Span


def spans(
    columns: dict[str, Column],
    steps: Column | None,
    positions: Column,
    took: Column,
    stride: int,
    like: Reading,
) -> list[Reading]:
    """`took` has each interval's seconds in all, and `like` gives the unit, track and place."""
    size = len(positions)
    stride = -(-size // -(-size // stride))  # so that the last span is about as large as the others
    starts = np.arange(0, size, stride)
    ends = np.minimum(starts + stride, size) - 1
    loss, seconds, rate, batch = (
        _Blocks(columns[name], stride) for name in ("loss", "step_seconds", "rate", "batch")
    )
    clocks = _optional(columns["clock"][ends])
    last_steps = [None] * len(ends) if steps is None else steps[ends].tolist()
    advances = np.diff(positions[ends], prepend=0).tolist()
    totals = np.add.reduceat(np.where(np.isnan(took), 0, took), starts).tolist()
    paces, rates = seconds.spreads(), rate.spreads()
    return [
        Reading(
            step=last_steps[n],
            loss=loss.medians[n],
            clock=clocks[n],
            step_seconds=seconds.medians[n],
            rate=rate.medians[n],
            batch=batch.medians[n],
            unit=like.unit,
            total=like.total,
            track=like.track,
            place=like.place,
            span=Span(
                end - start, advances[n], loss.counts[n], seconds.counts[n], totals[n], paces[n], rates[n]
            ),
        )
        for n, (start, end) in enumerate(pairwise([*starts.tolist(), size]))
    ]


class _Blocks:
    """The finite values in each stretch of a column."""

    def __init__(self, column: Column, stride: int) -> None:
        count = -(-len(column) // stride)
        self.counts: list[int] = [0] * count
        self.medians: list[float | None] = [None] * count
        if (finite := np.isfinite(column)).any():
            self._ordered = np.full((count, stride), np.inf)
            np.copyto(self._ordered.reshape(-1)[: len(column)], column, where=finite)
            self._ordered.sort()
            self._counts = np.add.reduceat(finite, np.arange(0, len(column), stride), dtype=np.intp)
            each = np.arange(count)
            self._medians = (
                self._ordered[each, (self._counts - 1) // 2] + self._ordered[each, self._counts // 2]
            ) / 2
            self.counts, self.medians = self._counts.tolist(), _optional(self._medians)

    def spreads(self) -> list[list[float]]:
        if max(self.counts) <= 1:
            return [[]] * len(self.counts)
        at = (self._counts[:, None] * (np.arange(SPREAD) + 0.5) / SPREAD).astype(np.intp)
        ratios = np.take_along_axis(self._ordered, at, 1) / self._medians[:, None]
        sound = (np.isfinite(ratios) & (ratios > 0)).all(axis=1).tolist()
        return [each if kept else [] for each, kept in zip(ratios.tolist(), sound, strict=True)]


def _optional(column: Column) -> list[float | None]:
    return [
        value if known else None
        for value, known in zip(column.tolist(), np.isfinite(column).tolist(), strict=True)
    ]
