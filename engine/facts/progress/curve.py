"""Small helpers for series. The statistics module takes longer to import than a diagnosis has."""

from collections.abc import Iterable
from itertools import accumulate
from typing import TypeVar

from .reading import Reading

MAX_POINTS = 500
EVEN_POINTS = 4000

T = TypeVar("T")


def quantile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    at = share * (len(ordered) - 1)
    low = int(at)
    high = min(low + 1, len(ordered) - 1)
    return ordered[low] + (ordered[high] - ordered[low]) * (at - low)


def median(values: Iterable[float]) -> float:
    return quantile(values, 0.5)


def positions(readings: list[Reading]) -> list[float]:
    """Steps that keep rising over epochs. A line without a step counts as one."""
    found = []
    offset = last = 0.0
    for reading in readings:
        advance = reading.span.advance if reading.span else 1
        step = last + advance if reading.step is None else reading.step
        if reading.span:
            offset += last + advance - step
        elif step < last:
            offset += last
        found.append(offset + step)
        last = step
    return found


def evenly(items: list[T], weights: list[int]) -> list[T]:
    """The items at even distances along their weights, so that each line has the same say in a median."""
    total = sum(weights)
    if total == len(items):
        return items
    count = min(total, EVEN_POINTS)
    found: list[T] = []
    for item, reached in zip(items, accumulate(weights), strict=True):
        found += [item] * (round(reached * count / total) - len(found))
    return found


def plotted(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    points = list(dict.fromkeys(points))
    if len(points) <= MAX_POINTS:
        return points
    return [points[n * (len(points) - 1) // (MAX_POINTS - 1)] for n in range(MAX_POINTS)]
