"""A stand-in for the engine, whose true chances are known and whose games take no time."""

from functools import lru_cache
from random import Random

from msgspec import json

from hulkgen.app.balancing import outlook
from hulkgen.play import games
from hulkgen.play.outcome import Outcome

EFFORT = 100


def play_by(monkeypatch, chance, idle=lambda _: 0):
    """`chance` and `idle` are functions of a mission as the engine is sent it."""

    @lru_cache(50)
    def truth(sent):
        mission = json.decode(sent)
        return chance(mission), round(100 * idle(mission))

    def play(_, handful):
        wins, idles = truth(bytes(handful.setup.sent))
        first, second, *_ = handful.setup.sides
        winners = {
            seed: first if Random(seed).random() < wins else second for seed in handful.seeds
        }
        return [
            Outcome(*game, "goal", 0, 9, (), 0, 100, idles, 0.7, [], EFFORT)
            for game in winners.items()
        ]

    monkeypatch.setattr(games, "_play", play)
    monkeypatch.setattr(outlook, "USUAL_GAMES", 400)


def by_models(sent):
    """Eight Marines make an even game."""
    return len(sent["mission"]["sides"][0]["models"]) / 16


def by_board(sent):
    return Random(str(sent["floor"]["doors"])).random()
