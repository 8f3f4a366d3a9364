"""How many ranks wrote, and whether one fell silent or lags behind.

[rank4]: 2025-03-01 10:00:29 step 29 loss 2.70
[rank5]: 2025-03-01 10:00:33 step 29 loss 2.70
"""

import re
from collections import defaultdict
from itertools import islice
from typing import ClassVar

from msgspec import Struct

from ..logs.chunk import Chunk, Place, count_lines
from ..logs.clock import elapsed
from ..logs.prefix import split_prefix
from ..plain import printable
from .base import Fact, Facts
from .figures import Figures
from .sieve import Sieve
from .spots import Record, group, record

# A mark that shows a kind of label to be there, and the regex that collects them.
_LABELS = (
    (Sieve(rb"\[rank[0-9]", once=True), rb"\[rank\d{1,6}\]"),
    (Sieve(rb"<stdout>:", rb"<stderr>:", once=True), rb"\[(?:\d{1,6},)?\d{1,6}\] ?<std"),
    (Sieve(rb"\[default[0-9]", once=True), rb"\[default\d{1,3}\]:"),
)
_SRUN = rb"\n {0,4}\d{1,5}: "
_MENTION = r"\[Rank (\d{1,6})\]"
_MENTIONS = Sieve(rb"\[Rank [0-9]")
_WAITED = Sieve(rb"collective operation timeout", rb"Timed out waiting")
_NCCL = Sieve(rb"NCCL [IW]", once=True)
_JOINED = Sieve(rb" n[Rr]anks [0-9]")
_MAX_JOINS = 1 << 14  # lines read; the job's own communicator is among the first
_HOST = rb"([A-Za-z][\w.-]{0,62}):\d+:\d+ \[\d+\] NCCL "
_STEP = r"(?i)\b(?:step|iter(?:ation)?|update|batch)[ :=]+(\d{1,12})\b"
_MAX_RANKS = 1 << 16
_FILE_TAIL = 4096
_SHARED_TAIL = 1 << 18
_SILENCE = 60.0  # seconds
_STEPS = 5  # the fewest that show a rank to be behind


class _Last(Struct, frozen=True):
    source: str
    line: int
    text: bytes


