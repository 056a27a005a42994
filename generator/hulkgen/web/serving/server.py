"""Starting the app on a folder, or finding the one that is running there."""

import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from filelock import FileLock, Timeout
from platformdirs import user_documents_path

from hulkgen.errors import Refusal, warn
from hulkgen.web.serving.application import application_for
from hulkgen.web.site import Site

LOCK, ADDRESS = Path(".hulkgen-app.lock"), Path(".hulkgen-app.address")
PATIENCE = 15
"""Seconds to wait for an app that is still starting on the same folder."""


def usual_folder() -> Path:
    return user_documents_path() / "hulkgen"


@contextmanager
def serving(port: int | None) -> Iterator[Site]:
    """The app on the working directory, answering until the block ends."""
    site = Site()
    # A page with many pictures fills the queue for a moment, which is no news.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    site.listeners.open(application_for(site), port)
    try:
        yield site
    finally:
        site.works.stop_all()
        site.listeners.close()


def run(
    folder: Path, port: int | None, share: bool, announce: Callable[[str, Site | None], None]
) -> None:
    """Serve until the player quits. `announce` gets the address, and no site if one was running."""
    _enter(folder)
    lock = FileLock(LOCK.absolute())
    if running := _take_or_find(lock, folder):
        announce(running, None)
        return
    try:
        ADDRESS.unlink(missing_ok=True)
        with serving(port) as site, suppress(KeyboardInterrupt):
            if share:
                _try_to_share(site)
            # Only its owner may read this, as it holds the key.
            ADDRESS.touch(0o600)
            ADDRESS.write_text(f"{site.address()}\n", "utf-8")
            announce(site.address(), site)
            while not site.closing.wait(0.5):  # Windows cannot interrupt a wait with no end.
                pass
    finally:
        ADDRESS.unlink(missing_ok=True)
        lock.release()


def _enter(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
        # Otherwise a folder that takes no new file could look like one whose lock is held.
        TemporaryFile(dir=".").close()
    except OSError as error:
        cause = f"cannot use this folder: {error.strerror}"
        raise Refusal(cause, "Choose one that you can write to.", file=folder) from None


def _take_or_find(lock: FileLock, folder: Path) -> str | None:
    """The address of the app that holds the folder, or None once this one does."""
    for _ in range(PATIENCE * 5):
        if _take(lock, folder):
            return None
        with suppress(OSError):
            if (address := ADDRESS.read_text("utf-8")).endswith("\n"):
                return address.strip()
        time.sleep(0.1)
    cause = "another hulkgen has this folder open, and does not answer"
    raise Refusal(cause, "Close it, then try again.", file=folder)


def _take(lock: FileLock, folder: Path) -> bool:
    try:
        lock.acquire(timeout=0.1)
    except Timeout:
        return False
    except (OSError, NotImplementedError):  # An older filelock raises the second with no `flock`.
        cause = "cannot lock this folder against a second hulkgen"
        way_out = "Some network drives have no locks. Choose a folder on this computer's own disk."
        raise Refusal(cause, way_out, file=folder) from None
    return True


def _try_to_share(site: Site) -> None:
    try:
        site.listeners.share()
    except Refusal as refusal:
        warn(f"sharing is off: {refusal}")
