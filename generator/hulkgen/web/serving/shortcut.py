"""A desktop shortcut that opens the app on one folder, with no console."""

import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path

from hulkgen.errors import Refusal
from hulkgen.library import data_folder


def make_shortcut(folder: Path) -> None:
    python = as_word(sys.executable, sys.platform)
    if sys.platform == "win32":  # pyshortcuts quotes the program itself there.
        python = str(Path(sys.executable).with_name("pythonw.exe"))
    # The other systems want an icon in a format of their own, and use Python's.
    icon = data_folder("templates") / "web" / "static" / "icon.svg"
    try:
        with _com():
            import pyshortcuts  # type: ignore[import-untyped]

            pyshortcuts.make_shortcut(
                f"-P -m hulkgen.web.launcher {as_word(str(folder), sys.platform)}",
                name="hulkgen",
                description="Missions and campaigns for Space Hulk",
                icon=str(icon) if sys.platform == "linux" else None,
                executable=python,
                terminal=False,
                startmenu=False,
            )
    except OSError as error:
        cause = f"cannot make the shortcut: {error.strerror or error}"
        raise Refusal(cause, "Make one by hand, to the program hulkgen-app.") from None


def as_word(text: str, platform: str) -> str:
    """A path as one word of a shortcut's command, which pyshortcuts writes down as it is given."""
    if platform == "win32":  # A backslash before the closing quote would escape it.
        return f'"{text}\\"' if text.endswith("\\") else f'"{text}"'
    if platform == "darwin":  # A shell command, inside XML.
        return escape(shlex.quote(text), quote=False)
    # The Desktop Entry format escapes a quoted word, then the whole line, and doubles each %.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", text)
    return '"{}"'.format(quoted.replace("\\", "\\\\").replace("%", "%%"))


@contextmanager
def _com() -> Iterator[None]:
    """Windows makes shortcuts through COM, which each of the server's threads must start itself."""
    if sys.platform == "win32":
        import pythoncom
        import pywintypes

        pythoncom.CoInitialize()
        try:
            yield
        except pywintypes.com_error as error:
            raise OSError(error.strerror) from None
        finally:
            pythoncom.CoUninitialize()
    else:
        yield
