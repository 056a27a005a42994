"""Each part of a mission has its own seed, so that one can be rolled again without the rest."""

import re
from collections.abc import Mapping, Sequence

PARTS = ("board", "stealers", "marines", "names")
STREAMS = ("scenario", *PARTS)

Reroll = tuple[str, str | None]
"""A part, and the seed to give it. With none it takes the next."""

_REROLLED = re.compile(r"(.*)\.r([0-9]{1,9})", re.DOTALL)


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


def batch_seed(seed: str, index: int) -> str:
    """The seed that gives one mission of a batch alone."""
    return f"{seed}-{index + 1}" if index else seed
