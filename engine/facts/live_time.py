"""Where the time between steps goes, how fast the steps are, and what memory does meanwhile."""

from itertools import pairwise
from statistics import median, quantiles

from ..collect.records import Process, Spent
from .base import Series
from .live_job import Job, put, steady_seconds

FEWEST_STEPS = 5
LONG_ENOUGH = 3.0  # seconds, for which two steps will do: the slowest jobs make the fewest
# Time in these may be another rank's, or the device's.
WAITS = ("collective", "buffers", "backward", "host-read", "transfer")


def read(job: Job) -> None:
    _rate(job, job.mains[0])
    _leak(job)
    measured = list(filter(_measurable, job.mains))
    _profile(job, measured[0] if measured else job.mains[0], bool(measured))
    if not measured:
        return
    for activity in ("input", "checkpoint", "logging", "blocking", "flush"):
        ranked = sorted(measured, key=lambda process: _share(process, activity))
        # Only rank 0 saves and logs. If only one rank waits for input, it is a straggler.
        _activity(
            job, ranked[-1 if activity in ("checkpoint", "logging") else (len(ranked) - 1) // 2], activity
        )
    _own_code(job, measured[0])
    _loader(job, measured[0])
    _collections(job, measured[0])
    _threads(job, measured)
    if len({process.rank for process in measured}) > 1:
        _straggler(job, measured)


def _measurable(process: Process) -> bool:
    seconds = steady_seconds(process)
    return seconds > 0 and process.steady.steps >= (2 if seconds >= LONG_ENOUGH else FEWEST_STEPS)


def _share(process: Process, activity: str) -> float:
    return steady_seconds(process, activity) / steady_seconds(process)


def _busiest(process: Process, activity: str) -> Spent | None:
    return next((spent for spent in process.places if spent.activity == activity and spent.steady), None)


def _rate(job: Job, process: Process) -> None:
    marks = [(a, b) for a, b in pairwise(process.marks) if b[0] > a[0] and b[1] > a[1]]
    rates = [(b[1] - a[1]) / (b[0] - a[0]) for a, b in marks]
    if len(rates) < 2:
        return
    rate, (low, _, high), quarter = median(rates), quantiles(rates, method="inclusive"), len(rates) // 4
    put(
        job.facts,
        "measured",
        job.place(process, process.step_site, f"{rate:.3g} steps/s"),
        steady=rate,
        unit="steps/s",
        step_seconds=1 / rate,
        format="kbdoctor run",
        intervals=len(rates),
        low=low,
        high=high,
        # In a short run, other work on the machine would pass for a trend.
        trend=median(rates[-quarter:]) / median(rates[:quarter])
        if quarter > 1 and process.steady.wall > 60
        else None,
    )
    points = [(float(b[1]), round(rate, 4)) for (_, b), rate in zip(marks, rates, strict=True)]
    job.facts.series["measured"] = Series("steps/s", points)


def _profile(job: Job, process: Process, steady: bool) -> None:
    spent = {name: seconds[steady] for name, seconds in process.activities.items() if name != "import"}
    total = sum(spent.values())
    if total < 0.5:
        return
    shares = {name: round(100 * spent[name] / total) for name in sorted(spent, key=lambda name: -spent[name])}
    lines = sorted(
        (
            (place.steady if steady else place.seconds, place)
            for place in process.places
            if place.activity != "import"
        ),
        key=lambda pair: -pair[0],
    )
    busiest = [
        f"{place.site} ({'' if place.activity == 'other' else place.activity + ', '}{seconds / total:.0%})"
        for seconds, place in lines[:3]
        if place.site and seconds >= 0.05 * total
    ]
    put(
        job.facts, "run", None, time={name: share for name, share in shares.items() if share}, busiest=busiest
    )
    if steady:
        kinds = {"input_share": "input", "host_sync_share": "host-read", "communication_share": "collective"}
        put(
            job.facts, "live.time", None, **{name: spent.get(kind, 0) / total for name, kind in kinds.items()}
        )


def _activity(job: Job, process: Process, activity: str) -> None:
    seconds, spent = steady_seconds(process, activity), _busiest(process, activity)
    if spent is None:
        job.facts.put(f"live.{activity}.share", 0.0)
        return
    share, per_step = _share(process, activity), seconds / process.steady.steps
    site = spent.site
    workers = [child for child in job.children(process) if child.is_worker and child.activities]
    if activity == "input" and workers:
        busy = sum(worker.activities.get("input", (0, 0))[0] for worker in workers)
        idle = sum(worker.activities.get("idle", (0, 0))[0] for worker in workers)
        places = [place for worker in workers for place in worker.places if place.activity == "input"]
        slowest = max(places, key=lambda place: place.seconds, default=None)
        remark = (
            f"the loader's workers were busy {busy / max(busy + idle, 1e-3):.0%} of the time, mostly here"
        )
        job.tell(
            "worker", process, slowest.site if slowest else None, remark, busy=busy / max(busy + idle, 1e-3)
        )
    # On a busy machine, background threads also wait for a core, which we can't subtract.
    crowding = min(3.0, 1 + process.steady.queued / max(process.steady.ran, 0.05))
    job.tell(
        activity,
        process,
        site,
        f"{share:.0%} of the time, {1000 * per_step:.3g} ms a step",
        share=share,
        seconds=seconds,
        per_step=per_step,
        uncrowded_per_step=per_step / crowding,
        times=max(place.steps for place in process.places if place.activity == activity),
    )


def _own_code(job: Job, process: Process) -> None:
    """The line outside the framework that takes the most time."""
    if spent := _busiest(process, "other"):
        share = spent.steady / steady_seconds(process)
        job.tell("own_code", process, spent.site, f"{share:.0%} of the time", share=share)


def _loader(job: Job, process: Process) -> None:
    if "loader.workers" in process.numbers:
        job.facts.put("live.loader.workers", int(process.numbers["loader.workers"]))
        job.facts.put("config.num_workers", job.facts.get("live.loader.workers"))
    if starts := process.top("worker-starts"):
        seconds = sum(tally.seconds for tally in process.tallies["worker-starts"])
        share = min(1.0, seconds / max(starts.last - starts.first, process.steady.wall, 1e-3))
        remark = f"workers were started {starts.count} times, which took {seconds:.2g} s"
        job.tell("restarts", process, starts.site, remark, count=starts.count, share=share, seconds=seconds)


def _collections(job: Job, process: Process) -> None:
    if tally := process.top("collections"):
        seconds = sum(each.seconds for each in process.tallies["collections"])
        count = sum(each.count for each in process.tallies["collections"])
        share = min(1.0, seconds / steady_seconds(process))
        remark = f"{count} full garbage collections took {seconds:.2g} s"
        job.tell("gc", process, tally.site, remark, count=count, seconds=seconds, share=share)


def _threads(job: Job, measured: list[Process]) -> None:
    process = measured[0]
    threads = sum(int(each.numbers.get("threads", 0)) for each in measured)
    cores = min(job.run.cores, max(each.cores for each in measured) * len(measured))
    if threads and cores and process.steady.ran:
        tally = process.top("threads")
        job.tell(
            "threads",
            None,
            tally.site if tally else None,
            f"{threads} compute threads share {cores:g} cores",
            count=threads,
            cores=cores,
            per_core=threads / cores,
            helper_cpu=max(0.0, process.steady.cpu / process.steady.ran - 1),
        )


def _straggler(job: Job, measured: list[Process]) -> None:
    def own(process: Process) -> float:
        return (steady_seconds(process) - steady_seconds(process, *WAITS)) / process.steady.steps

    def computing(process: Process) -> float:
        # A rank that waits for a device spins, so its CPU time says nothing.
        return 0.0 if "device.memory" in process.numbers else process.steady.ran / process.steady.steps

    lags = []
    for measure in (own, computing):
        *others, slowest = sorted(measured, key=measure)
        lags.append((measure(slowest) - median(map(measure, others)), measure(slowest), slowest, others[0]))
    lag, work, slowest, fastest = max(lags, key=lambda found: found[0])
    usual = {spent.site: spent.steady / fastest.steady.steps for spent in fastest.places}
    candidates = [spent for spent in slowest.places if spent.activity not in ("collective", "buffers")]
    worst = max(
        candidates, key=lambda s: s.steady / slowest.steady.steps - usual.get(s.site, 0), default=None
    )
    if worst is None or lag <= 0:
        return
    job.tell(
        "straggler",
        slowest,
        worst.site,
        f"rank {slowest.rank} works {1000 * lag:.3g} ms longer in each step than the others",
        lag=lag,
        seconds=lag * slowest.steady.steps,
        share=lag / max(steady_seconds(slowest) / slowest.steady.steps, work),
        ratio=work / max(work - lag, 1e-4),
        activity=worst.activity,
        times=worst.steps,
    )


def _held(process: Process, column: int) -> tuple[list[float], int]:
    """Memory at each mark, and the steps between. The last mark may be taken as the job frees everything."""
    marks = process.marks[:-1] if process.marks[-1][column] < process.marks[-2][column] else process.marks
    return [mark[column] for mark in marks], marks[-1][1] - marks[0][1]


def _leak(job: Job) -> None:
    for topic, column in (("leak", 2), ("device_leak", 3)):
        traced = [(*_held(process, column), process) for process in job.mains if len(process.marks) >= 6]
        if not traced:
            return
        held, steps, process = max(traced, key=lambda each: each[0][-1] - each[0][0])
        growth = held[-1] - held[0]
        if growth < 1e6 or steps <= 0:
            continue
        # Warm-up and caches level off, and a leak doesn't.
        thirds = [held[(len(held) - 1) * part // 3] for part in range(4)]
        culprit = max(process.tallies.get("growing", ()), key=lambda tally: tally.size, default=None)
        if culprit and culprit.size < growth / 20:
            culprit = None
        remark = f"memory grew by {growth / 2**20:,.0f} MiB in {steps} steps"
        job.tell(
            topic,
            process,
            culprit.site if culprit else None,
            remark,
            growth=growth,
            per_step=growth / steps,
            steps=steps,
            relative=growth / max(held[0], 1),
            evenness=min(b - a for a, b in pairwise(thirds)) / growth,
            variable=culprit.name if culprit else None,
        )
