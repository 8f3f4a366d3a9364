"""The history of float16 loss scaling, from fairseq, DeepSpeed, Megatron, Apex and a loop's own lines.

NOTE: gradient overflow detected, ignoring gradient, setting loss scale to: 64.0
[deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 65536, reducing to 32768
Gradient overflow.  Skipping step, loss scaler 0 reducing loss scale to 16384.0
iteration 20/ 1000 | loss scale: 32768.0 | number of skipped iterations: 8 |
step 12 loss nan scale 16384.0
"""

import math
import re
from typing import ClassVar

from ..logs.chunk import Chunk
from .base import Facts
from .figures import Figures, Rows
from .sieve import Sieve
from .spots import Record, Row, group, record
from .values import NUMBER

_SCALE = (
    rf"(?:(?P<overflow>overflow detected,[a-z, ]{{1,30}}loss scale to: |reducing loss scale to "
    rf"|OVERFLOW! [^\n]{{0,80}}?reducing to )|(?:\| |, )loss[ _]scale(?:: |=| ))(?P<scale>{NUMBER})"
)
_OWN_SCALE = rf"\b(?:(?:loss|grad|amp)[ _])?scaler?(?:: |=| )(?P<scale>{NUMBER})"
_LINES = Sieve(rb"scale[r:= ]")


class _History:
    def __init__(self) -> None:
        self.count = 0
        self.largest = 0.0
        self.ends: list[Row] = []  # the first and the last

    def add(self, rows: Rows, indexes: list[int], scales: list[float]) -> None:
        if indexes:
            self.count += len(indexes)
            self.largest = max(self.largest, max(map(scales.__getitem__, indexes)))
            self.ends = [self.ends[0] if self.ends else rows.row(indexes[0]), rows.row(indexes[-1])]


class LossScale:
    anchors: ClassVar[tuple[bytes, ...]] = ()

    def __init__(self) -> None:
        self._figures = Figures(_LINES, _locate, self._take)
        self._known, self._overflows, self._own = _History(), _History(), _History()

    def feed(self, chunk: Chunk) -> None:
        self._figures.feed(chunk)

    def _take(self, rows: Rows) -> None:
        scales = rows.values("scale")
        self._known.add(rows, rows.of_kind("logged", "overflow"), scales)
        self._overflows.add(rows, rows.of_kind("overflow"), scales)
        self._own.add(rows, rows.of_kind("own"), scales)

    def finish(self, facts: Facts) -> None:
        self._figures.flush()
        history = self._known if self._known.count else self._own
        # A loop prints other scales too, but only a loss scale starts as a large power of two.
        plausible = history.count >= 3 and history.largest >= 256 and math.frexp(history.largest)[0] == 0.5
        if not (self._known.count or plausible):
            return
        for name, row in zip(("first", "last"), history.ends, strict=True):
            facts.put(f"loss_scale.{name}", row.values()["scale"], row.place())
        facts.put("loss_scale.max", history.largest)
        if self._overflows.count:
            facts.put("loss_scale.overflows", self._overflows.count, self._overflows.ends[0].place())


def _locate(line: str) -> list[Record]:
    # An argument dump has loss_scale too; progress lines have the loss or the step near it.
    return [
        record("overflow" if match["overflow"] else "logged", match.span(), scale=group(match, "scale"))
        for match in (re.finditer(_SCALE, line) if "loss scale" in line or "loss_scale" in line else ())
        if match["overflow"] or _follows("iteration |gnorm", match)
    ] or [
        record("own", match.span(), scale=group(match, "scale"))
        for match in re.finditer(_OWN_SCALE, line)
        if _follows(r"(?:step|iter|epoch|batch)\w*\W{1,4}\d", match)
    ]


def _follows(pattern: str, match: re.Match[str]) -> bool:
    return bool(re.search(pattern, match.string[max(0, match.start() - 250) : match.start()].lower()))
