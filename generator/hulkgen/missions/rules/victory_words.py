"""A victory list, as the sentences of a briefing."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from msgspec import structs

from hulkgen.board.model import Board
from hulkgen.forces.model import Side
from hulkgen.forces.plan import allies_of, foes_of
from hulkgen.library import Library
from hulkgen.missions.model import Rule, Track
from hulkgen.missions.rules.victory import (
    Carry,
    Condition,
    Destroy,
    Gather,
    Last,
    Leave,
    Slay,
    WipeOut,
    Work,
    models_needed,
    when,
)
from hulkgen.missions.rules.workings import Battle
from hulkgen.words import Words


def victory_text(library: Library, battle: Battle, teleports: bool) -> str:
    """Who wins and how, side by side. `teleports`: whether that is how models leave."""
    words, teams = Words(library, "victory"), {side.team: side for side in battle.sides}
    sentences = [
        words("allies", sides=[each.name for each in battle.sides if each.team == team])
        for team, side in teams.items()
        if allies_of(side, battle.sides)
    ]
    sentences += [side_victory_text(library, battle, side, teleports) for side in battle.sides]
    for twist in battle.twists:
        if twist.win:
            winner = battle.sides[0] if twist.win.side == "us" else battle.enemy
            key = "clock" if twist.last_turn else "clock-unset"
            sentences.append(words(key, side=winner.name, turn=twist.last_turn, twist=twist.name))
    return " ".join(sentences)


def side_victory_text(library: Library, battle: Battle, side: Side, teleports: bool) -> str:
    sentences = _sentences(Words(library, "victory"), battle, side, teleports)
    return " ".join(" ".join(sentences).split())


def _sentences(words: Words, battle: Battle, side: Side, teleports: bool) -> Iterator[str]:
    own = [condition for condition in battle.victory if condition.side == side.id]
    wins = [clause(words, battle, c, teleports) for c in own if not c.draw]
    draws = [clause(words, battle, c, teleports) for c in own if c.draw]
    if wins:
        yield words("wins", side=side.name, when=_either(words, wins))
    elif winners := _allies_who_can_win(battle, side):
        yield words("wins-with", side=side.name, allies=winners)
    elif dead := too_many_dead(words, battle):
        yield words("wins", side=side.name, when=dead)
    else:
        yield words("prevents", side=side.name)
    if draws:
        yield words("draws", when=_either(words, draws))


def _allies_who_can_win(battle: Battle, side: Side) -> list[str]:
    winners = {condition.side for condition in battle.victory if not condition.draw}
    return [ally.name for ally in allies_of(side, battle.sides) if ally.id in winners]


def kills_that_prevent(battle: Battle) -> int:
    """The kills after which too few are left, if the one way to win takes a number."""
    if len(battle.victory) == 1 and isinstance(goal := battle.victory[0], Leave | Last | Gather):
        needed = models_needed(goal, battle.board)
        return max(len(battle.side_named(goal.side).models) - needed + 1, 0) if needed else 0
    return 0


def too_many_dead(words: Words, battle: Battle) -> str:
    """Those kills as a clause, such as `3 of the Marines are dead`, or else nothing."""
    if not (kills := kills_that_prevent(battle)):
        return ""
    return words("dead", count=kills, side=battle.side_named(battle.victory[0].side).name)


def clause(words: Words, battle: Battle, condition: Condition, teleports: bool) -> str:
    """What must be true, such as `every entry is secured`."""
    return words(when(condition), **_values(words, battle, condition, teleports))


def _values(words: Words, battle: Battle, condition: Condition, teleports: bool) -> dict[str, Any]:
    values = structs.asdict(condition) | {"teleports": teleports}
    if isinstance(condition, Destroy | Slay | Work | Carry):
        kind = condition.prize if isinstance(condition, Carry) else condition.features
        key, legend = f"feature-{kind}", Words(words.library, "legend")
        values["feature"] = (legend(key) if key in legend else kind.replace("-", " ")).lower()
        values["number"] = sum(feature.kind == kind for feature in battle.board.features)
    if goal := str(values.get("zones") or values.get("to") or ""):
        zones = [zone for zone in battle.board.zones if zone.kind == goal]
        kind = words("corridor") if all(zone.end for zone in zones) else words("area")
        label = zones[0].label.lower() if zones and goal == "objective" else ""
        values["zone"] = label or words(goal, kind=kind)
        values["several"] = len(zones) > 1
    if isinstance(condition, WipeOut):
        enemies = foes_of(battle.side_named(condition.side), battle.sides)
        values["enemies"] = [side.name for side in enemies]
        values["reinforced"] = any(side.blips for side in enemies)
    return values


def errand_rules(library: Library, battle: Battle, teleports: bool) -> Iterator[Rule]:
    """How features are worked and a prize is carried, for a goal whose features are on the map."""
    words, kinds = Words(library, "victory"), {feature.kind for feature in battle.board.features}
    for goal in battle.victory:
        if (isinstance(goal, Work) and goal.features in kinds) or is_played_carry(
            goal, battle.board
        ):
            values = _values(words, battle, goal, teleports)
            values["they"] = battle.side_named(goal.side).name
            text = " ".join(words(f"how-{when(goal)}", **values).split())
            title, track = words(f"title-{when(goal)}", **values), None
            if isinstance(goal, Work) and goal.times > 1 and values["number"] == 1:
                track = Track(words("track-work"), tuple(map(str, range(1, goal.times + 1))))
            yield Rule(f"how-to-{when(goal)}", {}, "special", text, title, track=track)


def is_played_carry(goal: Condition, board: Board) -> bool:
    """Whether it is a plain `carry`, of a prize that lies on the map."""
    if not isinstance(goal, Carry) or goal.burning:
        return False
    return any(feature.kind == goal.prize for feature in board.features)


def _either(words: Words, clauses: list[str]) -> str:
    return reduce(lambda first, second: words("either", first=first, second=second), clauses)
