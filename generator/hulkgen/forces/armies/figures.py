"""Figures that know where they come from: `4` is published, `4 house` and `4 inferred` are not."""

import re
from typing import ClassVar, Literal, NamedTuple, Self, cast, get_args

from hulkgen.files import scalars
from hulkgen.files.tree import Node
from hulkgen.library import is_built_in

Origin = Literal["published", "inferred", "house"]

DAGGER = "†"
AUTOMATIC, NO_EFFECT = 0, 7

_BLOWS = re.compile(r"(?:([1-6])d6?)? ?([+-] ?[0-9])?,? ?(?:([0-3]) parr(?:y|ies))?")


def _with_origin(node: Node, key: str) -> tuple[str, Origin]:
    """A figure's text, and where it comes from.

    A figure from a pack is the player's own, unless he says that it is published.
    """
    text = " ".join(scalars.text(node, key).lower().replace("−", "-").split())
    figure, _, last = text.rpartition(" ")
    if last in get_args(Origin):
        return figure, cast(Origin, last)
    return text, "published" if is_built_in(node.file) else "house"


def marked(text: object, *figures: "Figure | Blows") -> str:
    """Text with a † if it rests on any unpublished figure."""
    return f"{text}{DAGGER}" if any_unpublished(*figures) else str(text)


def any_unpublished(*figures: "Figure | Blows") -> bool:
    return any(figure.origin != "published" for figure in figures)


class Figure(int):
    """A whole number of the game's rules."""

    origin: Origin = "published"
    limits: ClassVar[tuple[int, int]] = (0, 1000)
    words: ClassVar[dict[str, int]] = {}

    @classmethod
    def of(cls, number: int, origin: Origin) -> Self:
        figure = cls(number)
        figure.origin = origin
        return figure

    @classmethod
    def from_node(cls, node: Node, key: str) -> Self:
        text, origin = _with_origin(node, key)
        if text in cls.words:
            return cls.of(cls.words[text], origin)
        number = scalars.whole(Node(text.removesuffix("+"), node.file, node.line), key)
        least, most = cls.limits
        if not least <= number <= most:
            way_out = ", or ".join([f"Use {least} to {most}", *cls.words])
            raise node.refusal(f"'{key}' cannot be {number}", f"{way_out}.")
        return cls.of(number, origin)

    @property
    def shown(self) -> str:
        return marked(int(self), self)


class Price(Figure):
    """What a squad costs. A free one could be bought for ever."""

    limits = (1, 1000)


class Few(Figure):
    """A number of dice, or of times that something can be taken."""

    limits = (1, 12)


class Shift(Figure):
    limits = (-6, 6)


class Score(Figure):
    """The least that a die must show."""

    limits = (1, 6)
    words: ClassVar[dict[str, int]] = {"auto": AUTOMATIC, "none": NO_EFFECT}


class Blows(NamedTuple):
    """A close assault roll, or what a weapon adds to one: `2d+1, 1 parry`."""

    dice: int = 0
    bonus: int = 0
    parries: int = 0
    origin: Origin = "published"

    @classmethod
    def from_node(cls, node: Node, key: str) -> "Blows":
        text, origin = _with_origin(node, key)
        if not text or not (match := _BLOWS.fullmatch(text)):
            way_out = "Write dice, bonus and parries, such as `3d`, `+2` or `2d+1, 1 parry`."
            raise node.refusal(f"'{key}' cannot be {scalars.shown(node)}", way_out)
        dice, bonus, parries = (int(part.replace(" ", "")) for part in match.groups("0"))
        return cls(dice, bonus, parries, origin)

    def plus(self, other: "Blows") -> "Blows":
        origin = self.origin if other.origin == "published" else other.origin
        return Blows(
            self.dice + other.dice, self.bonus + other.bonus, self.parries + other.parries, origin
        )
