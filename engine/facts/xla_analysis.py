"""Why PyTorch/XLA compiled and ran each graph, from PT_XLA_DEBUG. At level 2 it prints no counters.

Execution Analysis: Execution Cause
Execution Analysis:   most likely user code trying to access tensor value before torch_xla.sync
Execution Analysis: Graph Info:
Execution Analysis:   Graph Hash: 2fb19712ebe510fe2853e94768aecca3
Execution Analysis: Python Frame Triggered Execution:
Execution Analysis:   <module> (train.py:31)
"""

import re
from collections import Counter, deque

from msgspec import Struct

from ..logs.chunk import Place
from ..plain import printable
from .base import Facts
from .history import History
from .passages import Passage
from .tracebacks import Frame
from .values import rounded

ENOUGH_STEPS = 16  # for the later half to be past warm-up, and for one evaluation graph not to count
RECENT = 50  # events whose frames are looked at
_CAUSE = r"(Compilation|Execution) Cause\s[^\n]{0,200}?Analysis: +([^\n]{1,120})"
_FRAME = r"Analysis: +(\S{1,200}) \((\S{1,300}):(\d{1,9})\)"


class Event(Struct, frozen=True):
    passage: Passage
    span: tuple[int, int]

    @property
    def place(self) -> Place:
        return self.passage.place(*self.span)

    @property
    def at(self) -> str | None:
        """The innermost frame outside installed packages."""
        block = self.passage.text[self.span[1] : self.span[1] + 3000].partition("=====")[0]
        frames = (Frame(file, int(line), name) for name, file, line in re.findall(_FRAME, block))
        return next((printable(f"{f.file}:{f.line}") for f in frames if not f.installed), None)


class Analysis:
    def __init__(self) -> None:
        self.compiles = self.early = self.ends = 0
        self._early_at: deque[str | None] = deque(maxlen=RECENT)
        self._compiled_at: deque[str | None] = deque(maxlen=RECENT)
        self._before_steps = self._within_steps = (
            0  # early reads before the first step's end, and up to the last
        )
        self._history = History()
        self._places: dict[str, Place] = {}  # of the latest event of each kind

    def take(self, passage: Passage) -> None:
        latest: dict[str, Event] = {}
        compiles: list[Event] = []
        early: list[Event] = []
        for match in passage.find(_CAUSE, "compilation cause", "execution cause"):
            event = latest["any"] = Event(passage, match.span(2))
            if match[1] == "Compilation":
                self.compiles += 1
                compiles.append(event)
            elif match[2].startswith("most likely"):
                self.early += 1
                early.append(event)
            else:
                self._before_steps = self._before_steps if self.ends else self.early
                self._within_steps = self.early - self._before_steps
                self._history.add(self.ends, self.compiles)
                self.ends += 1
                latest["end"] = event
                if self._within_steps and early:
                    latest["within"] = early[-1]
                elif self._within_steps:
                    self._places["within"] = self._places["early"]
        latest |= {name: events[-1] for name, events in (("compile", compiles), ("early", early)) if events}
        self._places |= {name: event.place for name, event in latest.items()}
        self._early_at += (event.at for event in early[-RECENT:])
        self._compiled_at += (event.at for event in compiles[-RECENT:])

    def put(self, facts: Facts) -> None:
        """Counters that were read before this stand."""
        places = self._places
        if self.early:
            facts.put("xla.early_read_at", Counter(self._early_at).most_common(1)[0][0], places["early"])
        if self.ends >= 2:
            rate = rounded(self._within_steps / (self.ends - 1), 3)
            facts.put("xla.early_reads_per_step", rate, places.get("within", places["end"]))
        if not places or facts.get("xla.compiles") is not None:
            return
        place = places.get("compile", places["any"])
        # Compiles at many lines can be one step's reads. At one line, they are a loop that never ends a step.
        endless = self.early and self.compiles and self.compiles >= 4 * len(set(self._compiled_at))
        if (self.ends or endless) and facts.get("xla.steps") is None:
            facts.put("xla.steps", self.ends, places.get("end", places["any"]))
            facts.put("xla.compiles", self.compiles, place)
        if self.ends >= ENOUGH_STEPS and (middle := self._history.nearest(self.ends // 2, 0, self.ends - 2)):
            rate = rounded((self.compiles - middle[1]) / (self.ends - middle[0] - 1), 3)
            facts.put("xla.recent_compiles_per_step", rate, place)
