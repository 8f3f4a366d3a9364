"""PyTorch: steps, loaders, host reads, the loss and its scale."""

from __future__ import annotations

import _thread
import sys
import time
from typing import Any

from . import for_dynamo, for_ranks, for_xla, nan
from .frames import find_line, is_users, outwards, user_site
from .patch import wrap
from .state import BATCH, UPDATE, WATCH, Budget
from .tracing import NativeCalls

FOLLOWED = range(5, 8)  # the steps whose host reads are counted
SETTINGS_AT = 10


class Torch:
    def __init__(self, torch: Any) -> None:
        self._torch = torch
        self._reads = NativeCalls({"item", "cpu", "tolist", "numpy"}, self._read)
        self._scale_budget, self._memory_budget = Budget(), Budget(1000)

    def backward(self, args: Any, kwargs: Any) -> None:
        inside = (frame.f_code.co_filename for frame in outwards(sys._getframe(3)))
        if any(file.endswith(("utils/checkpoint.py", "autograd/function.py")) for file in inside):
            return  # a recomputed block, within the real backward pass
        loss = args[0] if args and type(args[0]) is self._torch.Tensor else None
        lazy = loss is not None and loss.device.type == "xla"
        site = user_site()
        WATCH.count("backwards")
        for_ranks.backward(site)
        if lazy:
            for_xla.backward(loss)
        if not WATCH.tick(site, "backward pass", UPDATE) or lazy:
            return
        if self._reads.stop():
            WATCH.count("reads.steps")
        if WATCH.steps in FOLLOWED and not for_dynamo.in_use():
            self._reads.start()
        if WATCH.steps == SETTINGS_AT:
            self._settings()
        if loss is not None and loss.numel() == 1 and self._may_read(loss):
            self._check(loss, site)

    def _may_read(self, tensor: Any) -> bool:
        kind = tensor.device.type
        if kind == "cuda":
            return not self._torch.cuda.is_current_stream_capturing()
        return kind in ("cpu", "xpu", "mps")

    def _check(self, loss: Any, site: Any) -> None:
        losses, began = WATCH.losses, time.monotonic()
        on_host = loss.device.type == "cpu"
        if on_host and WATCH.steps <= 3:
            nan.look_for_edges(self._torch, loss)
        if losses.due(WATCH.steps) or on_host:
            first_bad = losses.add(loss.item(), WATCH.steps, site)
            losses.budget.spent(began)
            if first_bad and WATCH.numbers.get("nan.looks", 0) < 3:
                WATCH.count("nan.looks")
                nan.explain(self._torch, loss)
        if not on_host and self._memory_budget.due():
            began = time.monotonic()
            module = getattr(self._torch, loss.device.type)
            allocated = getattr(module, "memory_allocated", None) or module.current_allocated_memory
            WATCH.numbers["device.memory"] = allocated()
            self._memory_budget.spent(began)

    def _settings(self) -> None:
        WATCH.numbers["threads"] = self._torch.get_num_threads()
        WATCH.tally("threads", find_line(r"set_num_threads\((?!1\))|OMP_NUM_THREADS")).add()
        if self._torch.is_anomaly_enabled():
            WATCH.tally("debugging", find_line("detect_anomaly"), "anomaly detection").add()

    def _read(self, frame: Any, method: Any) -> None:
        tensor, ours = method.__self__, frame.f_globals is globals()
        if ours or type(tensor) not in (self._torch.Tensor, self._torch.nn.Parameter):
            return
        if tensor.device.type != "cpu":
            WATCH.tally("reads", user_site(frame), f".{method.__name__}()").add()
            return
        loading = any("utils/data" in outer.f_code.co_filename for outer in outwards(frame))
        if method.__name__ == "item" and is_users(frame.f_code.co_filename) and not loading:
            WATCH.tally("scalar-reads", user_site(frame), ".item()").add()

    def scaled(self, _: Any, args: Any, result: Any) -> None:
        scale = getattr(args[0], "_scale", None)
        if scale is None or not self._may_read(scale):
            return
        if scale.device.type == "cpu" or self._scale_budget.due():
            began, value = time.monotonic(), scale.item()
            self._scale_budget.spent(began)
            if "scale.max" not in WATCH.numbers:
                WATCH.tally("scaler", user_site()).add()
            if value < 1e38:
                WATCH.numbers["scale.last"] = value
                WATCH.numbers["scale.max"] = max(value, WATCH.numbers.get("scale.max", args[0]._init_scale))


def _asked(args: Any, kwargs: Any) -> tuple[float, bool]:
    return time.monotonic(), getattr(args[0], "_num_yielded", 1) == 0


def _served(token: tuple[float, bool], args: Any, batch: Any) -> None:
    waited, workers = time.monotonic() - token[0], getattr(args[0], "_num_workers", 0)
    if token[1] and workers:
        WATCH.tally("worker-starts", user_site()).add(0, waited)
    WATCH.count("batches")
    WATCH.numbers["loader.workers"] = max(workers, WATCH.numbers.get("loader.workers", 0))
    WATCH.tick("batch", "batch", BATCH)


def _workers_started(began: float, args: Any, result: Any) -> None:
    WATCH.tally("worker-starts", user_site()).add(1, time.monotonic() - began)


def _became_worker(args: Any, kwargs: Any) -> None:
    if _thread.get_ident() == WATCH.thread:  # and not a thread of the training process
        WATCH.numbers["loader.worker"] = 1


def _attach(torch: Any) -> None:
    hooks = Torch(torch)
    wrap(torch.autograd, "backward", before=hooks.backward)
    wrap(getattr(torch.amp, "GradScaler", None) or torch.cuda.amp.GradScaler, "update", after=hooks.scaled)
    loaders = torch.utils.data.dataloader
    wrap(loaders._BaseDataLoaderIter, "__next__", _asked, _served)
    wrap(loaders._MultiProcessingDataLoaderIter, "__init__", lambda *_: time.monotonic(), _workers_started)
    wrap(torch.utils.data._utils.worker.WorkerInfo, "__init__", before=_became_worker)


HOOKS = {"torch": _attach}
