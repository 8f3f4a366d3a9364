"""What stands in the middle of a large log counts as it would in a paste."""

import random
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from uuid import UUID

import pytest
from extracting import extract
from packs import cause, message, small_doctor

from kbdoctor.engine import scan, shortlist
from kbdoctor.engine.evidence import text_input
from kbdoctor.engine.facts import dynamo, gatherer, keeper, subject
from kbdoctor.engine.facts.progress import extractor

FILLER = "".join(f"worker {n % 977} took item {n} off the queue\n" for n in range(70_000))
FILLER_LINES = FILLER.count("\n")
DEBUG_LOGS = sorted((Path(__file__).parent / "debug-logs").glob("*.txt"))


def stamp(seconds):
    return (datetime(2025, 2, 28, 23) + timedelta(seconds=seconds)).isoformat(" ", "milliseconds")


def bar(step, loss, seconds, clock):
    elapsed = f"{clock // 3600:.0f}:{clock // 60 % 60:02.0f}:{int(clock % 60):02}"
    return f"Epoch 0: 5%|█ | {step}/90000 [{elapsed}<10:00, {seconds:.2f}s/it, loss={loss:.4f}]"


# Each takes the step, its loss, its seconds and the seconds so far.
FORMATS = {
    "megatron": lambda step, loss, seconds, clock: f" iteration {step:8}/ 90000 |"
    f" elapsed time per iteration (ms): {seconds * 1000:.1f} | global batch size: 64 |"
    f" lm loss: {loss:E} | number of nan iterations: 0 |",
    "fairseq": lambda step, loss, seconds, clock: f"epoch 001: 1 / 9 loss={loss:.4f}, wps=7, wpb=1000,"
    f" num_updates={step}, wall={clock:.2f}",
    "deepspeed": lambda step, loss, seconds, clock: f"global_step={step},"
    f" RunningAvgSamplesPerSec={step / clock:.4f}, CurrSamplesPerSec={1 / seconds:.4f}",
    "estimator": lambda step, loss, seconds, clock: f"INFO:tensorflow:loss = {loss:.4f}, step = {step}\n"
    f"INFO:tensorflow:global_step/sec: {1 / seconds:.5f}",
    "keras": lambda step, loss, seconds, clock: f"3/50 - 1s - 9s/step - loss: 99.0\n"
    f"50/50 - 1s - {seconds * 1000:.0f}ms/step - loss: {loss:.4f}",
    "trainer": lambda step, loss, seconds, clock: f"{{'loss': {round(loss, 4)}, 'epoch': 0.1}}",
    "tqdm": bar,
    "step time": lambda step, loss, seconds, clock: f"iter {step}: loss {loss:.4f},"
    f" time {seconds * 1000:.1f}ms",
    "running time": lambda step, loss, seconds, clock: f"step {step} loss {loss:.4f} time {clock:.2f}",
    "timestamps": lambda step, loss, seconds, clock: f"{stamp(clock)} step {step} loss {loss:.4f}",
    "epochs": lambda step, loss, seconds, clock: f"step {(step - 1) % 700 + 1} loss {loss:.4f}"
    f" dt {seconds:.3f}s",
    "two lines": lambda step, loss, seconds, clock: f"step {step} loss {loss:.4f}\n"
    f"step {step} dt {seconds:.3f}s, {6400 / seconds:,.0f} tokens/s",
}  # fmt: skip


def job(name, steps=4000, nan_at=None, ranks=1):
    """It slows down by half, stalls every 450 steps, and has its lowest loss at step 2345."""
    chance, clock, lines = random.Random(0), 0.0, []
    for step in range(1, steps + 1):
        seconds = chance.uniform(1.8, 2.2) * (1 + step / steps / 2) + 300 * (step % 450 == 0)
        loss = 0.5 if step == 2345 else float("nan") if step == nan_at else 2 + 8 / step**0.3
        lines.append(FORMATS[name](step, loss, seconds, clock := clock + seconds).replace("NAN", "nan"))
        lines += lines[-1:] * (ranks - 1)
        if ranks > 1 and step > 9 and step % 700 > 9:  # and one lags
            lines.append(FORMATS[name](step - 2, 9, 9, clock))
    return "\n".join(lines)


