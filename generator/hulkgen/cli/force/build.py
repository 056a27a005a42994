"""`hulkgen force build`."""

import os
from collections.abc import Mapping
from pathlib import Path

import click

from hulkgen.app.forces.building import Build, start_build
from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.files.saving import save_new
from hulkgen.forces.naming import squad_id
from hulkgen.forces.purchase.draft import Draft
from hulkgen.forces.purchase.offers import Purchase
from hulkgen.library import Library
from hulkgen.values import clock, to_id
from hulkgen.words import counted, listed

SQUADS = ""
"""The first menu. Each of the others is that of a type of squad."""


@click.command()
@flags.edition
@force_talk.army
@force_talk.points
@force_talk.scenario
@flags.extended
@flags.pack
@flags.output("The force file to write.", required=True)
def command(
    edition: str | None,
    army: str | None,
    points: int | None,
    scenario: str | None,
    extended: bool,
    packs: tuple[str, ...],
    output: Path,
) -> None:
    """Choose squads and options at a prompt, with the points left always shown.

    \b
    Examples:
      hulkgen force build --points 24 -o ours.yaml
      hulkgen force build --army necrons -o theirs.yaml
    """
    if os.path.lexists(output):
        raise Refusal("the file exists, and is never replaced", "Choose another name.", file=output)
    library = Library(packs, edition or standing_settings().edition)
    empty = start_build(library, army=army, points=points, scenario=scenario, extended=extended)
    build = _Prompt(empty).run()
    save_new(output, build.file_text())
    force_talk.show_side(build.side)
    say_wrote(output)


class _Prompt:
    def __init__(self, empty: Build) -> None:
        self.steps, self.army = [empty], empty.army
        self.numbers: dict[str, dict[str, int]] = {}
        """For each menu, each choice's number. It never changes, so a key buys the same twice."""

    @property
    def build(self) -> Build:
        return self.steps[-1]

    @property
    def draft(self) -> Draft:
        return self.build.draft

    def run(self) -> Build:
        while True:
            squads = self._show_squads()
            answer = self._ask("Squad")
            letters = [squad_id(n).lower() for n in range(len(self.draft.basket.squads))]
            if answer == "done":
                if not self.build.lacking:
                    return self.build
                say(f"The force still needs {listed(self.build.lacking)}.")
            elif answer == "quit":
                raise Refusal("stopped, and nothing was saved")
            elif answer == "undo":
                self._undo()
            elif answer.startswith("time"):
                self._buy_time(answer.removeprefix("time").strip("-"))
            elif answer in letters:
                self._choose_options(letters.index(answer))
            elif answer and self._buy(answer, squads, SQUADS):
                self._choose_options(len(letters))

    def _ask(self, what: str) -> str:
        left = counted(self.draft.left, "point")
        return to_id(force_talk.ask(f"{what} ({left} left)"))

    def _show_squads(self) -> dict[str, Purchase]:
        army, draft = self.army, self.draft
        say(f"\n{army.name}, {draft.points} points")
        for place, offer in enumerate(draft.basket.squads):
            squad = offer.outfit
            options = f" ({force_talk.options_text(squad.options)})" if squad.options else ""
            say(f"  {squad_id(place)}  {army.squads[squad.type].title}{options}: {squad.cost}")
        seconds = self.build.side.timer_seconds
        if draft.basket.squads and seconds is not None:
            on_time = f", with {draft.time} on time" if draft.time else ""
            say(f"  A turn lasts {clock(seconds)}{on_time}")
        squads = draft.squads_on_offer()
        if squads:
            say("Add a squad by its number:")
        self._list(SQUADS, squads, {name: army.squads[name].title for name in squads})
        others = ["a squad's letter for its options"] if draft.basket.squads else []
        if army.most_time:
            others.append(f"`time N` (0 to {army.most_time})")
        say(f"Or type {listed([*others, '`undo`', '`done`', '`quit`'], 'or')}.")
        return squads

    def _list(self, menu: str, offers: Mapping[str, Purchase], titles: Mapping[str, str]) -> None:
        numbers = self.numbers.setdefault(menu, {})
        for name in offers:
            numbers.setdefault(name, len(numbers) + 1)
        width = max(map(len, offers), default=0)
        for name in sorted(offers, key=numbers.__getitem__):
            say(f"  {numbers[name]:>2}  {name:<{width}}  {offers[name].price:>2}  {titles[name]}")

    def _choose_options(self, place: int) -> None:
        menu = self.draft.basket.squads[place].outfit.type
        while options := self.draft.options_on_offer(place):
            say(
                f"\nOptions for squad {squad_id(place)}, by number; Enter when it has all it needs:"
            )
            self._list(menu, options, {name: self.army.options[name].title for name in options})
            answer = self._ask("Option")
            if answer in ("", "done"):
                return
            if answer == "undo":
                self._undo()
                if place >= len(self.draft.basket.squads):
                    return
            else:
                self._buy(answer, options, menu)
        say(f"Squad {squad_id(place)} can take nothing more.")

    def _buy(self, answer: str, offers: Mapping[str, Purchase], menu: str) -> bool:
        by_number = {str(number): name for name, number in self.numbers[menu].items()}
        name = answer if answer in offers else by_number.get(answer, answer)
        if name in self.numbers[menu] and name not in offers:
            say(f"{quoted(name)} is no longer on offer, so nothing was bought.")
            return False
        if not (purchase := offers.get(name)):
            say(f"{quoted(answer)} is not on offer. {suggest(answer, offers) if offers else ''}")
            return False
        self.steps.append(self.build.after(purchase))
        return True

    def _buy_time(self, answer: str) -> None:
        answer = answer or self._ask(f"Points on time, 0 to {self.draft.most_time}")
        try:
            self.steps.append(self.build.with_time(force_talk.whole_number(answer)))
        except Refusal as refusal:
            say(str(refusal))

    def _undo(self) -> None:
        if len(self.steps) > 1:
            self.steps.pop()
        else:
            say("There is nothing to undo.")
