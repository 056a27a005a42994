"""Who is who in a force that is being built, so that a name follows its Marine and not his slot."""

from collections.abc import Callable, Hashable, Sequence

from msgspec import Struct

from hulkgen.forces.model import Model


class Marine(Struct, frozen=True, array_like=True):
    """One model of any army."""

    number: int
    """No other in the force has it."""
    suggested: str
    typed: str = ""

    @property
    def name(self) -> str:
        return self.typed or self.suggested


_LIKENESSES: tuple[Callable[[Model], Hashable], ...] = (
    lambda model: (model.profile, model.wargear),
    lambda model: model.profile,
    lambda model: model.leader,
)


def followed(before: Sequence[Model], after: Sequence[Model]) -> dict[int, int]:
    """For each place after a change that no newcomer fills, the place that its model had before."""
    came_from: dict[int, int] = {}
    for likeness in _LIKENESSES:
        for kind in dict.fromkeys(map(likeness, after)):
            old = [n for n, model in enumerate(before) if likeness(model) == kind]
            new = [n for n, model in enumerate(after) if likeness(model) == kind]
            old = [n for n in old if n not in came_from.values()]
            new = [n for n in new if n not in came_from]
            if len(old) != len(new):
                # Some of these have changed their gear. The others have not moved.
                stayed = [n for n in new if n in old]
                old, new = (sorted(places, key=lambda n: n not in stayed) for places in (old, new))
            came_from |= dict(zip(new, old, strict=False))
    if len(before) == len(after):
        # One may have been promoted.
        old = [n for n in range(len(before)) if n not in came_from.values()]
        new = [n for n in range(len(after)) if n not in came_from]
        came_from |= dict(zip(new, old, strict=True))
    return came_from
