"""`hulkgen force build`."""

import os
from collections.abc import Mapping
from pathlib import Path

import click

from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.files.saving import save_new
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.build_side import muster
from hulkgen.forces.force_file.read import own_dice
from hulkgen.forces.force_file.write import force_file
from hulkgen.forces.naming import rename, squad_id
from hulkgen.forces.plan import SidePlan
from hulkgen.forces.purchase.bids import check_least, check_most, market_for
from hulkgen.forces.purchase.draft import Draft
from hulkgen.forces.purchase.offers import Allowed, Purchase
from hulkgen.library import Library
from hulkgen.values import clock, to_id
from hulkgen.words import Words, listed


@click.command()
@force_talk.army
@force_talk.points
@force_talk.scenario
@flags.extended
@flags.pack
@flags.output("The force file to write.", required=True)
def command(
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
    library = Library(packs)
    plan = force_talk.side_plan(library, army, scenario)
    book = load_book(library, plan.army)
    if not book.army.bought:
        way_out = f"`hulkgen force roll --army {plan.army} -o FILE` writes a table to edit."
        raise Refusal(f"{book.army.name} arrive as blips, and are not bought", way_out)
    bid = next(int(n) for n in (points, plan.points, book.army.points) if n is not None)
    allowed = Allowed(extended, psykers=True, roomy=True)
    check_most(book, bid, campaign=scenario is None)
    check_least(library, book, bid, plan.limits, allowed)
    market = market_for(library, book, plan.limits, allowed)
    words = Words(library, "forces")
    force = _Prompt(Draft(market, bid, market.empty), words, plan).run().force
    side = rename(library, muster(book, words, plan, force), own_dice(plan.army, force))
    save_new(output, force_file(side, extended))
    force_talk.show_side(side)
    say_wrote(output)


class _Prompt:
    def __init__(self, draft: Draft, words: Words, plan: SidePlan) -> None:
        self.drafts, self.words, self.plan = [draft], words, plan
        self.book = draft.market.book

    @property
    def draft(self) -> Draft:
        return self.drafts[-1]

    def run(self) -> Draft:
        while True:
            squads = self._show_squads()
            answer = self._ask("Squad")
            letters = [squad_id(n).lower() for n in range(len(self.draft.basket.squads))]
            if answer == "done":
                if not (lacking := self.draft.lacking(self.words)):
                    return self.draft
                say(f"The force still needs {listed(lacking)}.")
            elif answer == "quit":
                raise Refusal("stopped, and nothing was saved")
            elif answer == "undo":
                self._undo()
            elif answer.startswith("time"):
                self._buy_time(answer.removeprefix("time").strip("-"))
            elif answer in letters:
                self._choose_options(letters.index(answer))
            elif answer and self._buy(answer, squads):
                self._choose_options(len(letters))

    def _ask(self, what: str) -> str:
        left = self.draft.left
        return to_id(force_talk.ask(f"{what} ({left} point{'s' * (left != 1)} left)"))

    def _show_squads(self) -> dict[str, Purchase]:
        army, draft = self.book.army, self.draft
        say(f"\n{army.name}, {draft.points} points")
        for place, offer in enumerate(draft.basket.squads):
            squad = offer.outfit
            options = f" ({force_talk.options_text(squad.options)})" if squad.options else ""
            say(f"  {squad_id(place)}  {army.squads[squad.type].title}{options}: {squad.cost}")
        seconds = muster(self.book, self.words, self.plan, draft.force).timer_seconds
        if draft.basket.squads and seconds is not None:
            say(
                f"  A turn lasts {clock(seconds)}"
                + f", with {draft.time} on time" * (draft.time > 0)
            )
        squads = draft.squads_on_offer()
        if squads:
            say("Add a squad by its number:")
        self._list(squads, {name: army.squads[name].title for name in squads})
        others = ["a squad's letter for its options"] * bool(draft.basket.squads)
        others += [f"`time N` (0 to {army.most_time})"] * bool(army.most_time)
        say(f"Or type {listed([*others, '`undo`', '`done`', '`quit`'], 'or')}.")
        return squads

    def _list(self, offers: Mapping[str, Purchase], titles: Mapping[str, str]) -> None:
        width = max(map(len, offers), default=0)
        for number, (name, purchase) in enumerate(offers.items(), 1):
            say(f"  {number:>2}  {name:<{width}}  {purchase.price:>2}  {titles[name]}")

    def _choose_options(self, place: int) -> None:
        while options := self.draft.options_on_offer(place):
            say(
                f"\nOptions for squad {squad_id(place)}, by number; Enter when it has all it needs:"
            )
            self._list(options, {name: self.book.army.options[name].title for name in options})
            answer = self._ask("Option")
            if answer in ("", "done"):
                return
            if answer == "undo":
                self._undo()
                if place >= len(self.draft.basket.squads):
                    return
            else:
                self._buy(answer, options)
        say(f"Squad {squad_id(place)} can take nothing more.")

    def _buy(self, answer: str, offers: Mapping[str, Purchase]) -> bool:
        by_number = {str(number): purchase for number, purchase in enumerate(offers.values(), 1)}
        if not (purchase := offers.get(answer) or by_number.get(answer)):
            say(f"{quoted(answer)} is not on offer. {suggest(answer, offers) if offers else ''}")
            return False
        self.drafts.append(self.draft.after(purchase))
        return True

    def _buy_time(self, answer: str) -> None:
        most = self.draft.most_time
        time = force_talk.whole_number(answer or self._ask(f"Points on time, 0 to {most}"))
        if time is None or time > most:
            say(f"Time can take 0 to {most} points.")
        else:
            self.drafts.append(self.draft.with_time(time))

    def _undo(self) -> None:
        if len(self.drafts) > 1:
            self.drafts.pop()
        else:
            say("There is nothing to undo.")
