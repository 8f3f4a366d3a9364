"""PyTorch/XLA's metrics report, and the lines that PT_XLA_DEBUG prints.

    Metric: CompileTime
      TotalSamples: 28
      Accumulator: 01m05s696ms794.802us
    Counter: MarkStep
      Value: 14
    Counter: aten::lgamma
      Value: 14
    pt-xla-profiler: CompileTime too frequent: 21 counts during 11 steps
    pt-xla-profiler: Op(s) not lowered: aten::lgamma,  Please open a GitHub issue

Counters are cumulative, so the last report stands. An earlier one shows whether compiling has stopped.
"""

import re
from collections import deque

from msgspec import Struct

from ..logs.chunk import Place
from .base import Fact, Facts
from .history import History
from .passages import Passage
from .sieve import Sieve
from .subject import Subject
from .values import rounded
from .xla_analysis import Analysis

LAST_REPORTS = 128 << 10  # characters that are sure to hold two
HOST_READ = "aten::_local_scalar_dense"
# The gaps allow for a launcher's prefix on each line.
_GAP = r"\s(?:(?!Metric: |Counter: [A-Za-z]).){0,160}?"
_ENTRY = (
    rf"(?s)Metric: ([\w:]{{1,80}}){_GAP}TotalSamples: (\d{{1,18}})"
    rf"(?:{_GAP}(?:Accumulator|Counter): (\d[\w.]{{1,40}}))?"
    rf"|Counter: ([A-Za-z][\w:.]{{0,80}}){_GAP}Value: (\d{{1,18}})"
)
_PROGRESS = (
    rf"(?s): (?:(?<=Metric: )CompileTime{_GAP}TotalSamples: (\d{{1,18}})"
    rf"|(?<=Counter: )MarkStep{_GAP}Value: (\d{{1,18}}))"
)
_FREQUENT = (
    r"pt-xla-profiler: (Compile|TransferFrom)\w+ too frequent: (\d{1,18}) counts during (\d{1,18}) steps"
)
_NOT_LOWERED = r"Op\(s\) not lowered: ((?:[\w:.]{1,80}, ?){1,100})"
_EARLY = r"Execution Analysis: +most likely user code trying to access tensor value"
_UNITS = {"d": 86_400.0, "h": 3600.0, "m": 60.0, "s": 1.0, "ms": 1e-3, "us": 1e-6}


class Entry(Struct, frozen=True):
    count: int
    total: str
    passage: Passage
    span: tuple[int, int]

    @property
    def place(self) -> Place:
        return self.passage.place(*self.span)


Report = dict[str, Entry]


