"""Time and peak memory of `kbdoctor diagnose` on generated logs, beside grep in the same run.

    python benchmarks/throughput.py [--megabytes 1000] [--ranks 1024] [--repeats 3] [--only training] [--cpu]

It needs a Unix, grep, and 1.3 times the size in scratch space. It exits with 1 when a limit is missed.
"""

import argparse
import json
import math
import os
import random
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

DIAGNOSE = [sys.executable, "-m", "kbdoctor", "diagnose", "--format", "json"]
GREP = ["grep", "-rciE", "error|warn|fail|killed|timeout|memory"]
MEMORY_MB = 250
STALL_AT = 100_000  # a step in the middle of a log of 10 MB or more
START = datetime(2025, 3, 1)
OOM = (
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. "
    "GPU 5 has a total capacity of 79.11 GiB of which 1.02 GiB is free.\n"
)
TIMEOUT = (
    "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=931, OpType=ALLREDUCE, NumelIn=1024, "
    "NumelOut=1024, Timeout(ms)=600000) ran for 600012 milliseconds before timing out.\n"
)


class Run(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    output: bytes


def measure(command: list[str], piped: Path | None = None) -> Run:
    start = time.perf_counter()
    feeder = subprocess.Popen(["cat", piped], stdout=subprocess.PIPE) if piped else None
    stdin = feeder.stdout if feeder else subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=stdin, stdout=subprocess.PIPE, env=os.environ | {"LC_ALL": "C"}
    ) as child:
        assert child.stdout
        output = child.stdout.read()
        usage = os.wait4(child.pid, 0)[2]
    if feeder and feeder.stdout:
        feeder.stdout.close()
        feeder.wait()
    peak = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak, output)


def stamp(seconds: float) -> str:
    return (START + timedelta(seconds=seconds)).isoformat(" ", "milliseconds")


def training() -> Iterator[str]:
    """Steps of a Megatron job, with the chatter of its libraries between them. No two lines are alike."""
    chance = random.Random(0)
    for step in count(1):
        now = stamp(2 * step)
        yield (
            f" [{now[:19]}] iteration {step:8}/ 9000000 | consumed samples: {step * 1024:12} "
            f"| elapsed time per iteration (ms): {chance.gauss(2000, 20):.1f} | learning rate: 1.500E-04 "
            f"| global batch size:  1024 | lm loss: {2 + 8 / step**0.3:.6E} | loss scale: 4096.0 "
            "| number of skipped iterations:   0 | number of nan iterations:   0 |\n"
        )
        for n in range(8):
            yield f"node{n}:{4000 + n}:{step} [{n}] NCCL INFO AllReduce: opCount {step:x} count 1048576\n"
        yield f"[{now}] [INFO] [loader.py:88:next] read shard {step} in {chance.random():.3f} s\n"
        if step % 50 == 0:
            yield f"[Rank {step % 64}] (after {step} iterations) memory (MB) | allocated: 15492.8\n"
            yield f"eval.py:31: UserWarning: batch {step} was padded\n"
            yield "".join(f"\reval: {n}0%|{'█' * n:10}| {n}/10 [00:0{n}<00:00]" for n in range(10)) + "\n"


def steps(named: bool = False) -> Iterator[str]:
    """A loop that prints every step. With the name of a file on each, no two lines have one shape."""
    chance = random.Random(0)
    for step in count(1):
        seconds = 90 if step == STALL_AT else chance.gauss(0.5, 0.01)
        name = f" {''.join(chance.choices(string.ascii_lowercase, k=12))}.jpg" if named else ""
        loss, rate = 2 + 8 / step**0.3, 3e-4 / step**0.1
        yield f"step {step} loss {loss:.4f} lr {rate:.2e} time {seconds:.3f}s{name}\n"


def placement(device: str, ops: list[str]) -> Iterator[str]:
    for n in count():
        op = ops[n % len(ops)]
        yield (
            f"{stamp(n / 1000)}000: I tensorflow/core/common_runtime/placer.cc:114] "
            f"net/block_{n}/{op}: ({op}): /job:localhost/replica:0/task:0/device:{device}:0\n"
        )


def append(path: Path, lines: Iterator[str], size: float) -> Path:
    """In small pieces, since a child's peak memory starts from this process's."""
    with path.open("ab") as file:
        while size > 0:
            size -= file.write("".join(islice(lines, 100)).encode())
    return path


def training_log(path: Path, size: float) -> Path:
    with append(path, training(), size).open("a") as file:
        file.write(f"[rank5]: {OOM}")
    return path


def placement_log(path: Path, size: float) -> Path:
    append(path, placement("GPU", ["Identity", "AddV2"]), size * 0.02)
    append(path, placement("CPU", ["MapDataset", "IteratorV2", "Const"]), size * 0.85)
    return append(path, placement("CPU", ["Softmax"]), size * 0.13)


