"""What the perf pack adds to other packs' causes, which its own examples can't show."""

import pytest


def profile(name, host, device, busy):
    return (
        "Name  Self CPU %  Self CPU  CPU total %  CPU total  CPU"
        " time avg  Self CUDA  Self CUDA %  # of Calls\n"
        f"{name}  {host}.00%  1.000ms  {host}.00%  1.000ms  1.000us "
        f" 1.000ms  {device}.00%  1.000ms  1.000us  5000\n"
        f"Self CPU time total: 1.000s\nSelf CUDA time total: {busy}0.000ms"
    )


@pytest.mark.parametrize(
    ("name", "host", "device", "family"),
    [
        ("enumerate(DataLoader)#_MultiProcessingDataLoaderIter", 70, 0, "general/input-bound"),
        ("aten::item", 60, 0, "general/host-reads"),
        ("cudaLaunchKernel", 45, 0, "general/small-work"),
        ("ncclDevKernel_AllReduce_Sum_f32_RING_LL", 0, 70, "general/slow-interconnect"),
    ],
)
def test_a_profile_names_the_family(doctor, name, host, device, family):
    result = doctor.diagnose_text("torch\n" + profile(name, host, device, busy=20))
    first = result.diagnoses[0].cause
    assert result.status == "diagnosed"
    assert family in (first, *doctor.knowledge.families[first])


@pytest.mark.parametrize(
    "name", ["enumerate(DataLoader)#_MultiProcessingDataLoaderIter", "aten::item", "cudaLaunchKernel"]
)
def test_a_host_that_waits_for_a_busy_device_is_healthy(doctor, name):
    result = doctor.diagnose_text("torch\n" + profile(name, 70, 0, busy=95))
    assert result.facts["profile.device_share"] == 0.95
    assert result.status == "no-fault"


def placed(device, op, count):
    return f"placer.cc:114] net/{op}: ({op}): /job:localhost/replica:0/task:0/device:{device}:0\n" * count


@pytest.mark.parametrize(("op", "status"), [("Softmax", "diagnosed"), ("MatMul", "no-fault")])
def test_a_few_ops_on_the_cpu_matter_when_the_device_never_gets_that_op(doctor, op, status):
    log = "tensorflow\n" + placed("XPU", "MatMul", 95) + placed("CPU", op, 5)
    assert doctor.diagnose_text(log).status == status


def test_the_published_rate_on_more_examples_explains_a_longer_run(doctor):
    result = doctor.diagnose_text(
        "albert-xxlarge is slow.\npython run.py --train_batch_size=8192 --num_train_steps=250000\n"
        "INFO:tensorflow:examples/sec: 4400"
    )
    assert (result.status, result.diagnoses[0].cause) == ("diagnosed", "general/steps-compared-not-samples")


@pytest.mark.parametrize(("pause", "noted"), [(1, False), (9, True)])
def test_stalls_too_small_for_a_diagnosis_are_still_noted(doctor, pause, noted):
    log = "\n".join(f"step {n} loss 2.0 dt {1 if n % 50 else pause}s" for n in range(1, 201))
    result = doctor.diagnose_text(log)
    assert result.status != "diagnosed"
    assert any("14%" in note and "50 steps" in note for note in result.notes) is noted
