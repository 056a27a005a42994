"""Each part of a mission has its own seed, so that one can be rolled again without the rest."""

import re
from collections.abc import Mapping, Sequence

from hulkgen.dice import Dice

PARTS = ("board", "stealers", "marines", "names", "twists")
STREAMS = ("scenario", *PARTS)

Reroll = tuple[str, str | None]
"""A part, and the seed to give it. With none it takes the next."""

BUYS_TIME = {".t": True, ".u": False}
"""Endings of a force's seed that roll it for a timed or an untimed game, whichever this one is."""

_REROLLED = re.compile(r"(.*)\.r([0-9]{1,9})", re.DOTALL)
_PINNED = re.compile(r"(.*)\.b([0-9]{1,9})", re.DOTALL)
_IN_A_BATCH = re.compile(r"(.*)-([2-9]|[1-9][0-9]{1,8})", re.DOTALL)


def seeds_from(seed: str) -> dict[str, str]:
    return dict.fromkeys(STREAMS, seed)


def rerolled(seeds: Mapping[str, str], rerolls: Sequence[Reroll]) -> dict[str, str]:
    changed = dict(seeds)
    for part, seed in rerolls:
        changed[part] = _next(changed[part]) if seed is None else seed
    return changed


def _next(seed: str) -> str:
    earlier = _REROLLED.fullmatch(seed)
    return f"{earlier[1]}.r{int(earlier[2]) + 1}" if earlier else f"{seed}.r1"


def is_rerolled(seed: str) -> bool:
    return _REROLLED.fullmatch(seed) is not None


def pinned_board(seed: str, number: int) -> str:
    """The seed of exactly one of the boards among which a plain seed chooses."""
    earlier = _PINNED.fullmatch(seed)
    return f"{earlier[1] if earlier else seed}.b{number}"


def is_pinned(seed: str) -> bool:
    return _PINNED.fullmatch(seed) is not None


def board_dice(seed: str) -> Dice:
    """The dice that lay a board. Number 0 is the first that the plain seed lays."""
    return Dice(seed.removesuffix(".b0"), "board")


def force_seed(seed: str, number: int) -> str:
    """The seed of one of the forces among which a mission with no bid chooses."""
    return f"{seed}.f{number}" if number else seed


def force_dice(seed: str) -> tuple[Dice, bool | None]:
    """The dice that roll the first side, and whether it buys time, if the seed says."""
    if (ending := seed[-2:]) in BUYS_TIME:
        return Dice(seed.removesuffix(ending), "marines"), BUYS_TIME[ending]
    return Dice(seed, "marines"), None


def batch_seed(seed: str, index: int) -> str:
    """The seed that gives one mission of a batch alone."""
    return f"{seed}-{index + 1}" if index else seed


def dealt_in_turn(deck: Sequence[str], seed: str, stream: str, hand: int = 1) -> list[str]:
    """A deck in the order in which a seed draws from it.

    The missions of a batch take their first `hand` from one shuffle, so they differ until it ends.
    """
    later = _IN_A_BATCH.fullmatch(seed)
    batch, index = (later[1], int(later[2]) - 1) if later else (seed, 0)
    shuffled = Dice(batch, stream, "batch").shuffled(deck)
    own = [shuffled[(hand * index + place) % len(deck)] for place in range(hand)]
    return list(dict.fromkeys([*own, *Dice(seed, stream, "rest").shuffled(deck)]))
