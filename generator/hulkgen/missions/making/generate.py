"""Scenario + board + forces + dice -> Mission."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from msgspec import Struct, structs

from hulkgen.advice import advice
from hulkgen.board.layout.generate import lay_board
from hulkgen.board.loading import load_supplies, tile_set_for
from hulkgen.board.model import Board
from hulkgen.board.needs import adjusted
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.placement.corridors import move_corridors
from hulkgen.board.placement.deployment import deploy
from hulkgen.board.squares import has_block
from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.forces.generate import raise_side, refitted, told_apart
from hulkgen.forces.matchup import matched
from hulkgen.forces.model import Side
from hulkgen.forces.naming import side_dice, taken_by
from hulkgen.forces.plan import SidePlan, foes_of
from hulkgen.forces.sheets.reference import reference_for
from hulkgen.library import Library
from hulkgen.missions.making.command import mission_command
from hulkgen.missions.making.facts import with_facts
from hulkgen.missions.making.leader import leader_of, with_leader_note
from hulkgen.missions.making.seeds import board_dice, force_dice, seeds_from
from hulkgen.missions.making.suitability import KEPT, LAID, MOVED, warn_if_unsuited
from hulkgen.missions.model import Debrief, Mission, Options, Rule, Story
from hulkgen.missions.rules.victory import ERRANDS, for_forces
from hulkgen.missions.rules.wording import word_rules
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.scenario import (
    Deployment,
    Scenario,
    check_sides,
    load_needs,
    load_scenario,
    roll_scenario,
)
from hulkgen.missions.stories.story import tell_story
from hulkgen.missions.twists.choosing import kept_twists, with_twists
from hulkgen.missions.twists.parts import Twist
from hulkgen.version import FORMAT, VERSION


class Purchase(Struct, frozen=True):
    """One rolled force: its bid, and the seed of its dice."""

    points: int
    seed: str


class Given(Struct, frozen=True):
    """What a campaign or a saved mission has settled already. The rest is rolled."""

    seeds: dict[str, str] | None = None
    board: Board | None = None
    laid: Board | None = None
    """A new board, which is judged as if it were laid here."""
    chosen: dict[str, str] = {}
    """The exact seeds of the parts that a search has chosen."""
    sequels: tuple[Scenario, ...] = ()
    """Scenarios that will be played on the same board, which it must suit too."""
    sides: tuple[Side, ...] = ()
    refit: bool = False
    """Whether those sides were made for another enemy or another number of players."""
    purchase: Purchase | None = None
    """The first side's force, in place of the one that the options and seeds would roll."""
    enemy_points: int | None = None
    """A bought enemy's, in place of those that the scenario would give it."""
    supplies: Supplies | None = None
    rules: tuple[Rule, ...] = ()
    without: tuple[str, ...] = ()
    hulk: str = ""
    story: Story | None = None
    command: str = ""
    debrief: Debrief | None = None
    twists: tuple[Twist, ...] = ()
    """A saved mission's, which stand while its board has their marks."""


NOTHING_GIVEN = Given()

Settle = Callable[[Library, Scenario, Options, str, Given], Given]
"""Adds to what is given, once the scenario, the seeds and the supplies are known."""


