"""An expedition's parts in words, made from their figures."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hulkgen.campaign.expedition.parts import Fortune, Marks, Prize, Sector, Trait
from hulkgen.campaign.expedition.route import expedition_of
from hulkgen.campaign.state import State
from hulkgen.library import Library
from hulkgen.words import Words, listed

AREA = "expedition"
POINTS_A_BLIP = 2
"""What a blip is worth to an enemy that is bought."""


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def mid_sentence(name: str) -> str:
    return "the " + name.removeprefix("The ") if name.startswith("The ") else name


def place_name(sector: Sector) -> str:
    """As a sentence has it: `the Brig`."""
    return "the " + sector.name.removeprefix("The ")


class Terms:
    """The words of one expedition, which know its armies and its enemy's leader."""

    def __init__(self, library: Library, state: State) -> None:
        self.library, self.expedition = library, expedition_of(state)
        self.words, campaign = Words(library, AREA), state.campaign
        self._has_command = bool(state.force and state.force.command is not None)
        self.values = {
            "us": campaign.name_of(campaign.side),
            "them": campaign.name_of(campaign.enemy),
            "nemesis": self.expedition.leader.name,
        }

    def __call__(self, key: str, /, **values: object) -> str:
        return self.words(key, **self.values | values)

    def _figure(self, key: str, change: int) -> str:
        return self.words.counted(key, abs(change), change=signed(change), **self.values)

    def effect_of(self, trait: Trait) -> str:
        figures = ("ap", "assault", "dice", "parries", "aim", "reloads", "command")
        parts = [self._figure(key, change) for key in figures if (change := getattr(trait, key))]
        for action, change in trait.actions.items():
            key = "costs-more" if change > 0 else "costs-less"
            parts.append(self(key, action=self(f"action-{action}"), count=abs(change)))
        if trait.range:
            parts.append(self("range", range=trait.range))
        return ", ".join(parts) or self("no-effect")

    def trait(self, trait: Trait) -> str:
        return self("named", name=trait.name, effect=self.effect_of(trait))

    def marks(self, marks: Marks | None) -> str:
        return "; ".join(map(self.trait, marks.traits)) if marks else ""

    def _clauses(self, fortune: Fortune, times: int) -> Iterator[str]:
        if fortune.blips and self.expedition.enemy_is_bought:
            yield self._figure("points", POINTS_A_BLIP * fortune.blips * times)
        elif fortune.blips:
            yield self._figure("blips", fortune.blips * times)
        if fortune.command:
            key = "command" if self._has_command else "drive"
            yield self._figure(key, fortune.command * times)
        if fortune.saves:
            yield self._figure("saves", fortune.saves * times)
        if blunts := fortune.blunts:
            yield self("blunts", who=self(f"role-{blunts.role}"), effect=self.effect_of(blunts))

    def effect(self, fortune: Fortune, times: int = 1) -> str:
        changes = {"ap": fortune.leader_ap, "dice": fortune.leader_dice}
        own = listed(self._figure(key, n * times) for key, n in changes.items() if n)
        leader = [self("leader-has", effect=own)] if own else []
        clauses = list(self._clauses(fortune, times))
        if fortune.lasts != "leader":
            leader, clauses = [], leader + clauses
        timed = [self(f"lasts-{fortune.lasts}", effect=listed(clauses))] if clauses else []
        return "; ".join(leader + timed) or self("no-effect")

    def so_many(self, name: str, times: int) -> str:
        return self("times", name=name, times=times) if times > 1 else name

    def fortune(self, fortune: Fortune, times: int = 1) -> str:
        name = self.so_many(fortune.name, times)
        return self("named", name=name, effect=self.effect(fortune, times))

    def fortunes(self, fortunes: Sequence[Fortune]) -> list[str]:
        """One phrase for each, however often it has come."""
        times = Counter(fortunes.index(fortune) for fortune in fortunes)
        return [self.fortune(fortunes[place], count) for place, count in times.items()]

    def gain(self, prize: Prize, relic: Trait | None = None) -> str:
        """What a prize gives."""
        parts = [self("gain-recruits")] if prize.recruits else []
        if prize.relic:
            parts.append(self.trait(relic) if relic else self("gain-relic"))
        if prize.heals:
            parts.append(self("gain-heals"))
        if prize.gives:
            parts.append(self.effect(prize.gives))
        return "; ".join(parts) or self("no-effect")

    def prize(self, sector: Sector) -> str:
        if not (prize := self.expedition.prize_of(sector)):
            return self("last-prize")
        return self("prize", name=prize.name, gain=self.gain(prize, sector.relic))
