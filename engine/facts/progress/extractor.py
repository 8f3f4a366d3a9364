"""Reads every progress line in bounded memory, and picks the series that describes the job."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from ...logs.chunk import Chunk
from ..base import Facts
from ..figures import Figures, Listed, Rows
from ..sieve import Sieve
from ..spots import Record
from . import bars, deepspeed, estimator, fairseq, keras, megatron, plain, trainer
from .losses import put_losses
from .rates import put_rates
from .reading import Format, Kind, Reading
from .track import Track

if TYPE_CHECKING:
    from .condense import Condenser

# Most trusted first. A line that one of the others reads is not offered to the plain format.
FORMATS = (
    fairseq.FORMAT,
    megatron.FORMAT,
    estimator.FORMAT,
    deepspeed.FORMAT,
    keras.FORMAT,
    plain.FORMAT,
    bars.FORMAT,
    trainer.FORMAT,
)
FINE, COARSE = 400, 8  # about how many spans a track gets each time that it triples in length
FINE_TRACKS = 16  # the later ones are mostly other ranks' files
MAX_READINGS = 8000
MAX_TRACKS = 256
MAX_BROKEN_TRACKS = 8  # beyond those, for a loss that isn't finite

_BY_NAME = {form.name: form for form in FORMATS}
_PLAIN_LAST = sorted(FORMATS, key=lambda form: form is plain.FORMAT)
_NEEDLES = [(needle, form.name) for form in _PLAIN_LAST for needle in form.needles]
_MARKS = Sieve(*(form.mark or "|".join(map(re.escape, form.needles)).encode() for form in FORMATS))


class Progress:
    anchors: ClassVar[tuple[bytes, ...]] = ()

    def __init__(self) -> None:
        self._figures = Figures(_MARKS, _locate, self._take)
        self._tracks: dict[tuple[str, str, str], Track] = {}
        self._condensers: dict[Track, Condenser] = {}
        self._most_held = MAX_READINGS

    def feed(self, chunk: Chunk) -> None:
        self._figures.feed(chunk)

    def finish(self, facts: Facts) -> None:
        self._figures.flush()
        tracks = sorted((track for track in self._tracks.values() if track.longest), key=_preference)
        for track in tracks:
            if put_rates(facts, track.form, track.longest):
                break
        put_losses(facts, [track.longest for track in tracks])

    def _track(self, form: Format, source: str, name: str, broken: bool) -> Track | None:
        key = (form.name, source, name)
        if key not in self._tracks and len(self._tracks) < MAX_TRACKS + broken * MAX_BROKEN_TRACKS:
            self._tracks[key] = Track(form)
        return self._tracks.get(key)

    def _take(self, rows: Rows) -> None:
        if not isinstance(rows, Listed):
            self._condense(rows)
            return
        for row in map(rows.row, range(len(rows))):
            assert isinstance(row.record.kind, Kind)
            form = _BY_NAME[row.record.kind.format]
            reading = form.read(row)
            if reading and (track := self._track(form, row.source, reading.track, reading.broken)):
                track.add(reading)

    def _condense(self, batch: Rows) -> None:
        from ..columns import Batch
        from . import condense

        assert isinstance(batch, Batch)
        for form, name, rows in condense.series_in(batch, _BY_NAME):
            if track := self._track(form, batch.source, name, condense.any_broken(batch, rows)):
                if track not in self._condensers:
                    fineness = FINE if len(self._condensers) < FINE_TRACKS else COARSE
                    self._condensers[track] = condense.Condenser(track, fineness)
                self._condensers[track].add(batch, rows)
        if sum(track.held for track in self._condensers) > self._most_held:
            for track in self._condensers:
                track.halve()
            self._most_held = max(MAX_READINGS, sum(track.held for track in self._condensers) * 5 // 4)


def _locate(line: str) -> Iterator[Record]:
    taken = False
    for name in {name: None for needle, name in _NEEDLES if needle in line}:
        form = _BY_NAME[name]
        if not (taken and form is plain.FORMAT):
            taken |= form is bars.FORMAT
            for record in filter(None, map(form.locate, re.finditer(form.pattern, line))):
                taken = True
                yield record


def _preference(track: Track) -> tuple[bool, int, bool, float, int]:
    """The longest bar is the training one; evaluation bars are short."""
    readings, size = track.longest, track.longest_size
    return size < 3, FORMATS.index(track.form), readings[0].track == "epochs", -_duration(readings), -size


def _duration(readings: list[Reading]) -> float:
    clocks = [reading.clock for reading in readings if reading.clock is not None]
    return max(clocks) - min(clocks) if clocks else 0.0
