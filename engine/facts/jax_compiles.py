"""Which JAX function is compiled most often, and what changes, from JAX_LOG_COMPILES and its explanations.

    Compiling jit(update) with global shapes and types (ShapedArray(float32[9,16]),). Argument mapping: ...
    Finished XLA compilation of jit(update) in 0.527149200 sec

    TRACING CACHE MISS at train.py:44:20 (<module>):
      for update defined at train.py:20
      all previously seen cache keys differ. For the closest previous key:
      different input types:
      * at x, now f32[19,16] and before f32[10,16]

Outside jit each operation is compiled too, once for each shape, so a healthy start repeats names such as add.
"""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct, field

from ..logs.chunk import Place
from ..plain import printable
from .base import Facts
from .passages import Passage
from .sieve import Sieve
from .subject import Subject

MANY_ARGUMENTS = 4  # more than a single operation takes
MANY_SHAPES = 50  # more than a model's parameters have
MOST_FUNCTIONS = 20_000
MOST_REASONS = 16  # of one function
MOST_SIGNED = 4 << 20  # bytes of signatures, after which the older ones are let go

_NAME = r"(?:p?jit\()?([\w<>.]{1,100})\)?"
_COMPILE = (
    rf"Compiling {_NAME} (?:\(\d+\) )?(?:with global shapes and types|for args) ([^\n]*)"
    rf"|Finished XLA compilation of {_NAME} in "
)
_TYPE = r"\b[a-z]\w{1,20}(?:<\w+>)?\[[^\]\[]{0,80}\]"
_MISS = r"TRACING CACHE MISS at (\S{1,300}?:\d+)((?:(?!TRACING CACHE MISS)(?s:.)){0,1500})"
_FUNCTION = r"(?:for ([\w<>.]{1,100})|([\w<>.]{1,100}) id=\d+) defined at (\S{1,300})"
_CHANGED = rf"\* at (\S{{1,100}}), (?:now|seen \S+, but now given) ({_TYPE})"
_STATIC = r"at input path (\S{1,100}), now [^\n]{0,100}?Static\(val=([^\n]{1,60}?)\) and before"


class Compiles(Struct):
    """Of one function in one source."""

    first: int  # in the order of all compiles
    last: int = 0
    count: int = 0
    signatures: list[str] = []  # the latest
    place: Place | None = None


class Miss(Struct, frozen=True):
    why: str
    argument: str | None
    value: str | None
    at: str
    place: Place


class Misses(Struct):
    """Of one function."""

    recent: list[Miss] = []
    reasons: Counter[tuple[str, str | None]] = field(default_factory=Counter)
    latest: dict[tuple[str, str | None], list[Miss]] = {}  # for each reason

    def add(self, miss: Miss) -> None:
        # Each process explains the same first call and the same new value.
        if miss.why in ("function", "other") or all(
            (m.why, m.value) != (miss.why, miss.value) for m in self.recent
        ):
            reason = (miss.why, miss.argument)
            if reason not in self.reasons and len(self.reasons) >= MOST_REASONS:
                reason = ("other", None)
            self.recent = [*self.recent[-7:], miss]
            self.reasons[reason] += 1
            self.latest[reason] = [*self.latest.get(reason, ())[-2:], miss]


