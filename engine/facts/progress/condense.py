"""Sums up a large log's progress lines by column. Every line counts towards the medians, lows and stalls."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ...logs.shapes import Indexes
from ..columns import Batch, Column
from .reading import Format, Kind, Reading, Span
from .spans import spans
from .stalls import IN_A_SPAN, Stall
from .timing import Timing
from .track import Track

FIRST_STEPS, FIRST_LINES = 16, 256  # of a run stay as they are, whichever ends first: they hold its warm-up
_FIELDS = ("loss", "clock", "step_seconds", "time", "rate", "batch")


def series_in(batch: Batch, formats: dict[str, Format]) -> Iterator[tuple[Format, str, Indexes]]:
    """Each series' format, track and rows."""
    kinds, codes = batch.coded_kinds
    series: dict[Kind, list[int]] = {}
    for code, kind in enumerate(kinds):
        assert isinstance(kind, Kind)
        series.setdefault(Kind(kind.format, track=kind.track), []).append(code)
    for kind, own in series.items():
        form, wanted = formats[kind.format], np.zeros(len(kinds), bool)
        wanted[own] = True
        rows = wanted.take(codes).nonzero()[0]
        if form.by_epoch:
            rows = rows[batch.column("step")[rows] == batch.column("total")[rows]]
        if not form.by_total:
            yield form, kind.track, rows
        elif len(rows):
            totals = batch.column("total")[rows]
            order = np.argsort(totals, kind="stable")
            for each in np.split(rows[order], np.diff(totals[order]).nonzero()[0] + 1):
                yield form, form.track(kind, batch.column("total")[each[0]]), each


def any_broken(batch: Batch, rows: Indexes) -> bool:
    return bool(np.isinf(batch.column("loss")[rows]).any())