def rank_files(folder: Path, ranks: int) -> Path:
    folder.mkdir()
    steps = "".join(f"{stamp(2 * n)} step {n} loss {2 + 8 / n**0.3:.4f} lr 0.0003\n" for n in range(1, 301))
    for rank in range(ranks):
        end = f"{stamp(601)} [rank{rank}]: {OOM}" if rank == ranks - 1 else f"{stamp(1201)} {TIMEOUT}"
        (folder / f"rank{rank}.log").write_text(steps + end)
    return folder


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--megabytes", type=float, default=1000, help="the size of the training log")
    parser.add_argument("--ranks", type=int, default=1024)
    parser.add_argument("--repeats", type=int, default=3, help="the fastest run counts")
    parser.add_argument(
        "--only", choices=["small", "training", "placement", "steps", "ranks", "cold"], action="append"
    )
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a machine that is busy")
    options = parser.parse_args()
    if options.cpu:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or NumPy's idle threads would count for the yardstick
    size = options.megabytes * 1e6
    missed = []

    def best(command: list[str], piped: Path | None = None) -> Run:
        runs = [measure(command, piped) for _ in range(options.repeats)]
        runs = [run._replace(seconds=run.cpu) for run in runs] if options.cpu else runs
        return min(runs)._replace(megabytes=max(run.megabytes for run in runs))

    def row(
        name: str, path: Path, run: Run, base: tuple[str, Run], limit: float | None, fact: str, value: object
    ) -> None:
        files = list(path.iterdir()) if path.is_dir() else [path]
        megabytes = sum(file.stat().st_size for file in files) / 1e6
        ratio = run.seconds / base[1].seconds
        found = json.loads(run.output or "{}").get("facts", {}).get(fact)
        right = value in found if isinstance(found, list | dict) else value == found
        holds = right and run.megabytes <= MEMORY_MB and (ratio <= limit if limit else run.seconds <= 10)
        target = {None: "10 s", math.inf: "none"}.get(limit, f"{limit}x")
        print(
            f"| {name} | {megabytes:,.2f} | {run.seconds:.2f} | {megabytes / run.seconds:,.0f} "
            f"| {ratio:.1f}x {base[0]} | {target} | {run.megabytes:.0f} "
            f"| {'yes' if holds else 'no' if right else 'wrong answer'} |",
            flush=True,
        )
        if not holds:
            missed.append(name)

    def small(path: Path) -> None:
        command = [*DIAGNOSE, str(training_log(path, 1))]
        # In turns and often, since a moment's noise is as long as one run.
        pairs = [(best([sys.executable, "-c", "import numpy"]), best(command)) for _ in range(5)]
        numpy, run = sorted(pairs, key=lambda pair: pair[1].seconds / pair[0].seconds)[2]
        row("Small log", path, run, ("import numpy", numpy), 3, "ranks.first_failed", 5)

    def large(path: Path) -> None:
        grep = ("grep", best([*GREP, str(training_log(path, size))]))
        row("Training log", path, best([*DIAGNOSE, str(path)]), grep, 4, "ranks.first_failed", 5)
        row("Training log, piped", path, best(DIAGNOSE, path), grep, 4, "ranks.first_failed", 5)

    def placed(path: Path) -> None:
        grep = ("grep", best([*GREP, str(placement_log(path, 1.3 * size))]))
        row(
            "Placement log",
            path,
            best([*DIAGNOSE, str(path)]),
            grep,
            10,
            "placement.cpu_compute_ops",
            "Softmax",
        )

    def stepped(path: Path) -> None:
        for name, named, share in (
            ("Log of steps", False, 1.0),
            ("Log of steps, each with a name", True, 0.02),
        ):
            path.unlink(missing_ok=True)
            grep = ("grep", best([*GREP, str(append(path, steps(named), max(1e7, share * size)))]))
            row(name, path, best([*DIAGNOSE, str(path)]), grep, math.inf, "throughput.stalls", 1)

    def cold(path: Path) -> None:
        grep = ("grep", best([*GREP, str(training_log(path, size))]))
        run = measure(["env", f"KBDOCTOR_CACHE={path}-cache", *DIAGNOSE, str(path)])
        row("Training log, first run", path, run, grep, math.inf, "ranks.first_failed", 5)

    def ranks(path: Path) -> None:
        grep = ("grep", best([*GREP, str(rank_files(path, options.ranks))]))
        name, last = f"{options.ranks:,} rank files", options.ranks - 1
        row(name, path, best([*DIAGNOSE, str(path)]), grep, None, "ranks.first_failed", last)

    cases: dict[str, Callable[[Path], None]] = {
        "small": small,
        "training": large,
        "placement": placed,
        "steps": stepped,
        "ranks": ranks,
        "cold": cold,
    }
    measure([*DIAGNOSE, "--symptom", "slow"])  # fills the cache
    print("| Input | MB | Seconds | MB/s | Time | Limit | Peak MB | Holds |\n" + "|---" * 8 + "|")
    for name in options.only or cases:
        with tempfile.TemporaryDirectory() as folder:
            cases[name](Path(folder, name))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
