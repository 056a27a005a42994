"""A victory list, as the sentences of a briefing."""

from collections.abc import Iterator
from functools import reduce

from msgspec import structs

from hulkgen.forces.model import Side
from hulkgen.library import Library
from hulkgen.missions.rules.victory import (
    Burn,
    Condition,
    Destroy,
    Gather,
    Leave,
    Reach,
    Slay,
    WipeOut,
    when,
)
from hulkgen.missions.rules.workings import Battle
from hulkgen.words import Words


def victory_text(library: Library, battle: Battle, teleports: bool) -> str:
    """Who wins and how, side by side. `teleports`: whether that is how models leave."""
    return " ".join(side_victory_text(library, battle, side, teleports) for side in battle.sides)


def side_victory_text(library: Library, battle: Battle, side: Side, teleports: bool) -> str:
    sentences = _sentences(Words(library, "victory"), battle, side, teleports)
    return " ".join(" ".join(sentences).split())


def _sentences(words: Words, battle: Battle, side: Side, teleports: bool) -> Iterator[str]:
    own = [condition for condition in battle.victory if condition.side == side.id]
    wins = [clause(words, battle, c, teleports) for c in own if not c.draw]
    draws = [clause(words, battle, c, teleports) for c in own if c.draw]
    if wins:
        yield words("wins", side=side.name, when=_either(words, wins))
    elif kills := _kills_that_prevent(battle):
        yield words("wins", side=side.name, when=words("kill", count=kills))
    else:
        yield words("prevents", side=side.name)
    if draws:
        yield words("draws", when=_either(words, draws))


def _kills_that_prevent(battle: Battle) -> int:
    """The kills after which too few are left to leave, if leaving is all that can win."""
    if len(battle.victory) == 1 and isinstance(leave := battle.victory[0], Leave):
        return max(len(battle.side_named(leave.side).models) - int(leave.count) + 1, 0)
    return 0


def clause(words: Words, battle: Battle, condition: Condition, teleports: bool) -> str:
    """What must be true, such as `every entry is secured`."""
    values = structs.asdict(condition) | {"teleports": teleports}
    if isinstance(condition, Destroy | Slay):
        key, legend = f"feature-{condition.features}", Words(words.library, "legend")
        name = legend(key) if key in legend else condition.features.replace("-", " ")
        values["feature"] = name.lower()
    if isinstance(condition, Burn | Reach | Gather):
        zones = [zone for zone in battle.board.zones if zone.kind == condition.zones]
        kind = words("corridor") if all(zone.end for zone in zones) else words("area")
        label = zones[0].label.lower() if zones and condition.zones == "objective" else ""
        values["zone"] = label or words(condition.zones, kind=kind)
        values["several"] = len(zones) > 1
    if isinstance(condition, WipeOut):
        enemies = [side for side in battle.sides if side.id != condition.side]
        values["enemies"] = [side.name for side in enemies]
        values["reinforced"] = any(side.blips for side in enemies)
    return words(when(condition), **values)


def _either(words: Words, clauses: list[str]) -> str:
    return reduce(lambda first, second: words("either", first=first, second=second), clauses)
