"""The cup of blips, and what each blip in play hides."""

from hulkgen.dice import Dice
from hulkgen.missions.rules.named import AmbushBlips, SoloAmbush
from hulkgen.play.pieces import Kind, Piece
from hulkgen.play.setup import Setup


class Cup:
    def __init__(self, setup: Setup, dice: Dice) -> None:
        self._setup, self._dice = setup, dice
        self._counters = [face for face, count in setup.blips.cup.items() for _ in range(count)]
        self._all = list(self._counters)
        self._used: list[str] = []
        self._faces: dict[Piece, str] = {}
        self.hidden: dict[Piece, list[Kind]] = {}
        rule = setup.mission.named(SoloAmbush) or setup.mission.named(AmbushBlips) or AmbushBlips()
        self._one_real_in = rule.one_in

    def draw(self, blip: Piece) -> None:
        """Give a blip a counter. Used ones go back when the cup is empty."""
        if not self._counters:
            self._counters, self._used = self._used or list(self._all), []
        face = self._counters.pop(self._dice.below(len(self._counters)))
        brood = self._dice.pick(self._setup.blips.contents[face])
        kinds = self._setup.enemy_kinds
        self._faces[blip] = face
        self.hidden[blip] = [kinds[kind] for kind, count in brood.items() for _ in range(count)]

    def draw_ambush(self, blip: Piece) -> None:
        is_real = self._dice.below(self._one_real_in) == 0
        self.hidden[blip] = [self._setup.ambusher] if is_real else []

    def turn_over(self, blip: Piece) -> list[Kind]:
        """The models behind a blip, whose counter is now used."""
        if blip in self._faces:
            self._used.append(self._faces.pop(blip))
        return self.hidden.pop(blip)

    def put_back(self) -> None:
        """Return the used counters at once, as solo play does."""
        self._counters += self._used
        self._used = []
