"""Secret squads, written so that a glance at the ledger tells nothing. It is no lock."""

from collections.abc import Collection, Sequence
from hashlib import shake_256


def sealed(chosen: Collection[str], roster: Sequence[str], key: str) -> str:
    """Text whose length is the same whichever squads are chosen."""
    return _masked(bytes(squad in chosen for squad in roster), key).hex()


def unsealed(seal: str, roster: Sequence[str], key: str) -> tuple[str, ...]:
    marks = _masked(bytes.fromhex(seal), key)
    return tuple(squad for squad, mark in zip(roster, marks, strict=True) if mark)


def _masked(marks: bytes, key: str) -> bytes:
    mask = shake_256(key.encode()).digest(len(marks))
    return bytes(mark ^ noise for mark, noise in zip(marks, mask, strict=True))
