"""A player's standing choices. They give way to what he asks for, and win over the defaults."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from msgspec import Struct, structs

from hulkgen.advice import advice
from hulkgen.board.pieces.collection import Collections, as_collections, names_in, parse_table
from hulkgen.errors import Refusal, warn
from hulkgen.files.editions import edition_named
from hulkgen.files.loader import open_document
from hulkgen.library import Library
from hulkgen.render.options import PAGES, Ink, Page, Paper, Printing
from hulkgen.values import FIRST_EDITION, to_id
from hulkgen.words import listed


class Settings(Struct, frozen=True):
    paper: Paper = "a4"
    ink: Ink = "colour"
    collection: Collections | None = None
    table: str | None = None
    edition: str | None = None

    def printing(
        self, paper: str | None, ink: str | None, pages: tuple[Page, ...] = PAGES
    ) -> Printing:
        return Printing(cast(Paper, paper or self.paper), cast(Ink, ink or self.ink), pages)

    def under(self, asked: Mapping[str, Any]) -> dict[str, Any]:
        """A new mission's options: those asked for, over those that stand."""
        edition = None if self.edition == FIRST_EDITION else self.edition
        standing = {"edition": edition, "collection": self.collection, "table": self.table}
        return {name: value for name, value in standing.items() if value} | dict(asked)

    def warn_of_another_board(self, asked: Mapping[str, Any]) -> None:
        """Caution a player who may expect a seed to give the board that it gave someone else."""
        if added := [name for name in self.under({}) if name not in asked]:
            template = (
                "this seed's board is laid for the {added} in your settings. "
                "Add {no_settings} for its usual board."
            )
            warn(advice(template, added=listed(added)))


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
    document = open_document(path)
    settings = document.value(Settings)
    for key, check in (("table", parse_table), ("edition", edition_named)):
        try:
            if value := getattr(settings, key):
                check(value)
        except Refusal as refusal:
            raise document.refusal((key,), refusal.cause, refusal.way_out) from None
    edition = settings.edition and edition_named(settings.edition).id
    owned = [_beside(path, name) for name in names_in(settings.collection) if name]
    if not owned and edition not in (None, FIRST_EDITION):
        # He has its box, whichever rules one mission is made for.
        owned = [edition_named(edition).collection]
    return structs.replace(settings, collection=as_collections(owned), edition=edition)


def _beside(settings: Path, name: str) -> str:
    """The settings are used from any folder, so a file that they name lies beside them."""
    file = settings.parent / os.path.expanduser(name)  # noqa: PTH111
    is_a_box = not file.is_file() and to_id(name) in Library().ids("collections")
    return to_id(name) if is_a_box else str(file)
