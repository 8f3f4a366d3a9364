"""What holds for every log, tried on the rules' own examples from fixed seeds."""

import html
import json
import os
import random
import textwrap

import pytest
from packs import cause, message, small_doctor

from kbdoctor.engine import evidence, scan, shortlist
from kbdoctor.engine.evidence import text_input
from kbdoctor.engine.facts.dealer import Dealer
from kbdoctor.engine.logs import clean
from kbdoctor.engine.logs.chunk import Chunk
from kbdoctor.engine.logs.prefix import split_prefix
from kbdoctor.engine.logs.reader import read

STEPS = "".join(f"step {n} loss {2 + 1 / n:.4f} lr 0.0003\n" for n in range(1, 9000))
OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
TRACEBACK = f'Traceback (most recent call last):\n  File "train.py", line 3, in main\n    step()\n{OOM}\n'


@pytest.fixture(scope="module")
def examples(doctor):
    return [
        text.strip("\n") + "\n" for each in doctor.knowledge.causes.values() for text in each.examples.fires
    ]


def some(examples, seed, count):
    return random.Random(seed).sample(examples, count)


def by_ranks(log, ranks):
    return "".join(f"[rank{rank}]: {line}\n" for rank in range(ranks) for line in log.splitlines())


def measured(beliefs):
    return {name: seen.state for name, seen in beliefs.findings.items() if seen.via == "fact"}


def read_text(doctor, text):
    return doctor.read([text_input(text)])


@pytest.mark.parametrize("seed", range(3))
def test_repeating_a_message_across_64_ranks_changes_no_belief(doctor, examples, seed):
    """Against two ranks, since that a job has several is itself a fact."""
    compared = 0
    for log in some(examples, seed, 12):
        few, many = (doctor.believe(read_text(doctor, by_ranks(log, ranks))) for ranks in (2, 64))
        if measured(few) != measured(many):
            continue  # counts and rates do differ in a longer log
        compared += 1
        assert many.findings.keys() == few.findings.keys(), log
        assert many.posterior.marginals == pytest.approx(few.posterior.marginals, abs=1e-6), log
    assert compared


@pytest.mark.parametrize("seed", range(3))
def test_chunk_boundaries_change_no_evidence(doctor, examples, monkeypatch, seed):
    # Wrapped lines are told by the widths of a whole paste, which the reader never cuts.
    monkeypatch.setattr(clean, "_cut_lines", lambda lines: set())
    log = "".join(some(examples, seed, 30))
    whole = read_text(doctor, log)
    monkeypatch.setattr(evidence, "read", lambda *args: read(*args, size=50 + 40 * seed))
    cut = read_text(doctor, log)
    assert len(whole.hits) > 20
    assert (cut.hits, cut.failures) == (whole.hits, whole.failures)
    lines = log.encode().splitlines(keepends=True)
    for at in random.Random(seed).sample(range(1, len(lines)), 8):
        halves = [Chunk("paste", 1, b"".join(lines[:at])), Chunk("paste", at + 1, b"".join(lines[at:]))]
        monkeypatch.setattr(evidence, "read", lambda *_, chunks=halves: chunks)
        cut = read_text(doctor, "").facts
        monkeypatch.setattr(evidence, "read", lambda *_: [Chunk("paste", 1, log.encode())])
        assert cut == read_text(doctor, "").facts, at


def test_an_extractor_gets_the_lines_around_its_anchor_once():
    class Collector:
        anchors = (b"Anchor",)
        lines = ()

        def feed(self, chunk):
            self.lines += (chunk.line,)

    dealer = Dealer([collector := Collector()])
    for line, text in enumerate(["far", "near", "ANCHOR", "between", "anchor", "near", "far"], 1):
        dealer.feed(Chunk("log", line, f"{text}\n".encode()))
    assert collector.lines == (2, 3, 4, 5, 6)


