"""`kbdoctor run` finds each job's fault at its line, and nothing once the fault is removed."""

import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "jobs"
ENVIRONMENTS = {"torch": "torch", "rank": "torch", "xla": "xla", "jax": "jax", "tf": "tf"}

# By script and name: the cause, and what its first fix must name besides the marked line.
JOBS = {
    ("torch", "slow_workers"): ("data/loader-starves-device", "num_workers=1"),
    ("torch", "no_workers"): ("data/no-loader-workers", "pbkdf2"),
    ("torch", "restarted_workers"): ("data/workers-restart-every-epoch", "15 times"),
    ("torch", "forked_lock"): ("data/fork-deadlock", "with lock"),
    ("torch", "stuck_worker"): ("live/stuck-worker", "os.read"),
    ("torch", "killed_worker"): ("data/worker-killed-for-memory", ""),
    ("torch", "deadlock"): ("live/blocked-call", "Queue"),
    ("torch", "segfault"): ("general/native-crash", "string_at"),
    ("torch", "checkpoints"): ("host/blocking-checkpoints", "torch.save"),
    ("torch", "logging"): ("live/slow-logging", ""),
    ("torch", "collections"): ("host/garbage-collection-pauses", "gc.collect"),
    ("torch", "leak"): ("host/memory-leak", "`history`"),
    ("torch", "threads"): ("host/thread-oversubscription", ""),
    ("torch", "anomaly"): ("torch/anomaly-detection-left-on", "anomaly"),
    ("torch", "scalars"): ("general/host-reads", "400"),
    ("torch", "log_of_zero"): ("torch/singular-operation", "argument of log"),
    ("torch", "bad_sample"): ("torch/nan-in-the-data", "step 18"),
    ("torch", "divergence"): ("perf/diverging-loss", ""),
    ("torch", "loss_scale"): ("perf/collapsing-loss-scale", "GradScaler at"),
    ("torch", "spawned_crash"): ("live/rank-crashed", "ValueError"),
    ("torch", "recompiles"): ("torch/compile-recompiles", "tag"),
    ("torch", "graph_breaks"): ("torch/compile-graph-breaks", ".item()"),
    ("rank", "uneven"): ("distributed/uneven-batches", "30 steps"),
    ("rank", "skipped"): ("distributed/step-skipped-on-one-rank", "Rank 1 made 29"),
    ("rank", "lone_collective"): ("distributed/collective-on-some-ranks", "if rank == 0"),
    ("rank", "lone_evaluation"): ("distributed/evaluation-on-one-rank", "Only rank 0"),
    ("rank", "shapes"): ("distributed/collective-shapes-differ", "float32[800]"),
    ("rank", "lone_work"): ("distributed/rank-zero-work-outlasts-timeout", "for rank 0"),
    ("rank", "straggler"): ("general/slow-rank", "Rank 1"),
    ("rank", "crash"): ("live/rank-crashed", "KeyError"),
    ("xla", "shapes"): ("perf/xla-varying-shapes", "float32[8,8]"),
    ("xla", "constant"): ("perf/xla-changing-constants", "slice="),
    ("xla", "fallback"): ("perf/xla-unlowered-ops", "aten::lgamma"),
    ("xla", "mask"): ("perf/xla-data-dependent-shapes", "aten::nonzero"),
    ("xla", "reads"): ("perf/xla-host-reads", "4 values"),
    ("xla", "unsynced"): ("perf/xla-step-never-ends", ""),
    ("jax", "shapes"): ("jax/recompiles-for-shapes", "argument x"),
    ("jax", "static"): ("jax/recompiles-for-new-functions", "Take rate"),
    ("jax", "fresh"): ("jax/recompiles-for-new-functions", "<lambda>"),
    ("jax", "unjitted"): ("jax/not-jitted", ""),
    ("jax", "reads"): ("jax/host-sync-each-step", "float("),
    ("jax", "callback"): ("jax/host-sync-each-step", "debug.callback"),
    ("jax", "input"): ("general/input-bound", ""),
    ("jax", "nan"): ("general/non-finite", ""),
    ("tf", "scalar"): ("tensorflow/retracing", "tf.constant(rate)"),
    ("tf", "shapes"): ("tensorflow/retracing", "float32[9,16]"),
    ("tf", "eager"): ("tensorflow/eager-training-loop", ""),
    ("tf", "fit"): ("tensorflow/eager-training-loop", ""),
    ("tf", "input"): ("general/input-bound", ""),
    ("tf", "placement"): ("perf/ops-pinned-to-cpu", ""),
}
# In these scripts, every job but one has the same healthy twin.
TWINS = [job for job in JOBS if job[0] in ("torch", "rank") or job[1] in ("shapes", "fit")]


@pytest.fixture
def watch(python_of, tmp_path):
    def run(script, *arguments):
        command = [python_of(ENVIRONMENTS[script])]
        if script == "rank":
            with socket.create_server(("127.0.0.1", 0)) as free:
                port = free.getsockname()[1]
            command += ["-m", "torch.distributed.run", "--nproc-per-node=2", f"--master-port={port}"]
            command += ["--master-addr=127.0.0.1", "--local-addr=127.0.0.1"]
        report = tmp_path / "report.json"
        ours = [sys.executable, "-m", "kbdoctor", "run", "--format=json", f"--output={report}"]
        ours += [f"--save={tmp_path / 'saved'}", "--"]
        done = subprocess.run(
            [*ours, *command, f"{script}_jobs.py", *arguments],
            cwd=FOLDER,
            capture_output=True,
            text=True,
            timeout=280,
        )
        assert report.exists(), done.stderr
        result = json.loads(report.read_text())
        assert not [note for note in result["notes"] if "collector failed" in note]
        return done, result

    return run


def marked_line(script, name):
    lines = (FOLDER / f"{script}_jobs.py").read_text().splitlines()
    return next((n for n, line in enumerate(lines, 1) if name in line.partition("  # ")[2].split()), None)


@pytest.mark.parametrize("job", JOBS, ids="-".join)
def test_the_fault_is_found_at_its_line(watch, job):
    _, result = watch(*job)
    cause, named = JOBS[job]
    assert (result["status"], [d["cause"] for d in result["diagnoses"][:1]]) == ("diagnosed", [cause])
    fix = result["diagnoses"][0]["fixes"][0]["do"]
    assert named in fix
    if line := marked_line(*job):
        assert re.search(rf"{job[0]}_jobs\.py:{line}\b", fix)


@pytest.mark.parametrize("job", TWINS, ids="-".join)
def test_the_healthy_twin_is_quiet(watch, job):
    done, result = watch(*job, "--fixed")
    assert done.returncode == 0, done.stderr
    assert result["status"] == "no-fault", result["summary"]
    assert result["facts"]["run.steps"] >= 10


def test_a_loader_worker_is_marked_as_one(watch, tmp_path):
    watch("torch", "slow_workers")
    lines = (tmp_path / "saved" / "kbdoctor-run.txt").read_text().splitlines()
    saved = [json.loads(line.partition(" ")[2]) for line in lines]
    marks = {
        each.get("forked", False): each["numbers"].get("loader.worker") for each in saved if "pid" in each
    }
    assert marks == {False: None, True: 1}
