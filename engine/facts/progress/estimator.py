"""TensorFlow's Estimator and TPUEstimator, which may print each line twice.

INFO:tensorflow:loss = 2.5, step = 900 (50.000 sec)
INFO:tensorflow:global_step/sec: 2.0
INFO:tensorflow:examples/sec: 2048
"""

import re

from ..spots import FIGURE, Record, group, record
from .reading import Format, Kind


def _locate(match: re.Match[str]) -> Record:
    return record(
        Kind(FORMAT.name),
        match.span(),
        step=group(match, "step"),
        loss=group(match, "loss"),
        rate=group(match, "examples"),
        step_seconds=group(match, "steps", form="inverse"),
    )


FORMAT = Format(
    "Estimator",
    (", step = ", "global_step/sec: ", "examples/sec: "),
    rf"loss = (?P<loss>{FIGURE}), step = (?P<step>\d{{1,12}})|global_step/sec: (?P<steps>{FIGURE})"
    rf"|(?:tensorflow:|\] |^)examples/sec: (?P<examples>{FIGURE})",
    _locate,
    global_steps=True,
    fragments=True,
)