def generate(
    library: Library,
    options: Options,
    seed: str,
    scenario: str | Scenario | None = None,
    given: Given = NOTHING_GIVEN,
    settle: Settle | None = None,
) -> Mission:
    seeds = given.seeds or seeds_from(seed)
    dice = {stream: Dice(own, stream) for stream, own in seeds.items()}
    if scenario is None and options.board:
        from hulkgen.missions.making.drawn import roll_for_board

        owned = given.supplies or supplies_for(library, options)
        scenario = roll_for_board(library, options.board, owned, dice["scenario"], seeds["board"])
    chosen = _scenario(library, scenario, dice["scenario"])
    if chosen.solo:
        options = structs.replace(options, solo=True)
    supplies = given.supplies or supplies_for(library, options)
    if settle:
        known = structs.replace(given, seeds=seeds, supplies=supplies)
        given = settle(library, chosen, options, seed, known)

    played = (chosen, *given.sequels)
    board = (
        given.board or given.laid or board_for(library, played, options, supplies, seeds["board"])
    )
    if options.deploy:
        board = move_corridors(board, options.deploy, supplies)
        warn_if_unsuited(library, played, board, MOVED)
    elif not given.board:
        warn_if_unsuited(library, played, board, KEPT if options.board else LAID)
    sides = sides_for(library, chosen, options, given, supplies, board, dice)
    if options.solo:
        sides = _alone(chosen, sides)
    for side in sides:
        board = deployed(board, chosen, side, supplies)

    sides = matched(library, sides)
    battle = Battle(board, sides, for_forces(chosen.victory, sides))
    kept = kept_twists(battle, given.twists) if given.twists else None
    own_dice = Dice(seeds.get("twists", seed), "twists")
    battle = kept or with_twists(library, chosen.id, battle, options, own_dice)
    board = battle.board
    terrain = sorted({feature.kind for feature in board.features})
    rules = word_rules(library, chosen, battle, options.solo, given.rules, given.without)
    leader = leader_of(chosen.enemy.id, rules, battle.twists)
    mission = Mission(
        format=FORMAT,
        version=VERSION,
        seed=seed,
        seeds=seeds,
        chosen=given.chosen | ({"marines": given.purchase.seed} if given.purchase else {}),
        options=options,
        scenario=chosen.id,
        story=given.story or tell_story(library, chosen, battle, dice["names"], given.hulk),
        rules=rules,
        board=board,
        sides=tuple(with_leader_note(library, side, leader) for side in sides),
        reference=reference_for(library, sides, terrain, chosen.finds, leader),
        victory=battle.victory,
        twists=battle.twists,
        collection=supplies.collection if options.collection and not given.debrief else None,
        debrief=given.debrief,
        command=given.command or mission_command(chosen.id, seed, seeds, options),
    )
    return with_facts(library, mission)


def _scenario(library: Library, asked: str | Scenario | None, dice: Dice) -> Scenario:
    if isinstance(asked, Scenario):
        return asked
    return checked_scenario(library, roll_scenario(library, dice).id if asked is None else asked)


def checked_scenario(library: Library, name: str) -> Scenario:
    scenario = load_scenario(library, name)
    library.share(("checked", scenario.id), lambda: check_sides(library, scenario))
    return scenario


def supplies_for(library: Library, options: Options) -> Supplies:
    owned = (options.collection, options.table, options.allow_missing)
    return library.keep(("mission-supplies", owned), lambda: load_supplies(library, *owned))


def board_for(
    library: Library, played: Sequence[Scenario], options: Options, supplies: Supplies, seed: str
) -> Board:
    """A board for the first of these scenarios, with the measures of them all."""
    dice = board_dice(seed)
    measures = tuple(each for s in played for each in load_needs(library, s).measures)
    needs = adjusted(
        structs.replace(load_needs(library, played[0]), measures=measures),
        tile_set=options.tile_set,
        cards=options.cards,
        terrain=options.terrain,
        decks=options.decks,
    )
    if options.board is None:
        cards = tile_set_for(library, options.tile_set, needs.tile_set, supplies)
        return lay_board(needs, cards, supplies, dice)
    from hulkgen.board.drawn.fit_scenario import fit_board
    from hulkgen.board.drawn.opening import load_drawn_board

    return fit_board(load_drawn_board(Path(options.board), supplies), needs, supplies, dice)


