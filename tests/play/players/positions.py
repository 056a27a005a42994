"""Letting a computer player move in a staged position."""

from staging import game

MISSES, TIES = [1, 2] * 60, [1] * 120


def plays_on(play, level, dice, replies=None):
    """The side whose phase it is acts until it would end it. The other answers at `replies`."""
    side = play.set_dice(dice).to_act
    while play.to_act:
        if play.to_act != side and not replies and play.ask == "reply":
            action = {"do": "pass"}
        else:
            action = play.suggest(level if play.to_act == side else replies or "novice")
        if action == {"do": "end"}:
            break
        play.play(action)
    return play


def marines_move(play, level="veteran"):
    return plays_on(play, level, MISSES)


def stealers_move(play, level="veteran", dice=MISSES, replies=None):
    return plays_on(play.enemy_turn(), level, dice, replies)


def staged(rows, **staging):
    """With an entry that is too far off to matter, so that the game goes on."""
    first, *rest = rows.split("\n")
    return game("\n".join([first + "+" + "." * 30 + "x", *rest]), keeper=False, **staging)


def watching(play):
    return play.do(play.marine, "overwatch")
