import pytest
from extracting import extract, values
from hypothesis import given, settings
from hypothesis import strategies as st

from kbdoctor.engine.evidence import text_input


def clock(seconds):
    return f"{seconds // 60:02}:{seconds % 60:02}"


# Each takes the line's number. A step takes 2 s after a slow start, and the loss ends at 1.
FORMATS = {
    "fairseq": (
        lambda n: f"epoch 001: {n} / 99 loss={11 - n}, wps={n * 40}, wpb=1000,"
f" num_updates={n * 10}, wall={90 + n * 20}",
        500, "tokens/s",
    ),
    "fairseq-json": (
        lambda n: f'{{"loss": "{11 - n}", "wps": "9", "wpb": "1000",'
f' "num_updates": "{n * 10}", "wall": "{n * 20}"}}',
        500, "tokens/s",
    ),
    "megatron": (
        lambda n: f" iteration {n:8}/    1000 | elapsed time per iteration"
f" (ms): {9000 if n == 1 else 2000}.0 |"
        f" global batch size:    64 | lm loss: {11 - n:E} | number of nan iterations:   0 |",
        32, "examples/s",
    ),
    "estimator": (
        lambda n: "\n".join(
            f"{prefix}{text}"
            for text in (f"loss = {11 - n}, step ="
f" {n}00 (200.000 sec)", "global_step/sec: 0.5", "examples/sec: 32")
            for prefix in ("INFO:tensorflow:", "I0102 03:04:05.678 1 hooks.py:9] ")
        ),
        32, "examples/s",
    ),
    "keras-2": (lambda n: f"50/50 [======] - 100s {9 if n == 1 else 2}s/step"
f" - loss: {11 - n}.0 - val_loss: 77", 0.5, "steps/s"),
    "keras-3": (lambda n: f"50/50 - 100s - 2s/step - accuracy: 0.5 - loss: {11 - n}.0", 0.5, "steps/s"),
    "lightning": (
        lambda n: f"Epoch 0:  {n}%|█ | {n * 10}/1000 [{clock(60 + n * 20)}<10:00,"
f"  7.00s/it, v_num=0, train_loss={11 - n}]",
        0.5, "steps/s",
    ),
    "trainer": (
        lambda n: "Total train batch size (w. parallel, distributed & accumulation) = 64\n"
"Total optimization steps = 1,000\n"
        f"Loading checkpoint shards: 50%|█ | {n}/20 [{clock(n * 99)}<00:01,  1.00it/s]\n"
        f"  {n}%|█ | {n * 10}/1000 [{clock(n * 20)}<10:00,  2.00s/it]{{'loss': {11 - n}.0, 'epoch': 0.1}}",
        32, "examples/s",
    ),
    "step-time": (lambda n: f"iter {n}: loss {11 - n}, time {9000 if n == 1 else 2000}ms", 0.5, "steps/s"),
    "running-time": (lambda n: f"step {n * 10} loss {11 - n} time {n * 20}.5", 0.5, "steps/s"),
    "timestamps": (lambda n: f"2025-01-02 03:{clock(n * 20)} Epoch [1/5],"
f" Step [{n}0/600], Loss: {11 - n}", 0.5, "steps/s"),
    "unrounded": (lambda n: f"step {n} loss {11 - n} kl {n / 7} width 3 {2.0:.15f} sec/step",
                  0.5, "steps/s"),
    "printed-rate": (lambda n: f"step={n} loss={11 - n} val_loss=77 tokens/s: 5,400", 5400, "tokens/s"),
}  # fmt: skip


@pytest.mark.parametrize("joint", ["\n", " ", "\n[rank0]: "])
@pytest.mark.parametrize("name", FORMATS)
def test_formats(name, joint):
    line, rate, unit = FORMATS[name]
    facts = extract("\n".join(map(line, range(1, 11))).replace("\n", joint))
    assert (facts.get("throughput.steady"), facts.get("throughput.unit")) == (rate, unit)
    assert (facts.get("loss.first"), facts.get("loss.last"), facts.get("loss.nan_step")) == (10, 1, None)
    assert len(facts.series["loss"].points) == 10
    assert facts.series["throughput"].unit == unit


@pytest.mark.parametrize("name", FORMATS)
def test_chunks_change_nothing(name):
    text = "\n".join(map(FORMATS[name][0], range(1, 11)))
    assert extract(text, 3).values == extract(text).values


def test_deepspeed_rate_is_the_current_one():
    found = values(
        "epoch=0/micro_step=20/global_step=20, RunningAvgSamplesPerSec=21.5, CurrSamplesPerSec=43.0"
    )
    assert (found["throughput.steady"], found["throughput.reported"]) == (43, 21.5)


