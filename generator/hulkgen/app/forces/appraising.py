"""What a sketched force comes to, and what could be added to it."""

from msgspec import Struct

from hulkgen.app.forces.crew import Marine
from hulkgen.app.forces.sketching import Builder, Crew, Sketch
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.armies.definition import Army
from hulkgen.forces.force_file.read import TypedSquad
from hulkgen.forces.model import Model, Side, Squad
from hulkgen.forces.purchase.bids import market_for
from hulkgen.forces.purchase.offers import Allowed, Market
from hulkgen.values import Problem, to_id


class Offered(Struct, frozen=True):
    """A squad, or an option for one."""

    id: str
    title: str
    price: int


class SketchedSquad(Struct, frozen=True):
    key: int
    """It stays with the squad when others come and go, as its letter does not."""
    squad: Squad
    crew: list[tuple[Model, Marine]]
    taken: list[tuple[str, str]]
    """Each option as it was typed, and its title."""
    offers: list[Offered]


class Appraisal(Struct, frozen=True):
    sketch: Sketch
    army: Army
    side: Side
    problems: tuple[Problem, ...]
    squads: list[SketchedSquad]
    offers: list[Offered]

    @property
    def left(self) -> int:
        return (self.side.points or 0) - (self.side.spent or 0)


def appraise(builder: Builder, sketch: Sketch) -> Appraisal:
    checked, library = builder.checked(sketch.typed), builder.library
    side = checked.side
    book = load_book(library, side.army)
    market = market_for(library, book, (), Allowed(sketch.typed.extended, psykers=True, roomy=True))
    rows = zip(side.squads, sketch.typed.squads, sketch.crews, strict=True)
    offers = [
        Offered(each.outfit.type, book.army.squads[each.outfit.type].title, each.outfit.cost)
        for each in market.squads
    ]
    squads = [_sketched(market, *row) for row in rows]
    return Appraisal(sketch, book.army, side, checked.problems, squads, offers)


def _sketched(market: Market, squad: Squad, typed: TypedSquad, crew: Crew) -> SketchedSquad:
    options = market.book.army.options
    taken = [
        (text, options[to_id(text)].title if to_id(text) in options else text)
        for text in map(str, typed.options)
    ]
    offer = market.offer(squad.type, squad.options) if squad.models else None
    offers = [
        Offered(name, options[name].title, better.outfit.cost - squad.cost)
        for name, better in (market.upgrades(offer.outfit) if offer else {}).items()
    ]
    key = min((marine.number for marine in crew), default=-1)
    return SketchedSquad(key, squad, list(zip(squad.models, crew, strict=False)), taken, offers)
