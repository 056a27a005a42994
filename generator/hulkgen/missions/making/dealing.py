"""`mission any`: an objective from all that can be rolled, with twists, from a wide deck."""

from msgspec import structs

from hulkgen.board.loading import WIDE_DECK
from hulkgen.board.pieces.collection import Supplies
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, heeding
from hulkgen.library import Library
from hulkgen.missions.making.generate import board_for, supplies_for
from hulkgen.missions.making.seeds import dealt_in_turn
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import Scenario, load_needs, load_scenario, rolled_scenarios
from hulkgen.missions.twists.choosing import load_twist, may_suit

ANY = "any"
"""What is typed for a scenario, and the name of its table."""
MOST_TRIED = 7
"""Scenarios, where the first cannot be laid on a player's table or with his cards."""


def deal(library: Library, options: Options, seed: str) -> tuple[str, Options]:
    """A scenario, and the options with which its own command gives the same mission."""
    dice = Dice(seed, "scenario")
    if options.twists is None and not options.twist:
        options = structs.replace(options, twists=dice.branch("twists").pick((1, 2)))
    names = rolled_scenarios(library, ANY)
    open_to_them = tuple(name for name in names if _takes(library, name, options)) or names
    if options.board:
        from hulkgen.missions.making.drawn import roll_for_board

        supplies = supplies_for(library, options)
        return roll_for_board(library, options.board, supplies, dice, seed, open_to_them), options
    limits = (options.cards, options.table, options.collection, options.decks, options.tile_set)
    options = structs.replace(options, tile_set=options.tile_set or WIDE_DECK)
    dealt = dealt_in_turn(open_to_them, seed, "scenario")
    fitting = (name for name in dealt[:MOST_TRIED] if _fits(library, name, options, seed))
    return str(next(fitting, dealt[0]) if any(limits) else dealt[0]), options


def _fits(library: Library, name: str, options: Options, seed: str) -> bool:
    scenario, supplies = load_scenario(library, name), supplies_for(library, options)
    return can_be_laid(library, scenario, options, supplies, seed)


def can_be_laid(
    library: Library, scenario: Scenario, options: Options, supplies: Supplies, seed: str
) -> bool:
    if options.decks and options.decks < load_needs(library, scenario).decks:
        return False
    try:
        with heeding(lambda _: None):
            board_for(library, [scenario], options, supplies, seed)
    except Refusal:
        return False
    return True


def _takes(library: Library, name: str, options: Options) -> bool:
    """Whether a scenario is sure to take the forces and the twists that the player has chosen."""
    has_ours = options.army or options.force or options.points is not None
    has_theirs = options.enemy or options.enemy_force
    if not (has_ours or has_theirs or options.twist):
        return True
    scenario = load_scenario(library, name)
    ours, theirs = scenario.sides[:2]
    if (has_ours and (ours.only or ours.limits)) or (has_theirs and theirs.only):
        return False
    return all(may_suit(load_twist(library, twist), scenario) for twist in options.twist)
