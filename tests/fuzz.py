"""Fuzz the readers, the extractors and the reports. It needs atheris, and is not part of the test run.

    python tests/fuzz.py CORPUS_FOLDER -max_total_time=240 -max_len=4096 -timeout=10

An empty folder is seeded with the rules' examples and a log in every form. Only InputError may escape.
"""

import sys
import warnings
from contextlib import suppress
from pathlib import Path

import atheris
import msgspec

with atheris.instrument_imports(include=["kbdoctor"]):
    from kbdoctor.engine import alongside
    from kbdoctor.engine.doctor import Doctor
    from kbdoctor.engine.evidence import Evidence, text_input
    from kbdoctor.engine.facts import gatherer
    from kbdoctor.engine.facts.progress import condense
    from kbdoctor.engine.reports.html import html
    from kbdoctor.engine.reports.markdown import markdown
    from kbdoctor.kb.errors import InputError

doctor = Doctor.open()
LARGE = alongside.LARGE
alongside.FEW_LINES, gatherer.MOST_LINES, condense.FIRST_STEPS = 0, 4, 1
warnings.simplefilter("error", RuntimeWarning)


def read(data):
    alongside.LARGE = 0 if len(data) % 2 else LARGE  # half of the inputs are read as a large log is
    with suppress(InputError):
        evidence = doctor.read([text_input(data)])
        msgspec.json.decode(msgspec.json.encode(evidence), type=Evidence)
        if len(data) % 16 == 0:  # the rest costs many times as much as reading
            result = doctor.diagnose(evidence)
            result.to_json(), markdown(result), html(result)


def seed(folder):
    from test_large_logs import DEBUG_LOGS, FORMATS, job
    from test_reader import FORMS

    logs = [text.encode() for cause in doctor.knowledge.causes.values() for text in cause.examples.fires]
    for text in (*(job(name, 20, nan_at=15) for name in FORMATS), *map(Path.read_text, DEBUG_LOGS)):
        logs += [text.encode(), text.encode() + b"\n"]
    for number, log in enumerate([*logs, *FORMS.values()]):
        (folder / str(number)).write_bytes(log)


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(exist_ok=True)
    if not any(corpus.iterdir()):
        seed(corpus)
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
