"""The pictures that belong to a mission: its ship, and each side's colours and badges."""

from msgspec.structs import asdict, replace

from hulkgen.forces.model import Side, Squad
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import Preview
from hulkgen.render.drawing.art.badges import Badge, Livery
from hulkgen.render.drawing.art.vista import Vista
from hulkgen.render.drawing.maps.side_looks import Looks, PaintedBoard
from hulkgen.render.drawing.palette import BLUE, PURPLE, stand_out


def _place(mission: Mission, otherwise: str) -> str:
    """The hulk's name. A campaign that has no hulk is still fought in one place."""
    if mission.story.hulk or mission.debrief or mission.named(Preview):
        return mission.story.hulk
    return otherwise


def painted_board(mission: Mission) -> PaintedBoard:
    """The mission's board, with the colour of each side that has one of its own."""
    livery = Heraldry().livery
    return replace(
        PaintedBoard(**asdict(mission.board)),
        colours={side.id: livery(side).lettering for side in mission.sides if side.colours},
    )


def vista_of(mission: Mission) -> Vista:
    """The mission's ship, which looks the same in every mission aboard it."""
    name = _place(mission, f"{mission.scenario} {mission.seed}")
    if mission.board.style == "hive":
        return Vista(name, "hive")
    return Vista(name, "hulk" if mission.story.hulk else "citadel")


class Heraldry:
    """`place` deals out the badges, so a campaign's squads keep theirs whatever they are called."""

    def __init__(self, place: str = "", on_map: dict[str | None, str] | None = None) -> None:
        self._place, self._on_map = place, on_map or {}

    @classmethod
    def of(cls, mission: Mission) -> "Heraldry":
        return cls(_place(mission, mission.seed), Looks(painted_board(mission)).colours)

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
