"""The players' own table, which a campaign remembers: collection, table size, geotiles, packs."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.board.pieces.collection import Collections
from hulkgen.campaign.events import Choices
from hulkgen.errors import Refusal
from hulkgen.files.saving import real_path
from hulkgen.library import Library
from hulkgen.words import Words

AREA = "campaign"


class Setup(Struct, frozen=True):
    """Choices as a player gives them. What is not given stays as it was."""

    collection: Collections | None = None
    table: str | None = None
    allow_missing: int | None = None
    tile_set: str | None = None
    cards: int | None = None
    packs: Sequence[str] = ()


AS_REMEMBERED = Setup()


def _pack_folder(ledger: Path, pack: str) -> Path:
    """A pack's folder: where it was, or else beside the ledger, if the two were moved."""
    beside = ledger.parent / Path(pack).name
    return beside if beside.is_dir() and not Path(pack).is_dir() else Path(pack)


def library_for(ledger: Path, choices: Choices) -> Library:
    """The definitions that a new mission is made from, with every pack of the campaign."""
    folders = [_pack_folder(ledger, pack) for pack in choices.packs]
    for folder in folders:
        if not folder.is_dir():
            cause = "this campaign's pack is not here, and a new mission needs it"
            way_out = advice("Put it back, or say where it is now with {pack}.")
            raise Refusal(cause, way_out, file=folder)
    return Library(folders, choices.edition)


def words_for(ledger: Path, choices: Choices) -> Words:
    """The campaign's phrases. What has been played needs no pack, so a lost one is passed over."""
    try:
        return Words(library_for(ledger, choices), AREA)
    except Refusal:
        return Words(Library(edition=choices.edition), AREA)


def chosen(ledger: Path, choices: Choices, setup: Setup) -> Choices:
    """The remembered choices, with these laid over them."""
    if setup.packs:
        Library(setup.packs)  # A wrong folder is refused under the name that was typed.
        choices = replace(choices, packs=tuple(str(real_path(pack)) for pack in setup.packs))
    if setup.collection:
        from hulkgen.board.loading import load_supplies
        from hulkgen.files.dumping import to_yaml

        owned = load_supplies(library_for(ledger, choices), setup.collection).collection
        choices = replace(choices, collection=to_yaml(owned))
    missing = choices.allow_missing if setup.allow_missing is None else setup.allow_missing
    return replace(
        choices,
        table=setup.table or choices.table,
        allow_missing=missing,
        tile_set=setup.tile_set or choices.tile_set,
        cards=setup.cards or choices.cards,
    )
