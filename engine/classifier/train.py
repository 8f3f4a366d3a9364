"""Train the classifier from the packs' rules and cases."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any
from zlib import crc32

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import Ridge
from sklearn.naive_bayes import ComplementNB
from sklearn.preprocessing import normalize

from ...kb import patterns
from ...kb.knowledge import COMPLAINTS, Knowledge
from ...kb.schema import Case
from .features import DIMENSIONS, features
from .model import COMPLAINT_OF, Head, Matrix, Model

FEWEST_EXAMPLES = 8  # of one label, to learn it
FEWEST_USES = 3  # of one n-gram, to give it a weight
FOLDS = 3
MOST_RIDGE_LABELS = 10
# How many examples were written of a label says nothing of how common it is: these heads assume even odds.
EVEN = ("scope", "health")
NEGLIGIBLE_WEIGHT = 0.02
MADE_UP = 0.25  # the weight of a rule's example, beside a real report


class Row(Struct):
    """Features as arrays, which take a fifth of a dict's memory."""

    slots: NDArray[np.int32]
    values: NDArray[np.float64]


class Sample(Struct):
    features: Row
    labels: dict[str, str]  # by head
    group: str  # samples of one thread or rule stay in one fold
    weight: float = MADE_UP


def train(knowledge: Knowledge, without: Collection[str] = ()) -> Model:
    """`without` names threads to leave out, for cross-validation."""
    synonyms = knowledge.vocabulary.synonyms
    cases = {name: case for name, case in knowledge.cases.items() if case.source not in without}
    told = {name: _row([*case.paste.splitlines(), *case.knows], synonyms) for name, case in cases.items()}
    by_cause: dict[str, list[Case]] = {}
    for case in cases.values():
        by_cause.setdefault(knowledge.aliases.get(case.cause, case.cause), []).append(case)
    documents = [
        _row(_describe(knowledge, name, by_cause.get(name, [])), synonyms) for name in knowledge.causes
    ]
    tfidf = TfidfTransformer().fit(_matrix([*documents, *told.values()]))
    slots = np.unique(_matrix([*documents, *told.values()]).indices).astype(np.int32)

    def weigh(rows: list[Row]) -> Any:
        return (
            normalize(_matrix(rows)[:, slots].multiply(tfidf.idf_[slots])).tocsr()
            if rows
            else sparse.csr_array((0, len(slots)))
        )

    samples = _samples(knowledge, cases)
    vectors = weigh([sample.features for sample in samples])
    heads = {
        name: _head(name, samples, vectors, slots)
        for name in ("scope", "health", "complaint", "device", "family")
    }
    faults = {name: told[name] for name, case in cases.items() if case.kind != "off-topic"}
    return Model(
        slots=slots.tobytes(),
        rarity=tfidf.idf_[slots].astype(np.float32).tobytes(),
        causes=_pack(list(knowledge.causes), weigh(documents), slots),
        cases=_pack(list(faults), weigh(list(faults.values())), slots),
        heads={name: head for name, head in heads.items() if head},
        reported={cause: len(found) for cause, found in by_cause.items() if cause},
    )


def _describe(knowledge: Knowledge, name: str, cases: list[Case]) -> list[str]:
    """Everything that has been written about one cause."""
    cause = knowledge.causes[name]
    texts = [cause.title, cause.title, cause.why, *cause.examples.fires]
    texts += [text for reports in cause.examples.told.values() for text in reports]
    texts += [text for fix in cause.fixes for text in (fix.do, *fix.tried)]
    for sign in cause.signs.keys() - set(COMPLAINTS):
        finding = knowledge.findings[sign]
        texts += [finding.title, *(patterns.as_pattern(entry).match for entry in finding.log)]
        texts += finding.says[:2] if sign.startswith("job/") else finding.says
    return texts + [
        text
        for case in cases
        for text in (case.symptom, *case.log.splitlines(), case.explanation, *case.knows)
    ]


def _samples(knowledge: Knowledge, cases: dict[str, Case]) -> list[Sample]:
    synonyms = knowledge.vocabulary.synonyms
    kinds = {complaint: kind for kind, complaint in COMPLAINT_OF.items()} | {"job/slow-start": "slow"}

    def labels_of(name: str) -> dict[str, str]:
        cause = knowledge.causes.get(knowledge.aliases.get(name, name))
        if cause is None:
            return {}
        name = knowledge.aliases.get(name, name)
        devices = cause.applies.get("device", [])
        lineage = [name] * cause.family + knowledge.families[name]
        return {
            "device": devices[0] if len(devices) == 1 else "any",
            "family": lineage[-1] if lineage else "none",
        }

    samples = []
    for case in cases.values():
        labels = labels_of(case.cause) | _labels_of_kind(case.kind)
        samples.append(Sample(_row(case.paste.splitlines(), synonyms), labels, case.source, 1.0))
    for name, cause in knowledge.causes.items():
        links = knowledge.signs[name]
        shown = sorted(
            kinds.keys() & links.keys(), key=lambda complaint: (-links[complaint].strength, complaint)
        )
        labels = labels_of(name) | ({"complaint": kinds[shown[0]]} if shown else {})
        samples += [
            Sample(_row(text.splitlines(), synonyms), labels, name) for text in cause.examples.fires[:2]
        ]
        samples += [
            Sample(_row(text.splitlines(), synonyms), labels_of(name) | _labels_of_kind(kind), name)
            for kind, reports in cause.examples.told.items()
            for text in reports
        ]
    samples += [
        Sample(_row([text], synonyms), _labels_of_kind("off-topic"), text)
        for platform in knowledge.platforms.values()
        for text in platform.told
    ]
    return samples


