"""The shape of the loss curve."""

from ..base import Facts, Series
from ..values import rounded
from .curve import evenly, median, plotted, positions
from .reading import Reading

MIN_POINTS = 10  # fewer can't tell a trend from a spike


def put_losses(facts: Facts, tracks: list[list[Reading]]) -> None:
    """Record loss.* from the first series that has losses, or the first in which one is not finite."""
    tracks = [track for track in tracks if any(reading.loss is not None for reading in track)]
    if not tracks:
        return
    track = next((track for track in tracks if any(reading.broken for reading in track)), tracks[0])
    readings = [reading for reading in track if reading.loss is not None or reading.span]
    end = next(r for r in reversed(readings) if r.loss is not None or (r.span and r.span.broken))
    first = readings[0]
    axis = "epoch" if first.track.startswith("epochs") else "logged value" if first.step is None else "step"
    facts.put("loss.axis", axis)
    points: list[tuple[float, float]] = []
    weights: list[int] = []
    lines: list[Reading] = []  # those that may be the first, the lowest or the last
    for position, reading in zip(positions(readings), readings, strict=True):
        span = reading.span
        if reading.broken and "loss.nan_step" not in facts.values:
            facts.put(
                "loss.nan_step", int(position if reading.step is None else reading.step), reading.loss_place
            )
            facts.put("loss.finite_before_nan", sum(weights), reading.loss_place)
            facts.put("loss.recovered", not (end.span or end).broken, end.loss_place or end.place)
        elif reading.loss is not None and not reading.broken:
            points.append((position, reading.loss))
            weights.append(span.losses if span else 1)
            lines += [] if span else [reading]
        lines += filter(None, (span.lowest, span.last_finite)) if span else ()
    facts.put("loss.points", sum(weights))
    if not lines:
        return
    for name, line in (
        ("first", lines[0]),
        ("last", lines[-1]),
        ("min", min(lines, key=lambda r: r.loss or 0)),
    ):
        facts.put(f"loss.{name}", line.loss, line.loss_place)
    even = evenly(points, weights)
    facts.series["loss"] = Series("loss", plotted(points[:1] + even))
    _put_shape(facts, [loss for _, loss in even], lines)


def _put_shape(facts: Facts, losses: list[float], lines: list[Reading]) -> None:
    first, lowest = lines[0].loss or 0, min(line.loss or 0 for line in lines)
    if len(losses) < MIN_POINTS or lowest <= 0:  # ratios mean nothing for a loss that changes sign
        return
    width = max(3, len(losses) // 10)
    windows = [median(losses[max(0, end - width) : end]) for end in range(len(losses), 0, -width)]
    place = lines[-1].loss_place
    facts.put("loss.over_first", rounded(windows[0] / first, 3), place)
    facts.put("loss.over_best", rounded(windows[0] / min(windows), 3), place)
    facts.put("loss.recent_change", rounded(windows[0] / windows[1], 3), place)
