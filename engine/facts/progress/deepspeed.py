"""DeepSpeed's throughput timer.

epoch=0/micro_step=20/global_step=20, RunningAvgSamplesPerSec=41.2, CurrSamplesPerSec=43.0
"""

import re

from ..spots import FIGURE, Record, group, record
from .reading import Format, Kind


def _locate(match: re.Match[str]) -> Record:
    return record(
        Kind(FORMAT.name), match.span(), step=group(match, 1), average=group(match, 2), rate=group(match, 3)
    )


FORMAT = Format(
    "DeepSpeed",
    ("CurrSamplesPerSec",),
    rf"(\d{{1,12}}), RunningAvgSamplesPerSec=({FIGURE}), CurrSamplesPerSec=({FIGURE})",
    _locate,
    global_steps=True,
)
