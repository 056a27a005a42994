"""The settings, as a command reads them."""

import os
from contextlib import suppress

from hulkgen.app.home.settings import Settings, load_settings
from hulkgen.cli.terminal import say


def standing_settings() -> Settings:
    """Scripts name a file that is not there in order to have no settings, so it is no fault."""
    named = os.environ.get("HULKGEN_SETTINGS")
    if named and not os.path.lexists(named):
        with suppress(OSError):
            say(f"Note: HULKGEN_SETTINGS names {named}, which is not there. No settings were used.")
    return load_settings()
