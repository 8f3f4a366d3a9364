"""fairseq's simple and JSON logs.

    epoch 001: 100 / 900 loss=9.8, wps=41000, ups=0.4, wpb=100000, bsz=5000, num_updates=96, wall=248
    {"epoch": 1, "loss": "9.8", "wps": "41000", "wpb": "100000", "num_updates": "96", "wall": "248"}

In old releases `wps` averages over the whole epoch, so the rate is taken from `wall`.
"""

import re

from ..spots import FIGURE, Record, group, record
from .reading import Format, Kind

_FIELD = rf'(\w+)(?:=|": "?)({FIGURE})'


def _locate(match: re.Match[str]) -> Record | None:
    fields = {each[1]: group(each, 2) for each in re.compile(_FIELD).finditer(match.string, *match.span())}
    if "num_updates" not in fields:
        return None
    return record(
        Kind(FORMAT.name, "tokens"),
        match.span(),
        step=fields["num_updates"],
        loss=fields.get("loss"),
        clock=fields.get("wall"),
        batch=fields.get("wpb"),
        average=fields.get("wps"),
    )


FORMAT = Format(
    "fairseq",
    ("wps=", '"wps"'),
    r'\bloss(?:=|": )[^,\s]{1,40}(?:, "?\w{1,40}(?:=|": )[^,\s]{1,40}){3,40}',
    _locate,
    global_steps=True,
)
