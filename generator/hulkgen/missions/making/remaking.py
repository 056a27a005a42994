"""Whether a changed mission's command still makes it."""

from msgspec import structs

from hulkgen.board.loading import load_supplies
from hulkgen.errors import Refusal, heeding
from hulkgen.library import Library
from hulkgen.missions.making.command import made_by
from hulkgen.missions.making.generate import Given, Settle, generate
from hulkgen.missions.making.seeds import BUYS_TIME, force_dice
from hulkgen.missions.model import Mission


def with_checked_command(library: Library, mission: Mission, settle: Settle | None) -> Mission:
    """The mission with a command that gives its board and its forces, or else with none.

    A change keeps parts that dice would now roll differently, such as the force in a game that has
    become solo, or a board from an earlier release.
    """
    own = force_dice(mission.seeds["marines"])[0].seed
    seeds = [mission.seeds["marines"], *(own + ending for ending in BUYS_TIME)]
    for seed in dict.fromkeys(seeds):
        tried = made_by(mission, mission.options, mission.seeds | {"marines": seed})
        try:
            afresh = _afresh(library, tried, settle)
        except Refusal:  # A file or a pack that the command names is not here to try it with.
            return mission
        if _pieces(afresh) == _pieces(mission):
            return tried
    return structs.replace(mission, command="")


def _afresh(library: Library, mission: Mission, settle: Settle | None) -> Mission:
    options = mission.options
    with heeding(lambda _: None):
        supplies = load_supplies(library, mission.collection, options.table, options.allow_missing)
        given = Given(mission.seeds, supplies=supplies, story=mission.story)
        return generate(library, options, mission.seed, mission.scenario, given, settle)


def _pieces(mission: Mission) -> object:
    """What stands on the table, whatever it is called."""
    forces = [
        (side.blips, [(squad.type, squad.options) for squad in side.squads])
        for side in mission.sides
    ]
    return mission.board, forces
