"""From files, folders and archives to the streams of bytes in them. Nothing is unpacked to disk."""

import contextlib
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from msgspec import Struct

from ...kb.errors import InputError
from ..plain import one_line
from . import archives
from .errors import TooLarge, Unreadable
from .pipe import BLOCK, Pipe

MAX_EXPANDED = 32 << 30
MAX_RATIO = 5000  # of expanded to stored bytes, once past RATIO_FROM
RATIO_FROM = 1 << 30
MAX_NESTING = 6
MAX_ENTRIES = 100_000

# Checkpoints are often archives, and source code holds error messages that nobody printed.
_NOT_LOGS = (
    ".arrow .bin .c .cc .ckpt .cpp .cu .distcp .h .h5 .keras .nemo .npy .npz .onnx .parquet .pkl .pt .pth "
    ".py .pyc .safetensors .so .whl"
)
_NOT_LOG_FOLDERS = frozenset(
    {".git", ".hg", ".venv", ".ipynb_checkpoints", "__MACOSX", "__pycache__", "node_modules", "site-packages"}
)

Progress = Callable[[int, int | None], None]


class Stream(Struct, frozen=True):
    """An open input, such as standard input. It need not be seekable, and it is left open."""

    name: str
    file: BinaryIO


Input = Path | Stream


class Source(Struct, frozen=True):
    """One file's bytes. They must be read before the next source is asked for."""

    name: str
    pipe: Pipe
    named: bool  # by the user, and not just found in a folder or an archive


def _natural(path: Path) -> list[tuple[int, str]]:
    """Sorts rank2 before rank10."""
    return [(len(part), part) for part in path.parts]


def may_be_log(name: str) -> bool:
    path = PurePosixPath(name)
    return path.suffix.lower() not in _NOT_LOGS.split() and _NOT_LOG_FOLDERS.isdisjoint(path.parts)