def _labels_of_kind(kind: str) -> dict[str, str]:
    if kind == "off-topic":
        return {"scope": kind}
    return {"scope": "ml"} | (
        {"health": kind} if kind == "healthy" else {"health": "faulty", "complaint": kind}
    )


def _head(name: str, samples: list[Sample], vectors: Any, slots: Any) -> Head | None:
    counts = Counter(sample.labels[name] for sample in samples if name in sample.labels)
    rows = [n for n, sample in enumerate(samples) if counts[sample.labels.get(name, "")] >= FEWEST_EXAMPLES]
    labels, targets = np.unique([samples[row].labels[name] for row in rows], return_inverse=True)
    if len(labels) < 2:
        return None
    x = vectors[rows]
    common = np.flatnonzero(np.bincount(x.indices, minlength=len(slots)) >= FEWEST_USES)
    x, slots = x[:, common], slots[common]
    groups = np.array([crc32(samples[row].group.encode()) for row in rows])  # another pack moves none of them
    trust = np.array([samples[row].weight for row in rows])
    held_out = np.zeros((len(rows), len(labels)))
    for fold in range(FOLDS):
        test = groups % FOLDS == fold
        weights, intercepts = _fit(x[~test], targets[~test], trust[~test], len(labels), name in EVEN)
        held_out[test] = x[test] @ weights.T + intercepts
    scale, shifts = _calibrate(held_out, targets, trust, name in EVEN)
    weights, intercepts = _fit(x, targets, trust, len(labels), name in EVEN)
    weights = np.where(np.abs(weights * scale) < NEGLIGIBLE_WEIGHT, 0.0, weights * scale)
    return Head(
        _pack(labels.tolist(), sparse.csr_array(weights), slots), (intercepts * scale + shifts).tolist()
    )


def _fit(x: Any, targets: Any, trust: Any, count: int, even: bool) -> tuple[Any, Any]:
    """Ridge regression is the better learner, but its time grows with the number of labels."""
    if count > MOST_RIDGE_LABELS:
        counts = ComplementNB(alpha=0.05).partial_fit(x, targets, classes=np.arange(count)).feature_log_prob_
        return counts - counts.mean(axis=0), np.zeros(count)
    ridge = Ridge(alpha=0.7, solver="sparse_cg", tol=1e-2, fit_intercept=not even)
    ridge.fit(x, np.eye(count)[targets] - 1 / count, sample_weight=trust)
    return ridge.coef_, np.zeros(count) + ridge.intercept_


def _calibrate(scores: Any, targets: Any, trust: Any, even: bool) -> tuple[float, Any]:
    """The scale and shifts under which held-out scores give the best probabilities."""
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    truth = np.eye(scores.shape[1])[targets]
    evening = (trust.sum() / scores.shape[1] / (trust @ truth))[targets] if even else 1.0
    weights = (trust * evening)[:, None]

    def loss(parameters: Any) -> tuple[float, Any]:
        logs = log_softmax(scores * parameters[0] + parameters[1:], axis=1)
        error = (np.exp(logs) - truth) * weights
        gradient = np.concatenate([[(error * scores).sum()], error.sum(axis=0)])
        return float(
            -(logs * truth * weights).sum() + 0.005 * parameters @ parameters
        ), gradient + 0.01 * parameters

    best = minimize(loss, np.concatenate([[5.0], np.zeros(scores.shape[1])]), jac=True, method="L-BFGS-B").x
    return float(best[0]), best[1:]


def _row(texts: Iterable[str], synonyms: Mapping[str, str]) -> Row:
    found = features(texts, synonyms)
    return Row(np.fromiter(found, np.int32, len(found)), np.fromiter(found.values(), np.float64, len(found)))


def _matrix(rows: list[Row]) -> Any:
    starts = np.cumsum([0, *(len(row.slots) for row in rows)])
    columns = np.concatenate([np.zeros(0, np.int32), *(row.slots for row in rows)])
    values = np.concatenate([np.zeros(0), *(row.values for row in rows)])
    return sparse.csr_array((values, columns, starts), shape=(len(rows), DIMENSIONS))


def _pack(labels: list[str], matrix: Any, slots: Any) -> Matrix:
    by_column = sparse.csc_array(matrix)
    used = np.diff(by_column.indptr) > 0
    starts = np.append(by_column.indptr[:-1][used], by_column.nnz)
    return Matrix(
        labels,
        slots[used].tobytes(),
        starts.astype(np.int32).tobytes(),
        by_column.indices.astype(np.uint16).tobytes(),
        by_column.data.astype(np.float16).tobytes(),
    )
