"""tqdm's progress bars, which Lightning and the Hugging Face Trainer use too.

    Epoch 0:  25%|██▌       | 250/1000 [00:50<02:30,  5.00it/s, v_num=0, train_loss=0.31]

The printed rate is smoothed, so the rate is taken from the elapsed time.
"""

import re

from ..spots import Record, figure, group, record
from .reading import Format, Kind

_NOT_TRAINING = (
    r"load|fetch|map|tokeniz|valid|eval|test|sanity|predict|generat|extract|captur|filter|process|sav|convert"
)


def _locate(match: re.Match[str]) -> Record | None:
    label = match.string[max(0, match.start() - 60) : match.start()].rpartition("]")[2].lower()
    if re.search(_NOT_TRAINING, label) and "epoch" not in label:
        return None
    return record(
        Kind(FORMAT.name, "steps"),
        match.span(),
        step=group(match, 1),
        total=group(match, 2),
        loss=figure(r"[ ,](?:train[_/])?loss(?:_step)?=", match.string, match.span(6)),
        clock=group(match, 3),
        rate=group(match, 4, form="inverse" if match[5] == "s/it" else "number"),
    )


FORMAT = Format(
    "tqdm",
    ("it/s", "s/it"),
    r"(?:%\|[^|]{0,1000}\| *|(?<= ))(\d{1,12})/(\d{1,12}) \[(\d{1,4}(?::\d\d){1,2})<[\d:?]{1,12}, +"
    r"(?:(\d{1,9}\.\d\d)|\?)(it/s|s/it)([^\]]{0,400})",
    _locate,
    by_total=True,
)