def assert_alike(text, lines_per_chunk=333):
    """Read by column, the counts and places are the same, and the medians are within 3%."""
    slow, fast = extract(text).values, extract(text, lines_per_chunk, shaped=True).values
    assert slow and fast.keys() == slow.keys()
    coarse = slow.get("throughput.format") and slow["throughput.format"].value == "tqdm"
    for name, fact in slow.items():
        if name in ("loss.first", "loss.last", "loss.min", "loss.nan_step", "throughput.reported"):
            assert fast[name] == fact, name
        elif not (coarse and name == "throughput.intervals"):  # whole seconds are grouped in another way
            close = isinstance(fact.value, float)
            assert fast[name].value == (pytest.approx(fact.value, rel=0.03) if close else fact.value), name
    return {name: fact.value for name, fact in fast.items()}


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(gatherer, "MOST_LINES", 500)
    monkeypatch.setattr(extractor, "FINE", 60)


@pytest.mark.parametrize("name", FORMATS)
def test_every_step_counts(name, small_batches):
    found = assert_alike(job(name))
    if name != "deepspeed":
        assert (found["loss.min"], found["loss.points"]) == (0.5, 4000)
    if name not in ("deepspeed", "trainer"):
        assert (found["throughput.stalls"], found["throughput.stall_period"]) == (
            8,
            pytest.approx(450, abs=1),
        )


@pytest.mark.parametrize("name", ["megatron", "timestamps", "epochs"])
def test_ranks_that_repeat_or_lag_count_once(name, small_batches):
    assert assert_alike(job(name, ranks=3))["loss.points"] == 4000


@pytest.mark.parametrize("step", [2999, 4000])
@pytest.mark.parametrize("name", ["megatron", "keras", "tqdm", "two lines"])
def test_one_nan_is_placed_exactly(name, step, small_batches):
    found = assert_alike(job(name, nan_at=step))
    assert (found["loss.nan_step"], found["loss.recovered"]) == (step, step < 4000)


def test_steps_on_lines_that_never_repeat_count_too(small_batches):
    chance = random.Random(0)
    lines = [f"{line} {''.join(chance.choices('ghijklmn', k=9))}" for line in job("timestamps").split("\n")]
    assert assert_alike("\n".join(lines))["loss.points"] == 4000
    assert assert_alike(job("step time").replace("\n", " "))["loss.points"] == 4000


@pytest.mark.parametrize("shaped", [False, True])
def test_thousands_of_stalls_keep_their_count_and_period_and_are_marked_all_along(shaped, small_batches):
    text = "\n".join(f"step {n} dt {99 if n == 7000 else 9 if n % 10 == 0 else 1}s" for n in range(1, 15_001))
    facts = extract(text, 4000, shaped)
    stalls, series = facts.values["throughput.stalls"], facts.series["throughput"]
    assert (stalls.value, stalls.place.line, facts.get("throughput.stall_period")) == (1500, 7000, 10)
    assert series.stall_count == 1500 and len(series.stalls) <= 100
    assert max(b - a for a, b in pairwise([0, *series.stalls, 15_000])) <= 300


def test_the_longest_of_many_runs_stands(small_batches):
    text = "\n".join(job("megatron", steps) for steps in (40, 700, 30, 30, 20, 1100, 90, 20, 30, 600))
    assert assert_alike(text)["loss.points"] == 1100


def test_spans_are_joined_to_bound_memory(monkeypatch):
    monkeypatch.setattr(gatherer, "MOST_LINES", 20)
    monkeypatch.setattr(extractor, "MAX_READINGS", 100)
    text = job("step time")
    assert assert_alike(text, 20)["throughput.stalls"] == 8
    assert len(extract(text, 20, shaped=True).series["loss"].points) <= 125


def test_a_nan_in_the_last_of_many_files_is_found(doctor):
    logs = [f"step 1 loss 2.5\nstep 2 loss {'nan' if n == 299 else 2.4}\n" for n in range(300)]
    evidence = doctor.read([text_input(log, f"rank{n}.log") for n, log in enumerate(logs)])
    assert evidence.facts["loss.nan_step"].place.source == "rank299.log"


def buried(doctor, text):
    return doctor.read([text_input(FILLER + text + "\n" + FILLER)])


