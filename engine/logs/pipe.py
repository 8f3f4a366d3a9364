"""A stream of blocks that can be looked into before it is read."""

from collections.abc import Callable, Iterable, Iterator

BLOCK = 2 << 20


def blocks_of(read: Callable[[int], bytes]) -> Iterator[bytes]:
    while block := read(BLOCK):
        yield block


class Pipe:
    """Enough of a binary file for the standard library's decompressors, over any blocks of bytes."""

    def __init__(self, blocks: Iterable[bytes]) -> None:
        self._blocks = iter(blocks)
        self._held = b""
        self._at = 0

    def _fill(self, size: int) -> None:
        have = len(self._held) - self._at
        if have >= size:
            return
        parts = [self._held[self._at :]] if have else []
        for block in self._blocks:
            parts.append(block)
            have += len(block)
            if have >= size:
                break
        self._held, self._at = b"".join(parts), 0

    def peek(self, size: int) -> bytes:
        self._fill(size)
        return self._held[self._at : self._at + size]

    def read(self, size: int = BLOCK) -> bytes:
        """This many bytes, or fewer at the end."""
        data = self.peek(size)
        self._at += len(data)
        return data

    def __iter__(self) -> Iterator[bytes]:
        return blocks_of(self.read)
