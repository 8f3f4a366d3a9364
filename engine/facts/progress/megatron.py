"""Megatron-LM and Megatron-DeepSpeed.

iteration 20/ 1000 | elapsed time per iteration (ms): 2711.1 | global batch size: 4 | lm loss: 1.2E+01 |
"""

import re

from ..spots import Record, figure, group, record
from .reading import Format, Kind


def _locate(match: re.Match[str]) -> Record:
    line, span = match.string, match.span()
    return record(
        Kind(FORMAT.name),
        span,
        step=group(match, 1),
        total=group(match, 2),
        # The loss is left out when no step had a finite one.
        loss=figure(r"lm[ -]loss: ", line, span) or figure(r"nan iterations: +", line, span, form="nans"),
        step_seconds=figure(r"per iteration \(ms\): ", line, span, 1e-3)
        or figure(r"per iteration \(s\): ", line, span),
        batch=figure(r"global batch size: +", line, span),
    )


FORMAT = Format(
    "Megatron",
    ("elapsed time per iteration",),
    r"iteration +(\d{1,12})/ *(\d{1,12}) \|(?: (?! ?iteration )[^|]{1,80}\|){1,40}",
    _locate,
    global_steps=True,
)
