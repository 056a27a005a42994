"""A desktop shortcut that opens the app on one folder, with no console."""

import sys
from pathlib import Path

from hulkgen.errors import Refusal
from hulkgen.library import data_folder
from hulkgen.missions.making.command import shell_word


def make_shortcut(folder: Path) -> None:
    import pyshortcuts  # type: ignore[import-untyped]

    python, place = shell_word(sys.executable), shell_word(str(folder))
    if sys.platform == "win32":
        python, place = str(Path(sys.executable).with_name("pythonw.exe")), f'"{folder}"'
    # The other systems want an icon in a format of their own, and use Python's.
    icon = data_folder("templates") / "web" / "static" / "icon.svg"
    try:
        pyshortcuts.make_shortcut(
            f"-P -m hulkgen.web.launcher {place}",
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
