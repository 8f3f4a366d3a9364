"""Train in a process of its own, since the memory of scikit-learn can't be given back once it is imported."""

import os
import subprocess
import sys

import msgspec

from ...kb.knowledge import Knowledge
from .model import Model

FEWEST_CAUSES = 200  # less knowledge leaves room for both


def trained(knowledge: Knowledge) -> Model:
    """Where no second process can run, or this one has scikit-learn anyway, the work is done here."""
    if "sklearn" not in sys.modules and len(knowledge.causes) >= FEWEST_CAUSES and sys.executable:
        try:
            child = subprocess.run(
                [sys.executable, "-P", "-m", __name__],
                input=msgspec.msgpack.encode(knowledge, enc_hook=str),
                capture_output=True,
                check=True,
                env=os.environ
                | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"},
            )
            return msgspec.msgpack.decode(child.stdout, type=Model)
        except (OSError, subprocess.CalledProcessError, msgspec.DecodeError):
            pass  # a fault of the training itself shows again below
    return _trained_here(knowledge)


def _trained_here(knowledge: Knowledge) -> Model:
    before = set(os.environ)
    from .train import train

    # scikit-learn sets OpenMP variables on import, which no job or verifier may inherit.
    for name in os.environ.keys() - before:
        del os.environ[name]
    return train(knowledge)


if __name__ == "__main__":
    given = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Knowledge)
    sys.stdout.buffer.write(msgspec.msgpack.encode(_trained_here(given)))
