"""Writing files so that a failure leaves nothing partial and replaces nothing precious."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from hulkgen.errors import Refusal, path_advice

RETRY_SECONDS = (0.05, 0.1, 0.2, 0.4, 0.8)

_DRAFTS = count()


def cannot_write(path: Path, error: OSError) -> Refusal:
    way_out = "Choose a folder that you can write to, and close any program that has the file open."
    return Refusal(
        f"cannot write it: {error.strerror or error}", path_advice(error, way_out), file=path
    )


def replace_patiently(draft: Path, target: Path) -> None:
    """Put a draft in place. On Windows a scanner may hold either file for a moment."""
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(seconds)
    draft.replace(target)


def sync(descriptor: int) -> None:
    """Wait until a file or folder is on the disk. On macOS, `fsync` reaches only its cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Some file systems cannot.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def real_path(path: str | Path) -> Path:
    """A path with its links followed. Unlike `resolve`, it does not fail on a loop of them."""
    return Path(os.path.realpath(path))


def save_outputs(files: Mapping[Path, bytes]) -> None:
    """Replace older outputs: all of them or, if any cannot be written, none."""
    with ExitStack() as stack:
        drafts = {path: stack.enter_context(_draft_of(path)) for path in files}
        for path, draft in drafts.items():
            with _refusing(path):
                draft.write_bytes(files[path])
        for path, draft in drafts.items():
            with _refusing(path):
                replace_patiently(draft, path)


@contextmanager
def streamed(path: Path) -> Iterator[Callable[[bytes], None]]:
    """A way to write an output bit by bit. It replaces an older one only if the block ends well."""
    with _draft_of(path) as draft:

        def write(content: bytes) -> None:
            with _refusing(path), draft.open("ab") as file:
                file.write(content)

        yield write
        with _refusing(path):
            replace_patiently(draft, path)


def check_writable(path: Path) -> None:
    """Refuse an output that could not be saved, before long work is done for it."""
    with _draft_of(path):
        pass


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """An empty file beside an output, which is gone when the block ends."""
    draft = path.parent / f".hulkgen-{os.getpid()}-{next(_DRAFTS)}.tmp"
    try:
        with _refusing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and not path.is_file():
                raise Refusal("this is not an ordinary file", "Choose another name.", file=path)
            draft.write_bytes(b"")
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        cause = "its folder's name is taken by a file"
        raise Refusal(cause, "Choose another.", file=path) from None
    except OSError as error:
        raise cannot_write(path, error) from None


def save_output(path: Path, content: bytes) -> None:
    save_outputs({path: content})


def save_new(path: Path, text: str) -> None:
    """Write a file that a player will edit. It never replaces one."""
    if os.path.lexists(path):
        way_out = "Choose another name, or move that file away first."
        raise Refusal("the file exists, and is never replaced", way_out, file=path)
    save_output(path, text.encode())


def file_name_part(text: str) -> str:
    """Any text, made safe inside a file name. Texts that differ by more than case stay apart."""
    return text if text and _safe(text) == text else _fingerprinted(text)


def seed_in_name(seed: str) -> str:
    """A seed inside a file name. Windows and macOS would take `Club` and `club` for one name."""
    return file_name_part(seed) if seed == seed.casefold() else _fingerprinted(seed)


def _safe(text: str) -> str:
    return re.sub(r"[^\w-]+", "-", text).strip("-")[:40]


def _fingerprinted(text: str) -> str:
    from hashlib import sha256

    return f"{_safe(text)}-{sha256(text.encode('utf-8', 'replace')).hexdigest()[:6]}".lstrip("-")
