"""The lines that training loops print for themselves.

2025-03-01 10:00:05 step 50 loss 2.31 time 0.42s
Epoch [1/5], Step [100/600], Loss: 0.3120, 5400 tokens/s
iter 10: loss 3.1400, time 412.50ms
"""

import re
from functools import cache, lru_cache

from ...logs.clock import stamp_in
from ..spots import Record, Spot, figure, group, record
from .reading import Format, Kind

_START = r"(?:steps?|iter(?:ation)?|batch)[ :=#\[]{1,12}(?=\d)"
_LOSS = r"(?<!val[ _/])(?<!valid[ _/])(?<!validation[ _/])(?<!test[ _/])(?<![a-z])loss[ :=]{1,6}(?:tensor\()?"
_TIME = (
    r"\b(?:(?P<step>(?:step|iter|batch)[ _]time|dt)|(?P<clock>elapsed(?:[ _]time)?"
    r"|total[ _]time)|(?<!data[ _])time|took)"
    r"(?: ?\((?P<before>m?s)\))?[ :=]{1,6}(?P<value>\d{1,12}(?:\.\d{1,20})?)"
    r"(?![\d:]|\.\d) ?(?P<after>ms|min)?"
    r"|(?<!\d)(?P<each>\d{1,12}(?:\.\d{1,20})?) ?(?P<unit>m?s)(?:ec)?/(?:step|iter|batch)"
)
_UNIT = r"(tok|sample|example|image|img)\w{0,3}(?:/| per |_per_)s(?:ec(?:ond)?)?\b"
_COUNT = r"(\d[\d,]{0,15}(?:\.\d{1,20})?)"
_RATE = rf"{_UNIT}[:=] ?{_COUNT}|(?<!\d){_COUNT} ?{_UNIT}(?![:=])"
_EVALUATION = r"\b(?:val|valid\w*|eval\w*|test)\b[^|,]{0,20}$"
_SCALE = {"ms": 1e-3, "min": 60.0}
_lower = lru_cache(1)(str.lower)  # a line whose newlines were lost is long, and has many records
_compiled = cache(re.compile)


def _search(pattern: str, words: str, line: str, span: tuple[int, int]) -> re.Match[str] | None:
    """The words are found many times as fast. Each match has one, with at most one blank before it."""
    word = _compiled(words).search(line, *span)
    if not word:
        return None
    start = line.rfind(" ", span[0], max(0, line.rfind(" ", span[0], word.start())))
    return _compiled(pattern).search(line, max(span[0], start), span[1])


def _locate(match: re.Match[str]) -> Record | None:
    start = max(0, match.start() - 100)
    before = match.string[start : match.start()]
    label = before[-30:].lower()
    if ("val" in label or "test" in label) and re.search(_EVALUATION, label):
        return None
    lower, rest = _lower(match.string), match.span("rest")
    loss = figure(_LOSS, lower, rest)
    if match["epoch"]:
        kind = Kind(FORMAT.name, track="epochs")
        return record(kind, match.span(), step=group(match, "epoch"), loss=loss) if loss else None
    spots: dict[str, Spot | None] = {}
    if timed := _search(_TIME, "time|took|dt|elapsed|/(?:step|iter|batch)", lower, rest):
        scale = _SCALE.get(timed["before"] or timed["after"] or timed["unit"], 1.0)
        name = "step_seconds" if timed["step"] or timed["each"] else "clock" if timed["clock"] else "time"
        spots[name] = group(timed, "value" if timed["value"] else "each", scale)
    unit = "examples"
    if rated := _search(_RATE, "tok|sample|example|im(?:age|g)", lower, rest):
        spots["rate"] = group(rated, 2 if rated[2] else 3)
        unit = "tokens" if "tok" in (rated[1], rated[4]) else unit
    if not loss and not spots:
        return None
    if "clock" not in spots and ":" in before and (stamp := stamp_in(before)):
        spots["clock"] = Spot(start + stamp.start(), start + stamp.end(), form="stamp")
    return record(Kind(FORMAT.name, unit), match.span(), step=group(match, "step"), loss=loss, **spots)


FORMAT = Format(
    "plain lines",
    ("oss", "tep ", "iter "),
    rf"(?i)(?=[sibe])(?<![a-z])(?:{_START}(?P<step>\d{{1,12}})|epoch[ :=\[]{{1,6}}(?P<epoch>\d{{1,6}}))\b"
    rf"(?P<rest>(?:[^sibe\n]|(?!\b(?:{_START}|epoch[ :=\[]{{1,6}}\d)).){{0,240}})",
    _locate,
    mark=rb"(?i)(?:steps?|iter(?:ation)?|batch|epoch)[ :=#\[]{1,12}[0-9]",
)