def sides_for(
    library: Library,
    scenario: Scenario,
    options: Options,
    given: Given,
    supplies: Supplies,
    board: Board,
    dice: Mapping[str, Dice],
) -> tuple[Side, ...]:
    if given.purchase:
        options = structs.replace(options, points=given.purchase.points)
    if given.enemy_points is not None:
        options = structs.replace(options, enemy_points=given.enemy_points)
    seed = given.purchase.seed if given.purchase else dice["marines"].seed
    our_dice, buys_time = force_dice(seed)
    settled = {side.id: side for side in given.sides}
    first = scenario.sides[0]
    plans = [_with_army(scenario, plan, options) for plan in scenario.sides]
    sides: list[Side] = []

    def raised(plan: SidePlan) -> Side:
        army, points, force = _asked(scenario, plan, options)
        known = {side.id: side for side in sides}
        side = raise_side(
            library,
            plan,
            (our_dice if plan is first else dice["stealers"]).branch(plan.id),
            side_dice(dice["names"], plan.id),
            taken=taken_by(library, sides, dice["names"]),
            army=army,
            points=points,
            force=None if force is None else Path(force),
            miniatures=supplies.collection.miniatures if plan is first else None,
            extended=options.extended,
            psykers=options.psykers,
            foes=[known.get(foe.id, foe) for foe in foes_of(plan, plans)],
            roomy=_is_roomy(board, plan),
            solo=options.solo,
            buys_time=buys_time if plan is first else None,
        )
        return told_apart(library, side, sides)

    for plan in scenario.sides:
        sides.append(settled.get(plan.id) or raised(plan))
    enemy = sides[scenario.sides.index(scenario.enemy)]
    if options.enemy_points is not None and enemy.blips:
        cause = f"the {enemy.name} arrive as blips here, and are not bought with points"
        raise Refusal(cause, advice("Leave out {enemy_points}, or choose another {enemy}."))
    return tuple(refitted(library, scenario.sides, sides) if given.refit else sides)


def _with_army(scenario: Scenario, plan: SidePlan, options: Options) -> SidePlan:
    """A side's plan. The enemy's has the army that it will really have."""
    if plan is not scenario.enemy:
        return plan
    if options.enemy_force and not options.enemy:
        from hulkgen.forces.force_file.read import typed_army

        return structs.replace(plan, army=typed_army(Path(options.enemy_force)))
    return structs.replace(plan, army=options.enemy or plan.army)


def _is_roomy(board: Board, plan: SidePlan) -> bool:
    """Whether a model of four squares can get aboard. A hive ship widens for its own creatures."""
    starts = [z for z in board.zones if z.kind == "deployment" and z.side == plan.id]
    at_home = board.style == "hive" and plan.blips is not None
    return at_home or any(has_block(zone.squares, 2) for zone in starts)


def _asked(
    scenario: Scenario, plan: SidePlan, options: Options
) -> tuple[str | None, int | None, str | None]:
    """The army, points and typed force that the flags ask of one side."""
    if plan is scenario.sides[0]:
        return options.army, options.points, options.force
    if plan is scenario.enemy:
        return options.enemy, options.enemy_points, options.enemy_force
    return None, None, None


def _alone(scenario: Scenario, sides: tuple[Side, ...]) -> tuple[Side, ...]:
    """A solo game has no timer. Its procedure runs an enemy who only hunts the player's models."""
    on_errands = {c.side for c in scenario.victory if isinstance(c, ERRANDS) and not c.draw}
    foes = foes_of(sides[0], sides)
    if busy := [s.name for s in foes if not s.blips and (s.id in on_errands or len(foes) > 1)]:
        raise Refusal(
            f"{scenario.name} cannot be played solo: the {busy[0]} need a player, "
            "because they have more to do than hunt yours",
            advice("Leave out {solo}, or choose another scenario."),
        )
    return tuple(structs.replace(side, timer=None, timer_seconds=None) for side in sides)


def deployed(board: Board, scenario: Scenario, side: Side, supplies: Supplies) -> Board:
    """The board with room for a side's squads."""
    if side.blips:
        return board
    how = scenario.deployment.get(side.id, Deployment())
    sizes = {s.id: len(s.models) for s in side.squads if how.squads is None or s.id in how.squads}
    return deploy(board, side.id, sizes, supplies, whole=not how.split)