class Condenser:
    """Adds rows to one track, as `Track.add` would. A span covers one in `fineness` of the steps so far."""

    def __init__(self, track: Track, fineness: int) -> None:
        self._track, self._fineness = track, fineness
        self._timing = Timing()
        self._stated: set[str] = set()  # the fields that the last step has

    @np.errstate(all="ignore")  # a log may hold any number
    def add(self, batch: Batch, rows: Indexes) -> None:
        track, runs = self._track, [rows]
        if track.form.global_steps:
            runs = np.split(rows, self._restarts(self._steps(batch, rows)))
            if len(runs) > 3:  # of the runs that start and end here, only one could be the longest
                runs = [runs[0], max(reversed(runs[1:-1]), key=lambda run: _size(batch, run)), runs[-1]]
        for number, run in enumerate(runs):
            if number:
                track.restart()
                self._timing = Timing()
            while len(run) and track.size < FIRST_STEPS and track.lines < FIRST_LINES:
                self._add_singly(batch, run[:1])
                run = run[1:]
            if not track.broken and len(broken := np.isinf(batch.column("loss")[run]).nonzero()[0]):
                self._condense(batch, run[: broken[0]])
                self._add_singly(batch, run[broken[0] : broken[0] + 1])
                run = run[broken[0] + 1 :]
            self._condense(batch, run)

    def _add_singly(self, batch: Batch, rows: Indexes) -> None:
        for index in rows.tolist():
            if reading := self._read(batch, index):
                self._track.add(reading)

    def _read(self, batch: Batch, index: int) -> Reading | None:
        return self._track.form.read(batch.row(index))

    def _steps(self, batch: Batch, rows: Indexes) -> Column | None:
        """None where the lines have no steps. A fragment has the step of the line before."""
        steps, track = batch.column("step")[rows], self._track
        missing = np.isnan(steps)
        if track.form.by_epoch or missing.all():
            return None
        if track.first is None:
            track.first = float(steps[missing.argmin()])
        if missing.any():
            known = np.maximum.accumulate(np.where(missing, 0, np.arange(1, len(steps) + 1)))
            steps = np.concatenate(([track.first if track.latest is None else track.latest], steps))[known]
        return steps

    def _restarts(self, steps: Column | None) -> list[int]:
        """The indexes at which another run or epoch starts."""
        if steps is None:
            return []
        latest = self._track.latest or 0.0
        before = np.concatenate(([latest], steps[:-1]))
        back = (steps < before).nonzero()[0]
        if not len(back) or not self._track.restarts_at(steps[back].min(), before.max()):
            return []
        found = []
        for index, step, previous in zip(
            back.tolist(), steps[back].tolist(), before[back].tolist(), strict=True
        ):
            latest = max(latest, previous)
            if self._track.restarts_at(step, latest):
                found.append(index)
                latest = step
        return found

    def _by_steps(
        self, rows: Indexes, steps: Column, columns: dict[str, Column]
    ) -> tuple[Indexes, Column, Column, Column]:
        """Leave one entry for each step in the columns, and return its row, step, epoch and advance."""
        track, epochs = self._track, np.zeros(len(rows))
        epochs[self._restarts(steps)] = 1
        epochs = np.cumsum(epochs)
        latest = steps[0] - 1 if track.latest is None else track.latest
        levels = steps + epochs * (max(steps.max(), latest) + 1)
        reached = np.maximum.accumulate(np.concatenate(([latest], levels[:-1])))
        new = levels > reached
        if (resumed := (levels == latest) & (reached == latest)).any() and self._complete(columns, resumed):
            new[resumed.argmax()] = True
            track.size -= 1
        if not new.all():
            columns |= {name: _by_step(column, new, levels == reached) for name, column in columns.items()}
            rows, steps, epochs = rows[new], steps[new], epochs[new]
        if len(rows):
            if steps[-1] != track.latest or epochs[-1]:
                self._stated = set()
            self._stated |= {name for name in _FIELDS if not np.isnan(columns[name][-1])}
            track.latest = float(steps[-1])
        advance = np.where(np.diff(epochs, prepend=0), steps, np.diff(steps, prepend=latest))
        return rows, steps, epochs, advance

    def _complete(self, columns: dict[str, Column], resumed: NDArray[np.bool_]) -> bool:
        """Of the lines that go on with the last step, keep only what it lacks. False if that is nothing."""
        for last in self._track.run[-1:]:
            if not last.span:
                self._stated = {name for name in _FIELDS if getattr(last, name) is not None}
        for name in self._stated | ({"loss_row"} if "loss" in self._stated else set()):
            columns[name][resumed] = np.nan
        return not all(np.isnan(column[resumed]).all() for column in columns.values())

    def _condense(self, batch: Batch, rows: Indexes) -> None:
        track = self._track
        columns = {name: batch.column(name)[rows] for name in _FIELDS}
        columns["loss_row"] = np.where(np.isnan(columns["loss"]), np.nan, rows)
        every, steps = rows, self._steps(batch, rows)
        advance, epochs = np.ones(len(rows)), np.zeros(len(rows))
        if steps is not None:
            rows, steps, epochs, advance = self._by_steps(rows, steps, columns)
        if not len(rows):
            return
        positions = np.cumsum(advance)
        seconds, covered = self._timing.intervals(columns, positions, epochs, track.run)
        like = self._read(batch, rows[-1]) or Reading()
        like = replace(like, unit=(self._last_with(batch, every, "rate") or like).unit)
        stride = max(1, (track.size + len(rows)) // self._fineness)
        readings = spans(
            columns | {"step_seconds": seconds}, steps, positions, covered * seconds, stride, like
        )
        span, averaged = readings[-1].span, self._last_with(batch, every, "average")
        assert span
        stalled, lost = self._timing.stalls(seconds, covered)
        span = replace(span, stalls=_stalls(batch, rows[stalled], lost, positions[stalled] - positions[-1]))
        span = self._with_losses(span, batch, columns["loss_row"])
        readings[-1] = replace(readings[-1], span=span, average=averaged and averaged.average)
        track.run += readings
        track.size += len(rows)

    def _last_with(self, batch: Batch, rows: Indexes, name: str) -> Reading | None:
        rows = rows[np.isfinite(batch.column(name)[rows])]
        return self._read(batch, rows[-1]) if len(rows) else None

    def _with_losses(self, span: Span, batch: Batch, loss_rows: Column) -> Span:
        if not len(rows := loss_rows[~np.isnan(loss_rows)].astype(np.intp)):
            return span
        losses, last = batch.column("loss")[rows], self._last_with(batch, rows, "loss")
        lowest = self._read(batch, rows[losses.argmin()]) if last else None
        return replace(span, lowest=lowest, last_finite=last, broken=bool(np.isinf(losses[-1])))


def _stalls(batch: Batch, rows: Indexes, lost: Column, positions: Column) -> list[Stall]:
    found = []
    for group in np.array_split(np.arange(len(rows)), min(len(rows), IN_A_SPAN)) if len(rows) else ():
        worst, at = group[lost[group].argmax()], positions[group].tolist()
        gaps = sorted(b - a for a, b in pairwise(at))
        place, total = batch.row(rows[worst]).place(), float(lost[group].sum())
        found.append(
            Stall(at[-1], total, float(lost[worst]), place, len(at), at[-1] - at[0], (*gaps[:1], *gaps[-1:]))
        )
    return found


def _size(batch: Batch, run: Indexes) -> int:
    return len(set(batch.column("step")[run].tolist()))


def _by_step(column: Column, new: NDArray[np.bool_], repeated: NDArray[np.bool_]) -> Column:
    """Each new step's value, or else the first that a line with the same step gives."""
    values = column[new]
    step_of = np.cumsum(new) - 1
    lines = (repeated & (step_of >= 0) & ~np.isnan(column)).nonzero()[0]
    lines = lines[np.isnan(values[step_of[lines]])]
    lines = lines[np.diff(step_of[lines], prepend=-1) > 0]
    values[step_of[lines]] = column[lines]
    return values