def test_ranks_that_repeat_a_step_change_nothing():
    line = FORMATS["megatron"][0]
    assert values("\n".join(line(n) for n in range(1, 11) for _ in range(8))) == values(
        "\n".join(map(line, range(1, 11)))
    )


def test_warm_up_and_stalls_are_told_apart():
    times = [60, 9] + [21 if n % 10 == 0 else 1 for n in range(3, 41)]
    facts = extract("\n".join(f"step {n} time {t}s" for n, t in enumerate(times, 1)))
    series = facts.series["throughput"]
    assert (series.warm_up, series.stalls) == (2, [10, 20, 30, 40])
    names = ("steady", "first_step_seconds", "stall_period", "stall_share")
    assert [facts.get(f"throughput.{name}") for name in names] == [1, 60, 10, 0.678]


def test_a_steady_slowdown_is_a_trend_and_no_stall():
    found = values("\n".join(f"step {n} step_time {n}s" for n in range(1, 41)), "throughput.")
    assert found["trend"] < 0.3
    assert found["stalls"] == 0


def megatron(settings, milliseconds=1000):
    return values(
        f"GPU 0: NVIDIA A100\npython a.py --num-layers 10 --hidden-size"
        f" 1000 --num-attention-heads 10 --seq-length 1000 "
        f"--bf16 {settings}\niteration 5/ 9 | elapsed time per iteration"
        f" (ms): {milliseconds} | global batch size: 100 |"
    )


@pytest.mark.parametrize(
    ("settings", "weights"),
    [
        ("", 12e6),
        ("--swiglu --ffn-hidden-size 2000", 10e6),
        ("--num-query-groups 5", 11e6),
        ("--kv-channels 100", 12e6),
        ("--num-experts 64 --moe-router-topk 2", 20e6),
    ],
)
def test_flops_come_from_the_architecture(settings, weights):
    found = megatron(settings)
    flops = 6 * 10 * weights + 12 * 10 * 1000 * 1000
    assert found["model.flops_per_token"] == flops
    assert found["peak.share"] == pytest.approx(flops * 100 * 1000 / 312e12, rel=0.01)


def test_a_named_model_gives_its_architecture_only_for_full_training():
    setup = "Llama-2-7b on 8x A100 with --bf16\n"
    steps = "step 1 loss 2.0 24000 tokens/s\nstep 2 loss 1.9 24000 tokens/s"
    assert values(setup + steps)["peak.share"] == pytest.approx(6 * 6.6e9 * 3000 / 312e12, rel=0.01)
    assert "peak.share" not in values(f"{setup}We use LoRA.\n{steps}")
    assert "peak.share" not in values(setup + "step 1 24000 tokens/s")


def test_no_share_of_peak_where_the_assumptions_fail():
    assert "peak.share" not in megatron("--lora-r 8")
    assert "peak.share" not in megatron("", milliseconds=1)


PIECES = [piece for line, _, _ in FORMATS.values() for n in (1, 2) for piece in line(n).split("\n")]
PIECES += ["Namespace(", "Metric: CompileTime TotalSamples: 0", "on 0 GPUs", "0x A100", "--hidden-size 0"]


@settings(max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=12),
    st.sampled_from(["0", "nan", "-1", "1e99", "9" * 400, "²"]),
    st.sampled_from("0129"),
    st.booleans(),
)
@pytest.mark.filterwarnings("error")
def test_odd_numbers_raise_nothing(pieces, odd, digit, shaped):
    facts = extract("\n".join(pieces * (300 if shaped else 1)).replace(digit, odd), shaped=shaped)
    steady = facts.get("throughput.steady")
    assert steady is None or 0 < steady < float("inf")


def test_redraws_before_a_reading_do_not_shift_its_line(doctor):
    bar = "".join(f"\rLoading {n}%" for n in range(40))
    evidence = doctor.read([text_input(f"{bar}\nstep 1 loss 2.5\nstep 2 loss nan\n")])
    assert evidence.facts["loss.nan_step"].place.line == 3


@pytest.mark.parametrize(("step", "share"), [(0, None), (10, None), (300, 0.75)])
@pytest.mark.parametrize("counter", ["Epoch: [0]  [{:4}/900]", "iter: {}"])
def test_one_line_gives_the_data_share_only_when_it_is_well_into_an_epoch(counter, step, share):
    line = f"{counter.format(step)}  eta: 1:00:00\ntime: 4.0000  data: 3.0000"
    assert values(line, "data_time.").get("share") == share


def test_a_loss_scale_is_never_infinite():
    assert values("reducing loss scale to 1e999", "loss_scale.")["max"] < float("inf")


def test_the_last_loss_scale_of_thousands_is_the_last():
    line = "OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 8, reducing to {}\n"
    assert values(line.format(4) * 3000 + line.format(1), "loss_scale.")["last"] == 1
