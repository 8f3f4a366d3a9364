"""What an extractor is, and where it puts what it finds."""

from typing import Protocol

from msgspec import Struct

from ...kb.schema import Table
from ..logs.chunk import Chunk, Place

Value = str | int | float | bool | list[str] | dict[str, int]


class Fact(Struct, frozen=True):
    value: Value
    place: Place | None = None


class Series(Struct, frozen=True):
    """Values by step, thinned to a bounded length for plotting."""

    unit: str
    points: list[tuple[float, float]]
    warm_up: int = 0  # how many of the first points are warm-up
    stalls: list[float] = []  # the steps at which the job stood still
    stall_count: int = 0  # which may be more than are listed


class Failure(Struct, frozen=True):
    """A line that ends a process, such as a traceback's exception."""

    place: Place
    first_line: int  # where its traceback starts
    time: float | None = None
    host: str | None = None


class Facts(Struct):
    """Everything that extractors have read from one job's logs."""

    values: dict[str, Fact] = {}
    series: dict[str, Series] = {}
    failures: list[Failure] = []  # distinct ones, earliest first
    notes: list[str] = []
    tables: dict[str, Table] = {}  # the packs' reference tables, for `finish` to read

    def put(self, name: str, value: Value | None, place: Place | None = None) -> None:
        """Record a fact. The first value stands, and None records nothing."""
        if value is not None:
            self.values.setdefault(name, Fact(value, place))

    def get(self, name: str) -> Value | None:
        fact = self.values.get(name)
        return fact.value if fact else None


class Extractor(Protocol):
    """Reads one format. A new one is made for each job, and its memory must not grow with the log."""

    @property
    def anchors(self) -> tuple[bytes, ...]:
        """It is fed the chunks that hold one of these, in any letter case, and the lines around them.

        Without any, it is fed every chunk.
        """

    def feed(self, chunk: Chunk) -> None: ...

    def finish(self, facts: Facts) -> None: ...
