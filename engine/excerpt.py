"""Tell what the user wrote from what programs printed, at the two ends of the input where people write."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import groupby

from ..kb.words import STOP_WORDS
from .logs.chunk import Chunk, Place, part
from .logs.clock import stamp_in
from .logs.prefix import prefix_end
from .plain import printable

EDGE = 6000  # bytes at each end of a source
MOST_SOURCES = 8
SENTENCE_BREAK = re.compile(r"(?<![ie]\.[eg]\.)(?<!vs\.)(?<=[.?!])\s+(?=[A-Za-z\[/`])")
MANY_PRINTED = 8
FIRST_PERSON = re.compile(
    r"(?<![\w/\[:-])I(?:['’](?:m|ve|d))? [a-z]+\b(?![/_])|\b(?:[Mm]y|[Oo]ur) [a-zA-Z0-9]"
)
PRINTED = re.compile(
    r"""^(?:[\[{|+=<$>#*/~^]|\w+[:.]\d|[IWEF]\d{4}\b|\d{4}-\d\d|File\ "|at\ \S+[(:]|Traceback\b|[A-Z_]{4,}:)
    | ^[\w./-]+(?:\ [A-Z]\w*){0,2}:(?:\s|$) | ^[\w./-]+(?:\ [\w./-]+){1,2}:(?!.*[.?]$)
    | \w(?:Error|Exception|Warning):\s | \.(?:py|cc|cpp|h|cu|c):\d+
    | \b(?:WARN(?:ING)?|ERROR|FATAL|INFO)\b(?:[:\]]|\ +[\[-]) | \bNCCL\ (?:INFO|WARN)\  | [ ]\|[ ].*[ ]\|[ ]
    | ^Finished\ (?:tracing|jaxpr|XLA)\  | ^Compiling\ \S+\ (?:with\ global|for\ args)
    | \.{4} | %\| | \S\ {3,}\S.*\S\ {3,}\S""",
    re.X,
)
LEVEL = re.compile(r"\b(?:DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)\b")
ADVICE = re.compile(
    r"(?i)\b(?:you|your|please|consider)\b|^(?:see|try|use|set|make sure|to (?:enable|disable|avoid))\b"
)
LABEL = re.compile(
    r"(?i)^(?:[-*#]+ |\d\. |(?:problem|issue|question|symptom|update|edit|title|bug|summary): )+"
)
# Programs drop these words, and people who drop the full stop don't.
CHATTY = re.compile(r"(?i)\b(?:the|an?|it|this|i|we|my|is|are|was|but|when|after|only|with|than|very|any)\b")
JOINING_WORDS = STOP_WORDS | {
    "not",
    "no",
    "after",
    "before",
    "than",
    "but",
    "only",
    "never",
    "while",
    "during",
}


class Excerpt:
    """Keeps the first and last lines of each source."""

    def __init__(self) -> None:
        self._heads: dict[str, Chunk] = {}
        self._tails: dict[str, deque[Chunk]] = {}

    def feed(self, chunk: Chunk) -> None:
        if chunk.source not in self._heads and len(self._heads) >= MOST_SOURCES:
            return
        if chunk.source not in self._heads:
            self._heads[chunk.source] = _whole_lines(chunk, 0, EDGE)
            self._tails[chunk.source] = deque(maxlen=2)
            if len(chunk.data) <= EDGE:
                return
        self._tails[chunk.source].append(chunk)

    def split(self) -> tuple[list[Place], list[Place]]:
        """The user's sentences, and the distinct lines that programs printed."""
        written: dict[str, Place] = {}
        printed: dict[str, Place] = {}
        for source, head in self._heads.items():
            parts, room = [], EDGE
            for chunk in reversed(self._tails[source]):
                parts.append(_whole_lines(chunk, max(0, len(chunk.data) - room), len(chunk.data)))
                if (room := room - len(chunk.data)) <= 0:
                    break
            for piece in (head, *reversed(parts)):
                for by_user, place in _in_context(list(_sentences(piece))):
                    # Lines that differ only in their numbers are one, however many steps or ranks print it.
                    key = place.text if by_user else re.sub(r"\d+", "0", place.text)
                    (written if by_user else printed).setdefault(key, place)
        # A line or two of plain words is someone's description, whatever its grammar.
        if not written and 0 < len(printed) <= 2 and all(_plain_words(p.text) for p in printed.values()):
            return list(printed.values()), []
        return list(written.values()), list(printed.values())


def _whole_lines(chunk: Chunk, start: int, end: int) -> Chunk:
    """Whole lines within these offsets, unless one line is longer than they are."""
    if start:
        start = chunk.data.find(b"\n", start - 1, end - 1) + 1 or start
    if end < len(chunk.data):
        end = chunk.data.rfind(b"\n", start, end) + 1 or end
    return part(chunk, start, end)


def _logged(line: str, body: int) -> bool:
    """Whether the line opens with a logger's time and level. Launchers put a time on any line."""
    level = LEVEL.search(line, 0, body + len("[CRITICAL "))
    return bool(level and level.start() <= body + 1 and stamp_in(line[:body]))


def _lines(chunk: Chunk) -> Iterator[tuple[int, str, bool]]:
    """Each line without its prefix, with wrapped sentences joined, and whether a logger printed it."""
    offset, number, text, logged = 0, 0, "", False
    for raw in chunk.data.split(b"\n"):
        line = raw.decode(errors="replace")
        start = prefix_end(line[:1000])
        body, by_logger = line[start:].rstrip(), _logged(line, start)
        wrapped = len(text) > 40 and text[-1] not in ".?!:" and body[:1].islower() and body != text
        if wrapped and not by_logger and _reads_as_prose(body) and _reads_as_prose(text):
            text += f" {body}"
        else:
            yield number, text, logged
            number, text, logged = chunk.line_at(offset), body, by_logger
        offset += len(raw) + 1
    yield number, text, logged


def _sentences(chunk: Chunk) -> Iterator[tuple[bool, Place]]:
    fenced = False
    for number, line, logged in _lines(chunk):
        fenced ^= line.count("```") % 2 == 1
        sentences = SENTENCE_BREAK.split(LABEL.sub("", printable(line).strip()))
        terse = number > 1 and not line.endswith((".", "?", "!")) and not CHATTY.search(line)
        quoted = fenced or terse or line.startswith(("  ", "\t"))
        while sentences and not (quoted or logged) and _reads_as_prose(sentences[0]):
            yield True, Place(chunk.source, number, None, sentences.pop(0)[:600])
        # Once a line turns into program output it stays so, unless line ends were lost and the user goes on.
        resumes = next((n for n, text in enumerate(sentences) if n and FIRST_PERSON.match(text)), None)
        if quoted or resumes is None or not all(map(_reads_as_prose, sentences[resumes:])):
            resumes = len(sentences)
        if rest := " ".join(sentences[:resumes]):
            yield False, Place(chunk.source, number, None, rest[:600])
        for sentence in sentences[resumes:]:
            yield True, Place(chunk.source, number, None, sentence[:600])


def _in_context(lines: list[tuple[bool, Place]]) -> Iterator[tuple[bool, Place]]:
    """Sentences that stand tight between printed lines were printed too, unless they sound personal."""
    printed = {place.line for by_user, place in lines if not by_user}
    for by_user, group in groupby(lines, key=lambda pair: pair[0]):
        run = [place for _, place in group]
        around = {(run[0].line or 0) - 1, (run[-1].line or 0) + 1}
        if by_user and len(printed) >= MANY_PRINTED and around <= printed:
            by_user = any(FIRST_PERSON.search(p.text) or p.text.endswith(("?", ":")) for p in run)
        yield from ((by_user, place) for place in run)


def _reads_as_prose(sentence: str) -> bool:
    personal = FIRST_PERSON.search(sentence)
    machine = PRINTED.search(sentence) or (not sentence.endswith("?") and ADVICE.search(sentence))
    if machine and not (personal and personal.start() < machine.start()):
        return False
    words = sentence.lower().split()
    plain = [word for word in words if word.strip(".,;:?!()'\"").replace("-", "").isalpha()]
    finished = sentence[-1:] in ".?!" and sentence[-2:] != ".."
    if finished and len(plain) >= 2:
        return len(plain) >= len(words) / 4
    return len(plain) >= max(3, len(words) / 2) and not JOINING_WORDS.isdisjoint(plain)


def _plain_words(line: str) -> bool:
    body = re.sub(r"^[a-z][\w.-]*: ", "", line)  # a topic, as in "onnx: the gpu is not used"
    words = body.split()
    plain = sum(word.strip(".,?!'").replace("-", "").isalnum() for word in words)
    return len(words) >= 3 and plain == len(words) and not (PRINTED.search(body) or ADVICE.search(body))


def as_sentences(text: str, source: str) -> list[Place]:
    """Text that is known to be the user's own."""
    parts = (each for line in text.splitlines() for each in SENTENCE_BREAK.split(printable(line).strip()))
    return [Place(source, None, None, each[:600]) for each in parts if each]
