"""Saved runs: a stored one of format 1, damaged ones, and measurements that must not raise an alarm."""

import shutil
from pathlib import Path

import pytest

from kbdoctor.engine.collect import records
from kbdoctor.engine.collect.records import Collective, Process, Run, Site, Spent, Stall, Steady, Tally

STORED = Path(__file__).parent / "saved-runs" / "format-1"
LINE = Site(file="train.py", line=9, code="for batch in loader:")


def judge(doctor, *processes, **run):
    run = Run(**{"format": 1, "ended": 60.0, "status": 0, **run})
    return doctor.diagnose_text(records.encode([run, *processes]).decode())


def trainer(**fields):
    return Process(**{"pid": 1, "steps": 100, "versions": {"torch": "2.9.0"}, **fields})


def test_format_1_stays_readable(doctor, tmp_path):
    archive = Path(shutil.make_archive(tmp_path / "run", "gztar", STORED))
    for source in (STORED, archive):
        result = doctor.diagnose(doctor.read([source]))
        assert (result.status, result.diagnoses[0].cause) == (
            "diagnosed",
            "distributed/collective-on-some-ranks",
        )
        assert (result.facts["live.mismatch.at"], result.facts["live.peer.rank"]) == ("rank_jobs.py:50", 1)


def test_unknown_fields_and_kinds_are_skipped(doctor):
    text = (STORED / "kbdoctor-run.txt").read_text().replace('"pid":', '"later":[1],"pid":')
    result = doctor.diagnose_text(text + '[kbdoctor] {"kind":"later"}\n')
    assert result.facts["live.mismatch.why"] == "calls"


@pytest.mark.parametrize(
    "damage",
    [lambda text: text.replace('"format":1', '"format":2'), lambda text: text[:60]],
    ids=["newer", "cut"],
)
def test_what_cannot_be_read_is_said(doctor, damage):
    evidence = doctor.diagnose_text(damage((STORED / "kbdoctor-run.txt").read_text()))
    assert "run.format" not in evidence.facts
    assert [note for note in evidence.notes if "saved" in note]


def test_the_measured_rate_serves_compare(doctor, kbdoctor, tmp_path):
    for name, seconds in (("fast", 0.1), ("slow", 0.3)):
        marks = [(seconds * step, step, 1e8, 0.0) for step in range(2, 100, 5)]
        (tmp_path / name).mkdir()
        (tmp_path / name / "kbdoctor-run.txt").write_bytes(
            records.encode([Run(format=1), trainer(marks=marks)])
        )
    assert doctor.diagnose(doctor.read([tmp_path / "fast"])).facts["throughput.steady"] == 10
    assert '"ratio"' in kbdoctor("compare", "--format=json", tmp_path / "fast", tmp_path / "slow").stdout


def waiting_trainer(waited, workers=1):
    return trainer(
        steady=Steady(steps=98),
        activities={"input": (waited, waited), "compute": (waited / 4, waited / 4)},
        places=[Spent(activity="input", site=LINE, steady=waited, steps=90)],
        numbers={"loader.workers": workers},
    )


@pytest.mark.parametrize(
    ("waited", "worker_busy", "status"),
    [(8.0, 7.5, "diagnosed"), (8.0, 0.5, "no-fault"), (0.2, 0.2, "no-fault")],
    ids=["starved", "worker short of a core", "tiny model"],
)
def test_waiting_for_input(doctor, waited, worker_busy, status):
    worker = Process(
        pid=2, parent=1, activities={"input": (worker_busy, 0), "idle": (waited - worker_busy, 0)}
    )
    assert judge(doctor, waiting_trainer(waited), worker).status == status


@pytest.mark.parametrize("steps", [0, 500], ids=["plain", "with a loader of its own"])
def test_a_worker_that_is_never_idle_counts(doctor, steps):
    worker = Process(pid=2, parent=1, steps=steps, activities={"input": (8, 0)}, numbers={"loader.worker": 1})
    result = judge(doctor, waiting_trainer(8.0), worker)
    assert (result.status, result.diagnoses[0].cause) == ("diagnosed", "data/loader-starves-device")
    assert (result.facts["live.worker.busy"], result.facts["run.steps"]) == (1, 100)


def test_a_child_that_waits_at_a_queue_is_no_busy_worker(doctor):
    worker = Process(pid=2, parent=1, activities={"input": (0.5, 0), "idle": (7.5, 0)})
    logger = Process(pid=3, parent=1, activities={"input": (10, 0)})
    assert judge(doctor, waiting_trainer(8.0), worker, logger).status == "no-fault"


@pytest.mark.parametrize(("workers", "cause"), [(2, "general/input-bound"), (0, "data/no-loader-workers")])
def test_waiting_for_input_is_a_fault_with_no_worker_on_record(doctor, workers, cause):
    result = judge(doctor, waiting_trainer(8.0, workers))
    assert (result.status, result.diagnoses[0].cause) == ("diagnosed", cause)


@pytest.mark.parametrize(("last_compile", "status"), [(9.0, "no-fault"), (11.9, "diagnosed")])
def test_compiles_during_set_up_are_warm_up(doctor, last_compile, status):
    compiles = Tally(site=LINE, name="normal", count=14, seconds=6, why="shape", first=2, last=last_compile)
    main = trainer(
        versions={"jax": "0.6.0"},
        numbers={"jax.compiles": 14},
        tallies={"compiles": [compiles]},
        marks=[(10.0, 2, 1e8, 0.0)],
        last_step=12,
    )
    assert judge(doctor, main).status == status


@pytest.mark.parametrize(("levels_off", "status"), [(20, "no-fault"), (100, "diagnosed")])
def test_a_cache_that_fills_is_no_leak(doctor, levels_off, status):
    marks = [(float(step), step, 3e8 + 2e7 * min(step, levels_off), 0.0) for step in range(2, 100, 4)]
    assert judge(doctor, trainer(marks=marks)).status == status


@pytest.mark.parametrize(("levels_off", "status"), [(20, "no-fault"), (100, "diagnosed")])
@pytest.mark.parametrize("left", [0.7, 0.0], ids=["partly", "wholly"])
@pytest.mark.parametrize("on_device", [False, True], ids=["host", "device"])
def test_memory_freed_after_the_last_step_hides_no_leak(doctor, levels_off, status, left, on_device):
    held = {step: 3e8 + 2e7 * min(step, levels_off) for step in range(2, 100, 4)}
    held[100] = held[98] * left
    marks = [(float(n), n, *((3e8, size) if on_device else (size, 0.0))) for n, size in held.items()]
    assert judge(doctor, trainer(marks=marks)).status == status


@pytest.mark.parametrize(("cpu", "status"), [(39.0, "no-fault"), (0.0, "diagnosed")])
def test_a_rank_that_is_working_when_we_stop_the_job_is_no_hang(doctor, cpu, status):
    waiting = trainer(
        rank=1,
        stalls=[Stall(start=20, end=60, activity="collective", site=LINE)],
        collectives={"world": [Collective(number=1, op="barrier", site=LINE)]},
    )
    alone = trainer(pid=2, rank=0, saved=60, stalls=[Stall(start=20, end=60, activity="other", cpu=cpu)])
    assert judge(doctor, waiting, alone, end="time-limit", status=None).status == status
