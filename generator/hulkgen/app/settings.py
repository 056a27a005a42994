"""A player's standing choices. They give way to what he asks for, and win over the defaults."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from msgspec import Struct, structs

from hulkgen.files.loader import load
from hulkgen.render.options import PAGES, Ink, Page, Paper, Printing


class Settings(Struct, frozen=True):
    paper: Paper = "a4"
    ink: Ink = "colour"
    collection: str | None = None
    table: str | None = None

    def printing(
        self, paper: str | None, ink: str | None, pages: tuple[Page, ...] = PAGES
    ) -> Printing:
        return Printing(cast(Paper, paper or self.paper), cast(Ink, ink or self.ink), pages)

    def under(self, asked: Mapping[str, Any]) -> dict[str, Any]:
        """A new mission's options: those asked for, over the standing collection and table."""
        standing = {"collection": self.collection, "table": self.table}
        return {name: value for name, value in standing.items() if value} | dict(asked)


def settings_path() -> Path:
    if chosen := os.environ.get("HULKGEN_SETTINGS"):
        return Path(chosen)
    from platformdirs import user_config_path

    return user_config_path("hulkgen", appauthor=False) / "settings.yaml"


def load_settings(path: Path | None = None) -> Settings:
    """The settings in `path`, or in the usual place. With no file they are the defaults."""
    path = path or settings_path()
    if not os.path.lexists(path):
        return Settings()
    settings = load(path, Settings)
    if settings.collection:
        # The settings are used from any folder, so a file that they name lies beside them.
        owned = path.parent / os.path.expanduser(settings.collection)  # noqa: PTH111
        return structs.replace(settings, collection=str(owned))
    return settings
