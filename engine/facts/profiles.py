"""Where a profiler says that the time went. The perf/profile-entries table gives each entry's role.

torch.profiler's table:

                 Name  Self CPU %  Self CPU  CPU total %  CPU total  CPU time avg  # of Calls
    aten::addmm             6.86%   4.374ms        7.87%    5.020ms     313.728us          16
    Self CPU time total: 63.759ms

cProfile:

    1297 function calls (1296 primitive calls) in 0.012 seconds
       17    0.000    0.000    0.004    0.000 dataloader.py:720(__next__)

Lightning's simple profiler:

    |  [_TrainingEpochLoop].train_dataloader_next  |  0.41  |  100  |  41.2  |  68.1  |

The TensorFlow and TPU profiler's overview:

    Your program is HIGHLY input-bound because 71.3% of the total step time sampled is waiting for input.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from ..logs.chunk import Place
from .base import Fact, Facts
from .passages import Passage
from .sieve import Sieve
from .subject import Subject
from .values import NUMBER, number, rounded, rows, words

MOST_ROWS = 20_000  # of one tool

_TOOLS = ("torch.profiler", "Lightning's profiler", "cProfile")
_TIME = r"\d{1,9}\.\d{1,6}[mu]?s"
_SHARE = r"\d{1,4}\.\d\d?"
_TORCH_ROW = (
    rf" ({_SHARE})% +{_TIME} +(?:({_SHARE})%|0) +{_TIME} +{_TIME}"
    rf"(?: +{_TIME} +({_SHARE})% +{_TIME} +{_TIME})?(?: +-?[\d.]+ [KMG]?[bB]){{0,4}} +(\d{{1,12}})"
)
_CPROFILE_ROW = (
    r"\b(\d{1,12})(?:/\d+)? +\d+\.\d{3} +\d+\.\d{3} +(\d+\.\d{3}) +\d+\.\d{3} (\{[^}\n]{1,200}\}|\S{1,300})"
)
_LIGHTNING_ROW = (
    rf"\| +([^|\n]{{1,200}})\|\s+{NUMBER}\s+\|\s+(\d{{1,12}})\s+\|\s+{NUMBER}\s+\|\s+({NUMBER})\s+\|"
)
_OF_STEP = r"(\d{1,3}(?:\.\d+)?) ?% of the total step time sampled is "
_OVERVIEW = (
    ("input", _OF_STEP + "waiting for input"),
    ("launch", _OF_STEP + "spent on 'Kernel Launch'"),
    ("communication", _OF_STEP + "spent on 'Device Collective Communication'"),
)


class Row(Struct, frozen=True):
    name: str
    share: float  # of the host's time, with what it calls
    device_share: float | None
    calls: int
    place: Place


class Profiles(Subject):
    marks = Sieve(
        rb"Self CPU", rb"function calls (?:\(|in [0-9])", rb"Mean duration \(s\)", rb"of the total step time"
    )
    reach = 512 << 10

    def __init__(self) -> None:
        super().__init__()
        self._overview: dict[str, Fact] = {}
        # By tool and name. Of several tables, the last is the furthest from warm-up.
        self._tables: dict[str, dict[str, Row]] = {tool: {} for tool in _TOOLS}
        self._totals: dict[bool, tuple[float, Place]] = {}  # by whether it is the host's
        self._profiled = 0.0  # seconds, in cProfile's latest table

    def take(self, passage: Passage) -> None:
        for role, pattern in _OVERVIEW:
            for match in passage.find(pattern, "of the total step time"):
                if role not in self._overview:
                    self._overview[role] = Fact(float(match[1]) / 100, passage.place(*match.span()))
        tables = (_torch(passage), _lightning(passage), self._cprofile(passage))
        for held, table in zip(self._tables.values(), tables, strict=True):
            for row in table:
                if row.name in held or len(held) < MOST_ROWS:
                    held[row.name] = row
        for match in passage.find(rf"Self (CPU|CUDA|XPU) time total: ({_TIME})", "time total"):
            self._totals[match[1] == "CPU"] = (_seconds(match[2]), passage.place(*match.span()))

    def read(self, facts: Facts) -> None:
        for role, share in self._overview.items():
            facts.put("profile.tool", "the TensorFlow profiler")
            facts.put(f"profile.{role}_share", rounded(number(share.value)), share.place)
        for tool, table in self._tables.items():
            if table:
                facts.put("profile.tool", tool)
                _shares(facts, list(table.values()))
        if len(self._totals) == 2 and (host := self._totals[True][0]):
            device, place = self._totals[False]
            facts.put("profile.device_share", rounded(device / host, 3), place)

    def _cprofile(self, passage: Passage) -> Iterator[Row]:
        pattern = (
            rf"function calls(?: \(\d+ primitive calls\))? in (?P<total>\d+\.\d+) seconds|{_CPROFILE_ROW}"
        )
        for match in passage.find(pattern, "function calls"):
            if match["total"]:
                self._profiled = float(match["total"])
            elif self._profiled:
                share = float(match[3]) / self._profiled
                yield Row(match[4], share, None, int(match[2]), passage.place(*match.span()))


def _torch(passage: Passage) -> Iterator[Row]:
    end = 0
    for match in passage.find(_TORCH_ROW, "self cpu"):
        begin = max(end, match.start() - 120)
        name = re.split(r"\n|-{4}| {2}", passage.text[begin : match.start()].rstrip())[-1].strip()
        end = match.end()
        place = passage.place(passage.text.rfind(name, 0, match.start()), end)
        device = float(match[3]) / 100 if match[3] else None
        yield Row(name, float(match[2] or 0) / 100, device, int(match[4]), place)


def _lightning(passage: Passage) -> Iterator[Row]:
    for match in passage.find(_LIGHTNING_ROW, "mean duration (s)"):
        yield Row(match[1].strip(), float(match[3]) / 100, None, int(match[2]), passage.place(*match.span()))


def _seconds(text: str) -> float:
    return float(text.rstrip("mus")) * {"ms": 1e-3, "us": 1e-6}.get(text[-2:], 1.0)


def _shares(facts: Facts, entries: list[Row]) -> None:
    for role, cells in rows(facts, "perf/profile-entries").items():
        on_host = [row for row in entries if _named(row, words(cells.get("host")))]
        kernels = [row for row in entries if row.device_share and _named(row, words(cells.get("kernels")))]
        if kernels:
            top = max(kernels, key=lambda row: row.device_share or 0)
            share = sum(row.device_share or 0 for row in kernels)
        elif on_host:
            top = max(on_host, key=lambda row: row.share)  # entries nest, so their times can't be added
            share = top.share
        else:
            continue
        place = top.place
        facts.put(f"profile.{role}_share", rounded(min(share, 1.0), 3), place)
        facts.put(f"profile.{role}_calls", top.calls, place)


def _named(row: Row, patterns: list[str]) -> bool:
    """Whether the name holds, for some pattern, every part between its asterisks."""
    return any(all(part in row.name for part in pattern.split("*")) for pattern in patterns)
