"""One series of progress lines, as it grows. Ranks that repeat a step or lag behind count once."""

from msgspec.structs import asdict, replace

from .reading import Format, Reading, Span
from .stalls import IN_A_SPAN, grouped


class Track:
    """Of several runs in one log, it keeps the longest and the current one."""

    def __init__(self, form: Format) -> None:
        self.form = form
        self.run: list[Reading] = []
        self.size = 0  # the steps that the run has reported
        self.lines = 0  # that the run has been given one by one
        self.broken = False  # whether the run has had a loss that isn't finite
        self.first: float | None = None
        self.latest: float | None = None
        self._best: list[Reading] = []
        self._best_size = 0

    @property
    def longest(self) -> list[Reading]:
        return self.run if self.size >= self._best_size else self._best

    @property
    def longest_size(self) -> int:
        return max(self.size, self._best_size)

    @property
    def held(self) -> int:
        return len(self.run) + len(self._best)

    def restarts_at(self, step: float, latest: float) -> bool:
        """Whether a step before the latest starts another run or epoch. If not, a rank is lagging."""
        return step <= max(self.first or 0, latest / 2)

    def restart(self) -> None:
        self._best, self._best_size = self.longest, self.longest_size
        self.run, self.size, self.lines, self.broken, self.latest = [], 0, 0, False, None

    def add(self, reading: Reading) -> None:
        self.lines += 1
        step, last = reading.step, self.run[-1] if self.run else None
        if last and not last.span and (merged := _merged(self.form, last, reading)):
            self.run[-1] = merged
            self.broken |= merged.broken
            return
        if step is not None:
            self.first = step if self.first is None else self.first
            if self.latest is None or step > self.latest:
                self.latest = step
            elif step < self.latest and self.restarts_at(step, self.latest):
                if self.form.global_steps:
                    self.restart()
                self.latest = step
            elif self.broken or not reading.broken:
                return
        self.run.append(reading)
        self.size += 1
        self.broken |= reading.broken

    def halve(self) -> None:
        """Join neighbouring spans, so that memory doesn't grow with the log."""
        self.run, self._best = _halved(self.run), _halved(self._best)


def _merged(form: Format, last: Reading, new: Reading) -> Reading | None:
    """One reading for a step that several ranks or lines report; None when `new` is a new step."""
    if new.step is None and not form.fragments:
        return None
    if new.step is not None and new.step != last.step:
        return None
    held = asdict(last)
    given = {name: value for name, value in asdict(new).items() if value is not None and "place" not in name}
    if new.step is None and any(held[name] not in (None, value) for name, value in given.items()):
        return None
    more = {name: value for name, value in given.items() if held[name] is None}
    if new.broken and not last.broken:
        more["loss"] = new.loss
    if "loss" in more:
        more["loss_place"] = new.place
    if "rate" in more:
        more |= {"unit": new.unit, "place": new.place}
    return replace(last, **more)


def _halved(readings: list[Reading]) -> list[Reading]:
    """Spans join up to twice the usual size, so that the curve stays about as fine everywhere."""
    spans = [reading.span.count for reading in readings if reading.span]
    most = 2 * sum(spans) / max(1, len(spans))
    kept: list[Reading] = []
    for reading in readings:
        one, other = kept[-1].span if kept else None, reading.span
        if one and other and one.count + other.count <= most:
            kept[-1] = _joined(kept[-1], one, reading, other)
        else:
            kept.append(reading)
    return kept


def _mixed(one: list[float], other: list[float]) -> list[float]:
    return [(a + b) / 2 for a, b in zip(one, other, strict=True)] if one and other else one or other


def _joined(earlier: Reading, one: Span, later: Reading, other: Span) -> Reading:
    values = {}
    for name in ("loss", "step_seconds", "rate", "batch"):
        a, b = getattr(earlier, name), getattr(later, name)
        values[name] = (
            b if a is None else a if b is None else a + (b - a) * other.count / (one.count + other.count)
        )
    lows = [reading for reading in (one.lowest, other.lowest) if reading]
    moved = [replace(stall, position=stall.position - other.advance) for stall in one.stalls]
    span = Span(
        count=one.count + other.count,
        advance=one.advance + other.advance,
        losses=one.losses + other.losses,
        timed=one.timed + other.timed,
        seconds=one.seconds + other.seconds,
        paces=_mixed(one.paces, other.paces),
        rates=_mixed(one.rates, other.rates),
        stalls=grouped(moved + other.stalls, IN_A_SPAN),
        lowest=min(lows, key=lambda reading: reading.loss or 0, default=None),
        last_finite=other.last_finite or one.last_finite,
        broken=other.broken,
    )
    return replace(later, **values, average=later.average or earlier.average, span=span)
