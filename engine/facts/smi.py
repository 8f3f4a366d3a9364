"""The load on the cards, from every row of nvidia-smi's table.

| 30%   45C    P2   248W / 350W |  20100MiB / 24576MiB |     97%      Default |
"""

import re
from itertools import compress

from ..logs.chunk import Chunk
from .base import Facts
from .figures import Figures, Rows
from .sieve import Sieve
from .spots import Record, Row, group, record

IN_USE = 1024.0  # MiB. A card that holds less isn't running the job: scripts call nvidia-smi first.

_ROW = (
    r"(?:(?P<power>\d{1,6})W / +(?P<limit>\d{1,6})W )?"
    r"\| +(?P<used>\d{1,9})MiB / +(?P<all>\d{2,9})MiB \| +(?P<load>\d{1,3})%"
)
_LINES = Sieve(rb"MiB / ")


class SmiRows:
    def __init__(self) -> None:
        self._figures = Figures(_LINES, _locate, self._take)
        self._first: Row | None = None
        self._first_busy: Row | None = None
        self._busy, self._fullest = 0, 0.0
        self._sums = dict.fromkeys(("load", "power", "limit"), 0.0)

    def feed(self, chunk: Chunk) -> None:
        self._figures.feed(chunk)

    def _take(self, rows: Rows) -> None:
        self._first = self._first or rows.row(0)
        used, sizes = rows.values("used"), rows.values("all")
        busy = [size >= held > IN_USE for held, size in zip(used, sizes, strict=True)]
        if any(busy):
            self._first_busy = self._first_busy or rows.row(busy.index(True))
            self._busy += sum(busy)
            self._fullest = max(
                self._fullest, *map(float.__truediv__, compress(used, busy), compress(sizes, busy))
            )
            for name in self._sums:
                self._sums[name] += sum(value for value in compress(rows.values(name), busy) if value > 0)

    def put(self, facts: Facts) -> None:
        self._figures.flush()
        if self._first:
            facts.put("devices.memory", int(self._first.values()["all"]) << 20 or None, self._first.place())
            facts.put("devices.kind", "cuda")
        if self._first_busy:
            place, sums = self._first_busy.place(), self._sums
            facts.put("devices.utilisation", round(sums["load"] / self._busy), place)
            facts.put("devices.memory_share", round(self._fullest, 2), place)
            if sums["limit"]:
                facts.put("devices.power_share", round(sums["power"] / sums["limit"], 2), place)


def _locate(line: str) -> list[Record]:
    return [
        record("", match.span(), **{name: group(match, name) for name in match.groupdict()})
        for match in re.finditer(_ROW, line)
    ]