@pytest.mark.parametrize("shift", range(-30, 30, 6))
def test_a_window_cuts_neither_a_message_nor_its_surroundings(tmp_path, monkeypatch, shift):
    pattern = {"match": "first half, second half", "near": ["before"], "unless": ["retrying"]}
    doctor = small_doctor(tmp_path, {"a": cause({"job/crashes": "usually", "t/m": message(pattern)})})
    monkeypatch.setattr(scan, "WINDOW", 1 << 16)
    for edge in (scan.WINDOW, scan.WINDOW - scan.ENDING):
        for after, expected in (("done", 1), ("retrying", 0)):
            lines = ["x"] * ((edge + shift) // 2) + ["before", "first half,", "second half", after]
            scanner = scan.Scanner(doctor.knowledge)
            data = "".join(f"{line}\n" for line in lines + ["y"] * 40_000)
            rows = data.encode().splitlines(keepends=True)
            for start in range(0, len(rows), 7):
                scanner.feed(Chunk("log", start + 1, b"".join(rows[start : start + 7])))
            found = [hit.place.line for hit in scanner.hits if hit.owner == "t/m"]
            assert found == [len(lines) - 2] * expected


@pytest.mark.parametrize("seed", range(3))
def test_cutting_a_log_never_makes_a_pattern_false(doctor, examples, seed):
    chance = random.Random(seed)
    for log in some(examples, seed, 15):
        logged = {
            name
            for name, seen in doctor.believe(read_text(doctor, log)).findings.items()
            if seen.via == "log"
        }
        patterns = {name for name in logged if not doctor.knowledge.findings[name].when}
        cut = chance.randrange(len(log))
        for piece in filter(str.strip, (log[:cut], log[cut:])):
            # Only the user can deny a finding, and a sentence that is cut may do so.
            findings = doctor.believe(read_text(doctor, piece)).findings
            denied = {name for name, seen in findings.items() if not seen.state and seen.via != "prose"}
            assert not denied & patterns, piece


def test_the_fitted_search_lists_every_pattern_that_matches(doctor, examples, monkeypatch):
    """Against RE2 on every pattern, while literals are dropped and patterns are compiled in full."""
    monkeypatch.setattr(shortlist, "FIT_AFTER", 1)
    monkeypatch.setattr(shortlist, "START", 0)
    monkeypatch.setattr(shortlist, "WASTE_BEFORE_EXACT", 20_000)
    fast = shortlist.Shortlist(doctor.knowledge)
    slow = [scan.compiled(matcher.regex) for matcher in doctor.knowledge.matchers]
    for seed in range(12):
        data = "".join(f"{' '.join(log.split())}\n" for log in some(examples, seed, 30)).encode()
        matching = {index for index, regex in enumerate(slow) if regex.search(data)}
        by_line = {index for index in matching if any(map(slow[index].search, data.splitlines()))}
        owners = [matcher.owner for matcher in doctor.knowledge.matchers]
        by_line = {index for index in by_line if not owners[index].startswith(shortlist.SPOKEN)}
        assert by_line and by_line <= set(fast.in_bulk(Chunk("log", 1, data)))


@pytest.mark.parametrize("before", ["", STEPS], ids=["paste", "long log"])
@pytest.mark.parametrize(
    "form",
    [
        lambda log: textwrap.fill(log, 40),
        lambda log: html.escape(log),
        lambda log: f"AlgorithmError: {json.dumps(log)}",
        lambda log: log.replace(": ", "#033[0m: "),
        lambda log: "".join(f"Mar  1 10:00:00 node7 python[42]: {line}\n" for line in log.splitlines()),
    ],
    ids=["wrapped", "entities", "quoted", "syslog colour", "syslog"],
)
def test_a_damaged_ending_is_read_after_any_length(doctor, before, form):
    clean, damaged = (doctor.diagnose_text(before + log) for log in (TRACEBACK, form(TRACEBACK)))
    assert (damaged.status, damaged.diagnoses[0].cause) == ("diagnosed", clean.diagnoses[0].cause)
    assert damaged.diagnoses[0].evidence[0].line > before.count("\n")


def test_a_hole_spans_a_wrapped_line_but_not_two_messages(tmp_path):
    doctor = small_doctor(
        tmp_path, {"a": cause({"job/crashes": "usually", "t/m": message("open {...} failed")})}
    )
    wrapped = textwrap.fill(f"could not open {'the very long name of a file ' * 3} failed", 70)
    assert [hit.owner for hit in read_text(doctor, wrapped).hits] == ["t/m"]
    assert not read_text(doctor, "open a file\nsomething else failed\n").hits


def test_lines_keep_their_numbers_after_redraws(doctor):
    log = "\r1%|\r2%|\r3%|\nPyTorch version: 2.3.1\n"
    assert read_text(doctor, log).facts["version.torch"].place.line == 2


def test_sentences_around_a_log_that_lost_its_line_ends(doctor):
    before, after = "My job dies in the second epoch.", "I already tried a smaller batch."
    found = read_text(doctor, " ".join(f"{before} {TRACEBACK} {after}".split()))
    assert [place.text for place in found.sentences] == [before, after]


def test_ranks_that_only_the_end_of_a_large_log_mentions_are_counted(doctor):
    log = ("[Rank 0] is busy\n" + "x" * 99 + "\n") * 100_000 + "[Rank 1] left\n[Rank 2] left\n"
    assert doctor.read([text_input(log)]).facts["ranks.count"].value == 3


def test_syslog_names_the_host():
    prefix = split_prefix("Mar  1 10:00:00 node7 kernel: NVRM: Xid")
    assert (prefix.host, prefix.body) == ("node7", "NVRM: Xid")


@pytest.mark.parametrize("merged", [False, True])
def test_nccl_names_the_host_of_the_first_rank_to_fail(doctor, merged):
    logs = [
        f"node{rank}:7:7 [0] NCCL INFO comm 0x1 rank {rank} nranks 4 cudaDev 0 - Init START\n"
        f"node{rank}:7:7 [0] NCCL INFO comm 0x2 rank {rank // 2} nranks 2 cudaDev 0 - Init START\n"
        + f"[rank1]: {OOM}\n"
        * (rank == 1)
        for rank in reversed(range(4))
    ]
    files = [text_input(log, f"rank{3 - n}.log") for n, log in enumerate(logs)]
    found = doctor.read([text_input("".join(logs))] if merged else files)
    assert found.facts["ranks.first_failed_host"].value == "node1"


def test_the_thread_limit_for_numpy_does_not_reach_the_users_job(kbdoctor, monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    assert kbdoctor("diagnose", stdin=OOM).exit_code == 0
    assert "OPENBLAS_NUM_THREADS" not in os.environ


@pytest.mark.parametrize("at", [40_000, 300_000, 588_000])
def test_the_middle_of_a_long_log_is_read(doctor, at):
    lines = [f"step {step} loss 2.3000 time 0.42s\n" for step in range(600_000)]
    lines[at] = f"step {at} loss nan time 0.42s\nPyTorch version: 2.1.0+cu118\n"
    facts = doctor.read([text_input("".join(lines))]).facts
    assert (facts["loss.nan_step"].value, facts["loss.recovered"].value) == (at, True)
    assert (facts["version.torch"].value, facts["version.torch"].place.line) == ("2.1.0+cu118", at + 2)
