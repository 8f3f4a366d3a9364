"""torch.compile's recompiles and graph breaks, from TORCH_LOGS and the warning at the recompile limit.

    [0/2] [__recompiles] Recompiling function forward in train.py:58
    [0/2] [__recompiles]     triggered by the following guard failure(s):
    [0/2] [__recompiles]     - 0/1: tensor 'x' size mismatch at index 0. expected 5, actual 6
    [0/8]    function: 'forward' (train.py:58)
    [0/8]    last reason: 0/7: tag == 'step 7'
    [1/0] [__graph_breaks] Graph break in user code at train.py:59

Dynamo numbers each function's versions, so neither other ranks nor a cut log change the count.
"""

import re
from collections import Counter

from ..logs.chunk import Place
from ..plain import printable
from .base import Fact, Facts
from .passages import Passage
from .sieve import Sieve
from .subject import Subject

MOST_PLACES = 20_000

_RECOMPILE = (
    r"(?:Recompiling function (?P<name>\S{1,100}) in (?P<at>\S{1,300})"
    r"|function: '(?P<name2>[^'\n]{1,100})' \((?P<at2>\S{1,300})\))"
    r"(?:[^\n]*\n){1,2}?[^\n]{0,300}?(?: - |last reason: )"
    r"(?:\d{1,6}/(?P<version>\d{1,6}): )?(?P<guard>[^\n]{1,300})"
)
_BREAK = r"Graph break (?:\([^)\n]{1,80}\) )?in user code at (\S{1,300})"
_REASON = r"Explanation: ([^\n]{1,200})|\bReason: (?!Encountered graph break)([^\n]{1,200})"


class Dynamo(Subject):
    marks = Sieve(rb"Recompiling function", rb"last reason: ", rb"in user code at")

    def __init__(self) -> None:
        super().__init__()
        self._logged: Counter[tuple[str, int | None, str]] = Counter()
        self._most = -1
        self._facts: dict[str, Fact] = {}  # of the function with the most recompiles, and of the first break
        self._breaks: dict[str, Place] = {}

    def take(self, passage: Passage) -> None:
        most = None
        for match in passage.find(_RECOMPILE, "recompiling function", "last reason: "):
            if (count := self._count(match, passage)) is not None and count >= self._most:
                self._most, most = count, match
        if most:
            guard = re.split(r"\s+# ", most["guard"])[0].strip()
            place = passage.place(most.start("guard"), most.start("guard") + len(guard))
            self._facts["recompiles"] = Fact(self._most, place)
            texts = {
                "function": most["name"] or most["name2"],
                "at": most["at"] or most["at2"],
                "guard": guard,
            }
            self._facts |= {name: Fact(printable(text), place) for name, text in texts.items()}
        # A break inside a call is logged again for each caller, with the same line.
        for match in passage.find(_BREAK, "in user code at"):
            if (line := printable(match[1])) in self._breaks or len(self._breaks) >= MOST_PLACES:
                continue
            self._breaks[line] = place = passage.place(*match.span())
            if len(self._breaks) == 1 and (
                why := re.search(_REASON, passage.text[match.end() : match.end() + 2000])
            ):
                self._facts["break_reason"] = Fact(printable(why[1] or why[2]).rstrip(". "), place)

    def _count(self, match: re.Match[str], passage: Passage) -> int | None:
        if match["version"]:
            return int(match["version"]) + 1
        if own := re.search(r"\[\d+/(\d{1,6})\]", passage.before(match.start(), 100)):
            return int(own[1])
        key = (passage.source, passage.rank(match.start()), match["at"])
        if not match["at"] or (key not in self._logged and len(self._logged) >= MOST_PLACES):
            return None
        self._logged[key] += 1
        return self._logged[key]

    def read(self, facts: Facts) -> None:
        for name, fact in self._facts.items():
            facts.put(f"dynamo.{name}", fact.value, fact.place)
        if place := next(iter(self._breaks.values()), None):
            facts.put("dynamo.breaks", len(self._breaks), place)
            facts.put("dynamo.break_lines", list(self._breaks)[:5], place)
