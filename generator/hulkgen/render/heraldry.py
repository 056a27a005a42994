"""The pictures that belong to a mission: its ship, and each side's colours and badges."""

from hulkgen.forces.model import Side, Squad
from hulkgen.missions.model import Mission
from hulkgen.missions.named_rules import Preview
from hulkgen.render.drawing.badges import Badge, Livery
from hulkgen.render.drawing.palette import BLUE, PURPLE, stand_out
from hulkgen.render.drawing.sides import Looks
from hulkgen.render.drawing.vista import Vista


def vista_of(mission: Mission) -> Vista:
    """The mission's ship, which looks the same in every mission aboard it."""
    name = mission.story.hulk or f"{mission.scenario} {mission.seed}"
    if mission.board.style == "hive":
        return Vista(name, "hive")
    return Vista(name, "hulk" if mission.story.hulk else "citadel")


class Heraldry:
    """`place` deals out the badges, so a campaign's squads keep theirs whatever they are called."""

    def __init__(self, place: str = "", on_map: dict[str | None, str] | None = None) -> None:
        self._place, self._on_map = place, on_map or {}

    @classmethod
    def of(cls, mission: Mission) -> "Heraldry":
        in_campaign = mission.debrief or mission.named(Preview)
        place = mission.story.hulk or ("" if in_campaign else mission.seed)
        return cls(place, Looks(mission.board).colours)

    def livery(self, side: Side, squad: Squad | None = None) -> Livery:
        """The squad's colours, or its side's, or else the colour that the side has on the map."""
        if colours := (squad.colours if squad else ()) or side.colours:
            return Livery(colours[0], colours[1] if len(colours) > 1 else stand_out(colours[0]))
        return Livery(self._on_map.get(side.id) or (PURPLE if side.blips else BLUE))

    def badge(self, side: Side, squad: Squad) -> Badge:
        return Badge(f"{self._place} {side.id}", squad.id, self.livery(side, squad))

    def badges(self, side: Side) -> list[Badge]:
        """One for each squad, or the one mark of a side that arrives as blips."""
        if side.squads:
            return [self.badge(side, squad) for squad in side.squads]
        return [Badge(self._place, livery=self.livery(side), brood=True)]
