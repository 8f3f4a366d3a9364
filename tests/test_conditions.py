import pytest

from kbdoctor.kb import conditions, templates

FACTS = conditions.Overlay(
    {
        "a.n": 6,
        "a.zero": 0,
        "version.x": "2.10.1+cu118",
        "ops": ["gelu", "topk"],
        "name": "{{ a.n }}",
        "env.N": "1",
    }
)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a.n / 4 > 1", True),
        ("a.n / a.zero > 1", None),
        ("missing > 1", None),
        ("missing > 1 and a.n < 1", False),
        ("missing > 1 or a.n > 1", True),
        ("not missing", None),
        ("known(missing)", False),
        ('version.x > "2.9"', True),
        ('version.x == "2.10.1"', True),
        ('minor(version.x) == "2.1"', False),
        ('"gelu" in ops', True),
        (r'matches(ops, "^top\w$")', True),
        ("env.N == 1", True),
        ("name > 3", None),
        ("name * 1000000000", None),
        ("1 if a.zero else 2", 2),
    ],
)
def test_values(text, value):
    assert conditions.evaluate(text, FACTS) == value


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "a.n ** 99",
        "[x for x in ops]",
        "ops[0]",
        "(1).real",
        "lambda: 1",
        "a.n >",
        "seen(ops)",
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(conditions.ConditionError):
        list(conditions.references(text))


def test_a_sentence_without_its_value_is_left_out():
    text = "It took {{ a.n * 60 | duration }}. It used {{ missing | size }}. See {{ ops | list }}."
    assert templates.render(text, FACTS) == "It took 6 minutes. See gelu and topk."


def test_a_value_is_never_a_template():
    assert templates.render("Got {{ name }}.", FACTS) == "Got {{ a.n }}."


@pytest.mark.parametrize(("seconds", "text"), [(0.9996, "1 s"), (0.9994, "999 ms"), (0.0002, "0.2 ms")])
def test_a_duration_is_rounded_before_its_unit_is_chosen(seconds, text):
    assert templates.duration(seconds) == text
