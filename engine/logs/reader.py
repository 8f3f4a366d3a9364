"""From whatever the user brought to chunks of lines."""

from collections.abc import Iterator, Sequence

from ...kb.errors import InputError
from ..plain import one_line
from . import clean
from .chunk import ENDING, SMALL, Chunk, joined
from .errors import EmptyInput, TooLarge, Unreadable
from .pipe import BLOCK
from .prefix import rank_of_file
from .sources import Input, Progress, Source, Stream, Walk
from .structured import unwrap
from .text import as_utf8, whole_lines

__all__ = ["EmptyInput", "Input", "Progress", "Stream", "TooLarge", "read"]

_NAMED_IN_NOTE = 3


def read(
    inputs: Sequence[Input], notes: list[str], progress: Progress | None = None, *, size: int = BLOCK
) -> Iterator[Chunk]:
    """Stream every log in the inputs, in chunks of about `size` bytes.

    What was skipped or damaged is added to `notes`. `progress` is told the bytes done and the total, where
    there is one, and may raise to cancel. Raises InputError for an input that is missing or isn't text, and
    EmptyInput, at the end, when no input held any text.
    """
    walk = Walk(notes, progress)
    found = False
    for source in walk.sources(inputs):
        try:
            for chunk in _chunks(source, size):
                found = True
                yield chunk
        except Unreadable as error:
            if source.named:
                raise InputError(f"{source.name} {error}.") from None
            walk.skip(source.name, str(error))
    skipped = _skipped(walk.skipped)
    if found:
        notes += [skipped] if skipped else []
        return
    names = [one_line(item.name if isinstance(item, Stream) else str(item)) for item in inputs]
    where = names[0] if len(names) == 1 else "the input"
    if reasons := [*notes, skipped] if skipped else notes:
        raise InputError(f"There is no log in {where}. {' '.join(reasons)}")
    raise EmptyInput(f"There is no log to read: {where} is empty.")


def _skipped(files: list[tuple[str, str]]) -> str:
    if not files:
        return ""
    # That a log couldn't be read matters more than that a checkpoint wasn't.
    first = sorted(files, key=lambda file: "not a" in file[1])[:_NAMED_IN_NOTE]
    told = [f"{name} {reason.partition('. ')[0]}" for name, reason in first]
    more = [f"and {len(files) - len(first):,} more"] if len(files) > len(first) else []
    return f"Skipped {len(files):,} {'file' if len(files) == 1 else 'files'}: {'; '.join(told + more)}."


def _chunks(source: Source, size: int) -> Iterator[Chunk]:
    pipe = unwrap(as_utf8(source.pipe))
    small = len(pipe.peek(SMALL + 1)) <= SMALL
    rank = rank_of_file(source.name)
    line = 1
    for block, last in _with_end(whole_lines(pipe, size)):
        pasted_from = 0 if small else len(block)
        if last and not small:
            pasted_from = block.find(b"\n", -ENDING) + 1 or len(block)
        parts = []
        for text, pasted in ((block[:pasted_from], False), (block[pasted_from:], True)):
            if text:
                data, ruler = clean.tidy(text, pasted)
                parts.append(Chunk(source.name, line, data, rank, ruler))
                parts[-1].aligned |= not pasted  # only a paste has its wrapped lines joined
                line = parts[-1].next_line
        if not (chunk := joined(parts)).data.isspace():
            yield chunk


def _with_end(blocks: Iterator[bytes]) -> Iterator[tuple[bytes, bool]]:
    """Each block, and whether it is the last. A short last one goes with the one before it."""
    held, following = next(blocks, b""), next(blocks, b"")
    while following:
        after = next(blocks, b"")
        if not after and len(following) < ENDING and held.endswith(b"\n"):
            held += following
            break
        yield held, False
        held, following = following, after
    if held:
        yield held, True
