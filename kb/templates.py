"""Put the user's own values into a rule's wording.

Expressions are conditions, so wording has no more power than they have, and costs no import.
"""

import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from .conditions import ConditionError, Overlay, Scope, evaluate
from .errors import unknown

PLACEHOLDER = re.compile(r"\{\{(.*?)(?:\|\s*(\w+)\s*)?\}\}", re.S)
SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![^{]*\}\})")
LONGEST_VALUE = 200
MAX_LENGTH = 4000


def number(value: float) -> str:
    if abs(value) >= 100 or value == 0 or not math.isfinite(value):
        return f"{value:,.0f}"
    return f"{value:.3g}"


def size(value: float) -> str:
    for unit in ("bytes", "KiB", "MiB", "GiB"):
        if abs(value) < 1024:
            return f"{number(value)} {unit}"
        value /= 1024
    return f"{number(value)} TiB"


def duration(seconds: float) -> str:
    for unit, length, least in (("days", 86400, 2), ("hours", 3600, 2), ("minutes", 60, 2), ("s", 1, 1)):
        if round(seconds, 3) >= length * least:
            return f"{number(round(seconds / length, 1))} {unit}"
    return f"{number(seconds * 1000)} ms"


def listing(items: Any, most: int = 5) -> str:
    names = [str(item) for item in items] if isinstance(items, list | dict) else [str(items)]
    if len(names) > most:
        names[most:] = [f"{len(names) - most} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _plain(value: Any) -> str:
    return number(value) if isinstance(value, float) else listing(value)


FILTERS: dict[str, Callable[[Any], str]] = {
    "size": size,
    "duration": duration,
    "percent": lambda share: f"{share:.0%}" if abs(share) >= 0.01 else f"{share:.2%}",
    "number": number,
    "list": listing,
}


def expressions(template: str) -> Iterator[str]:
    """Check a template, and yield its expressions."""
    if len(template) > MAX_LENGTH:
        raise ConditionError(f"this text may be {MAX_LENGTH} characters long at most")
    if template.count("{{") > template.count("}}"):
        raise ConditionError("'{{' starts an expression, and '}}' must end it")
    if "{%" in template:
        raise ConditionError("templates hold only {{ expressions }}")
    for expression, name in PLACEHOLDER.findall(template):
        if name and name not in FILTERS:
            raise ConditionError(unknown("filter", name, FILTERS))
        yield expression


def render(template: str, scope: Scope | None = None) -> str:
    """The text with its values filled in, without the sentences that need an unknown one."""
    if "{{" not in template:
        return template.strip()
    known = scope or Overlay({})

    def fill(placeholder: re.Match[str]) -> str:
        value = evaluate(placeholder[1], known)
        if value is None or value in ("", []):
            raise ValueError(placeholder[1])
        return FILTERS.get(placeholder[2], _plain)(value)[:LONGEST_VALUE]

    kept = []
    for sentence in SENTENCE_END.split(template.strip()):
        try:
            kept.append(PLACEHOLDER.sub(fill, sentence))
        except (ValueError, TypeError, OverflowError):
            continue
    return " ".join(kept)