SET_UP = {
    "packages": "transformers              4.38.2\nnumpy==1.26.4",
    "flags": "python train.py --batch-size 32 --bf16",
    "variables": "export NCCL_P2P_DISABLE=1",
    "devices": "".join(f"GPU {n}: NVIDIA A100-SXM4-80GB\n" for n in range(8)),
    "model": "trainable params: 4,194,304 || all params: 6,742,609,920",
    "ranks": "".join(f"[Rank {n}] ready\n" for n in range(40)),
}


@pytest.mark.parametrize(
    "text",
    [*SET_UP.values(), *(path.read_text() for path in DEBUG_LOGS)],
    ids=[*SET_UP, *(p.stem for p in DEBUG_LOGS)],
)
def test_a_buried_text_gives_the_facts_of_a_paste(doctor, text):
    def seen(evidence, shift):
        return {
            name: (fact.value, fact.place and fact.place.line - shift)
            for name, fact in evidence.facts.items()
            if not name.startswith("gap.")  # short pauses are below what a large log resolves
        }

    assert seen(buried(doctor, text), FILLER_LINES) == seen(doctor.read([text_input(text)]), 0)


@pytest.mark.parametrize("fitted", [False, True])
def test_every_rule_s_message_is_found_in_the_middle(doctor, monkeypatch, fitted):
    monkeypatch.setattr(shortlist, "FIT_AFTER", 0 if fitted else 1 << 40)
    knowledge = doctor.knowledge
    texts = [each.examples.fires[0] for each in knowledge.causes.values()][fitted::4]
    lines = "".join(f"{' '.join(line.split())}\n" for text in texts for line in text.splitlines())
    plain = [m for m in knowledge.matchers if m.section == "findings" and not (m.where or m.near or m.unless)]
    expected = {m.owner for m in plain if scan.compiled(m.regex).search(lines.encode())}
    assert len(expected) > 200
    assert {hit.owner for hit in buried(doctor, FILLER + lines).hits} >= expected


def test_a_long_line_between_two_reports_is_read_once(monkeypatch):
    taken = []
    monkeypatch.setattr(dynamo.Dynamo, "take", lambda _, passage: taken.append(passage.text))
    text = "Graph break in user code at a.py:1\n" + "x" * 50_000 + "\nGraph break in user code at a.py:2"
    extract(text, shaped=True)
    assert "".join(taken) == text + "\n"


def test_past_the_room_for_new_lines_a_note_says_so_and_reports_are_still_read(doctor, monkeypatch):
    monkeypatch.setattr(keeper, "NEW_LINES", 200)
    monkeypatch.setattr(keeper, "STATEMENTS", 200)
    chatter = "".join(f"sample --{'z' * n}\n" for n in range(50))
    evidence = buried(doctor, f"{chatter}{FILLER}PyTorch version: 2.1.0\nnumpy==1.26.4")
    assert (evidence.facts["version.torch"].value, evidence.facts["version.numpy"].value) == (
        "2.1.0",
        "1.26.4",
    )
    assert len(evidence.notes) == 1 and "only from set-up reports" in evidence.notes[0]


@pytest.mark.parametrize("copies", [1, 8])
@pytest.mark.parametrize("name", ["packages", "flags", "variables", "devices", "model"])
def test_a_plain_statement_is_read_after_any_amount_of_free_text(doctor, monkeypatch, name, copies):
    monkeypatch.setattr(keeper, "NEW_LINES", 200)
    chatter = "".join(f"sample {'z' * n}\n" for n in range(50))
    evidence = buried(doctor, chatter + FILLER + f"{SET_UP[name]}\n" * copies)
    pasted = doctor.read([text_input(SET_UP[name])]).facts
    assert pasted and {key: evidence.facts[key].value for key in pasted} == {
        key: fact.value for key, fact in pasted.items()
    }
    assert len(evidence.notes) == 1 and "lines that plainly state them" in evidence.notes[0]


def test_ids_and_unrounded_floats_make_no_line_new(doctor, monkeypatch):
    monkeypatch.setattr(keeper, "NEW_LINES", 20_000)
    chance = random.Random(0)
    lines = [
        f"request {UUID(int=chance.getrandbits(128))} scored {[chance.gauss(0, 9) for _ in range(4)]}"
        for _ in range(3000)
    ]
    evidence = buried(doctor, "\n".join([*lines, "We train on 4x RTX 3090."]))
    assert (evidence.facts["devices.count"].value, evidence.notes) == (4, [])


