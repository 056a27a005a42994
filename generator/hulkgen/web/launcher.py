"""`hulkgen-app [FOLDER]`: the app, for an icon to start. It has no console to speak to."""

import sys
import webbrowser
from html import escape
from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Thread

from hulkgen.errors import Refusal


def run() -> None:
    from hulkgen.web.serving import server

    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else server.usual_folder()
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
