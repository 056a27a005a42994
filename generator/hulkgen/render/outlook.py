"""A mission's outlook in words, for every place that shows it."""

from typing import NamedTuple

from hulkgen.forces.plan import foes_of
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import Learner
from hulkgen.words import Words


class OutlookWords(NamedTuple):
    heading: str
    chance: str
    turns: str
    fair_bid: str
    """Empty if there is none."""

    @property
    def figures(self) -> list[str]:
        return list(filter(None, (self.chance, self.turns, self.fair_bid)))


def outlook_words(mission: Mission, library: Library) -> OutlookWords | None:
    if not (outlook := mission.outlook):
        return None
    words, percent = Words(library, "outlook"), round(100 * outlook.chance)
    chance = "chance-of-novice" if mission.named(Learner) else "chance"
    first, heading = mission.sides[0], words.counted("measured", outlook.games)
    others = [
        words("also", side=side.label, percent=round(100 * outlook.wins[side.id] / outlook.games))
        for side in foes_of(first, mission.sides)
        if side.id in outlook.wins and outlook.games
    ]
    return OutlookWords(
        words("no-cards", heading=heading) if mission.needs_psychic_cards else heading,
        ", ".join([words(chance, side=first.label, percent=percent), *others]),
        words.counted("turns", outlook.turns),
        words.counted("fair-bid", outlook.fair_bid) if outlook.fair_bid else "",
    )


def outlook_line(mission: Mission, library: Library, with_bid: bool = True) -> str:
    """One sentence, or none for a mission with no outlook."""
    if not (said := outlook_words(mission, library)):
        return ""
    figures = said.figures if with_bid else [said.chance, said.turns]
    return Words(library, "outlook")("line", heading=said.heading, figures=", ".join(figures))
