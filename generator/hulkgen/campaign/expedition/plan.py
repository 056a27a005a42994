"""What an expedition is generated from, as its YAML states it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct, structs

from hulkgen.campaign.definition import Campaign, Stage
from hulkgen.campaign.expedition.parts import Leader, Name, PerCent, Tables, Trait
from hulkgen.values import Id

SHORTEST, LONGEST = 5, 9
HEART = "heart"
"""The id of the last sector."""

SomeIds = Annotated[tuple[Id, ...], Meta(min_length=1)]


class Place(Struct, frozen=True):
    """A kind of sector."""

    name: Name
    objectives: SomeIds
    """The scenarios that suit it."""
    prize: Id
    story: str = ""


class Aim(Struct, frozen=True):
    """The chance for which the first and the last mission are tuned, and what danger takes off."""

    first: PerCent
    last: PerCent
    danger: Annotated[int, Meta(ge=0, le=20)]
    lowest: PerCent
    highest: PerCent
    """However the campaign has gone, the enemy keeps the chance between these two."""
    leeway: Annotated[int, Meta(ge=0, le=50)]
    """How much further it can go either way in the last mission, for which all was done."""

    def __post_init__(self) -> None:
        if self.lowest > self.highest:
            raise ValueError("`lowest` is more than `highest`. Lower it.")


class Heart(Struct, frozen=True):
    name: Name
    objectives: SomeIds
    """The first of these that the enemy can play is the last mission."""
    story: str = ""


class ExpeditionPlan(Tables, frozen=True, kw_only=True):
    enemy: Id
    length: Annotated[int, Meta(ge=SHORTEST, le=LONGEST)]
    party: Annotated[int, Meta(ge=1, le=4)]
    """A party may be as large as so many of the company's largest squads."""
    least: Annotated[int, Meta(ge=1, le=10)]
    aim: Aim
    heart: Heart
    sectors: dict[Id, Place]
    relics: Annotated[dict[Id, Trait], Meta(min_length=1)]
    leaders: Annotated[dict[Id, Leader], Meta(min_length=1)]
    leader_twist: Id

    @property
    def tables(self) -> Tables:
        return Tables(**{each.name: getattr(self, each.name) for each in structs.fields(Tables)})

    def references(self) -> Iterator[tuple[tuple[str | int, ...], str, str]]:
        """Each id that it names: where, the folder that must have it, and the id."""
        yield ("enemy",), "armies", self.enemy
        yield ("leader_twist",), "twists", self.leader_twist
        for number, name in enumerate(self.heart.objectives):
            yield ("heart", "objectives", number), "scenarios", name
        for key, place in self.sectors.items():
            for number, name in enumerate(place.objectives):
                yield ("sectors", key, "objectives", number), "scenarios", name
        for key, leader in self.leaders.items():
            for number, name in enumerate(leader.armies):
                yield ("leaders", key, "armies", number), "armies", name


class CampaignPlan(Campaign, frozen=True):
    """A campaign as its YAML states it: with stages, or with an expedition to make them from."""

    stages: Annotated[tuple[Stage, ...], Meta(max_length=100)] = ()
    expedition: ExpeditionPlan | None = None

    @property
    def played(self) -> Campaign:
        return Campaign(*(getattr(self, each.name) for each in structs.fields(Campaign)))
