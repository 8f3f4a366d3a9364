"""Keras. Only the last line of an epoch is read, so the series is by epoch.

469/469 [==============================] - 5s 10ms/step - loss: 0.2991
469/469 ━━━━━━━━━━━━━━━━━━━━ 5s 10ms/step - accuracy: 0.91 - loss: 0.2991
469/469 - 5s - 10ms/step - loss: 0.2991
"""

import re

from ..spots import Record, figure, group, record
from .reading import Format, Kind

_SECONDS = {"s": 1.0, "ms": 1e-3, "us": 1e-6}


def _locate(match: re.Match[str]) -> Record | None:
    loss = figure(r" - loss: ", match.string, match.span(5))
    if loss is None:  # predict() prints none
        return None
    return record(
        Kind(FORMAT.name, track="epochs of "),
        match.span(),
        step=group(match, 1),
        total=group(match, 2),
        loss=loss,
        step_seconds=group(match, 3, _SECONDS[match[4]]),
    )


FORMAT = Format(
    "Keras",
    ("s/step",),
    r"\b(\d{1,9})/(\d{1,9}) [^/]{1,160}?(?:\d{1,9}\w{1,2}/epoch - )?(\d{1,9})"
    r"(ms|us|s)/step((?: - \w{1,60}: \S{1,20}){0,30})",
    _locate,
    by_total=True,
    by_epoch=True,
)
