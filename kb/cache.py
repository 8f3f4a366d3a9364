"""Keep what is slow to compute, and work without the cache where it can't be written."""

import contextlib
import functools
import gc
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

import msgspec

from .folders import user_folder

MOST_KEPT = 12  # of one kind: each set of packs has files of its own

T = TypeVar("T")


def folder() -> Path:
    return Path(os.environ.get("KBDOCTOR_CACHE") or user_folder("cache"))


def _stamps(directory: str, depth: int) -> Iterator[str]:
    with contextlib.suppress(OSError), os.scandir(directory) as entries:
        for entry in entries:
            if entry.name.endswith((".yaml", ".yml", ".j2", ".py")):
                try:
                    stat = entry.stat()
                except OSError:
                    continue
                yield f"{entry.path} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
            elif depth and entry.name[0] not in "._" and entry.is_dir():
                yield from _stamps(entry.path, depth - 1)


def fingerprint(folders: Iterable[Path], *more: str, depth: int = 1) -> str:
    """Changes whenever a file in these folders does, without reading any."""
    stamps = sorted(stamp for path in folders for stamp in _stamps(str(path), depth))
    return digest(*stamps, *more, sys.version)


def digest(*parts: str) -> str:
    return blake2b("\n".join(parts).encode(errors="replace"), digest_size=12).hexdigest()


@functools.cache
def machine() -> str:
    """A compiled hyperscan database suits one library version and CPU, and clusters share home folders."""
    import hyperscan

    database = hyperscan.Database(mode=hyperscan.HS_MODE_BLOCK)
    database.compile([b"host"], literal=True)
    return str(database.info())


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, never a part."""
    import tempfile

    path.parent.mkdir(parents=True, exist_ok=True)
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(temporary).replace(path)
    finally:
        Path(temporary).unlink(missing_ok=True)


def cached(name: str, key: str, kind: type[T], make: Callable[[], T]) -> T:
    """The value stored under this name if it has this key, or else a new one."""
    path = folder() / f"{name}.msgpack"
    with contextlib.suppress(OSError, msgspec.DecodeError):
        data = path.read_bytes()
        end = data.find(b"\n")
        stored = memoryview(data)[end + 1 :]
        if end > 0 and data[:end] == _header(key, stored):
            return _decode(stored, kind)
    body = msgspec.msgpack.encode(make(), enc_hook=str)
    gc.collect()  # so that the decoded copy reuses the memory of the work
    with contextlib.suppress(OSError):
        write_atomically(path, _header(key, body) + b"\n" + body)
        _prune(path)
    return _decode(body, kind)


def _decode(body: bytes | memoryview, kind: type[T]) -> T:
    # Nothing here is garbage, and looking for it again and again takes longer than the decoding.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return msgspec.msgpack.decode(body, type=kind)
    finally:
        due = collecting and gc.get_count()[0] > gc.get_threshold()[0]
        if due and not gc.get_freeze_count():  # counting walks every frozen object
            gc.freeze()  # with the next line, this moves it all to the oldest generation without a search
            gc.unfreeze()
        if collecting:
            gc.enable()


def _prune(newest: Path) -> None:
    used = {}
    for path in newest.parent.glob(f"{newest.name.partition('-')[0]}-{'[0-9a-f]' * 24}.msgpack"):
        stat = path.stat()
        used[path] = max(stat.st_atime, stat.st_mtime)
    for path in sorted(used, key=used.__getitem__)[:-MOST_KEPT]:
        path.unlink()


def _header(key: str, body: bytes | memoryview) -> bytes:
    return f"{key} {zlib.crc32(body)}".encode()
