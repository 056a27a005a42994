"""A player's order for a mission: a new one, or a saved one with changes."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from os import fspath
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any, get_args

import msgspec
from msgspec import Struct, structs

from hulkgen.advice import Advice, Choice, advice
from hulkgen.app.balancing.aims import warn_of_a_miss, warn_of_an_upset
from hulkgen.app.balancing.outlook import (
    games_for,
    warn_of_no_outlook,
    with_outlook,
    with_the_outlook_of,
)
from hulkgen.app.done import job
from hulkgen.board.pieces.collection import as_collections, names_in
from hulkgen.errors import Misuse, Refusal, quoted, suggest, warn
from hulkgen.files.editions import edition_named
from hulkgen.library import Library
from hulkgen.missions.making.dealing import ANY, deal
from hulkgen.missions.making.generate import Given, Settle, generate
from hulkgen.missions.making.remaking import with_true_command
from hulkgen.missions.making.revise import BOARD, ENDS, SEARCHES, revise
from hulkgen.missions.making.seeds import Reroll, batch_seed, rerolled, seeds_from
from hulkgen.missions.model import Difficulty, Mission, Options
from hulkgen.missions.saved.opening import load_mission, packs_at_hand, with_files_found
from hulkgen.missions.twists.choosing import MOST_TWISTS
from hulkgen.play.wasm import NoEngine
from hulkgen.render.options import Ink, Paper
from hulkgen.values import FIRST_EDITION, to_id

if TYPE_CHECKING:
    from hulkgen.app.balancing.games import Progress

IDS = ("army", "enemy", "tile_set", "paper", "ink", "difficulty")
CLASHES = (
    *(("board", "cards"), ("board", "tile_set"), ("board", "decks")),
    *(("board", "best_of"), ("deploy", "best_of")),
)
MOST_GAMES = 100_000
RANGES = {
    "decks": (1, 3),
    "allow_missing": (0, 1000),
    "best_of": (1, 100),
    "games": (0, MOST_GAMES),
    "twists": (0, MOST_TWISTS),
}
MOST_REROLLS = 12


class Order(Struct, frozen=True):
    scenario: str | None = None
    seed: str | None = None
    saved: Path | Mission | None = None
    rerolls: tuple[Reroll, ...] = ()
    asked: dict[str, Any] = {}
    """The fields of `Options` that the player set."""


def checked_options(asked: Mapping[str, Any]) -> dict[str, Any]:
    """The options in their true types and spellings, or a refusal."""
    if unknown := sorted(asked.keys() - set(Options.__struct_fields__)):
        way_out = suggest(unknown[0], Options.__struct_fields__)
        raise Refusal(f"there is no option {quoted(unknown[0])}", way_out)
    if asked.get("edition") is not None:
        edition = edition_named(asked["edition"]).id
        asked = {**asked, "edition": None if edition == FIRST_EDITION else edition}
    try:
        typed = msgspec.convert(msgspec.to_builtins(dict(asked), enc_hook=fspath), Options)
    except (msgspec.ValidationError, TypeError) as error:
        raise Refusal(f"an option is of the wrong type: {error}", "Correct it.") from None
    options = {name: getattr(typed, name) for name in asked}
    options |= {name: to_id(options[name]) for name in IDS if options.get(name)}
    if typed.deploy:
        options["deploy"] = tuple(letter.upper() for letter in typed.deploy)
    if typed.collection is not None:
        options["collection"] = as_collections(names_in(typed.collection))
    if typed.twist:
        options["twist"] = tuple(dict.fromkeys(map(to_id, typed.twist)))
    one_of(typed.paper, Paper, "paper")
    one_of(typed.ink, Ink, "ink")
    one_of(typed.difficulty, Difficulty, "difficulty")
    _check_limits(options)
    return options


def _check_limits(options: Mapping[str, Any]) -> None:
    for one, other in CLASHES:
        if options.get(one) not in (None, ()) and options.get(other) is not None:
            raise Misuse(Advice.of("Choose either ", Choice(one), " or ", Choice(other)))
    for name, (least, most) in RANGES.items():
        if options.get(name) is not None and not least <= options[name] <= most:
            raise Misuse(Advice.of(Choice(name), f" must be {least} to {most}"))
    most = MOST_TWISTS if options.get("twists") is None else options["twists"]
    if len(options.get("twist", ())) > most:
        cause = advice("{twist} names more twists than the {most} allowed", most=most)
        raise Misuse(cause)
    for name in SEARCHES:
        if options.get(name) and options.get("games") == 0:
            raise Misuse(
                Advice.of(Choice(name), " needs games, so leave out ", Choice("games", "0"))
            )


def ended_by(chosen: Iterable[str], altered: Iterable[str]) -> set[str]:
    """The earlier options that give way to new choices. Corridors mean nothing on another board."""
    made = set(chosen)
    ended = {name for choice in made for name in ENDS.get(choice, ())}
    ended |= {name for pair in CLASHES if made.intersection(pair) for name in pair} - made
    return ended | {"deploy"} if BOARD.intersection(altered) else ended


def one_of(word: str | None, kind: Any, choice: str) -> Any:
    """The word as a `Literal` type spells it. None stays None."""
    if word is not None and (word := to_id(word)) not in get_args(kind):
        raise Misuse(f"{quoted(word)} is unknown", suggest(word, get_args(kind)), about=choice)
    return word


class Workshop:
    """Fills one order, as many times as a batch needs, from definitions loaded once."""

    def __init__(
        self,
        order: Order,
        library: Library | None = None,
        progress: "Progress | None" = None,
        stop: Event | None = None,
    ) -> None:
        """`progress` and `stop` serve its games, as they do those of `simulate`."""
        self.order, self.progress, self.stop = order, progress, stop
        self.meanwhile: Callable[[], object] = lambda: None
        """Other work, which is done while the outlook's games are played."""
        self.asked = checked_options(order.asked)
        saved = order.saved
        if isinstance(saved, Path):
            saved = with_files_found(load_mission(saved), saved)
        if saved and to_id(order.scenario or "") == ANY:
            raise Misuse(advice("`any` makes a new mission, so leave out {from}"))
        self.saved = saved
        packs = self.asked.get("packs") or (packs_at_hand(self.saved) if self.saved else ())
        options = self._options
        self.library = (library or Library(packs)).under(options.edition)
        self.library.check_options(extended=options.extended, psykers=options.psykers)
        if saved and any(self.asked.get(name) for name in SEARCHES):
            # A search finds its own bid unless it is given one now, and it needs games.
            ended = ["games"] if saved.options.games == 0 else []
            if not saved.options.force:  # Asking for any points would end the player's own force.
                ended.append("points")
            self.asked = dict.fromkeys(ended) | self.asked

    @property
    def plays_games(self) -> bool:
        return games_for(self._options.games) > 0

    @property
    def _options(self) -> Options:
        return structs.replace(self.saved.options if self.saved else Options(), **self.asked)

    @job
    def mission(self, index: int = 0) -> Mission:
        """The mission at this place in a batch."""
        try:
            return job(self._played if self.plays_games else self._made)(index).heeded()
        except NoEngine as refusal:
            if any(self.asked.get(name) for name in SEARCHES):
                raise
            warn_of_no_outlook(refusal)
        # Its command must give the same mission on a computer that can play.
        self.asked = self.asked | {"games": 0}
        return self._made(index)

    def _played(self, index: int) -> Mission:
        from hulkgen.app.balancing.games import Games
        from hulkgen.app.balancing.search import likely_games, settle

        options = self._options
        games = Games(games_for(options.games) + likely_games(options), self.progress, self.stop)
        games.meanwhile = self.meanwhile
        mission = with_outlook(self._made(index, partial(settle, games)), self.library, games)
        games.finish()
        # A few games can miss by luck alone.
        is_default = not self.saved and not self.order.rerolls and options.games is None
        if self.asked.get("difficulty") or is_default:
            warn_of_a_miss(self.library, mission)
        elif self.saved and options.games is None and not {"points", "force"} & set(self.asked):
            warn_of_an_upset(self.saved, mission)
        return mission

    def _made(self, index: int, search: Settle | None = None) -> Mission:
        order, options = self.order, self._options
        if self.saved:
            mission = self._revised(self.saved, order.seed, order.rerolls, search)
            self._warn_of_lost_packs(self.saved, mission)
        else:
            seed = batch_seed(order.seed or "", index)
            chosen = [(part, own) for part, own in order.rerolls if own is not None]
            given = Given(seeds=rerolled(seeds_from(seed), chosen))
            scenario = order.scenario
            if scenario and to_id(scenario) == ANY:
                scenario, options = deal(self.library, options, seed)
            mission = generate(self.library, options, seed, scenario, given, search)
            if again := tuple(reroll for reroll in order.rerolls if reroll not in chosen):
                mission = self._revised(mission, None, again, search)
        return mission

    def _revised(
        self, before: Mission, seed: str | None, rerolls: tuple[Reroll, ...], search: Settle | None
    ) -> Mission:
        """Dice can repeat a force, so a reroll goes on until it gives another, if there is one."""
        library, scenario = self.library, self.order.scenario
        for _ in range(MOST_REROLLS):
            after = revise(library, before, self.asked, scenario, seed, rerolls, search)
            again = [(part, None) for part in _repeated(before, after) if (part, None) in rerolls]
            if seed is not None or not again:
                break
            rerolls += tuple(again)
        if structs.replace(after, options=before.options) == before:
            return after
        return with_the_outlook_of(before, with_true_command(library, before, after))

    def _warn_of_lost_packs(self, saved: Mission, mission: Mission) -> None:
        lost = [pack for pack in mission.options.packs if pack not in packs_at_hand(mission)]
        if lost and structs.replace(mission, options=saved.options) != saved:
            warn(f"the pack {lost[0]} is not here, so its limits and figures were not applied.")


def _repeated(before: Mission, after: Mission) -> list[str]:
    same = {
        "marines": after.sides[0] == before.sides[0],
        "stealers": after.sides[1:] == before.sides[1:],
        "twists": {each.id for each in after.twists} == {each.id for each in before.twists},
    }
    return [part for part, is_same in same.items() if is_same]
