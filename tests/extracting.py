"""Runs the extractors over text, with the perf pack's tables and nothing else of the engine."""

from functools import cache
from pathlib import Path

import kbdoctor.rules
from kbdoctor.engine.facts.base import Facts
from kbdoctor.engine.facts.registry import built_in
from kbdoctor.engine.logs.chunk import Chunk
from kbdoctor.engine.logs.shapes import Shapes
from kbdoctor.kb import yamlfile
from kbdoctor.kb.schema import Table


@cache
def tables():
    folder = Path(kbdoctor.rules.__file__).parent / "perf" / "tables"
    return {f"perf/{path.stem}": yamlfile.read(path, Table, []) for path in folder.glob("*.yaml")}


def extract(text, lines_per_chunk=None, shaped=False):
    """With `shaped`, the text is read as a large log is."""
    shapes = Shapes() if shaped else None
    lines = [line + "\n" for line in text.split("\n")]
    size = lines_per_chunk or len(lines)
    extractors = built_in()
    for start in range(0, len(lines), size):
        chunk = Chunk("log", start + 1, "".join(lines[start : start + size]).encode())
        chunk.shaped = shapes and shapes.sort(chunk)
        for extractor in extractors:
            if not extractor.anchors or any(anchor.lower() in chunk.lower for anchor in extractor.anchors):
                extractor.feed(chunk)
    facts = Facts(tables=tables())
    for extractor in extractors:
        extractor.finish(facts)
    return facts


def values(text, family=""):
    """The facts whose names start with `family`, without it."""
    found = extract(text).values
    return {name.removeprefix(family): fact.value for name, fact in found.items() if name.startswith(family)}
