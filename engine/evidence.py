"""Read a job's logs once, and keep everything that a diagnosis needs from them."""

import io
from collections.abc import Callable, Sequence
from contextlib import closing

from msgspec import Struct

from ..kb.knowledge import Knowledge
from .alongside import Alongside
from .collect.records import MARK
from .excerpt import Excerpt, as_sentences
from .facts.base import Fact, Facts, Failure, Series
from .facts.dealer import Dealer
from .facts.registry import extractors_for
from .logs.chunk import SMALL, Chunk, Place
from .logs.errors import EmptyInput
from .logs.reader import Input, Stream, read
from .scan import Hit, Scanner

Progress = Callable[[int, int | None], None]
COLLECTED = ("run.format", "machine.format")  # facts of our own records, beside which nobody writes
SYMPTOM = "symptom"


class Evidence(Struct, frozen=True):
    """What the inputs showed. It is small whatever their size, and can be saved as JSON."""

    sources: list[str] = []
    hits: list[Hit] = []
    facts: dict[str, Fact] = {}
    series: dict[str, Series] = {}
    failures: list[Failure] = []
    sentences: list[Place] = []  # what the user wrote
    printed: list[Place] = []  # the first and last lines that programs printed
    notes: list[str] = []

    def merge(self, later: "Evidence") -> "Evidence":
        """Add what was collected later. Its facts replace earlier ones."""
        shift = max((hit.end for hit in self.hits), default=0) + SMALL
        moved = [
            Hit(
                hit.section,
                hit.owner,
                hit.place,
                hit.captures,
                hit.start + shift,
                hit.end + shift,
                hit.specificity,
            )
            for hit in later.hits
        ]
        return Evidence(
            sources=self.sources + later.sources,
            hits=self.hits + moved,
            facts=self.facts | later.facts,
            series=self.series | later.series,
            failures=self.failures + later.failures,
            sentences=self.sentences + later.sentences,
            printed=self.printed + later.printed,
            notes=list(dict.fromkeys(self.notes + later.notes)),
        )


def text_input(text: str | bytes, name: str = "paste") -> Stream:
    return Stream(name, io.BytesIO(text if isinstance(text, bytes) else text.encode(errors="replace")))


def gather(
    knowledge: Knowledge, inputs: Sequence[Input], symptom: str = "", progress: Progress | None = None
) -> Evidence:
    """`symptom` is the user's own description. With one, the inputs may be empty."""
    scanner, excerpt = Alongside(Scanner(knowledge)), Excerpt()
    extractors = extractors_for(knowledge)
    dealer = Dealer(extractors)
    facts = Facts(tables=knowledge.tables)
    sources: dict[str, None] = {}

    def feed(chunk: Chunk) -> None:
        scanner.feed(chunk)
        dealer.feed(chunk)

    with closing(scanner):
        try:
            for chunk in scanner.shaped(
                read(inputs, facts.notes, progress) if inputs or not symptom.strip() else ()
            ):
                sources[chunk.source] = None
                feed(chunk)
                excerpt.feed(chunk)
        except EmptyInput:
            if not symptom.strip():
                raise
        if symptom.strip():
            feed(Chunk(SYMPTOM, 1, symptom.encode(errors="replace") + b"\n"))
        for extractor in extractors:
            extractor.finish(facts)
        hits = scanner.hits()
    written, printed = excerpt.split()
    if not facts.values.keys().isdisjoint(COLLECTED):
        written, printed = (
            [],
            [place for place in written + printed if not place.text.startswith(MARK.decode())],
        )
    return Evidence(
        sources=list(sources),
        hits=hits,
        facts=facts.values,
        series=facts.series,
        failures=facts.failures,
        sentences=as_sentences(symptom, SYMPTOM) + written,
        printed=printed,
        notes=facts.notes,
    )