class JaxCompiles(Subject):
    marks = Sieve(
        rb"with global shapes and types", rb"Finished XLA compilation", rb"TRACING CACHE MISS", rb" for args "
    )

    def __init__(self) -> None:
        super().__init__()
        self._compiles: dict[tuple[str, str], Compiles] = {}
        self._misses: dict[tuple[str, str], Misses] = {}
        self._running: set[tuple[str, str]] = set()
        self._timed = False
        self._order = self._signed = 0

    def take(self, passage: Passage) -> None:
        found = list(passage.find(_COMPILE, "compiling ", "finished xla compilation"))
        self._timed |= any(match[3] for match in found)
        latest = {}
        for match in found:
            self._order += 1
            key = (passage.source, match[1] or match[3])
            if match[3]:
                self._running.discard(key)
            elif self._timed and key in self._running:  # every process of a job logs the same compile
                continue
            elif key in self._compiles or len(self._compiles) < MOST_FUNCTIONS:
                self._running.add(key)
                self._add(key, match[2].partition("Argument mapping")[0])
                latest[key] = match
        for key, match in latest.items():
            self._compiles[key].place = passage.place(*match.span())
        for key, miss in _misses(passage):
            if key in self._misses or len(self._misses) < MOST_FUNCTIONS:
                self._misses.setdefault(key, Misses()).add(miss)

    def _add(self, key: tuple[str, str], signature: str) -> None:
        compiles = self._compiles.setdefault(key, Compiles(self._order))
        compiles.last = self._order
        compiles.count += 1
        compiles.signatures.append(signature)
        self._signed += len(signature) + 64
        if self._signed > MOST_SIGNED:
            self._signed = 0
            for each in self._compiles.values():
                del each.signatures[: max(0, len(each.signatures) - 2) * 3 // 4]

    def read(self, facts: Facts) -> None:
        compiles = {
            name: each for (_, name), each in sorted(self._compiles.items(), key=lambda item: item[1].count)
        }
        misses = sorted(self._misses.items(), key=lambda item: -item[1].reasons.total())
        if compiles:
            name = max(_suspects(compiles), key=lambda name: compiles[name].count)
            _count(facts, name, compiles[name].count, compiles[name].place)
            _explained(facts, next((each for key, each in misses if key[0] == name), Misses()))
            _compared(facts, compiles[name])
        elif misses:
            (name, _), most = misses[0]
            _count(facts, name, most.reasons.total(), most.recent[-1].place)
            _explained(facts, most)


def _misses(passage: Passage) -> Iterator[tuple[tuple[str, str], Miss]]:
    for match in passage.find(_MISS, "tracing cache miss"):
        if not (function := re.search(_FUNCTION, match[2])):
            continue
        why, detail = "other", None
        if function[2]:
            why = "function" if "re-defined repeatedly" in match[2] else "first"
        elif detail := re.search(_STATIC, match[2]):
            why = "static"
        elif detail := re.search(_CHANGED, match[2]):
            why = "shape"
        argument, value = map(printable, detail.groups()) if detail else (None, None)
        place = passage.place(match.start(), match.start(2) + (detail or function).end())
        yield (
            (function[1] or function[2], function[3]),
            Miss(why, argument, value, printable(match[1]), place),
        )


def _suspects(compiles: dict[str, Compiles]) -> list[str]:
    """The functions whose repeats are not just operations that built the model."""
    newest = max(each.first for each in compiles.values())
    late = {name for name, each in compiles.items() if each.last >= newest}
    most = max(compiles[name].count for name in late)
    in_step = sum(compiles[name].count > most / 2 for name in late) > 2
    return [
        name
        for name, each in compiles.items()
        if len(re.findall(_TYPE, each.signatures[-1])) >= MANY_ARGUMENTS
        or each.count >= MANY_SHAPES
        or (name in late and not in_step)
    ] or [min(compiles, key=lambda name: compiles[name].count)]


def _count(facts: Facts, name: str, count: int, place: Place | None) -> None:
    facts.put("jit.function", name, place)
    facts.put("jit.compiles", count, place)


def _explained(facts: Facts, misses: Misses) -> None:
    reasons = Counter(
        {key: count for key, count in misses.reasons.items() if key[0] not in ("first", "other")}
    )
    for (why, argument), count in reasons.most_common(1):
        if count >= misses.reasons.total() / 2:
            alike = misses.latest[why, argument]
            place = alike[-1].place
            facts.put("jit.why", why, place)
            facts.put("jit.at", alike[-1].at, place)
            facts.put("jit.argument", argument and _in_words(argument), place)
            facts.put("jit.values", [miss.value for miss in alike if miss.value] or None, place)


def _in_words(argument: str) -> str:
    """A static argument is given as a path into (args, kwargs)."""
    path = re.fullmatch(r"\[0\]\[(\d{1,4})\]|\[1\]\['(\w+)'\]", argument)
    return (path[2] or f"number {int(path[1]) + 1}") if path else argument


def _compared(facts: Facts, compiles: Compiles) -> None:
    """Without an explanation, the signatures still tell new shapes from the same ones."""
    if compiles.count < 2 or facts.get("jit.why"):
        return
    types, place = [tuple(re.findall(_TYPE, each)) for each in compiles.signatures], compiles.place
    if len(set(types)) <= len(types) / 2:
        facts.put("jit.why", "same", place)
        return
    columns = [list(dict.fromkeys(column)) for column in zip(*types, strict=False)]
    values = max(columns, key=len, default=[])
    if len(values) > 1:
        facts.put("jit.why", "shape", place)
        facts.put(
            "jit.argument", f"number {columns.index(values) + 1} (counting each array of a pytree)", place
        )
        facts.put("jit.values", list(map(printable, values[-3:])), place)
