"""Intervals in which a job stood still. Many are kept in groups, which keep their count, time and period."""

from functools import reduce
from itertools import pairwise

from msgspec import Struct

from ...logs.chunk import Place

STALL_BELOW = 1 / 3
STALL_SECONDS = 5.0
IN_A_SPAN = 32  # groups at most
NEIGHBOURS = 4  # on each side, against which an interval is a stall


class Stall(Struct, frozen=True):
    """One stall, or several in a row."""

    position: float  # of the last
    lost: float  # seconds in all
    worst: float  # the most that one lost
    place: Place | None  # of that one
    count: int = 1
    width: float = 0.0  # steps from the first to the last
    gaps: tuple[float, ...] = ()  # the fewest and the most steps between two


def grouped(stalls: list[Stall], most: int) -> list[Stall]:
    """At most this many groups, with about as many steps in each."""
    if len(stalls) <= most:
        return stalls
    start = stalls[0].position
    width = (stalls[-1].position - start + 1) / most
    groups: dict[float, list[Stall]] = {}
    for stall in stalls:
        groups.setdefault((stall.position - start) // width, []).append(stall)
    return [reduce(_joined, group) for group in groups.values()]


def period(stalls: list[Stall]) -> float | None:
    """The usual steps between them, if three or more are evenly spaced."""
    whole = reduce(_joined, stalls) if stalls else None
    if not whole or whole.count < 3 or max(whole.gaps) > 1.1 * min(whole.gaps):
        return None
    gaps = sorted([_gap(one, other) for one, other in pairwise(stalls)] or whole.gaps)
    return (gaps[(len(gaps) - 1) // 2] + gaps[len(gaps) // 2]) / 2


def _gap(one: Stall, other: Stall) -> float:
    return other.position - other.width - one.position


def _joined(one: Stall, other: Stall) -> Stall:
    gaps, worse = (*one.gaps, *other.gaps, _gap(one, other)), other if other.worst > one.worst else one
    width = other.position - one.position + one.width
    count = one.count + other.count
    return Stall(
        other.position, one.lost + other.lost, worse.worst, worse.place, count, width, (min(gaps), max(gaps))
    )
