"""Which patterns are worth trying on a stretch of a log. Hyperscan tells, and misses no message.

Compiling thousands of full expressions takes it many seconds, so at first it only finds their literals.
A long log repeats itself, which allows three savings:

- Literals are looked for in one line of each shape, and count as present from then on.
- A pattern whose literals keep showing up in vain is compiled in full.
- Where many lines have no shape, each pattern keeps only the literal that the log has shown least.
"""

import re
from collections import Counter, defaultdict
from functools import cached_property

import hyperscan

from ..kb.knowledge import Knowledge
from .logs.chunk import Chunk
from .passes import Pass, exact_pass, literal_passes, present

WASTE_BEFORE_EXACT = 48 << 20  # bytes that RE2 searches, over all patterns, in the time of one compilation
FIT_AFTER = 24 << 20  # bytes of lines without a shape
START = 1 << 20  # bytes, or the chunk that has them, that are searched for what people say too
# What a person says, and whose log it is, are told at a log's ends. Between them, a program is talking.
SPOKEN = ("prose.", "other-software")
_NINES = bytes.maketrans(b"012345678", b"9" * 9)


class Shortlist:
    """Patterns are known by their index among the knowledge's matchers, and literals among its anchors."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.retired: set[int] = set()  # those that have matched often enough
        self._matchers, self._literals = knowledge.matchers, knowledge.anchors
        self._all = hyperscan.loadb(knowledge.database, hyperscan.HS_MODE_BLOCK)
        self._all.scratch = hyperscan.Scratch(self._all)
        self._size = self._stray_size = 0
        self._shown: Counter[int] = Counter()  # by literal
        self._in_shapes: set[int] = set()  # literals
        self._standing: set[int] = set()  # the patterns that those allow
        self._before: set[int] = set()  # the literals in the strays of the last chunk
        self._listed_before: set[int] = set()
        self._fitted: list[Pass] = []
        self._needs = [matcher.anchors for matcher in self._matchers]
        self._exact: dict[int, str] = {}
        self._exact_pass: Pass | None = None
        self._wasted: Counter[int] = Counter()
        self._tried: set[int] = set()  # each pattern is compiled in full only once

    def by_literals(self, *texts: bytes) -> list[int]:
        """The patterns whose literals are all there, if need be in different texts."""
        found = {literal for text in texts for literal in present(self._all, text)}
        return [
            index
            for index, matcher in enumerate(self._matchers)
            if matcher.anchors[0] in found and found.issuperset(matcher.anchors) and index not in self.retired
        ]

    def in_bulk(self, chunk: Chunk, seam: bytes = b"") -> list[int]:
        """The patterns that may match the chunk as it is, or its seam with the chunk of the last call."""
        if chunk.shaped and (examples := chunk.shaped.examples_for(self)):
            self._take_shapes(b"".join(examples))
        here = self._in_strays(chunk.shaped.stray_text if chunk.shaped else chunk.data)
        listed = (self._standing | here | (self._listed_before if seam else set())) - self.retired
        self._listed_before = here
        if self._size >= START:
            listed -= self._spoken
        self._size += len(chunk.data)
        if self._wasted.total() > WASTE_BEFORE_EXACT:
            self._make_exact(listed)
        if self._exact_pass and not listed.isdisjoint(self._exact):
            matched = self._exact_pass.patterns_in(chunk.data) | self._exact_pass.patterns_in(seam)
            listed -= self._exact.keys() - matched
        self._wasted.update(dict.fromkeys(listed - self._tried, len(chunk.data)))
        return sorted(listed)

    @cached_property
    def _spoken(self) -> set[int]:
        return {index for index, matcher in enumerate(self._matchers) if matcher.owner.startswith(SPOKEN)}

    @cached_property
    def _users(self) -> dict[int, list[int]]:
        users = defaultdict(list)
        for index, matcher in enumerate(self._matchers):
            for literal in matcher.anchors:
                users[literal].append(index)
        return users

    @cached_property
    def _with_digits(self) -> dict[int, bytes]:
        return {n: each.translate(_NINES) for n, each in enumerate(self._literals) if re.search(rb"\d", each)}

    def _allowed(self, new: set[int], known: set[int]) -> set[int]:
        """The patterns that have a new literal, and need none but known ones."""
        users = {index for literal in new for index in self._users[literal]}
        return {index for index in users if known.issuperset(self._needs[index])}

    def _take_shapes(self, examples: bytes) -> None:
        blanked = examples.lower().translate(_NINES)
        found = present(self._all, examples) | {n for n, each in self._with_digits.items() if each in blanked}
        new = found - self._in_shapes
        self._in_shapes |= new
        self._standing |= self._allowed(new, self._in_shapes)

    def _in_strays(self, text: bytes) -> set[int]:
        if not self._fitted and self._stray_size >= FIT_AFTER:
            self._fit(text)
        if self._fitted:
            return {index for each in self._fitted for index in each.patterns_in(text)}
        self._stray_size += len(text)
        found = present(self._all, text)
        self._shown.update(found)
        near, self._before = found | self._before, found  # a message may start in the last chunk
        new = near - self._in_shapes
        return self._allowed(new, new | self._in_shapes) if new else set()

    def _fit(self, sample: bytes) -> None:
        by_literal = defaultdict(list)
        for index, matcher in enumerate(self._matchers):
            if index not in self.retired and index not in self._spoken:
                rarest = min(matcher.anchors, key=lambda each: (each in self._in_shapes, self._shown[each]))
                by_literal[self._literals[rarest]].append(index)
                self._needs[index] = [rarest]
        self._fitted = literal_passes(by_literal, sample)

    def _make_exact(self, listed: set[int]) -> None:
        untried = (listed | self._wasted.keys()) - self._tried - self.retired - self._spoken
        self._tried |= untried
        self._wasted.clear()
        kept = {index: regex for index, regex in self._exact.items() if index not in self.retired}
        added = {index: self._matchers[index].regex for index in sorted(untried)}
        if added and not (compiled := exact_pass(kept | added)):
            # RE2 goes on searching for what hyperscan can't express.
            added = {index: regex for index, regex in added.items() if exact_pass({index: regex})}
            compiled = exact_pass(kept | added)
        if added and compiled:
            self._exact, self._exact_pass = kept | added, compiled
