import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from conftest import ROOT
from packs import cause, message, small_doctor

import kbdoctor as api
from kbdoctor.engine.classifier import apart

EXAMPLE = ROOT / "examples" / "train.log"
CAUSE = "data/shared-memory-exhausted"


def document(kbdoctor, *args, stdin=""):
    outcome = kbdoctor("diagnose", "--format", "json", *args, stdin=stdin)
    assert outcome.exit_code == 0, outcome.output
    return json.loads(outcome.stdout)


def test_the_example_is_told_root_first(kbdoctor):
    result = document(kbdoctor, stdin=EXAMPLE.read_text())
    first = result["diagnoses"][0]
    assert (result["schema"], result["status"], first["cause"]) == (1, "diagnosed", CAUSE)
    assert {"nccl/watchdog-timeout", "distributed/launcher-summary"} <= set(first["consequences"])
    assert (53, 2) in [(place["line"], place["rank"]) for place in first["evidence"]]
    assert "distributed/omp-threads-notice" in [item["cause"] for item in result["harmless"]]


def test_the_document_keeps_its_fields(kbdoctor):
    result = document(kbdoctor, EXAMPLE)
    assert {
        *[
            "schema",
            "status",
            "summary",
            "diagnoses",
            "next",
            "harmless",
            "ruled_out",
            "similar",
            "notes",
            "facts",
        ]
    } <= set(result)
    fields = "cause title category severity probability why evidence fixes consequences sources"
    assert set(fields.split()) <= set(result["diagnoses"][0])


def test_exit_code_is_one_only_when_asked_and_diagnosed(kbdoctor):
    assert kbdoctor("diagnose", EXAMPLE).exit_code == 0
    assert kbdoctor("diagnose", "--exit-code", EXAMPLE).exit_code == 1
    assert kbdoctor("diagnose", "--exit-code", "--symptom", "My GPU training is slow.").exit_code == 0


def test_a_script_can_hold_the_interview(kbdoctor):
    symptom = ("--symptom", "PyTorch DDP training hangs at the end of the epoch.")
    assert document(kbdoctor, *symptom)["status"] == "undecided"
    result = document(kbdoctor, *symptom, "--answer", "distributed/batch-counts-differ=yes")
    assert (result["status"], result["diagnoses"][0]["cause"]) == ("diagnosed", "distributed/uneven-batches")


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Our Django site returns 502 behind nginx since the last deploy.", "out-of-scope"),
        ("torch 2.5.1\nstep 1 loss=2.31\nstep 2 loss=2.11\nstep 3 loss=1.98", "no-fault"),
        ("Training hangs.\n/opt/amdgpu/share/libdrm/amdgpu.ids: No such file or directory", "undecided"),
        ("The job crashes.", "undecided"),
        ("Training on two GPUs is no faster than on one.", "undecided"),
        ("RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x10 and 12x3)", "diagnosed"),
    ],
)
def test_statuses(doctor, text, status):
    assert doctor.diagnose_text(text).status == status


@pytest.mark.parametrize(
    ("args", "stdin"),
    [
        (["diagnose"], ""),
        (["diagnose", "no-such.log"], ""),
        (["diagnose"], bytes(range(256)) * 64),
        (["diagnose", "--answer", "job/slo=yes", EXAMPLE], ""),
        (["explain", "data/shared-memory"], ""),
        (["graph", "nothing"], ""),
    ],
    ids=["empty", "missing", "binary", "answer", "explain", "graph"],
)
def test_bad_input_exits_with_two(kbdoctor, args, stdin):
    outcome = kbdoctor(*args, stdin=stdin)
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert outcome.stderr


def test_search_explain_and_graph(kbdoctor):
    assert CAUSE in kbdoctor("search", "dataloader bus error shared memory").stdout
    assert "--shm-size" in kbdoctor("explain", CAUSE).stdout
    assert "data/worker-bus-error" in kbdoctor("graph", CAUSE).stdout
    assert kbdoctor("graph", CAUSE, "--format", "dot").stdout.startswith("digraph")
    assert kbdoctor("graph", CAUSE, "--format", "mermaid").stdout.startswith("flowchart")


def test_the_api_takes_text_bytes_and_paths():
    for log in (EXAMPLE, EXAMPLE.read_text(), EXAMPLE.read_bytes()):
        assert api.diagnose(log).diagnoses[0].cause == CAUSE
    assert api.diagnose(EXAMPLE, answers={f"fix:{CAUSE}": False}).ruled_out[0].cause == CAUSE
    with pytest.raises(api.InputError):
        api.diagnose("")


def test_a_warm_diagnosis_imports_no_heavy_library(doctor):
    code = f"""
import sys
from kbdoctor.cli.main import main
main(["diagnose", {str(EXAMPLE)!r}], standalone_mode=False)
print("loaded:", *sorted({{"sklearn", "networkx", "textual"}} & set(sys.modules)))
"""
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert output.splitlines()[-1] == "loaded:"


@pytest.mark.parametrize("python", [sys.executable, "/no/such/python"])
def test_training_apart_gives_the_same_model_or_falls_back(tmp_path, monkeypatch, python):
    small = small_doctor(
        tmp_path, {"a": cause({"job/crashes": "usually", "t/m": message("the pump ran dry")})}
    )
    here, calls = apart._trained_here, []
    monkeypatch.setattr(apart, "_trained_here", lambda knowledge: calls.append(1) or here(knowledge))
    monkeypatch.setattr(apart, "FEWEST_CAUSES", 0)
    monkeypatch.setattr(apart, "sys", SimpleNamespace(modules={}, executable=python, path=sys.path))
    assert apart.trained(small.knowledge) == here(small.knowledge)
    assert len(calls) == (python != sys.executable)


def test_an_unknown_error_gets_no_strong_suspect(doctor):
    result = doctor.diagnose_text(
        "Traceback (most recent call last):\n"
        '  File "train.py", line 9, in <module>\n'
        '  File "/env/site-packages/torch/nn/modules/module.py", line 1736, in _wrapped_call_impl\n'
        "RuntimeError: the frobnicator gave up\n"
    )
    assert (result.status, [place.line for place in result.unexplained]) == ("undecided", [4])
    assert all(suspect.probability < 0.2 for suspect in result.diagnoses)
