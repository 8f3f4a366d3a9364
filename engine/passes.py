"""Hyperscan passes that are compiled for the log at hand. Each expression stands for some patterns."""

import re
from collections.abc import Sequence

import hyperscan

SUFFIX = 8  # bytes at the end of a literal, by which hyperscan looks for it
SHORTEST_CUT = 16
LITERAL_FLAGS = hyperscan.HS_FLAG_CASELESS | hyperscan.HS_FLAG_SINGLEMATCH
FLAGS = LITERAL_FLAGS | hyperscan.HS_FLAG_PREFILTER | hyperscan.HS_FLAG_MULTILINE

Entry = tuple[bytes, list[int]]


def present(database: hyperscan.Database, data: bytes) -> set[int]:
    found: set[int] = set()
    database.scan(data, match_event_handler=lambda id, *_: found.add(id))
    return found


class Pass:
    """Raises hyperscan.error for what it can't express."""

    def __init__(self, entries: Sequence[Entry], literal: bool = False) -> None:
        self._entries = entries
        self._database = hyperscan.Database(mode=hyperscan.HS_MODE_BLOCK)
        if entries:
            expressions = [expression for expression, _ in entries]
            flags = LITERAL_FLAGS if literal else FLAGS
            self._database.compile(expressions, ids=list(range(len(entries))), flags=flags, literal=literal)

    def patterns_in(self, data: bytes) -> set[int]:
        found = present(self._database, data) if self._entries and data else ()
        return {index for id in found for index in self._entries[id][1]}


def exact_pass(regexes: dict[int, str]) -> Pass | None:
    try:
        return Pass([(re.sub(r"\(\?P<\w+>", "(", regex).encode(), [i]) for i, regex in regexes.items()])
    except hyperscan.error:
        return None


def literal_passes(by_literal: dict[bytes, list[int]], sample: bytes) -> list[Pass]:
    """The long literals have a pass of their own: beside short ones, they take half as long again."""
    long = [literal for literal in by_literal if len(literal) >= SUFFIX]
    cut = _cut_where_rare(long, sample) if long else []
    return [
        Pass([(start, by_literal[each]) for start, each in zip(cut, long, strict=True)], literal=True),
        Pass([entry for entry in by_literal.items() if len(entry[0]) < SUFFIX], literal=True),
    ]


def _cut_where_rare(literals: list[bytes], sample: bytes) -> list[bytes]:
    """Each literal's start, ending where its pairs of letters are rarest in the sample."""
    import numpy as np

    text = np.frombuffer(sample.lower(), np.uint8).astype(np.uint16)
    commonness = np.log(np.bincount(text[:-1] << 8 | text[1:], minlength=1 << 16) + 10.0)
    text = np.frombuffer(b"".join(literals), np.uint8).astype(np.uint16)
    by_start = np.convolve(commonness[text[:-1] << 8 | text[1:]], np.ones(SUFFIX - 1), "valid")
    cut, offset = [], 0
    for literal in literals:
        endings = by_start[offset + SHORTEST_CUT - SUFFIX : offset + max(0, len(literal) - SUFFIX + 1)]
        cut.append(literal[: SHORTEST_CUT + int(endings.argmin())] if len(endings) else literal)
        offset += len(literal)
    return cut
