"""What a player has chosen. It outlasts a mission: the next one is made with it too."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from hulkgen.app.missions.orders import ended_by
from hulkgen.errors import quoted, warn
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Options
from hulkgen.missions.scenario import Scenario

USUAL = Options()
FILES = ("force", "enemy_force", "board")
NOT_CHOICES = ("deploy", "collection", "packs", "paper", "ink", "games")
"""These options belong to one mission, or come from the player's settings."""


class Choices(Struct, frozen=True):
    scenario: str = ""
    """Empty: any."""
    options: Options = USUAL
    """A mission's own options hold more: the bid and the cards that were found for it."""

    @classmethod
    def of(cls, mission: Mission) -> Self:
        """The choices that a saved mission seems to have been made with."""
        if mission.debrief:
            return cls()  # Its campaign made them.
        found = ["points"] if mission.options.difficulty or mission.options.best_of else []
        options = replace(mission.options, edition=mission.edition)
        return cls(mission.scenario, options).without([*NOT_CHOICES, *found])

    @property
    def asked(self) -> dict[str, Any]:
        options = asdict(self.options)
        return {name: value for name, value in options.items() if value != getattr(USUAL, name)}

    @property
    def ask_for_a_search(self) -> bool:
        return bool(self.options.difficulty or self.options.best_of)

    def without(self, names: Iterable[str]) -> Self:
        usual = {name: getattr(USUAL, name) for name in names}
        return replace(self, options=replace(self.options, **usual))

    def changed(self, options: Mapping[str, Any]) -> Self:
        """With new choices, and without the old ones that they contradict."""
        made = [name for name, value in options.items() if value != getattr(USUAL, name)]
        kept = self.without(ended_by(made, ()))
        return replace(kept, options=replace(kept.options, **options)).without(NOT_CHOICES)

    def for_scenario(self, scenario: Scenario) -> Self:
        """With another scenario, and without the choices that it makes itself."""
        ours, theirs = scenario.sides[:2]
        fixed = []
        if ours.only:
            fixed += ["army", "force"]
        if ours.force or ours.points is not None:
            fixed += ["points", "force"]
        if theirs.only:
            fixed += ["enemy", "enemy_force", "enemy_points"]
        if self.asked.keys() & set(fixed):
            warn(f"{scenario.name} has forces of its own, which take the place of your choice.")
        return replace(self.without(fixed), scenario=scenario.id)

    def for_edition(self, library: Library) -> Self:
        """Without the choices that an edition lacks. A saved force is of another's list."""
        options = self.options
        gone = [name for name in self.asked if library.lacks("options", name)]
        gone += [name for name in ("force", "enemy_force") if name in self.asked]
        gone += [n for n in ("army", "enemy") if library.lacks("armies", getattr(options, n) or "")]
        if gone:
            warn(f"the {library.edition.name} has forces of its own, in place of your choice.")
        return self.without(gone)

    def at_hand(self) -> Self:
        """The choices, less any file that has been removed since it was chosen."""
        named = {name: file for name, file in self.asked.items() if name in FILES}
        gone = [name for name, file in named.items() if not Path(file).is_file()]
        for name in gone:
            warn(f"{quoted(named[name])} is no longer in the folder, so it is not used.")
        return self.without(gone)
