"""Sorting lines by shape, and reading their numbers by column, against doing both line by line."""

import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbdoctor.engine.evidence import text_input
from kbdoctor.engine.facts.figures import Figures
from kbdoctor.engine.facts.sieve import Sieve
from kbdoctor.engine.facts.spots import group, record
from kbdoctor.engine.logs import shapes
from kbdoctor.engine.logs.chunk import BLANKED, Chunk
from kbdoctor.engine.logs.reader import read

LINES = Sieve(rb"v=")
WORDS = ["", " ", "v=", "7", "31", "2.5", ".", "a", "f", "g", "loss", "é", "/", ":", "`", "12345678"]
lines = st.lists(st.sampled_from(WORDS), max_size=9).map("".join)


def chunks(text, size):
    rows = text.encode().splitlines(keepends=True)
    return [
        Chunk("log", 1 + start, b"".join(rows[start : start + size])) for start in range(0, len(rows), size)
    ]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(lines, min_size=1, max_size=12), st.randoms(), st.integers(1, 90))
def test_lines_share_a_shape_only_if_they_differ_in_digits_and_hexadecimal_letters(distinct, chance, size):
    sorter, known = shapes.Shapes(), {}
    for chunk in chunks("".join(f"{line}\n" for line in chance.choices(distinct, k=200)), size):
        chunk.shaped = sorter.sort(chunk)
        rows = chunk.data.splitlines(keepends=True)
        for row, shape in zip(rows, chunk.shaped.shapes.tolist(), strict=True):
            assert shape == shapes.STRAY or known.setdefault(shape, row.translate(BLANKED)) == row.translate(
                BLANKED
            )
        assert chunk.shaped.stray_text == b"".join(rows[n] for n in chunk.shaped.strays)
        assert LINES.lines(chunk) == [start for start, _ in chunk.lines_with(b"v=")]
    assert known


def test_numbers_that_trade_places_make_another_shape():
    """Their bytes add up to the same, at every distance."""
    for gap in range(24):
        chunk = Chunk(
            "log",
            1,
            b"".join(
                b"%s%s%s\n" % (a, b" " * gap, b) for a, b in [(b"1.25", b"12.5"), (b"12.5", b"1.25")] * 64
            ),
        )
        found = shapes.Shapes().sort(chunk).shapes.tolist()
        assert len(set(found[::2])) == len(set(found[1::2])) == 1
        assert shapes.STRAY != found[0] != found[1]


@pytest.mark.parametrize("width", range(9))
def test_the_shortest_lines_have_a_shape_too(width):
    assert not len(shapes.Shapes().sort(Chunk("log", 1, (b"x" * width + b"\n") * 64)).strays)


def numbers_in(given_chunks, shaped):
    def locate(line):
        return [record("", m.span(), v=group(m, 1, 0.5)) for m in re.finditer(r"v=(\S+)", line)]

    def take(rows):
        found.extend((value, rows.row(n).place().line) for n, value in enumerate(rows.values("v")))

    found, sorter = [], shapes.Shapes()
    figures = Figures(LINES, locate, take)
    for chunk in given_chunks:
        chunk.shaped = sorter.sort(chunk) if shaped else None
        figures.feed(chunk)
    figures.flush()
    return found


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7", 7),
        ("-0.25", -0.25),
        ("1,234,567.5", 1234567.5),
        ("1.5E+03", 1500),
        ("25e-2", 0.25),
        ("1:02:03", 3723),
        ("0.12345678901234567890123", 0.12345678901234568),
        ("nan", math.inf),
        ("-inf", math.inf),
    ],
)
@pytest.mark.parametrize("shaped", [False, True])
def test_a_column_has_the_printed_numbers(text, value, shaped):
    found = numbers_in(chunks(f"x\né v={text} v=2\n" * 50, 30), shaped)
    assert found == [(pytest.approx(each / 2), line) for line in range(2, 101, 2) for each in (value, 2)]


def test_a_full_catalogue_is_replaced_without_loss(monkeypatch):
    monkeypatch.setattr(shapes, "MOST_BYTES", 40)
    text = "".join(f"{'x' * (n // 50)} v={n}\n" for n in range(600))
    assert numbers_in(chunks(text, 70), True) == [(n / 2, n + 1) for n in range(600)]


@pytest.mark.parametrize(
    "odd", ["redrawn\r" * 3, "w" * 80 + "\n" + "rapped " * 5 + "\n"], ids=["redraws", "wrapped"]
)
def test_rows_keep_the_line_numbers_of_the_source(odd):
    text = "".join(f"{odd}v={n}\n" for n in range(40))
    step = odd.count("\n") + 1
    assert numbers_in(read([text_input(text)], []), True) == [(n / 2, step * (n + 1)) for n in range(40)]
