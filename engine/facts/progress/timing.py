"""A track's intervals and stalls by column. `rates.py` finds the same among single readings."""

import numpy as np

from ...logs.shapes import Indexes
from ..columns import Column
from .reading import COARSE_SPAN, Reading
from .stalls import NEIGHBOURS, STALL_BELOW, STALL_SECONDS


class Timing:
    """Of one run, a batch at a time."""

    def __init__(self) -> None:
        self._recent = np.zeros(0)  # the last intervals' seconds for each step
        self._times: Column | None = None  # the last bare "time" values
        self._rising = True

    def intervals(
        self, columns: dict[str, Column], positions: Column, epochs: Column, run: list[Reading]
    ) -> tuple[Column, Column]:
        """Where an interval ends: the seconds that each of its steps took, and how many steps it covers.

        The columns follow the run's readings. A bare "time" that is a clock is put into the clock's column.
        """
        seconds, times = columns["step_seconds"].copy(), columns["time"]
        covered = np.maximum(np.diff(positions, prepend=0), 1)
        before = run[-1].clock if run else None
        if is_clock := self._only_rises(times[~np.isnan(times)], run):
            columns["clock"] = np.where(np.isnan(columns["clock"]), times, columns["clock"])
            before = run[-1].time if run and before is None else before
        ticks = (np.isnan(seconds) & np.isfinite(columns["clock"])).nonzero()[0]
        if len(ticks):
            ticks, took, steps = _by_clock(ticks, columns["clock"], before, positions, epochs)
            seconds[ticks], covered[ticks] = took / steps, steps
        if not is_clock and not len(ticks):
            seconds = np.where(np.isnan(seconds), times, seconds)
        return np.where((seconds > 0) & (seconds < np.inf), seconds, np.nan), covered

    def _only_rises(self, times: Column, run: list[Reading]) -> bool:
        if self._times is None:
            self._times = np.array([reading.time for reading in run if reading.time is not None])
        times = np.concatenate((self._times, times))
        self._times, self._rising = times[-3:].copy(), self._rising and bool((times[1:] > times[:-1]).all())
        return self._rising and len(times) >= 3

    def stalls(self, seconds: Column, covered: Column) -> tuple[Indexes, Column]:
        """The indexes of the stalls, and the seconds that each lost."""
        timed = (~np.isnan(seconds)).nonzero()[0]
        known, seconds = len(self._recent), np.concatenate((self._recent, seconds[timed]))
        self._recent = seconds[-2 * NEIGHBOURS :].copy()
        slow = (seconds[known:] * covered[timed] >= STALL_SECONDS).nonzero()[0]
        if len(slow):
            slow = slow[seconds[known + slow] * STALL_BELOW > np.sort(seconds)[(len(seconds) - 1) // 2]]
        if not len(slow):
            return slow, np.zeros(0)
        windows = (known + slow)[:, None] + np.arange(2 * NEIGHBOURS + 1)
        around = np.sort(np.pad(seconds, NEIGHBOURS, "reflect")[windows])[:, NEIGHBOURS]
        own = seconds[known + slow]
        lost = (own - around) * covered[timed[slow]]
        stalled = (own * STALL_BELOW > around) & (lost >= STALL_SECONDS)
        return timed[slow[stalled]], lost[stalled]


def _by_clock(
    ticks: Indexes, clocks: Column, before: float | None, positions: Column, epochs: Column
) -> tuple[Indexes, Column, Column]:
    """The ticks that end an interval, with its seconds and steps. `before` is the clock at position zero."""
    at = np.concatenate(([np.nan if before is None else before], clocks[ticks]))
    reached, epoch = (np.concatenate(([0.0], each[ticks])) for each in (positions, epochs))
    shortest = 1e-3
    if (at[1:] == np.floor(at[1:])).all():
        kept = np.diff(np.floor(at / COARSE_SPAN), prepend=np.nan) != 0
        ticks, at, reached, epoch = ticks[kept[1:]], at[kept], reached[kept], epoch[kept]
        shortest = COARSE_SPAN / 2
    took, steps = np.diff(at), np.diff(reached)
    sound = (took >= shortest) & (steps > 0) & (np.diff(epoch) == 0)
    return ticks[sound], took[sound], steps[sound]
