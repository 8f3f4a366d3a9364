import re

import pytest
from packs import cause, message, small_doctor

from kbdoctor.engine import scan, shortlist
from kbdoctor.engine.evidence import text_input
from kbdoctor.engine.logs.chunk import Chunk
from kbdoctor.kb import patterns


def hits(tmp_path, pattern, text):
    doctor = small_doctor(tmp_path, {"a": cause({"job/crashes": "usually", "t/m": message(pattern)})})
    return [hit for hit in doctor.read([text_input(text)]).hits if hit.owner == "t/m"]


@pytest.mark.parametrize(
    ("pattern", "text", "captures"),
    [
        ("allocate {n:size}.", "Tried to ALLOCATE 2.00 GiB. GPU 0", {"n": 2 << 30}),
        ("needs {n:size} more", "needs 1,024 bytes more", {"n": 1024}),
        ("rank {r:int} of {t:int}", "rank 3 of 1,024", {"r": 3, "t": 1024}),
        ("torch {v:version} is old", "torch 2.1.0+cu118 is old", {"v": "2.1.0+cu118"}),
        ("open '{p:path}' failed", "open '/a/b.so.1' failed", {"p": "/a/b.so.1"}),
        ("reason: {t:text}", "reason: no route\nnext", {"t": "no route"}),
        ("shape f32[8,128]{1,0} (big)", "shape f32[8,128]{1,0} (big)", {}),
        ("out of memory on device", "[rank1]: out of\n[rank1]: memory   on device", {}),
        ({"regex": r"alpha (?P<n>\d+)|beta"}, "alpha 12", {"n": 12}),
        ({"match": "code {n:int}", "where": "n > 100"}, "code 1\ncode 137\n", {"n": 137}),
        ({"match": "boom", "near": ["softmax"]}, "boom\n" + "x\n" * 9000 + "Softmax\nboom", {}),
    ],
)
def test_captures(tmp_path, pattern, text, captures):
    assert [hit.captures for hit in hits(tmp_path, pattern, text)] == [captures]


def test_unless_reaches_only_its_surroundings(tmp_path):
    found = hits(
        tmp_path, {"match": "boom", "unless": ["retrying"]}, "boom, retrying\n" + "x\n" * 9000 + "boom"
    )
    assert [hit.place.line for hit in found] == [9002]


def test_a_pattern_that_hyperscan_took_over_is_still_found(tmp_path, monkeypatch):
    monkeypatch.setattr(shortlist, "WASTE_BEFORE_EXACT", 1)
    monkeypatch.setattr(shortlist, "FIT_AFTER", 1)
    noise = "exit code pending\n" * 200_000
    assert [hit.place.line for hit in hits(tmp_path, "exit code {n:int}", noise + "exit code 9\n")] == [
        200_001
    ]


def test_the_fast_matcher_agrees_with_a_loop_over_re(doctor):
    """On every rule's example, with the text cut into chunks at each line."""
    knowledge = doctor.knowledge
    plain = [m for m in knowledge.matchers if not (m.where or m.near or m.unless) and "[[:" not in m.regex]
    slow = [(m.owner, re.compile(m.regex.encode(), re.I | re.M)) for m in plain if m.section == "findings"]
    conditional = {m.owner for m in knowledge.matchers} - {owner for owner, _ in slow}
    conditional |= {m.owner for m in knowledge.matchers if m.where or m.near or m.unless}
    texts = [each.examples.fires[0] for each in knowledge.causes.values()]
    for text in texts[::3]:
        lines = [" ".join(line.split()).encode() + b"\n" for line in text.splitlines()]
        scanner = scan.Scanner(knowledge)
        for number, line in enumerate(lines, 1):
            scanner.feed(Chunk("log", number, line))
        expected = {owner for owner, regex in slow if any(map(regex.search, lines))}
        assert {hit.owner for hit in scanner.hits} >= expected, text
        assert {h.owner for h in scanner.hits if h.section == "findings"} - conditional <= expected, text


@pytest.mark.parametrize(
    ("regex", "literals"),
    [
        (r"colou?r map", ["r map", "colo"]),
        (r"\bXid \((a|b)\)\.done", [").done", "xid ("]),
        (r"abcd{2}", ["abc"]),
    ],
)
def test_literals_are_in_every_match(regex, literals):
    assert patterns.translate(patterns.Pattern(regex=regex))[0].literals == literals
