"""`hulkgen app`."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hulkgen.cli import flags
from hulkgen.cli.terminal import say, show

if TYPE_CHECKING:
    from hulkgen.web.site import Site


@click.command("app")
@click.option(
    "--folder",
    metavar="DIR",
    type=flags.FILE,
    help="Where your files are kept.  [default: hulkgen, in your documents]",
)
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), help="0 takes any that is free."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--share", is_flag=True, help="Let phones on the home network in, over plain HTTP.")
def command(folder: Path | None, port: int | None, no_browser: bool, share: bool) -> None:
    """Do everything in a browser, on this computer, with no account and no internet.

    A second start on the same folder opens the one that is running.

    \b
    Examples:
      hulkgen app
      hulkgen app --folder club-night --share
    """
    from hulkgen.web import launcher
    from hulkgen.web.serving import server

    def announce(address: str, site: "Site | None") -> None:
        show(address)
        if site is None:
            say("The app is already running on this folder.")
            if share:
                say("Turn sharing on there, in At the table.")
        else:
            for host in site.listeners.shared:
                say(f"On the home network: {site.address(host)}")
            say(f"Your files are in {site.folder.root}. Ctrl-C stops the app.")
        if not no_browser:
            launcher.open_browser(address)

    gc.enable()
    server.run(folder or server.usual_folder(), port, share, announce)
