"""The steady rate by the wall clock, apart from warm-up, pauses and running averages."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ...logs.chunk import Place
from ..base import Facts, Series
from ..values import number, rounded
from .curve import evenly, median, plotted, positions, quantile
from .reading import COARSE_SPAN, SPREAD, Format, Reading
from .stalls import NEIGHBOURS, STALL_BELOW, STALL_SECONDS, Stall, grouped, period

WARM_UP_BELOW = 0.8
MOST_MARKS = 100  # of stalls in a plot


class Interval(Struct, frozen=True):
    position: float
    rate: float
    unit: str
    step_seconds: float | None
    steps: float
    place: Place | None
    single: bool = True  # or else it is a span's
    weight: int = 1  # how many intervals it stands for
    spread: list[float] = []  # quantiles of their rates, over the median


def put_rates(facts: Facts, form: Format, readings: list[Reading]) -> bool:
    """Record throughput.* from one series. False when it says nothing of speed."""
    readings = _with_batch(facts, _with_times(readings))
    intervals = _intervals(readings) or _printed(readings)
    averaged = [r for r in readings if _positive(r.average)]
    if averaged:
        facts.put("throughput.reported", averaged[-1].average, averaged[-1].place)
    if not intervals:
        if averaged:
            facts.put("throughput.unit", f"{averaged[-1].unit}/s")
        return False
    intervals = [interval for interval in intervals if interval.unit == intervals[-1].unit]
    typical = median(interval.rate for interval in _evenly(intervals[1:] or intervals))
    warm_up = 0
    while warm_up < len(intervals) // 2 and intervals[warm_up].rate < WARM_UP_BELOW * typical:
        warm_up += 1
    steady = intervals[warm_up:]
    rates = [interval.rate for interval in _evenly(steady)]
    rate, place = median(rates), steady[-1].place
    unit = f"{steady[-1].unit}/s"
    facts.values.pop("throughput.unit", None)
    facts.put("throughput.steady", rounded(rate), place)
    facts.put("throughput.unit", unit, place)
    facts.put("throughput.format", form.name)
    facts.put("throughput.intervals", sum(interval.weight for interval in steady))
    for name, quartile in zip(("low", "high"), _quartiles(steady), strict=True):
        facts.put(f"throughput.{name}", rounded(quartile))
    if len(rates) >= 8:
        quarter = len(rates) // 4
        facts.put("throughput.trend", rounded(median(rates[-quarter:]) / median(rates[:quarter]), 3), place)
    if averaged and averaged[0].average and len(averaged) > 1:
        facts.put("throughput.first_reported", averaged[0].average, averaged[0].place)
    first = next((r for r in readings if r.step != 0 or r.step_seconds), readings[0])
    if first.step in (0, 1):
        own_clock = first.clock if form.name == "tqdm" else None
        facts.put(
            "throughput.first_step_seconds", rounded(first.step_seconds or own_clock or None), first.place
        )
    stalls = _step_times(facts, readings, steady, rate)
    points = plotted([(interval.position, interval.rate) for interval in (intervals[0], *_evenly(intervals))])
    warming = sum(position < steady[0].position for position, _ in points)
    marks = [stall.position for stall in grouped(stalls, MOST_MARKS)]
    facts.series["throughput"] = Series(unit, points, warming, marks, sum(stall.count for stall in stalls))
    return True


def _evenly(intervals: list[Interval]) -> list[Interval]:
    return evenly(intervals, [interval.weight for interval in intervals])


def _step_times(facts: Facts, readings: list[Reading], steady: list[Interval], rate: float) -> list[Stall]:
    timed = [interval for interval in steady if interval.step_seconds]
    if not timed:
        return []
    usual = median(interval.step_seconds or 0 for interval in _evenly(timed))
    facts.put("throughput.step_seconds", rounded(usual), steady[-1].place)
    if sum(interval.weight for interval in timed) < 8:
        return []
    stalls = [*_stalls(timed, rate), *_stalls_in_spans(readings, steady[0].position)]
    stalls.sort(key=lambda stall: stall.position)
    place = max(stalls, key=lambda stall: stall.worst).place if stalls else None
    total = sum(interval.steps * (interval.step_seconds or 0) for interval in timed)
    facts.put("throughput.stalls", sum(stall.count for stall in stalls), place)
    facts.put("throughput.stall_share", rounded(sum(stall.lost for stall in stalls) / total, 3), place)
    facts.put("throughput.stall_period", period(stalls), place)
    return stalls


def _stalls(timed: list[Interval], rate: float) -> Iterator[Stall]:
    """Against its neighbours, so that a run that slows down steadily has no stalls."""
    times = [interval.step_seconds or 0 for interval in timed]
    for n, (interval, seconds) in enumerate(zip(timed, times, strict=True)):
        if interval.rate < STALL_BELOW * rate and interval.single:
            around = median(times[max(0, n - NEIGHBOURS) : n + NEIGHBOURS + 1])
            lost = (seconds - around) * interval.steps
            if seconds * STALL_BELOW > around and lost >= STALL_SECONDS:
                yield Stall(interval.position, lost, lost, interval.place)


def _stalls_in_spans(readings: list[Reading], start: float) -> Iterator[Stall]:
    for position, reading in zip(positions(readings), readings, strict=True):
        for stall in reading.span.stalls if reading.span else ():
            if position + stall.position >= start:
                yield replace(stall, position=position + stall.position)


def _quartiles(intervals: list[Interval]) -> tuple[float, float]:
    """A span's median hides how its own rates vary, so its quantiles stand in for it."""
    rates, weights = [], []
    for interval in intervals:
        ratios = interval.spread or [1.0]
        rates += [interval.rate * ratio for ratio in ratios]
        weights += [interval.weight * SPREAD // len(ratios)] * len(ratios)
    if len(rates) > len(intervals):
        order = sorted(range(len(rates)), key=rates.__getitem__)
        rates = evenly([rates[n] for n in order], [weights[n] for n in order])
    return quantile(rates, 0.25), quantile(rates, 0.75)


def _positive(value: float | None) -> bool:
    return value is not None and math.isfinite(value) and value > 0


def _with_times(readings: list[Reading]) -> list[Reading]:
    """A bare "time" that only ever rises is a clock. Otherwise it is one step's."""
    times = [reading.time for reading in readings if reading.time is not None]
    if not times:
        return readings
    long = times[-1] > 2 * times[0] or any(reading.span for reading in readings)
    if len(times) >= 3 and all(a < b for a, b in pairwise(times)) and long:
        return [replace(r, clock=r.time) if r.clock is None else r for r in readings]
    stamped = sum(reading.clock is not None for reading in readings) > 1
    spanned = stamped and _intervals(readings)
    return readings if spanned else [replace(r, step_seconds=r.step_seconds or r.time) for r in readings]


def _with_batch(facts: Facts, readings: list[Reading]) -> list[Reading]:
    """The Trainer's bar counts optimizer steps, and its banner says how large one is."""
    batch, steps = number(facts.get("config.total_train_batch_size")), facts.get("config.total_steps")
    if not batch or readings[0].total is None or readings[0].total != steps:
        return readings
    return [replace(r, batch=batch, unit="examples", rate=r.rate and r.rate * batch) for r in readings]


def _intervals(readings: list[Reading]) -> list[Interval]:
    coarse = all(reading.clock is None or reading.clock.is_integer() for reading in readings)
    found = []
    previous = start = None
    for position, reading in zip(positions(readings), readings, strict=True):
        seconds, steps = reading.step_seconds, 1.0
        if previous and reading.step is not None and previous.step is not None:
            steps = max(1.0, reading.step - previous.step)
        previous = reading
        if span := reading.span:
            start, steps = None, span.seconds / seconds if seconds else 0.0
        elif seconds is None and reading.clock is not None and reading.step is not None:
            if start is None or reading.step <= start[0] or reading.clock < start[1]:
                start = (reading.step, reading.clock)
                continue
            if reading.clock - start[1] < (COARSE_SPAN if coarse else 1e-3):
                continue
            steps = reading.step - start[0]
            seconds = (reading.clock - start[1]) / steps
            start = (reading.step, reading.clock)
        if seconds is None or not _positive(seconds):
            continue
        spread = [1 / pace for pace in span.paces] if span else []
        if reading.batch and _positive(reading.batch):
            rate, unit = reading.batch / seconds, reading.unit
        elif reading.rate and _positive(reading.rate) and reading.unit != "steps":
            rate, unit, spread = reading.rate, reading.unit, span.rates if span else []
        else:
            rate, unit = 1 / seconds, "steps"
        found.append(
            Interval(
                position,
                rate,
                unit,
                seconds,
                steps,
                reading.place,
                not span,
                span.timed if span else 1,
                spread,
            )
        )
    return found


def _printed(readings: list[Reading]) -> list[Interval]:
    found = []
    for position, r in zip(positions(readings), readings, strict=True):
        if r.rate and _positive(r.rate):
            interval = Interval(
                position, r.rate, r.unit, 1 / r.rate if r.unit == "steps" else None, 1.0, r.place
            )
            if span := r.span:
                interval = replace(interval, steps=span.count, weight=span.count, spread=span.rates)
            found.append(interval)
    return found
