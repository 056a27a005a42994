"""`hulkgen-app [FOLDER]`: the app, for an icon to start. It has no console to speak to."""

import sys
import webbrowser
from html import escape
from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Thread

import click

from hulkgen.errors import Refusal


@click.command("hulkgen-app", context_settings={"help_option_names": ["-h", "--help"]})
@click.argument(
    "folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path, readable=False)
)
def run(folder: Path | None) -> None:
    """Open the app on a folder, with no console. `hulkgen app` has more options."""
    from hulkgen.web.serving import server

    folder = folder or server.usual_folder()
    try:
        server.run(folder, None, False, lambda address, site: open_browser(address))
    except Refusal as refusal:
        with NamedTemporaryFile("w", encoding="utf-8", suffix=".html", delete=False) as page:
            page.write(f"<meta charset=utf-8><h1>hulkgen cannot start</h1>{escape(str(refusal))}")
        webbrowser.open(Path(page.name).as_uri())
        sys.exit(1)


def open_browser(address: str) -> None:
    # Some ways of opening a browser wait until it is closed.
    Thread(target=webbrowser.open, args=(address,)).start()


if __name__ == "__main__":
    run()