def files_in(folder: Path, skip: Callable[[str, str], None]) -> list[Path]:
    """The files under a folder that may be logs. Links to folders are not followed."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=lambda e: skip(str(e.filename), _reason(e))):
        folders[:] = [name for name in folders if name not in _NOT_LOG_FOLDERS]
        for path in (Path(parent, name) for name in names):
            if not may_be_log(path.name):
                skip(str(path), "is not a log")
            elif os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
                found.append(path)
            else:
                skip(str(path), "is not a regular file")
        if len(found) > MAX_ENTRIES:
            raise TooLarge(f"{folder} holds more than {MAX_ENTRIES:,} files. Name one job's logs.")
    return sorted(found, key=_natural)


def _reason(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "does not exist"
    return f"can't be read: {error.strerror or error}"


class Walk:
    """One pass over the inputs, which keeps count against the limits."""

    def __init__(self, notes: list[str], progress: Progress | None) -> None:
        self.notes = notes
        self.skipped: list[tuple[str, str]] = []
        self._progress = progress
        self._total: int | None = None
        self._stored = self._expanded = self._entries = 0

    def skip(self, name: str, reason: str) -> None:
        self.skipped.append((one_line(name), reason))

    def sources(self, inputs: Sequence[Input]) -> Iterator[Source]:
        listed = self._list(inputs)
        for item, named in listed:
            name = item.name if isinstance(item, Stream) else str(item)
            try:
                if isinstance(item, Stream):
                    yield from self._open(name, item.file, named)
                    continue
                try:
                    file = item.open("rb")
                except OSError as error:
                    raise Unreadable(_reason(error)) from None
                with file:
                    yield from self._open(name, file, named)
            except Unreadable as error:
                if named:
                    raise InputError(f"{one_line(name)} {error}.") from None
                self.skip(name, str(error))

    def _list(self, inputs: Sequence[Input]) -> list[tuple[Input, bool]]:
        listed: list[tuple[Input, bool]] = []
        for item in inputs:
            if isinstance(item, Path) and os.path.isdir(item):  # noqa: PTH112 - it never raises
                listed += [(path, False) for path in files_in(item, self.skip)]
            else:
                listed.append((item, True))
        unique: list[tuple[Input, bool]] = []
        seen = set()
        self._total = 0
        for item, named in listed:
            size = None
            if isinstance(item, Path):
                try:
                    status = item.stat()
                except OSError as error:
                    raise InputError(f"{one_line(str(item))} {_reason(error)}.") from None
                identity = (status.st_dev, status.st_ino or item)
                if identity in seen:  # such as a link named latest.log
                    continue
                seen.add(identity)
                size = status.st_size if item.is_file() else None
            self._total = None if size is None or self._total is None else self._total + size
            unique.append((item, named))
        return unique

    def _open(self, name: str, file: BinaryIO, named: bool) -> Iterator[Source]:
        _widen(file)
        whole = file if file.seekable() and file.tell() == 0 else None
        yield from self._unpack(name, Pipe(self._from_disk(name, file)), named, 0, whole)

    def _from_disk(self, name: str, file: BinaryIO) -> Iterator[bytes]:
        while True:
            try:
                block = file.read(BLOCK)
            except OSError as error:
                self.notes.append(f"The rest of {one_line(name)} {_reason(error)}.")
                return
            if not block:
                return
            self._stored += len(block)
            self._report()
            yield block

    def _report(self) -> None:
        if self._progress:
            self._progress(self._stored, self._total and max(self._total, self._stored))

    def _unpack(
        self, name: str, pipe: Pipe, named: bool, depth: int, whole: BinaryIO | None = None
    ) -> Iterator[Source]:
        kind = archives.kind_of(pipe.peek(512))
        if kind is None:
            yield Source(one_line(name), pipe, named)
            return
        if depth == MAX_NESTING:
            raise TooLarge(
                f"{one_line(name)} is packed more than {MAX_NESTING} levels deep. Unpack it first."
            )
        if kind not in ("tar", "zip"):
            inner = Pipe(self._expand(name, archives.decompress(kind, pipe)))
            yield from self._unpack(name, inner, named, depth + 1)
            return
        before = self._stored
        members = archives.tar_members(pipe) if kind == "tar" else archives.zip_members(pipe, whole)
        try:
            for member in members:
                self._entries += 1
                if self._entries > MAX_ENTRIES:
                    raise TooLarge(
                        f"{one_line(name)} holds more than {MAX_ENTRIES:,} entries. Pack one job's logs."
                    )
                if whole and kind == "zip":  # read by seeking, and so not counted on its way from the disk
                    self._stored = max(self._stored, before + member.stored)
                    before += member.stored
                if member.blocks is not None:
                    yield from self._member(name, member.name, member.blocks, depth)
        except archives.Damaged:
            self._damaged(name)

    def _member(self, archive: str, member: str, blocks: Iterator[bytes], depth: int) -> Iterator[Source]:
        name = f"{archive}/{member.removeprefix('./').lstrip('/')}"
        try:
            if not may_be_log(member):
                raise Unreadable("is not a log")
            yield from self._unpack(name, Pipe(self._expand(name, blocks)), False, depth + 1)
        except Unreadable as error:
            self.skip(name, str(error))

    def _expand(self, name: str, blocks: Iterator[bytes]) -> Iterator[bytes]:
        size = 0
        try:
            for block in blocks:
                size += len(block)
                self._expanded += len(block)
                if self._expanded > MAX_EXPANDED:
                    limit = f"{MAX_EXPANDED >> 30} GB"
                elif self._expanded > max(RATIO_FROM, MAX_RATIO * self._stored):
                    limit = f"{MAX_RATIO:,} times its size"
                else:
                    if size % BLOCK < len(block):
                        self._report()
                    yield block
                    continue
                raise TooLarge(
                    f"{one_line(name)} expands to more than {limit}. "
                    "If it is a real log, decompress it into a pipe: plain text has no limit."
                )
        except archives.Damaged:
            if not size:
                raise Unreadable("is damaged or cut short, and none of it can be read") from None
            self._damaged(name)

    def _damaged(self, name: str) -> None:
        note = f"{one_line(name)} is damaged or cut short. It was read up to that point."
        if note not in self.notes:
            self.notes.append(note)


def _widen(file: BinaryIO) -> None:
    """A pipe on Linux holds 64 KB by default, so its writer would wait for us many times a block."""
    with contextlib.suppress(ImportError, AttributeError, OSError, ValueError):
        import fcntl

        fcntl.fcntl(file.fileno(), fcntl.F_SETPIPE_SZ, 1 << 20)  # the most that needs no privilege