class XlaMetrics(Subject):
    marks = Sieve(
        rb"TotalSamples:",
        rb"Counter: ",
        rb"pt-xla-profiler",
        rb"Compilation Analysis",
        rb"Execution Analysis",
    )

    def __init__(self) -> None:
        super().__init__()
        self._passages: deque[Passage] = deque()  # the last with entries
        self._opening = ""  # the entry that a report starts with
        self._dropped = False
        self._pair: dict[str, int] = {}
        self._history = History()
        self._analysis = Analysis()
        self._frequent: dict[str, tuple[int, int, Place]] = {}
        self._not_lowered: Fact | None = None
        self._first_early: Place | None = None
        self._early_count = 0

    def take(self, passage: Passage) -> None:
        if first := next(passage.find(_ENTRY, "totalsamples:", "counter: "), None):
            self._opening = self._opening or first[1] or first[4]
            self._passages.append(passage)
            while sum(len(each.text) for each in self._passages) - len(self._passages[0].text) > LAST_REPORTS:
                self._passages.popleft()
                self._dropped = True
        for match in passage.find(_PROGRESS, "markstep", "compiletime"):
            self._pair["compiles" if match[1] else "steps"] = int(match[1] or match[2])
            if len(self._pair) == 2:
                self._history.add(self._pair.pop("steps"), self._pair.pop("compiles"))
        self._analysis.take(passage)
        for metric, match in {match[1]: match for match in passage.find(_FREQUENT, "too frequent")}.items():
            self._frequent[metric] = (int(match[3]), int(match[2]), passage.place(*match.span()))
        for match in list(passage.find(_NOT_LOWERED, "not lowered"))[-1:]:
            ops = [op for op in re.findall(r"[\w:.]+", match[1]) if not op.endswith("_local_scalar_dense")]
            self._not_lowered = Fact([op.removeprefix("aten::") for op in ops], passage.place(*match.span()))
        for match in passage.find(_EARLY, "most likely user"):
            self._early_count += 1
            self._first_early = self._first_early or passage.place(*match.span())

    def _last_reports(self) -> list[Report]:
        reports: list[Report] = [{}]
        for passage in self._passages:
            for match in passage.find(_ENTRY, "totalsamples:", "counter: "):
                name = (match[1] or match[4]).replace("Server", "Device")  # renamed with PJRT
                if name == "ExecuteReplicatedTime" and "ExecuteTime" not in reports[-1]:
                    name = "ExecuteTime"
                if name in reports[-1] or (self._dropped and (match[1] or match[4]) == self._opening):
                    reports.append({})
                reports[-1][name] = Entry(int(match[2] or match[5]), match[3] or "", passage, match.span())
        return reports

    def read(self, facts: Facts) -> None:
        reports = self._last_reports()
        # A log that was cut in the middle of a report still has the one before it.
        if len(reports) > 1 and reports[-1].keys() < reports[-2].keys() and not _whole(reports[-1]):
            reports.pop()
        _report(facts, reports[-1])
        _recent(facts, reports, self._history)
        self._debug(facts)
        self._analysis.put(facts)
        steps = facts.get("xla.steps")
        for name in ("compiles", "executions", "transfers", "host_reads", "fallback_calls"):
            fact = facts.values.get(f"xla.{name}")
            if fact and isinstance(fact.value, int) and isinstance(steps, int) and steps:
                facts.put(f"xla.{name}_per_step", rounded(fact.value / steps, 3), fact.place)

    def _debug(self, facts: Facts) -> None:
        for metric, (steps, count, place) in sorted(self._frequent.items(), key=lambda item: -item[1][0]):
            facts.put("xla.steps", steps, place)
            facts.put("xla.compiles" if metric == "Compile" else "xla.transfers", count, place)
        if self._not_lowered:
            facts.put("xla.fallback_ops", self._not_lowered.value or None, self._not_lowered.place)
        facts.put("xla.early_reads", self._early_count or None, self._first_early)


def seconds(text: str) -> float | None:
    """A duration such as 02h18m48s875ms437.223us."""
    parts = re.findall(r"(\d+(?:\.\d+)?)(ms|us|[dhms])", text)
    return sum(float(amount) * _UNITS[unit] for amount, unit in parts) if parts else None


def _whole(report: Report) -> bool:
    """Counters are sorted, so one of the xla:: ones shows that no aten:: counter was cut off."""
    return "CompileTime" in report and any(name.startswith("xla::") for name in report)


def _report(facts: Facts, report: Report) -> None:
    for metric, count, total in (
        ("MarkStep", "steps", ""),
        ("CompileTime", "compiles", "compile_seconds"),
        ("UncachedCompile", "compiles", ""),
        ("ExecuteTime", "executions", "execute_seconds"),
        ("TransferFromDeviceTime", "transfers", "transfer_seconds"),
        (HOST_READ, "host_reads", ""),
    ):
        if entry := report.get(metric):
            facts.put(f"xla.{count}", entry.count, entry.place)
            if total:
                facts.put(f"xla.{total}", rounded(seconds(entry.total)), entry.place)
    fallbacks = {
        name: e
        for name, e in report.items()
        if name.startswith(("aten::", "torchvision::")) and name != HOST_READ
    }
    ops = sorted(fallbacks, key=lambda name: -fallbacks[name].count)
    if ops:
        place = fallbacks[ops[0]].place
        facts.put("xla.fallback_ops", [op.removeprefix("aten::") for op in ops], place)
        facts.put("xla.fallback_calls", sum(entry.count for entry in fallbacks.values()), place)
    # short_metrics_report() has no xla:: counters, but lists every aten:: one after MarkStep.
    if _whole(report) or {"CompileTime", "ExecuteTime", "MarkStep"} <= report.keys():
        for name in ("fallback_calls", "host_reads", "transfers", "steps"):
            facts.put(f"xla.{name}", 0, report["CompileTime"].place)


def _recent(facts: Facts, reports: list[Report], history: History) -> None:
    for last in [report for report in reports if "MarkStep" in report and "CompileTime" in report][-1:]:
        steps, compiles = last["MarkStep"].count, last["CompileTime"]
        if middle := history.nearest(steps / 2, 3, steps - 5):
            rate = max(0, compiles.count - middle[1]) / (steps - middle[0])
            facts.put("xla.recent_compiles_per_step", rounded(rate, 3), compiles.place)
