"""Changing a ledger so that nothing is lost: one writer at a time, and all or nothing."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hulkgen.advice import advice
from hulkgen.campaign.events import Launch
from hulkgen.campaign.ledger.codec import Ledger, ledger_text, parse_ledger
from hulkgen.campaign.ledger.read import is_ledger_file, latest_copy, previous_version
from hulkgen.errors import Refusal, warn
from hulkgen.files.saving import replace_patiently, sync
from hulkgen.files.text import MOST_BYTES, decode

LOCK_SECONDS = 20
NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)
NEARLY_FULL = MOST_BYTES * 4 // 5
ROOM_TO_RECORD = 200_000
"""Kept free when a mission is added: for its result, and for an editor's longer line ends."""


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other writers out. The system holds the lock, so it ends however the process ends."""
    from filelock import FileLock, Timeout

    real = Path(os.path.realpath(path))
    file = real.with_name(f".{real.name}.lock")
    lock = FileLock(file, timeout=LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        if not file.exists():  # On Windows, a folder that takes no new file looks like a held lock.
            raise _cannot_save(path, OSError(errno.EACCES, "its folder is read-only")) from None
        way_out = f"Let it finish, then try again. If none is running, delete {file.name}."
        raise Refusal("another hulkgen is changing this ledger", way_out, file=path) from None
    except NotImplementedError:  # An older filelock has no fallback where `flock` is missing.
        raise _cannot_lock(path) from None
    except OSError as error:
        raise (
            _cannot_lock(path) if error.errno in NO_LOCKS else _cannot_save(path, error)
        ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def saving(path: Path, ledger: Ledger) -> Iterator[None]:
    """Save the ledger, under the lock, if the block succeeds.

    The drafts reach the disk before the block runs, so only renaming is left to do after it.
    """
    content = _content(path, ledger)
    real = Path(os.path.realpath(path))
    drafts: dict[Path, Path] = {}
    try:
        try:
            _write_drafts(real, content, drafts)
        except OSError as error:
            raise _cannot_save(path, error) from None
        yield
        _put_in_place(path, real, drafts)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def save(path: Path, ledger: Ledger) -> None:
    with saving(path, ledger):
        pass


def _content(path: Path, ledger: Ledger) -> bytes:
    content = ledger_text(ledger).encode()
    adds_a_mission = isinstance(ledger.events[-1], Launch) and not ledger.undone
    limit = MOST_BYTES - ROOM_TO_RECORD if adds_a_mission else MOST_BYTES
    if len(content) > limit:
        cause = "this would take the ledger past its limit of 5 MB, so nothing was changed"
        raise Refusal(cause, "Print its record, and go on in a new ledger.", file=path)
    if len(content) > NEARLY_FULL:
        warn(f"{path} holds {len(content) / 1e6:.1f} MB, and a ledger's limit is 5 MB.")
    try:
        parse_ledger(decode(content, str(path)), str(path))
    except Refusal as refusal:
        cause = f"this change could not be read back ({refusal.cause}), so it was not made"
        raise Refusal(cause, "Try it with plainer text.", file=path) from None
    return content


def _write_drafts(real: Path, content: bytes, drafts: dict[Path, Path]) -> None:
    if real.exists() and not os.access(real, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    # Where a deleted ledger's name is used again, its spare copy is the previous version.
    old = next((file for file in (real, latest_copy(real)) if file.is_file()), None)
    contents = {previous_version(real): old.read_bytes()} if old else {}
    contents |= {real: content, latest_copy(real): content}
    for target, data in contents.items():
        # Only the lock's holder writes these, so one that a killed process left is used again.
        draft = drafts[target] = target.with_name(f".{target.name}.tmp")
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            sync(file.fileno())
        if old:
            with suppress(OSError):  # Some file systems have no modes.
                draft.chmod(old.stat().st_mode & 0o777)


def _put_in_place(path: Path, real: Path, drafts: dict[Path, Path]) -> None:
    """The ledger goes first, so that if it cannot be replaced, nothing has been."""
    try:
        replace_patiently(drafts[real], real)
    except OSError as error:
        raise _cannot_save(path, error) from None
    for spare in (target for target in drafts if target != real):
        try:
            replace_patiently(drafts[spare], spare)
        except OSError as error:
            warn(f"the ledger is saved, but its spare copy {spare.name} is not: {error.strerror}.")
    with suppress(OSError):  # Windows cannot open a folder, and needs no such step.
        folder = os.open(real.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)


@contextmanager
def put_back_on_failure(files: Iterable[Path]) -> Iterator[None]:
    """If the block is refused, these files are again as they were, or else a warning names them."""
    before = {file: _bytes_of(file) for file in files}
    try:
        yield
    except Refusal:
        for file in (file for file in before if _bytes_of(file) != before[file]):
            try:
                if (content := before[file]) is None:
                    file.unlink()
                else:
                    file.write_bytes(content)
            except OSError:
                warn(f"{file} was written for a mission that has not started: do not play from it.")
        raise


def _bytes_of(file: Path) -> bytes | None:
    try:
        return file.read_bytes() if file.is_file() else None
    except OSError:
        return b""


def _cannot_lock(path: Path) -> Refusal:
    cause = "this drive cannot lock files, so the ledger cannot be changed safely and is as it was"
    return Refusal(cause, "Move it to a folder on this computer's own disk.", file=path)


def _cannot_save(path: Path, error: OSError) -> Refusal:
    cause = f"cannot save the ledger ({error.strerror or error}), so it is as it was"
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Refusal(cause, "Free some space, then try again.", file=path)
    way_out = "Close any program that has it open, and keep it in a folder that you can write to."
    return Refusal(cause, way_out, file=path)


def keep_clear(ledger: Path, outputs: Iterable[Path]) -> None:
    """Refuse an output that would take the place of this ledger, or of any other."""
    for output in outputs:
        if os.path.realpath(output) == os.path.realpath(ledger) or is_ledger_file(output):
            cause = "this is a campaign ledger, and is never replaced"
            raise Refusal(cause, advice("Give {output} another name."), file=output)
