"""A force that a player changes freely, and that may break any rule until it is saved."""

from pathlib import Path
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.app.forces.armies import side_plan
from hulkgen.errors import Refusal, quoted
from hulkgen.files.dumping import to_json, to_plain, to_yaml
from hulkgen.files.loader import parse_document
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.armies.definition import Army
from hulkgen.forces.force_file.check import check_file
from hulkgen.forces.force_file.read import TypedForce, TypedSquad, open_force
from hulkgen.forces.force_file.write import HEADING
from hulkgen.forces.model import Side, Squad
from hulkgen.forces.purchase.bids import market_for
from hulkgen.forces.purchase.offers import Allowed, Market
from hulkgen.library import Library
from hulkgen.values import Located, Problem, to_id
from hulkgen.version import FORMAT

MOST_SQUADS = 30


class Offered(Struct, frozen=True):
    """A squad, or an option for one."""

    id: str
    title: str
    price: int


class Sketch(Struct, frozen=True):
    typed: TypedForce

    @classmethod
    def empty(cls, army: str, points: int | None = None, extended: bool = False) -> Self:
        return cls(TypedForce(army=Located(army), points=points, extended=extended))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """From a force file's text, or from `packed`."""
        return cls(parse_document(text, "").value(TypedForce))

    @classmethod
    def from_file(cls, path: Path) -> Self:
        return cls(open_force(path)[0])

    @property
    def packed(self) -> str:
        """One line that holds all of it."""
        return to_json(_without_blanks(to_plain(self.typed)))

    def changed(self, **keys: Any) -> Self:
        """With other values for keys of the force file, such as `points`."""
        return type(self)(replace(self.typed, **keys))

    def with_squad(self, kind: str) -> Self:
        if len(self.typed.squads) >= MOST_SQUADS:
            raise Refusal(f"a force built here has at most {MOST_SQUADS} squads")
        return self.changed(squads=(*self.typed.squads, TypedSquad(Located(kind))))

    def without_squad(self, place: int) -> Self:
        return self.changed(squads=tuple(s for n, s in enumerate(self.typed.squads) if n != place))

    def with_option(self, place: int, option: str) -> Self:
        return self._squad_changed(place, options=(*self._squad(place).options, Located(option)))

    def without_option(self, place: int, number: int) -> Self:
        options = self._squad(place).options
        return self._squad_changed(
            place, options=tuple(option for n, option in enumerate(options) if n != number)
        )

    def with_names(self, place: int, names: tuple[str, ...]) -> Self:
        """An empty name is left to the dice."""
        return self._squad_changed(place, names=names if any(names) else ())

    def _squad(self, place: int) -> TypedSquad:
        if not 0 <= place < len(self.typed.squads):
            raise Refusal("the force has no such squad")
        return self.typed.squads[place]

    def _squad_changed(self, place: int, **keys: Any) -> Self:
        squads = list(self.typed.squads)
        squads[place] = replace(self._squad(place), **keys)
        return self.changed(squads=tuple(squads))


class SketchedSquad(Struct, frozen=True):
    squad: Squad
    names: tuple[str, ...]
    """As the player typed them, one for each model."""
    taken: list[str]
    """The title of each option."""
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

    def file_text(self) -> str:
        """The force file, with every name fixed as it is now shown."""
        if self.problems:
            raise Refusal(f"the force breaks a rule: {self.problems[0].message}")
        sketch = self.sketch
        for place, squad in enumerate(self.side.squads):
            sketch = sketch.with_names(place, tuple(model.name for model in squad.models))
        return HEADING + to_yaml({"format": FORMAT, **_without_blanks(to_plain(sketch.typed))})


def appraise(library: Library, sketch: Sketch, scenario: str | None = None) -> Appraisal:
    """What a sketch comes to, and what could be added to it."""
    typed = sketch.typed
    plan = side_plan(library, typed.army, scenario)
    book = load_book(library, plan.army)
    army = book.army
    if not army.bought or typed.dice or typed.letters:
        cause = f"{quoted(army.name)} arrive as blips, and are not bought"
        raise Refusal(cause, "Roll a table of them instead.", about="army")
    market = market_for(library, book, (), Allowed(typed.extended, psykers=True, roomy=True))

    def check(sketch: Sketch) -> tuple[Side, tuple[Problem, ...]]:
        document = parse_document(sketch.packed, "")
        checked = check_file(library, document, plan, campaign=scenario is None)
        return checked.side, checked.problems

    side, problems = check(sketch)
    if any(problem.code == "too-many-names" for problem in problems):
        # An option that brought a model has been given up, and his name goes with him.
        for place, squad in enumerate(side.squads):
            sketch = sketch.with_names(place, typed.squads[place].names[: len(squad.models)])
        side, problems = check(sketch)
    pairs = zip(side.squads, sketch.typed.squads, strict=True)
    outfits = [offer.outfit for offer in market.squads]
    offers = [Offered(each.type, army.squads[each.type].title, each.cost) for each in outfits]
    return Appraisal(sketch, army, side, problems, [_sketched(market, *p) for p in pairs], offers)


def _sketched(market: Market, squad: Squad, typed: TypedSquad) -> SketchedSquad:
    army = market.book.army
    known = [army.options.get(to_id(option)) for option in typed.options]
    taken = [each.title if each else text for each, text in zip(known, typed.options, strict=True)]
    offer = market.offer(squad.type, squad.options) if squad.models else None
    offers = [
        Offered(name, army.options[name].title, better.outfit.cost - squad.cost)
        for name, better in (market.upgrades(offer.outfit) if offer else {}).items()
    ]
    names = typed.names + ("",) * (len(squad.models) - len(typed.names))
    return SketchedSquad(squad, names, taken, offers)


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_blanks(item) for key, item in value.items() if item}
    return [_without_blanks(item) for item in value] if isinstance(value, list | tuple) else value
