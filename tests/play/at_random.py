"""Games of random legal actions, which go where no computer player would."""

from collections import defaultdict
from random import Random

import hulkgen


def random_action(game, dice):
    """First a kind of action, so that the rare ones are not lost among the steps and shots."""
    kinds = defaultdict(list)
    for action in game.actions():
        kinds[action["do"]].append(action)
    weights = [{"end": 0.2, "call-off": 0.1, "move": 4}.get(kind, 1) for kind in kinds]
    return dice.choice(kinds[dice.choices(list(kinds), weights)[0]])


def positions(game, seed, advised=0.5):
    """The game before each action. The share that a novice `advised` brings the sides together."""
    dice = Random(seed)
    while game.to_act:
        yield game
        game.play(game.suggest("novice") if dice.random() < advised else random_action(game, dice))


def random_game(mission, seed, advised=0.5):
    game = hulkgen.Game(mission, seed)
    for _ in positions(game, seed, advised):
        pass
    return game
