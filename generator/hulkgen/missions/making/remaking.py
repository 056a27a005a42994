"""The command of a changed mission, which must name what a search would now choose otherwise."""

from collections.abc import Iterator

from msgspec import structs

from hulkgen.board.loading import load_supplies
from hulkgen.errors import Refusal, heeding
from hulkgen.library import Library
from hulkgen.missions.making.command import made_by
from hulkgen.missions.making.generate import Given, Purchase, board_for, generate
from hulkgen.missions.making.seeds import BUYS_TIME, force_dice, force_seed, is_pinned, pinned_board
from hulkgen.missions.model import Mission
from hulkgen.missions.scenario import Scenario, load_scenario

MOST_BOARDS = MOST_FORCES = 12
"""A file that does not say which of its seed's boards and forces it has, has one of the first."""


def with_true_command(library: Library, before: Mission, after: Mission) -> Mission:
    """The changed mission, with a command that gives its board and its forces, or else with none.

    A change keeps parts that dice would now roll differently, such as the force in a game that has
    become solo, or a board from an earlier release.
    """
    try:
        with heeding(lambda _: None):
            scenario = load_scenario(library, after.scenario)
            exact = next(_exact_seeds(library, scenario, after), None)
    except Refusal:  # A file or a pack that the command names is not here to try it with.
        return after
    if exact is None:
        return structs.replace(after, command="")
    options, seeds, chosen = after.options, dict(after.seeds), dict(after.chosen)
    if not options.board and _would_choose_otherwise(before, after):
        seeds["board"] = exact["board"]
        chosen.pop("board", None)
    if not _is_searched(scenario, after):
        seeds["marines"] = exact["marines"]
    elif not _would_find_the_force(before, after, seeds):
        options = structs.replace(options, points=after.sides[0].points)
        seeds["marines"] = exact["marines"]
        chosen.pop("marines", None)
    if (points := _open_enemy_points(scenario, after)) and not _is_the_same_game(before, after):
        options = structs.replace(options, enemy_points=points)
    return made_by(structs.replace(after, chosen=chosen), options, seeds)


def _would_choose_otherwise(before: Mission, after: Mission) -> bool:
    """Whether a new search would weigh other things than those by which the board was chosen."""

    def weighed(mission: Mission) -> object:
        return (
            mission.version,
            mission.edition,
            mission.scenario,
            mission.options.terrain,
            mission.options.twists,
            mission.options.twist,
            mission.options.games == 0,
        )

    was_asked_for = any(m.options.difficulty or m.options.best_of for m in (before, after))
    return was_asked_for or weighed(before) != weighed(after)


def _is_searched(scenario: Scenario, mission: Mission) -> bool:
    plan, options = scenario.sides[0], mission.options
    return not plan.is_published and options.points is None and not options.force


def _open_enemy_points(scenario: Scenario, mission: Mission) -> int | None:
    """The points of a bought enemy, if nobody has fixed them and so a search might."""
    options, plan = mission.options, scenario.enemy
    if options.enemy_points is not None or options.enemy_force or plan.is_published:
        return None
    return next(side.points for side in mission.sides if side.id == plan.id)


def _is_the_same_game(before: Mission, after: Mission) -> bool:
    """Whether only the names and the printing have changed."""
    printing = {"paper": before.options.paper, "ink": before.options.ink}
    same_options = structs.replace(after.options, **printing) == before.options
    same_seeds = before.seeds | {"names": after.seeds["names"]} == after.seeds
    return same_options and same_seeds and not _would_choose_otherwise(before, after)


def _would_find_the_force(before: Mission, after: Mission, seeds: dict[str, str]) -> bool:
    """It would if only names have changed, or if it was just now found for the seed's own game."""
    if _would_choose_otherwise(before, after):
        return False
    if _is_the_same_game(before, structs.replace(after, seeds=seeds)):
        return True
    is_new = _pieces(before)[1][0] != _pieces(after)[1][0]
    return is_new and seeds["board"] == seeds["stealers"] == after.seed


def _exact_seeds(
    library: Library, scenario: Scenario, mission: Mission
) -> Iterator[dict[str, str]]:
    """The seeds that give the mission's board and forces with no search."""
    options, points = mission.options, mission.sides[0].points
    supplies = load_supplies(library, mission.collection, options.table, options.allow_missing)
    for seed in _board_seeds(mission):
        board = board_for(library, [scenario], options, supplies, seed)
        if board.tiles != mission.board.tiles:
            continue
        for own in dict.fromkeys(_force_seeds(mission)):
            seeds = mission.seeds | {"board": seed, "marines": own}
            bought = Purchase(points, own) if points and _is_searched(scenario, mission) else None
            given = Given(
                seeds,
                laid=board,
                purchase=bought,
                enemy_points=_open_enemy_points(scenario, mission),
                supplies=supplies,
                story=mission.story,
            )
            if _pieces(generate(library, options, mission.seed, scenario, given)) == _pieces(
                mission
            ):
                yield seeds
        return


def _board_seeds(mission: Mission) -> list[str]:
    seed = mission.chosen.get("board", mission.seeds["board"])
    if mission.options.board or is_pinned(seed):
        return [seed]
    return [pinned_board(seed, number) for number in range(MOST_BOARDS)]


def _force_seeds(mission: Mission) -> Iterator[str]:
    seed = mission.chosen.get("marines", mission.seeds["marines"])
    own = force_dice(seed)[0].seed
    yield seed
    for number in range(1 if "marines" in mission.chosen else MOST_FORCES):
        yield from (force_seed(own, number) + ending for ending in ("", *BUYS_TIME))


def _pieces(mission: Mission) -> tuple[object, list[object]]:
    """What stands on the table, whatever it is called."""
    return mission.board, [
        (side.blips, [(squad.type, squad.options) for squad in side.squads])
        for side in mission.sides
    ]
