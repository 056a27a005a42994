"""Laying boards for tests."""

from msgspec import structs

from benchmarks.survey import as_json
from hulkgen.board.layout.generate import lay_board
from hulkgen.board.loading import load_supplies, load_tile_set
from hulkgen.board.needs import Needs, adjusted
from hulkgen.dice import Dice
from hulkgen.files.loader import parse_document
from hulkgen.library import Library

LIBRARY = Library()
CORE_BOX = load_supplies(LIBRARY)


def needs_of(source, **options):
    """A built-in needs file by its id, or needs typed as YAML."""
    if ":" in source:
        return adjusted(parse_document(source, "needs.yaml").value(Needs), **options)
    return adjusted(LIBRARY.load("needs", source, Needs), **options)


def lay(source="deathwing", seed=0, supplies=CORE_BOX, library=LIBRARY, **options):
    needs = needs_of(source, **options)
    return lay_board(needs, load_tile_set(library, needs.tile_set), supplies, Dice(str(seed)))


def boards(source, seeds=6, **options):
    """As JSON, for the survey's own measures."""
    return [as_json(lay(source, seed, **options)) for seed in range(seeds)]


def owning(sections=(), doors=19, table=None, allow_missing=0):
    """The core box, with some counts changed."""
    counts = CORE_BOX.collection.sections | dict(sections)
    collection = structs.replace(CORE_BOX.collection, sections=counts, doors=doors)
    return load_supplies(LIBRARY, collection, table, allow_missing)
