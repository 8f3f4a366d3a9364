"""What one progress line says, what many say together, and how a format is described."""

import math
import re
from collections.abc import Callable

from msgspec import Struct

from ...logs.chunk import Place
from ..spots import Record, Row
from .stalls import Stall

COARSE_SPAN = 10.0  # a clock that counts whole seconds needs this long to be within 10%
SPREAD = 10  # quantiles of a span


class Span(Struct, frozen=True):
    """What a reading stands for when it sums up many lines. Its own loss, time and rate are their medians."""

    count: int  # of steps that were reported
    advance: float  # since the reading before
    losses: int  # how many were finite
    timed: int  # how many intervals had a time
    seconds: float  # of those in all
    # Evenly spaced quantiles of the step's time and of the printed rate, over their medians.
    paces: list[float] = []
    rates: list[float] = []
    # These may also cover the spans just before.
    stalls: list[Stall] = []  # their positions count back from this reading's
    lowest: "Reading | None" = None
    last_finite: "Reading | None" = None
    broken: bool = False  # the last loss isn't finite


class Reading(Struct, frozen=True):
    step: float | None = None
    loss: float | None = None
    clock: float | None = None  # seconds by the wall clock, from any origin
    step_seconds: float | None = None  # since the previous line
    time: float | None = None  # printed as just "time": either of the two above
    rate: float | None = None  # as printed, in `unit`, used when nothing better is known
    average: float | None = None  # a printed rate that includes warm-up
    batch: float | None = None  # what one step processes, in `unit`
    unit: str = "examples"
    total: float | None = None  # the steps that the job or epoch will take
    track: str = ""  # tells apart series that share a format
    place: Place | None = None
    loss_place: Place | None = None  # the line with the loss, which may be another of the same step
    span: Span | None = None

    @property
    def broken(self) -> bool:
        return self.loss is not None and not math.isfinite(self.loss)


class Kind(Struct, frozen=True):
    """Of a progress line's record, whose spots are named for the fields of a `Reading`."""

    format: str
    unit: str = "examples"
    track: str = ""


class Format(Struct, frozen=True):
    name: str
    needles: tuple[str, ...]  # a line is read only if it holds one of these
    pattern: str  # one record; a line may hold several when its newlines were lost
    locate: Callable[[re.Match[str]], Record | None]
    mark: bytes = b""  # a regex for the sieve, where the needles would let too many lines through
    global_steps: bool = False  # steps that go back mean another run, not another epoch
    fragments: bool = False  # a record without a step adds to the one before it
    by_total: bool = False  # each total is a series of its own
    by_epoch: bool = False  # only the line whose step is the total counts

    def track(self, kind: Kind, total: float | None) -> str:
        return f"{kind.track}{total:.0f}" if self.by_total else kind.track

    def read(self, row: Row) -> Reading | None:
        kind, values = row.record.kind, row.values()
        assert isinstance(kind, Kind)
        track = self.track(kind, values.get("total"))
        if not values or (self.by_epoch and values.pop("step") != values.pop("total")):
            return None
        place = row.place()
        loss_place = place if "loss" in values else None
        return Reading(**values, unit=kind.unit, track=track, place=place, loss_place=loss_place, span=None)
