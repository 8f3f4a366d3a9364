"""Find every rule's patterns in a stream of chunks. RE2 confirms and captures the few on the shortlist."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from ..kb import conditions, patterns
from ..kb.knowledge import Knowledge, Matcher, Section
from .logs.chunk import ENDING, SMALL, Chunk, Place, joined, part
from .logs.clean import reflowed
from .shortlist import Shortlist

HITS_KEPT = 3  # of one pattern; more would add no confidence
NEAR = 2000
WINDOW = 3 << 18
CARE = 2 << 20  # bytes of the sources' endings in which wrapped messages are looked for

compiled = cache(patterns.searcher)


class Hit(Struct, frozen=True):
    """One match of a pattern."""

    section: Section
    owner: str
    place: Place
    captures: dict[str, patterns.Captured]
    start: int  # offsets in the whole stream
    end: int
    specificity: int


class Scanner:
    """Scans windows that overlap, so that neither a message nor its surroundings are cut by a chunk's end."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._hits: list[Hit] = []
        self._matchers = knowledge.matchers
        self._shortlist = Shortlist(knowledge)
        self._wanted: dict[int, int] = {}
        self._held: list[Chunk] = []
        self._size = 0
        self._done = 0  # how much of what is held has been scanned, and is there only as surroundings
        self._offset = 0  # of what is held, in the whole stream
        self._care = CARE

    @property
    def hits(self) -> list[Hit]:
        self._end_source()
        return self._hits

    def feed(self, chunk: Chunk) -> None:
        if self._held and (chunk.source != self._held[-1].source or chunk.line < self._held[-1].line):
            self._end_source()
        self._held.append(chunk)
        self._size += len(chunk.data)
        if self._size > WINDOW:
            self._advance()

    def _advance(self) -> None:
        """Scan all but the ending of what is held."""
        # Only an ending that was kept from the last window may stand before a large chunk.
        if len(self._held) > 1 + bool(self._done) or len(self._held[-1].data) < SMALL:
            self._held = [joined(self._held)]
        # Mostly nothing is listed, and a large chunk is then never copied.
        last = self._held[-1]
        before = self._size - len(last.data)
        limit = before + (last.data.find(b"\n", -ENDING) + 1 or len(last.data))
        seam = self._held[0].data + last.data[: last.bounds(NEAR)[1] + NEAR] if before else b""
        if listed := self._shortlist.in_bulk(last, seam):
            window = joined(self._held)
            self._scan(window, listed, [window.data], limit)
            self._retire_platforms()
        kept = limit - NEAR
        self._held, self._size, self._done = [part(last, kept - before)], self._size - kept, NEAR
        self._offset += kept

    def _retire_platforms(self) -> None:
        """One sight of a platform is enough, and its many short patterns are the costliest to look for."""
        shown = {hit.owner for hit in self._hits if hit.section == "platforms"}
        self._shortlist.retired.update(
            index for index, m in enumerate(self._matchers) if m.section == "platforms" and m.owner in shown
        )

    def _end_source(self) -> None:
        if not self._held:
            return
        if self._size > SMALL:
            self._advance()
        window = joined(self._held)
        if self._care > 0:  # a message may be wrapped over several lines, each with its prefix
            listed = self._shortlist.by_literals(window.data, b" ".join(window.bare.split()))
            texts = list(dict.fromkeys([window.data, window.bare, reflowed(window.bare)]))
        else:
            listed, texts = self._shortlist.in_bulk(window), [window.data]
        self._scan(window, listed, texts, self._size)
        self._care -= self._size
        self._offset += self._size
        self._held, self._size, self._done = [], 0, 0

    def _scan(self, window: Chunk, listed: list[int], texts: list[bytes], limit: int) -> None:
        """Take each pattern's matches before the limit, from the first form of the text that has any."""
        for index in listed:
            matcher = self._matchers[index]
            wanted = self._wanted.get(index, HITS_KEPT if matcher.section == "findings" else 1)
            searches = (list(self._search(matcher, window, text, limit, wanted)) for text in texts)
            found: list[Hit] = next(filter(None, searches), [])
            self._hits += found
            self._wanted[index] = wanted - len(found)
            if wanted == len(found):
                self._shortlist.retired.add(index)

    def _search(self, matcher: Matcher, chunk: Chunk, data: bytes, limit: int, wanted: int) -> Iterator[Hit]:
        regex = compiled(matcher.regex)
        position = self._done
        rejected: set[bytes] = set()
        while wanted and position < limit and (match := regex.search(data, position)):
            start, end = match.span()
            if start >= limit:
                return
            position = max(end, start + 1)
            if (resume := _surroundings_fail(matcher, chunk, start, end)) is not None:
                position = max(position, resume)
                continue
            if match[0] in rejected:
                continue
            captures = {
                name: patterns.convert(text.decode(errors="replace")[:400], kind)
                for name, kind in matcher.holes.items()
                if (text := match[name.encode()]) is not None  # type: ignore[call-overload]
            }
            if matcher.where and not conditions.holds(matcher.where, conditions.Overlay(captures)):
                rejected.add(match[0])
                continue
            wanted -= 1
            place, base = chunk.place(start), self._offset
            yield Hit(
                matcher.section, matcher.owner, place, captures, base + start, base + end, matcher.specificity
            )


def _surroundings_fail(matcher: Matcher, chunk: Chunk, start: int, end: int) -> int | None:
    """None when `near` and `unless` hold; otherwise the offset before which no match could do better."""
    low, high = max(0, start - NEAR), end + NEAR
    for phrase in matcher.unless:
        if (blocker := chunk.lower.rfind(phrase.encode(), low, high)) >= 0:
            return blocker + NEAR
    if matcher.near and all(chunk.lower.find(phrase.encode(), low, high) < 0 for phrase in matcher.near):
        later = [at for phrase in matcher.near if (at := chunk.lower.find(phrase.encode(), low)) >= 0]
        return min(later) - 2 * NEAR if later else len(chunk.data)
    return None
