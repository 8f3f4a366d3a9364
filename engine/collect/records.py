"""The saved-run format: one JSON record on each line, after a mark. docs/run.md describes it.

A later release may add fields and kinds of record, which a reader skips. Anything else needs a new FORMAT.
Times are seconds since 1970.
"""

from collections.abc import Iterable
from typing import Literal

import msgspec
from msgspec import Struct

FORMAT = 1
MARK = b"[kbdoctor] "
End = Literal["exited", "time-limit", "interrupted", "running"]


class Part(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Site(Part, frozen=True):
    """A line of the user's own code."""

    file: str
    line: int
    function: str = ""
    code: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Tally(Part, frozen=True):
    """Something that happened at one line."""

    site: Site | None = None
    name: str = ""
    count: int = 0
    seconds: float = 0.0
    size: int = 0
    why: str = ""  # for a compile, what changed: shape, value, object or function
    detail: str = ""
    values: list[str] = []
    first: float = 0.0
    last: float = 0.0


class Spent(Part, frozen=True):
    """The training thread's time at one line, without time spent waiting for a core."""

    activity: str
    site: Site | None = None
    seconds: float = 0.0
    steady: float = 0.0  # the part between steps, after warm-up
    steps: int = 0  # at least this many steps spent time here


class Steady(Part, frozen=True):
    """The time between steps, after warm-up."""

    steps: int = 0
    wall: float = 0.0
    ran: float = 0.0  # the training thread on a core
    queued: float = 0.0  # the training thread waiting for one
    cpu: float = 0.0  # all threads


class Stall(Part, frozen=True):
    """A stretch at one line without a step."""

    start: float
    end: float
    activity: str
    site: Site | None = None
    stack: list[str] = []  # file:function, innermost first
    cpu: float = 0.0
    over: bool = False

    @property
    def seconds(self) -> float:
        return self.end - self.start


class Collective(Part, frozen=True):
    number: int
    op: str  # DDP's own are `backward`, `training forward` and `forward`
    shape: str = ""
    site: Site | None = None
    condition: Site | None = None  # the rank check around it, or a `continue` before a backward pass


class Losses(Part, frozen=True):
    finite: list[float] = []  # the first and the latest few
    count: int = 0
    bad: int = 0  # how many of the latest were not finite
    bad_step: int | None = None
    site: Site | None = None


class Error(Part, frozen=True):
    type: str
    time: float
    site: Site | None = None
    native: bool = False  # a fatal signal, and no exception


class Device(Part, frozen=True):
    kind: str
    name: str = ""
    memory: float | None = None
    capability: str = ""
    driver: str = ""
    samples: int = 0
    utilisation: float | None = None  # the mean, in percent
    memory_before: float | None = None
    memory_peak: float | None = None
    temperature: float | None = None  # the highest
    hot: int = 0  # samples with clocks cut for heat
    braked: int = 0  # samples with clocks cut by the power supply


class Record(Part, frozen=True, tag_field="kind"):
    pass


class Run(Record, frozen=True, tag="run"):
    format: int
    command: str = ""
    started: float = 0.0
    ended: float = 0.0
    end: End = "exited"
    status: int | None = None  # negative for a signal
    cores: float = 0.0
    cpu: float = 0.0
    memory: int = 0
    memory_peak: int = 0
    devices: list[Device] = []


class Process(Record, frozen=True, tag="process"):
    pid: int
    parent: int = 0
    rank: int | None = None
    forked: bool = False
    started: float = 0.0
    saved: float = 0.0
    ended: bool = False  # it ran its exit handlers
    error: Error | None = None
    versions: dict[str, str] = {}
    variables: dict[str, str] = {}
    cores: int = 0
    steps: int = 0
    step_mark: str = ""
    step_site: Site | None = None
    last_step: float | None = None
    marks: list[tuple[float, int, float, float]] = []  # time, step, host bytes, device bytes
    steady: Steady = Steady()
    activities: dict[str, tuple[float, float]] = {}  # all seconds, and steady ones
    places: list[Spent] = []
    activity: str = ""
    site: Site | None = None
    stalls: list[Stall] = []
    collectives: dict[str, list[Collective]] = {}  # by group
    losses: Losses = Losses()
    numbers: dict[str, float] = {}
    tallies: dict[str, list[Tally]] = {}  # most frequent first
    faults: list[str] = []  # the collector's own

    @property
    def is_worker(self) -> bool:
        """Whether it loads batches for a DataLoader. One that can't keep up is never seen idle."""
        return "loader.worker" in self.numbers or "idle" in self.activities

    def top(self, kind: str) -> Tally | None:
        return next(iter(self.tallies.get(kind, ())), None)


class Framework(Part, frozen=True):
    name: str
    outcome: Literal["imported", "failed", "crashed", "timed-out"]
    error: str = ""
    devices: list[str] = []  # the accelerators that it sees
    kind: str = ""
    built_for: str = ""  # cpu, cuda, rocm, xpu or tpu
    versions: dict[str, str] = {}
    architectures: list[str] = []
    capability: str = ""
    computes: bool | None = None  # whether a small product ran on the first accelerator


class Machine(Record, frozen=True, tag="machine"):
    format: int
    system: str = ""
    python: str = ""
    versions: dict[str, str] = {}
    requires: dict[str, list[str]] = {}
    variables: dict[str, str] = {}
    limits: dict[str, float] = {}  # -1 for none
    rdma: bool = False
    devices: list[Device] = []
    frameworks: list[Framework] = []


def encode(records: Iterable[Record]) -> bytes:
    return b"".join(MARK + msgspec.json.encode(record) + b"\n" for record in records)
