"""Decode the records, and give the facts about the run as a whole."""

import msgspec

from ..collect.records import FORMAT, MARK, Device, Machine, Process, Run
from ..logs.chunk import Place
from ..plain import printable
from . import live_frameworks, live_hangs, live_machine, live_numbers, live_time
from .base import Facts, Failure
from .live_job import Job, put

FRAMEWORKS = ("torch", "jax", "tensorflow")
# The numbers that all Unix systems share; the run may have been saved on another.
_SIGNALS = {
    1: "SIGHUP",
    2: "SIGINT",
    4: "SIGILL",
    6: "SIGABRT",
    9: "SIGKILL",
    11: "SIGSEGV",
    13: "SIGPIPE",
    15: "SIGTERM",
}
IN_USE = 100e6  # bytes by which a device's memory grew


class _Head(msgspec.Struct):
    kind: str
    format: int = FORMAT


def read(lines: list[tuple[Place, bytes]], facts: Facts) -> None:
    runs: list[tuple[Place, Run]] = []
    processes: list[Process] = []
    newer: set[str] = set()
    damaged = 0
    for place, line in lines:
        try:
            head = msgspec.json.decode(line[len(MARK) :], type=_Head)
            if head.format > FORMAT:
                newer.add(place.source)
            if place.source in newer or head.kind not in ("run", "process", "machine"):
                continue
            record = msgspec.json.decode(line[len(MARK) :], type=Run | Process | Machine)
        except (msgspec.DecodeError, RecursionError):
            damaged += 1
            continue
        if isinstance(record, Machine):
            live_machine.read(record, place, facts)
        elif isinstance(record, Run):
            runs.append((place, record))
        else:
            processes.append(record)
    if newer:
        facts.notes.append(f"{min(newer)} was saved by a newer kbdoctor. Upgrade to read its measurements.")
    if damaged:
        facts.notes.append(f"Skipped {damaged} damaged record{'s' * (damaged > 1)} of a saved run.")
    if not runs:
        return
    # The nodes of one job overlap in time. Of separate runs, only the latest is read.
    place, latest = max(runs, key=lambda pair: pair[1].started)
    together = [run for _, run in runs if run.ended >= latest.started]
    if len(together) < len(runs):
        facts.notes.append(
            f"The input holds several saved runs, and the measurements are those of {place.source}."
        )
        processes = [p for p in processes if p.started >= min(run.started for run in together) - 1]
    run = max(together, key=lambda run: (run.end != "exited", bool(run.status)))
    job = Job(run, processes, _mains(processes), place, facts)
    _overview(job)
    _ending(job)
    _devices(job, [device for run in together for device in run.devices])
    for part in (live_frameworks, live_time, live_numbers, live_hangs) if job.mains else ():
        part.read(job)


def _mains(processes: list[Process]) -> list[Process]:
    parents = {process.parent for process in processes}
    stepping = {process.pid for process in processes if process.steps}
    ranks = [p for p in processes if "world" in p.numbers]
    trained = [p for p in processes if p.steps and not (p.parent in stepping and p.is_worker)]
    launched = [p for p in processes if p.rank is not None and not p.forked and p.pid not in parents]
    using = [p for p in processes if not p.versions.keys().isdisjoint(FRAMEWORKS)]
    found = ranks + [p for p in trained if p not in ranks] or launched or using[:1] or processes[:1]
    # After a restart by the launcher, the latest process of each rank stands for it.
    by_rank = {(p.pid, None) if p.rank is None else (0, p.rank): p for p in found}
    return sorted(by_rank.values(), key=lambda p: (p.rank or 0, -p.steps))


def _overview(job: Job) -> None:
    run, facts = job.run, job.facts
    seconds = max(run.ended - run.started, 1e-3)
    main = job.mains[0] if job.mains else None
    put(
        facts,
        "run",
        None,
        format=run.format,
        command=run.command,
        end=run.end,
        status=run.status,
        seconds=seconds,
        processes=len(job.processes),
        steps=main.steps if main else None,
        step_mark=main.step_mark if main else None,
        cores=run.cores,
        cores_used=run.cpu / seconds,
        memory=run.memory,
        memory_peak=run.memory_peak or None,
    )
    if faults := sorted({fault for process in job.processes for fault in process.faults}):
        facts.notes.append(
            printable(f"Some measurements are missing: the collector failed in {', '.join(faults[:3])}.")
        )
    if main is None:
        return
    ranks = {process.rank for process in job.mains if process.rank is not None}
    facts.put("ranks.count", len(ranks) if len(ranks) > 1 else None)
    facts.put("config.world_size", int(main.numbers["world"]) if "world" in main.numbers else None)
    live_machine.setup(facts, job.origin, main.versions, main.variables, bool(run.devices))


def _ending(job: Job) -> None:
    """A job can fail without printing a word."""
    status = job.run.status
    if not status:
        return
    name = _SIGNALS.get(-status, f"signal {-status}") if status < 0 else None
    main = job.mains[0] if len(job.mains) == 1 else None
    site = None if main is None else main.error.site if main.error else main.site
    place = job.place(
        main, site, f"the job was ended by {name}" if name else f"the job exited with status {status}"
    )
    put(job.facts, "exit", place, code=None if name else status, signal=name)
    if not job.facts.failures:
        job.facts.failures.append(Failure(place, place.line or 0))


def _left_on_host(job: Job, devices: list[Device]) -> None:
    """PyTorch's backward passes ran on the CPU, beside a device that the job was allowed to see."""
    for process in job.mains[:1]:
        on_host = "backwards" in process.numbers and "device.memory" not in process.numbers
        hidden = live_machine.hiding(process.variables)
        if on_host and not hidden and "torch_xla" not in process.versions:
            remark = f"this ran on the CPU, and the {devices[0].name or devices[0].kind} held nothing"
            job.tell("on_host", process, process.step_site, remark, steps=process.steps)


def _devices(job: Job, devices: list[Device]) -> None:
    used = [d for d in devices if (d.memory_peak or 0) - (d.memory_before or 0) >= IN_USE]
    live_machine.hardware(job.facts, job.origin, used or devices)
    if devices and not used:
        _left_on_host(job, devices)
    sampled = [device for device in used if device.samples >= 3]
    if not sampled:
        return
    if busy := [device.utilisation for device in sampled if device.utilisation is not None]:
        mean = sum(busy) / len(busy)
        put(
            job.facts,
            "devices",
            job.place(None, None, f"{mean:.0f}% utilisation during the steps"),
            utilisation=mean,
        )
    put(job.facts, "run", None, device_memory_peak=max(device.memory_peak or 0 for device in used))
    for topic, reason in (("hot", "heat"), ("braked", "the power supply")):
        worst = max(sampled, key=lambda device: getattr(device, topic) / device.samples)
        share, index = getattr(worst, topic) / worst.samples, devices.index(worst)
        if share:
            remark = f"device {index}: clocks cut by {reason} in {share:.0%} of {worst.samples} readings"
            job.tell(topic, None, None, remark, share=share, device=index, temperature=worst.temperature)
