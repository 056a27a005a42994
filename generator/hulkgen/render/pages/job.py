"""What every page of one document needs to know."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from hulkgen.forces.model import Side, Squad
from hulkgen.library import Library
from hulkgen.missions.making.command import footer_command
from hulkgen.missions.model import Mission
from hulkgen.missions.solo_ground import run_by_rules
from hulkgen.missions.twists.parts import changing_the_flow
from hulkgen.render.heraldry import Heraldry
from hulkgen.render.options import Printing
from hulkgen.render.pages.kit import (
    Block,
    CutLine,
    Dye,
    Flourish,
    Frame,
    Part,
    Stack,
    Tone,
    settled,
)
from hulkgen.words import Words

T = TypeVar("T")
Sheets = list[list[Block]]

MOSTLY_FULL = 0.6
WELL_FILLED = 0.75


class Job:
    def __init__(
        self,
        printing: Printing,
        library: Library,
        command: str,
        mission: Mission | None = None,
        bound: bool = False,
    ) -> None:
        self.printing, self.ink, self.library = printing, printing.ink, library
        self.command = command + printing.flags if command else ""
        if command and mission:
            self.command = footer_command(mission, printing.flags)
        self.words = Words(library, "pages")
        self.frame = Frame(printing, self.command)
        self.kicker = mission.story.title if mission else self.words("force-sheet")
        """What each sheet says that it belongs to."""
        self.run_by_rules = run_by_rules(mission) if mission else []
        self.solo = bool(self.run_by_rules)
        self.between_sheets: Block = CutLine(self.words("cut"))
        if bound or self.solo:  # Nobody cuts up a book, or hands a solo sheet over.
            self.between_sheets = Stack([Flourish()], gap=9, lead=True)
        self._measured: dict[tuple[int, ...], tuple[Sequence[Block], list[float]]] = {}
        self.troops = list(mission.troops.values()) if mission else []
        self.has_twists = bool(mission and mission.twists)
        self.flow_twists = changing_the_flow(mission.twists) if mission else []
        self.heraldry = Heraldry.of(mission) if mission else Heraldry()

    def tone(self, side: Side, squad: Squad | None = None) -> Tone:
        """The colour of the lettering for a side, or for one of its squads."""
        return Dye(self.heraldry.livery(side, squad).lettering)

    def roomiest(
        self, make: Callable[[T], Sheets], settings: Sequence[T], before: Sheets | None = None
    ) -> Sheets:
        """`before`, then the sheets at the first setting that takes fewest pages."""
        before = before or []
        used = self._pages(before)
        has_room = used and used[-1] < self.frame.height * MOSTLY_FULL
        fewest_possible = len(used) if has_room else len(used) + 1
        tried = []
        for setting in settings:
            sheets = before + [settled(sheet) for sheet in make(setting) if sheet]
            overruns = sum(len(self.heights(sheet)) - 1 for sheet in sheets[len(before) :])
            tried.append((len(self._pages(sheets)), overruns, sheets))
            if tried[-1][:2] <= (fewest_possible, 0):
                break
        return min(tried, key=lambda trial: trial[:2])[2]

    def filled(self, sheets: Sheets, larger: Iterable[Sheets]) -> Sheets:
        """If the sheets leave much of their last page blank, the first of `larger` that fits."""
        used = self._pages(sheets)
        if not used or used[-1] >= self.frame.height * WELL_FILLED:
            return sheets
        return next((each for each in larger if self.page_count(each) <= len(used)), sheets)

    def heights(self, blocks: Sequence[Block]) -> list[float]:
        """How much of each page these blocks fill, worked out once for all the ways tried."""
        key = tuple(map(id, blocks))
        if key not in self._measured:
            # The blocks are kept, so that no others can be given their ids.
            self._measured[key] = tuple(blocks), [page.height for page in self.frame.pages(blocks)]
        return self._measured[key][1]

    def _pages(self, sheets: Sheets) -> list[float]:
        """How much of each page these sheets fill."""
        return [height for part in self.parts(sheets) for height in self.heights(part.blocks)]

    def page_count(self, sheets: Sheets) -> int:
        return len(self._pages(sheets))

    def parts(self, sheets: Sheets) -> list[Part]:
        """Sheets that can be handed round: one shares a page only if that saves paper."""
        parts: list[list[Block]] = []
        for sheet in filter(None, sheets):
            if parts:
                joined = [*parts[-1], self.between_sheets, *sheet]
                before, alone, both = (len(self.heights(b)) for b in (parts[-1], sheet, joined))
                if both < before + alone:
                    parts[-1] = joined
                    continue
            parts.append(sheet)
        return [Part(blocks, self.command) for blocks in parts]
