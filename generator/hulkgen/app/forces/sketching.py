"""A force that a player changes freely, and that may break any rule until it is saved."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from hulkgen.app.forces.armies import side_plan
from hulkgen.app.forces.crew import Marine, followed
from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.files.dumping import to_json, to_plain, to_yaml
from hulkgen.files.loader import parse_document
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.armies.squad_options import outfit
from hulkgen.forces.force_file.check import Checked, check_file
from hulkgen.forces.force_file.read import TypedForce, TypedSquad, open_force
from hulkgen.forces.force_file.write import HEADING
from hulkgen.forces.model import Model, Side
from hulkgen.forces.naming import endless_names
from hulkgen.library import Library
from hulkgen.values import Located
from hulkgen.version import FORMAT

MOST_SQUADS = 30

Crew = tuple[Marine, ...]
_Packed = tuple[Any, str, tuple[Crew, ...], Crew]


class Sketch(Struct, frozen=True):
    typed: TypedForce
    """Its squads have no names. Those are in `crews`."""
    seed: str
    """For the names that are suggested."""
    crews: tuple[Crew, ...] = ()
    bench: Crew = ()
    """Those whom the player named and who have no place now. They fill the next places."""

    @classmethod
    def empty(cls, army: str, points: int | None, extended: bool, seed: str) -> Self:
        return cls(TypedForce(Located(army), points, extended=extended), seed)

    @classmethod
    def unpacked(cls, text: str) -> Self:
        try:
            typed, seed, crews, bench = msgspec.json.decode(text, type=_Packed)
            sketch = cls(parse_document(to_json(typed), "").value(TypedForce), seed, crews, bench)
            if len(sketch.crews) == len(sketch.typed.squads) and sketch.typed.army:
                return sketch
        except msgspec.DecodeError:
            pass
        raise Refusal("this address does not hold a whole force", "Open the builder again.")

    @property
    def packed(self) -> str:
        """The whole sketch as one line of text."""
        return to_json([_plain(self.typed), self.seed, self.crews, self.bench])

    @property
    def marines(self) -> list[Marine]:
        return [marine for crew in self.crews for marine in crew]

    @property
    def file_text(self) -> str:
        """The force file, with every name fixed as it is now shown."""
        squads = tuple(
            replace(squad, names=tuple(marine.name for marine in crew))
            for squad, crew in zip(self.typed.squads, self.crews, strict=True)
        )
        return HEADING + to_yaml({"format": FORMAT, **_plain(replace(self.typed, squads=squads))})

    def changed(self, **keys: Any) -> Self:
        """With other values for keys of the force file, such as `points`."""
        return replace(self, typed=replace(self.typed, **keys))

    def with_names(self, names: Mapping[int, str]) -> Self:
        """With what the player has typed for each Marine, by his number."""
        crews = tuple(
            tuple(replace(each, typed=names.get(each.number, each.typed)) for each in crew)
            for crew in self.crews
        )
        return replace(self, crews=crews)


class Builder(Struct, frozen=True):
    """The changes to a sketch that move its Marines about."""

    library: Library
    scenario: str | None = None

    def checked(self, typed: TypedForce) -> Checked:
        plan = side_plan(self.library, typed.army, self.scenario)
        document = parse_document(to_json(_plain(typed)), "")
        return check_file(self.library, document, plan, campaign=self.scenario is None)

    def from_file(self, path: Path, seed: str) -> Sketch:
        """A model that the file leaves unnamed keeps the name that it has always printed with."""
        typed = open_force(path)[0]
        side = self.checked(typed).side
        if side.blips:
            raise Refusal("this is a table of blips", "Open it from Forces.", file=path)
        return self._starting(replace(typed, army=Located(side.army)), side, seed, is_own=True)

    def from_side(self, side: Side, extended: bool, seed: str) -> Sketch:
        typed = TypedForce(
            army=Located(side.army),
            points=side.points,
            time=side.time,
            extended=extended,
            chapter=side.chapter,
            colours=tuple(map(Located, side.colours)),
            squads=squads_of(side),
        )
        return self._starting(typed, side, seed, is_own=False)

    def with_squad(self, sketch: Sketch, kind: str) -> Sketch:
        if len(sketch.typed.squads) >= MOST_SQUADS:
            raise Refusal(f"a force built here has at most {MOST_SQUADS} squads")
        sketch = sketch.changed(squads=(*sketch.typed.squads, TypedSquad(Located(kind))))
        vacant = [None] * len(self._models(sketch)[-1])
        return self._filled(sketch, [*sketch.crews, vacant])

    def without_squad(self, sketch: Sketch, place: int) -> Sketch:
        kept = [n for n in range(len(sketch.crews)) if n != place]
        fewer = sketch.changed(squads=tuple(sketch.typed.squads[n] for n in kept))
        return self._filled(fewer, [sketch.crews[n] for n in kept])

    def with_options(self, sketch: Sketch, place: int, options: Sequence[str]) -> Sketch:
        squads = list(sketch.typed.squads)
        squads[place] = replace(squads[place], options=tuple(map(Located, options)))
        after, crew = sketch.changed(squads=tuple(squads)), sketch.crews[place]
        models = self._models(after)[place]
        came_from = followed(self._models(sketch)[place][: len(crew)], models)
        crews: list[Sequence[Marine | None]] = list(sketch.crews)
        crews[place] = [crew[came_from[n]] if n in came_from else None for n in range(len(models))]
        return self._filled(after, crews)

    def without_option(self, sketch: Sketch, place: int, option: str) -> Sketch:
        """An option that depends on it, such as a weapon's reload, goes too."""
        options: list[str] = list(sketch.typed.squads[place].options)
        options.remove(option)
        after = self.with_options(sketch, place, options)
        side = self.checked(after.typed).side
        if not (squad := side.squads[place]).models:
            return after
        faults = outfit(load_book(self.library, side.army), squad.type, squad.options).faults
        sound = Counter(squad.options) - Counter(fault.option for fault in faults)
        return self.with_options(sketch, place, list(sound.elements())) if faults else after

    def with_squads(self, sketch: Sketch, army: str, squads: tuple[TypedSquad, ...]) -> Sketch:
        """Other squads altogether. The Marines whom the player named take the likest places."""
        after = sketch.changed(army=Located(army), squads=squads)
        before = [model for models in self._models(sketch) for model in models]
        named = [pair for pair in zip(before, sketch.marines, strict=False) if pair[1].typed]
        places, now = count(), self._models(after)
        came_from = followed([model for model, _ in named], [m for models in now for m in models])
        moved = {place: named[was][1] for place, was in came_from.items()}
        return self._filled(after, [[moved.get(next(places)) for _ in models] for models in now])

    def _models(self, sketch: Sketch) -> list[tuple[Model, ...]]:
        return [squad.models for squad in self.checked(sketch.typed).side.squads]

    def _starting(self, typed: TypedForce, side: Side, seed: str, *, is_own: bool) -> Sketch:
        numbers = count()

        def marine(model: Model) -> Marine:
            return Marine(next(numbers), model.name, model.name if is_own or model.named else "")

        crews = tuple(tuple(map(marine, squad.models)) for squad in side.squads)
        squads = tuple(replace(squad, names=()) for squad in typed.squads)
        return Sketch(replace(typed, squads=squads), seed, crews)

    def _filled(self, sketch: Sketch, crews: Sequence[Sequence[Marine | None]]) -> Sketch:
        """The sketch with these crews. The bench fills their empty places, and then recruits do."""
        placed = {marine.number for crew in crews for marine in crew if marine}
        known = [*sketch.bench, *sketch.marines]
        bench = iter([each for each in known if each.typed and each.number not in placed])
        recruits = self._recruits(sketch, known)
        full = tuple(
            tuple(marine or next(bench, None) or next(recruits) for marine in crew)
            for crew in crews
        )
        return replace(sketch, crews=full, bench=tuple(bench))

    def _recruits(self, sketch: Sketch, known: Sequence[Marine]) -> Iterator[Marine]:
        taken = {name for marine in known for name in (marine.suggested, marine.typed)}
        first = max((marine.number for marine in known), default=-1) + 1
        names = endless_names(self.library, sketch.typed.army or "", Dice(sketch.seed, "names"))
        return map(Marine, count(first), (name for name in names if name not in taken))


def squads_of(side: Side) -> tuple[TypedSquad, ...]:
    return tuple(
        TypedSquad(
            Located(squad.type),
            name=squad.name if squad.named else "",
            options=tuple(map(Located, squad.options)),
            chapter=squad.chapter,
            colours=tuple(map(Located, squad.colours)),
        )
        for squad in side.squads
    )


def _plain(typed: TypedForce) -> Any:
    return _without_blanks(to_plain(typed))


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_blanks(item) for key, item in value.items() if item}
    return [_without_blanks(item) for item in value] if isinstance(value, list | tuple) else value
