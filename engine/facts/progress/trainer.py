"""The Hugging Face Trainer's metrics. They carry no step, so losses are counted by line.

{'loss': 2.31, 'grad_norm': 1.2, 'learning_rate': 4.9e-05, 'epoch': 0.02}
{'train_runtime': 871.7, 'train_samples_per_second': 1.147, 'train_steps_per_second': 0.005}
"""

import re

from ..spots import FIGURE, Record, group, record
from .reading import Format, Kind


def _locate(match: re.Match[str]) -> Record:
    return record(Kind(FORMAT.name), match.span(), loss=group(match, 1), average=group(match, 2))


FORMAT = Format(
    "Trainer",
    ("{'loss': ", "'train_samples_per_second"),
    rf"\{{'loss': '?({FIGURE})|'train_samples_per_second': '?({FIGURE})",
    _locate,
)