def repeated(report, count, gap):
    return "".join(report(n) + "nothing to see\n" * gap for n in range(1, count + 1))


def xla_report(n):
    return (
        f"Metric: CompileTime\n  TotalSamples: {min(n, 200) + n // 2}\n"
        f"Metric: ExecuteTime\n  TotalSamples: {n}\n"
        f"Counter: MarkStep\n  Value: {n}\nCounter: xla::add\n  Value: 9\n"
    )


@pytest.mark.parametrize("gap", [0, 900])
@pytest.mark.parametrize(
    ("report", "expected"),
    [
        (
            lambda n: f"Compiling step with global shapes and types [f32[{n},é]]. Argument mapping: ()\n",
            {"jit.compiles": 600, "jit.why": "shape"},
        ),
        (lambda n: f"Graph break in user code at train.py:{n}\n", {"dynamo.breaks": 600}),
        (xla_report, {"xla.steps": 600, "xla.compiles": 500, "xla.recent_compiles_per_step": 0.5}),
        (
            lambda n: (
                "Compilation Analysis: Compilation Cause\nCompilation Analysis:   user mark_step\n" * (n % 2)
                + "Execution Analysis: Execution Cause\nExecution Analysis:   user mark_step\n"
            ),
            {"xla.steps": 600, "xla.compiles": 300},
        ),
        (
            lambda n: (
                f"OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 8, reducing to {900 - abs(n - 300)}\n"
            ),
            {"loss_scale.overflows": 600, "loss_scale.max": 900, "loss_scale.last": 600},
        ),
        (
            lambda n: f"iter: {n} time: 1.0000 data_time: {0.8 if 100 < n <= 500 else 0.2:.4f}\n" * 3,
            {"data_time.share": 0.6},
        ),
        (
            lambda n: f"| 30% 45C P2 100W / 400W | 20000MiB / 40000MiB | {10 if 100 < n <= 500 else 70}% |\n",
            {"devices.utilisation": 30, "devices.power_share": 0.25},
        ),
    ],
    ids=["jax", "dynamo", "xla reports", "xla analysis", "loss scale", "data time", "nvidia-smi"],
)
def test_repeated_reports_add_up_over_the_whole_log(doctor, monkeypatch, report, expected, gap):
    monkeypatch.setattr(subject, "MOST_HELD", 20_000)
    facts = extract(repeated(report, 600, gap), 101 + 30 * gap, shaped=True)
    assert {name: facts.get(name) for name in expected} == expected


@pytest.mark.parametrize("fitted", [False, True])
def test_a_message_that_differs_from_common_lines_only_in_a_digit_is_found(tmp_path, monkeypatch, fitted):
    monkeypatch.setattr(shortlist, "FIT_AFTER", 0 if fitted else 1 << 40)
    monkeypatch.setattr(shortlist, "WASTE_BEFORE_EXACT", 1)
    doctor = small_doctor(
        tmp_path, {"a": cause({"job/crashes": "usually", "t/m": message("status 137 came back")})}
    )
    noise = "status 200 came back\n" * 200_000
    hits = doctor.read([text_input(f"{noise}status 137 came back\n{noise}")]).hits
    assert [hit.place.line for hit in hits if hit.owner == "t/m"] == [200_001]


@pytest.mark.parametrize("fitted", [False, True])
def test_a_message_of_a_common_line_and_a_rare_one_is_found(tmp_path, monkeypatch, fitted):
    monkeypatch.setattr(shortlist, "FIT_AFTER", 0 if fitted else 1 << 40)
    pattern = message("asking the pump: it ran dry")
    doctor = small_doctor(tmp_path, {"a": cause({"job/crashes": "usually", "t/m": pattern})})
    noise = "asking the pump:\nall is well\n" * 150_000
    hits = doctor.read([text_input(f"{noise}asking the pump:\nit ran dry\n{noise}")]).hits
    assert [hit.place.line for hit in hits if hit.owner == "t/m"] == [300_001]
