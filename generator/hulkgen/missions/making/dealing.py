"""`mission any`: an objective from all that can be rolled, with twists, from a wide deck."""

from msgspec import structs

from hulkgen.dice import Dice
from hulkgen.library import Library
from hulkgen.missions.making.generate import supplies_for
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import rolled_scenarios

ANY = "any"
"""What is typed for a scenario, and the name of its table."""
WIDE_DECK = "wide"


def deal(library: Library, options: Options, seed: str) -> tuple[str, Options]:
    """A scenario, and the options with which its own command gives the same mission."""
    dice = Dice(seed, "scenario")
    if options.twists is None and not options.twist:
        options = structs.replace(options, twists=dice.branch("twists").pick((1, 2)))
    if options.board:
        from hulkgen.missions.making.drawn import roll_for_board

        supplies = supplies_for(library, options)
        return roll_for_board(library, options.board, supplies, dice, seed, ANY), options
    options = structs.replace(options, tile_set=options.tile_set or WIDE_DECK)
    return str(dice.pick(rolled_scenarios(library, ANY))), options