class Ranks:
    anchors: ClassVar[tuple[bytes, ...]] = ()

    def __init__(self) -> None:
        self._last: dict[int, _Last] = {}
        self._mentioned: set[float] = set()
        self._mentions = Figures(
            _MENTIONS, _mentions_in, lambda rows: self._mentioned.update(rows.values("rank"))
        )
        self._hosts: dict[int, Fact] = {}
        self._world = 0
        self._joins = _MAX_JOINS
        self._waited: set[int | None] = set()
        self._tails: dict[int | None, bytes] = {}  # of each rank's file, and of the shared one

    def feed(self, chunk: Chunk) -> None:
        if len(self._last) + len(self._mentioned) > _MAX_RANKS:
            return
        self._mentions.feed(chunk)
        self._waited.update(chunk.place(start).rank for start in _WAITED.lines(chunk))
        self._read_hosts(chunk)
        if chunk.rank is not None:
            self._note(chunk.rank, chunk, len(chunk.data) - 1)
            self._keep(chunk.rank, chunk, _FILE_TAIL)
            return
        patterns = [pattern for mark, pattern in _LABELS if mark.finds(chunk)]
        patterns += [_SRUN] if _by_srun(chunk) else []
        for pattern in patterns:
            self._read_labels(chunk, pattern)
        if patterns:
            self._keep(None, chunk, _SHARED_TAIL)

    def _read_hosts(self, chunk: Chunk) -> None:
        """NCCL starts its lines with the host: `node7:4242:4242 [5] NCCL INFO comm 0x1 rank 5 nranks 8`."""
        if chunk.rank is not None:
            unknown = chunk.rank not in self._hosts and _NCCL.finds(chunk)
            starts = [start for start, _ in islice(chunk.lines_with(b"] NCCL "), 1 if unknown else 0)]
        else:
            starts = _JOINED.lines(chunk)[: self._joins] if self._joins else []
        for start in starts if len(self._hosts) < _MAX_RANKS else ():
            line = chunk.data[start : start + 400].partition(b"\n")[0]
            self._joins -= chunk.rank is None
            rank = chunk.rank
            # Later communicators may hold a part of the job, and number its ranks anew.
            if rank is None and (joined := re.search(rb" rank (\d{1,6}) n[Rr]anks (\d{1,6})", line)):
                if int(joined[2]) > self._world:
                    self._world, self._hosts = int(joined[2]), {}
                rank = int(joined[1]) if int(joined[2]) == self._world else None
            if rank is not None and rank not in self._hosts and (host := re.search(_HOST, line)):
                self._hosts[rank] = Fact(host[1].decode(), chunk.place(start))

    def _read_labels(self, chunk: Chunk, pattern: bytes) -> None:
        labels = set(re.findall(pattern, chunk.data))
        for offset, label in sorted((chunk.data.rfind(label), label) for label in labels):
            self._note(int(re.findall(rb"\d+", label)[-1]), chunk, offset + 1)

    def _note(self, rank: int, chunk: Chunk, offset: int) -> None:
        start, end = chunk.bounds(offset)
        line = chunk.line_at(offset)
        known = self._last.get(rank)
        if known and known.source == chunk.source and known.line > line:
            return
        self._last[rank] = _Last(chunk.source, line, chunk.data[start : min(end, start + 400)])

    def _keep(self, rank: int | None, chunk: Chunk, size: int) -> None:
        self._tails[rank] = (self._tails.get(rank, b"") + chunk.data[-size:])[-size:]

    def finish(self, facts: Facts) -> None:
        self._mentions.flush()
        count = len(self._last.keys() | self._mentioned)
        first = facts.get("ranks.first_failed")
        if isinstance(first, int) and (host := self._hosts.get(first)) and not 0 < self._world < count:
            facts.put("ranks.first_failed_host", host.value, host.place)
        facts.put("ranks.count", count if count > 1 else None)  # one rank's lines don't show a job of one
        if len(self._last) < 2:
            return
        steps, ends = self._progress()
        failed = {failure.place.rank for failure in facts.failures}
        silent = self._never_waited()
        silent = _stopped(ends, _SILENCE) if silent is None else silent
        if silent is None:
            silent = _stopped({rank: max(done) for rank, done in steps.items()}, _STEPS)
        slow = _behind(steps)
        if silent is not None and silent not in failed and silent != slow:
            facts.put("ranks.silent", silent, self._place(silent))
        if slow is not None:
            facts.put("ranks.slow", slow, self._place(slow))

    def _place(self, rank: int) -> Place | None:
        last = self._last.get(rank)
        if last is None:
            return None
        return Place(
            last.source, last.line, rank, printable(split_prefix(last.text.decode(errors="ignore")).body)
        )

    def _never_waited(self) -> int | None:
        """The one rank that didn't time out waiting for the others."""
        missing = self._last.keys() - self._waited
        return missing.pop() if len(missing) == 1 else None

    def _progress(self) -> tuple[dict[int, dict[int, float | None]], dict[int, float]]:
        """When each rank reached its last steps, and when it last wrote, in seconds from a common start."""
        steps: dict[int, dict[int, float | None]] = defaultdict(dict)
        ends: dict[int, float] = {}
        origin = None
        texts = [*self._tails.items(), *((rank, last.text) for rank, last in self._last.items())]
        for owner, text in texts:
            lines = text.decode(errors="ignore").split("\n")
            for line in lines[len(text) in (_FILE_TAIL, _SHARED_TAIL) :]:  # the first may be cut
                prefix = split_prefix(line[:400])
                rank = prefix.rank if owner is None else owner
                if rank is None:
                    continue
                time = None
                if prefix.time is not None:
                    origin = prefix.time if origin is None else origin
                    time = elapsed(origin, prefix.time)
                    ends[rank] = max(time, ends.get(rank, time))
                if step := re.search(_STEP, prefix.body):
                    steps[rank].setdefault(int(step[1]), time)
        return steps, ends


def _mentions_in(line: str) -> list[Record]:
    return [record("", match.span(), rank=group(match, 1)) for match in re.finditer(_MENTION, line)]


def _by_srun(chunk: Chunk) -> bool:
    """Lists are numbered as srun numbers its tasks, but srun labels every line, and a task writes many."""
    sample = chunk.data[-8192:]
    if len(sample) == 8192 and b"\n" in sample[-1024:-100] and not re.search(_SRUN, sample[-1024:]):
        return False
    labels = re.findall(_SRUN, sample)
    return len(labels) > count_lines(sample) / 2 and (
        len(labels) > 2 * len(set(labels)) or len(sample) == 8192
    )


def _median(values: list[float]) -> float:
    return sorted(values)[len(values) // 2]


def _stopped(ends: dict[int, float], margin: float) -> int | None:
    """The rank that ended first, if most went on well past it. Of two, either could be the odd one."""
    if len(ends) < 3:
        return None
    middle = sorted(ends.values())[(len(ends) - 1) // 2]
    first = min(ends, key=ends.__getitem__)
    return first if middle - ends[first] >= margin else None


def _behind(steps: dict[int, dict[int, float | None]]) -> int | None:
    """The rank that reaches nearly every step later than most, by a fifth of a step and a second or more."""
    arrivals: dict[int, dict[int, float]] = defaultdict(dict)
    for rank, reached in steps.items():
        for step, time in reached.items():
            if time is not None:
                arrivals[step][rank] = time
    usual = {step: _median(list(times.values())) for step, times in arrivals.items() if len(times) >= 3}
    if len(usual) < _STEPS:
        return None
    margin = max(1.0, 0.2 * (max(usual.values()) - min(usual.values())) / (len(usual) - 1))
    lags: dict[int, list[float]] = defaultdict(list)
    for step, time in usual.items():
        for rank, arrival in arrivals[step].items():
            lags[rank].append(arrival - time)
    late = {rank: sorted(lag)[len(lag) // 5] for rank, lag in lags.items() if len(lag) >= _STEPS}
    worst = max(late, key=late.__getitem__, default=None)
    return worst if worst is not None and late[worst] > margin else None
