"""The built-in extractors. They finish in this order, so a later one can use an earlier one's facts."""

from collections.abc import Callable

from ...kb.knowledge import Knowledge
from .base import Extractor
from .built_for import BuiltFor
from .config import Config
from .data_time import DataTime
from .devices import Devices
from .dynamo import Dynamo
from .environment import Environment
from .excerpt import Excerpt
from .failures import Failures
from .gaps import Gaps
from .jax_compiles import JaxCompiles
from .keeper import Keeper
from .live import Live, LiveRate
from .loss_scale import LossScale
from .model import Model
from .peak import Peak
from .placement import Placement
from .profiles import Profiles
from .progress.extractor import Progress
from .ranks import Ranks
from .stacks import Stacks
from .verdicts import Verdicts
from .versions import Versions
from .xla_metrics import XlaMetrics

EXTRACTORS: list[Callable[[], Extractor]] = [
    Failures,
    Live,
    Ranks,
    Gaps,
    Stacks,
    Versions,
    Environment,
    Model,
    Config,
    Placement,
    Devices,
    BuiltFor,
    XlaMetrics,
    JaxCompiles,
    Dynamo,
    Profiles,
    DataTime,
    Progress,
    LiveRate,
    LossScale,
    Peak,
    Verdicts,
]


def built_in() -> list[Extractor]:
    """New extractors for one job. Those that read the whole log's passages share them."""
    made = [make() for make in EXTRACTORS]
    whole_log = Keeper()
    for extractor in made:
        if isinstance(extractor, Excerpt):
            extractor.keeper = whole_log
    return made


def extractors_for(knowledge: Knowledge) -> list[Extractor]:
    """The built-in extractors, then those that installed packages add."""
    made = built_in()
    if knowledge.extractors:
        from .plugin import Plugin

        made += map(Plugin, knowledge.extractors)
    return made
