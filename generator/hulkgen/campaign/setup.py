"""The players' own table, which a campaign remembers: collection, table size, geotiles, packs."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.campaign.events import Choices
from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.words import Words

AREA = "campaign"


class Table(Struct, frozen=True):
    """Choices as a player gives them. What is not given stays as it was."""

    collection: str | None = None
    """A file, or the id of a collection."""
    size: str | None = None
    allow_missing: int | None = None
    tile_set: str | None = None
    cards: int | None = None
    packs: Sequence[str] = ()


AS_REMEMBERED = Table()


def _pack_folder(ledger: Path, pack: str) -> Path:
    """Where it was, or else beside the ledger, in case the two were moved together."""
    beside = ledger.parent / Path(pack).name
    return beside if beside.is_dir() and not Path(pack).is_dir() else Path(pack)


def library_for(ledger: Path, choices: Choices) -> Library:
    """What a new mission is made from."""
    folders = [_pack_folder(ledger, pack) for pack in choices.packs]
    for folder in folders:
        if not folder.is_dir():
            cause = "this campaign's pack is not here, and a new mission needs it"
            raise Refusal(cause, "Put it back, or say where it is now with --pack.", file=folder)
    return Library(folders)


def words_for(ledger: Path, choices: Choices) -> Words:
    """What has been played needs no pack, so one that is missing or broken is passed over."""
    try:
        return Words(library_for(ledger, choices), AREA)
    except Refusal:
        return Words(Library(), AREA)


def chosen(ledger: Path, choices: Choices, table: Table) -> Choices:
    """The remembered choices, with these laid over them."""
    if table.packs:
        Library(table.packs)  # A wrong folder is refused under the name that was typed.
        choices = replace(choices, packs=tuple(str(Path(pack).resolve()) for pack in table.packs))
    if table.collection:
        from hulkgen.board.loading import load_supplies
        from hulkgen.files.dumping import to_yaml

        owned = load_supplies(library_for(ledger, choices), table.collection).collection
        choices = replace(choices, collection=to_yaml(owned))
    missing = choices.allow_missing if table.allow_missing is None else table.allow_missing
    return replace(
        choices,
        table=table.size or choices.table,
        allow_missing=missing,
        tile_set=table.tile_set or choices.tile_set,
        cards=table.cards or choices.cards,
    )
