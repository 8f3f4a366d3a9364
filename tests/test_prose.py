import pytest

from kbdoctor.engine.evidence import text_input


def heard(doctor, text):
    findings = doctor.believe(doctor.read([], text)).findings
    return {name: seen.state for name, seen in findings.items() if seen.via == "prose"}


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("Training on two cards is no faster than on one.", "job/slow"),
        ("It prints the banner and then nothing happens.", "job/hangs"),
        ("I don't know why it freezes.", "job/hangs"),
        ("torch.cuda.is_available() is False.", "job/device-unused"),
        ("It needs 3 hours per epoch.", "job/slow"),
        ("The loss goes to NaN.", "job/wrong-numbers"),
    ],
)
def test_what_is_said_is_heard(doctor, text, finding):
    assert heard(doctor, text)[finding] is True


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("This does not happen on the CPU.", "job/hangs"),
        ("With 2 hours of audio it fails after one epoch.", "job/slow"),
        ("The script uses a single GPU.", "job/device-unused"),
        ("I set num_workers to 32.", "data/zero-workers"),
        ("Will it slow the job down?", "job/slow"),
        ("I use torch.compile.", "job/built-from-source"),
        ("The problem began on Monday.", "job/runs-fine"),
    ],
)
def test_shared_words_are_not_enough(doctor, text, finding):
    assert finding not in heard(doctor, text)


@pytest.mark.parametrize(
    "line",
    [
        "Gradient overflow. Skipping step, loss scaler 0 reducing loss scale to 131072.0",
        "ERROR [loader] the worker hangs on a slow disk.",
        "Name        Self CPU        Self CUDA        Number of Calls",
    ],
)
def test_a_program_s_line_is_not_the_user_s(doctor, line):

    evidence = doctor.read([text_input(f"I get this.\n\n{line}\n")])
    assert [place.text for place in evidence.sentences] == ["I get this."]


@pytest.mark.parametrize(
    ("prefix", "written"),
    [
        ("INFO 03-01 10:00:00 engine.py:208] ", False),
        ("2025-03-01 10:00:00,120 INFO ", False),
        ("[rank0]: 2025-03-01 10:00:00 | WARNING ", False),
        ("2025-03-01T10:00:00.123456789Z ", True),
        ("> ", True),
    ],
)
def test_a_sentence_behind_a_time_and_a_level_was_printed(doctor, prefix, written):
    evidence = doctor.read([text_input(f"{prefix}The queue is slow to drain.\nsteps: 4\nranks: 2\n")])
    assert bool(evidence.sentences) == written


@pytest.mark.parametrize(
    "text",
    [
        "onnx: the gpu is not used",
        "why is your model slower than the paper says?",
        "Inference became slower since new docker image",
        "somelib error: the frobnicator gave up",
    ],
)
def test_a_terse_complaint_is_not_called_healthy(doctor, text):
    assert doctor.diagnose_text(text).status == "undecided"


def test_a_repeated_line_is_no_wrapped_sentence(doctor):
    line = "expected one type of tensor but got another type of tensor"
    evidence = doctor.read([text_input(f"{line}\n" * 3)])
    assert [place.text for place in evidence.sentences + evidence.printed] == [line]
