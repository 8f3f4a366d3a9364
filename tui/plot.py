"""Throughput and loss by step, in Braille dots, with warm-up and stalls marked on the axis."""

import math
from collections.abc import Iterator
from itertools import pairwise

from ..engine.facts.base import Series
from ..engine.reports.shared import figure
from ..engine.result import Result
from .rows import GAP, Row, text
from .sheet import Sheet

DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
BRAILLE = 0x2800
MARGIN = 9
AROUND = 4  # lines of a chart that are not its curve


def drawable(result: Result) -> dict[str, Series]:
    names = sorted(result.series, key=lambda name: name != "throughput")
    return {name: result.series[name] for name in names if len(result.series[name].points) > 1}


class Plot(Sheet):
    result: Result | None = None

    def draw(self, result: Result) -> None:
        before, self.result = self.result, result
        if before is None or before.series != result.series:
            self.on_resize()

    def on_resize(self) -> None:
        series, size = drawable(self.result) if self.result else {}, self.scrollable_content_region.size
        if not (self.result and series and size.width > 2 * MARGIN):
            return
        height = max(2, (size.height + 1) // len(series) - AROUND)
        drawn: list[Row] = []
        for name, each in series.items():
            drawn += [_legend(name, each, self.result), *chart(name, each, size.width - MARGIN, height), GAP]
        self.show(drawn)


def _legend(name: str, series: Series, result: Result) -> Row:
    steady, nan = result.facts.get("throughput.steady"), result.facts.get("loss.nan_step")
    parts = [(name.capitalize(), "heading")]
    if name == "throughput":
        parts.append((f"  {figure(steady)} {series.unit} steady" if isinstance(steady, float) else "", ""))
    else:
        parts.append((f"  {figure(series.points[0][1])} → {figure(series.points[-1][1])}", ""))
        parts.append((f"  not finite at {nan}" * (nan is not None), "bad"))
    count = max(series.stall_count, len(series.stalls))
    parts.append(("  ░ warm-up" * bool(series.warm_up), "warn"))
    parts.append((f"  ▲ {count:,} stall{'s' * (count > 1)}" * bool(count), "bad"))
    return Row(text(*parts), most=1)


def chart(name: str, series: Series, width: int, height: int) -> Iterator[Row]:
    steps, values = zip(*series.points, strict=True)
    # A rate is drawn from zero, or noise would look like trouble.
    first, last, low, high = min(steps), max(steps), 0.0 if name == "throughput" else min(values), max(values)

    def across(step: float) -> int:
        return round(_share(step, first, last) * (2 * width - 1))

    dots = [(across(x), round((1 - _share(y, low, high)) * (4 * height - 1))) for x, y in series.points]
    cells = [[0] * width for _ in range(height)]
    for (x0, y0), (x1, y1) in pairwise(dots):
        length = max(abs(x1 - x0), abs(y1 - y0), 1)
        for n in range(length + 1):
            x, y = x0 + round((x1 - x0) * n / length), y0 + round((y1 - y0) * n / length)
            cells[y // 4][x // 2] |= DOTS[x % 2][y % 4]
    warm = max(1, dots[min(series.warm_up, len(dots) - 1)][0] // 2) if series.warm_up else 0
    stalls = {across(step) // 2 for step in series.stalls}
    roles = ["bad" if x in stalls else "warn" if x < warm else "line" for x in range(width)]
    for y, line in enumerate(cells):
        label = {0: _short(high), height - 1: _short(low)}.get(y, "")
        marks = ((chr(BRAILLE + cell), role) if cell else " " for cell, role in zip(line, roles, strict=True))
        yield Row(text(*marks), text((f"{label:>{MARGIN - 2}} {'┤' if label else '│'}", "muted")), most=1)
    axis = {"bad": ("▲", "bad"), "warn": ("░", "warn"), "line": ("─", "muted")}
    yield Row(text(*(axis[role] for role in roles)), text((f"{'└':>{MARGIN}}", "muted")), most=1)
    start = f"{first:,.0f}"
    yield Row(text((f"{start}{last:>{max(1, width - len(start))},.0f}", "muted")), text(" " * MARGIN), most=1)


def _share(value: float, low: float, high: float) -> float:
    share = (value - low) / (high - low) if high > low else 0.5
    return min(1.0, max(0.0, share)) if math.isfinite(share) else 0.0


def _short(value: float) -> str:
    labels = (figure(value), f"{value:.1e}".replace("e+0", "e"), f"{value:.0e}")
    return next(label for label in labels if len(label) <= MARGIN - 2)
