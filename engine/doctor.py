"""The way in to the engine: read inputs into evidence, and evidence into a result."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..kb import cache
from ..kb.knowledge import Knowledge
from ..kb.load import Announce, load_knowledge
from .answers import Answers, normalise
from .beliefs import Beliefs, believe
from .classifier.features import features
from .classifier.model import Hints, Model
from .conclude import conclude
from .evidence import Evidence, Progress, gather, text_input
from .hinting import hints_of
from .logs.reader import Input
from .observe import Situation
from .result import Result


class Doctor:
    """Loaded knowledge and its classifier. It holds no state of any case, so one serves many."""

    def __init__(self, knowledge: Knowledge, model: Model | None) -> None:
        self.knowledge, self.model = knowledge, model

    @classmethod
    def open(cls, packs: Iterable[Path] = (), announce: Announce | None = None) -> "Doctor":
        """Load the installed packs and these, compiling and training only if they have changed."""
        return cls.of(load_knowledge(packs, announce), announce)

    @classmethod
    def of(cls, knowledge: Knowledge, announce: Announce | None = None) -> "Doctor":
        """This knowledge with its classifier."""

        def retrain() -> Model:
            if announce:
                announce("Training the classifier")
            from .classifier.apart import trained

            return trained(knowledge)

        name = cache.digest(*(pack.folder for pack in knowledge.packs.values()), *knowledge.off)
        key = cache.fingerprint([Path(__file__).parent / "classifier"], knowledge.key)
        return cls(knowledge, cache.cached(f"classifier-{name}", key, Model, retrain))

    def read(self, inputs: Sequence[Input], symptom: str = "", progress: Progress | None = None) -> Evidence:
        return gather(self.knowledge, inputs, symptom, progress)

    def believe(self, evidence: Evidence, answers: Answers | None = None) -> Beliefs:
        situation = Situation(self.knowledge, evidence, normalise(self.knowledge, answers or {}))
        return believe(situation, self._hints(evidence))

    def diagnose(self, evidence: Evidence, answers: Answers | None = None) -> Result:
        return conclude(self.believe(evidence, answers))

    def diagnose_text(self, text: str, answers: Answers | None = None) -> Result:
        return self.diagnose(self.read([text_input(text)]), answers)

    def search(self, text: str) -> dict[str, float]:
        """The causes that resemble the text, nearest first."""
        return self.model.search(features([text], self.knowledge.vocabulary.synonyms)) if self.model else {}

    def _hints(self, evidence: Evidence) -> Hints:
        return hints_of(self.knowledge, self.model, evidence) if self.model else Hints()
