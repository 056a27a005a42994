"""A sector's mission: tuned for the party that is expected, and then changed by the campaign."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, cast

from msgspec.structs import replace

from hulkgen.board.loading import WIDE_DECK
from hulkgen.campaign.expedition import strength
from hulkgen.campaign.expedition.charting import DANGERS
from hulkgen.campaign.expedition.parts import Fortune, Trait
from hulkgen.campaign.expedition.route import (
    expedition_of,
    fit_party,
    in_force,
    living,
    sector_of,
    worth,
)
from hulkgen.campaign.expedition.traits import roles_of, with_traits
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.rules.boards import supplies_of
from hulkgen.campaign.rules.mission_sides import our_side
from hulkgen.campaign.state import State, fold
from hulkgen.errors import Refusal, heeding, warn
from hulkgen.forces.model import Model, Note, Side
from hulkgen.library import Library
from hulkgen.missions.making.generate import Given, generate
from hulkgen.missions.model import Mission, Options, Rule
from hulkgen.missions.rules import named
from hulkgen.missions.rules.victory import Slay, first_of
from hulkgen.missions.scenario import Scenario, load_scenario
from hulkgen.missions.twists import parts
from hulkgen.missions.twists.parts import Step, Twist
from hulkgen.words import listed

MOST_BOARDS, MOST_TUNED = 6, 4
"""The boards that are laid in search of one with room for the twists, and those that are played."""
NEAR_ENOUGH = 0.1
SHORT_HANDED = 30
"""The points of chance that a party would lose with all its worth."""
MOST_COMMAND = 3
CHAMPION = 1
"""What the leader of a bought enemy adds in close assault."""


class Tuned(NamedTuple):
    rung: int
    miss: float
    """How far its games are from the aim, with more if they are dull."""


class Ladder(NamedTuple):
    """One mission with its enemy at each strength, and the chances that are wanted of it."""

    mission_at: Callable[[int], Mission]
    rungs: int
    lowest: float
    highest: float
    start: int | None = None
    """A rung to keep, or to stay as near to as may be."""


Tuner = Callable[[Ladder], Tuned | None]
"""It gives None where no games can be played."""


class _Ground(NamedTuple):
    mission: Mission
    """For its board and its twists."""
    tuned: Tuned | None
    cautions: list[str]


def sector_mission(
    library: Library, state: State, options: Options, given: Given, tuner: Tuner | None
) -> Mission:
    """`given` has the party that is sent. The board and the enemy are the same for any party."""
    options = replace(options, tile_set=options.tile_set or WIDE_DECK)
    expected = our_side(state, cast(Side, state.force), [model.id for model in _expected(state)])
    ground = _ground(library, state, options, replace(given, sides=(expected,)), tuner)
    for caution in ground.cautions:
        warn(caution)
    if ground.tuned:
        rung = ground.tuned.rung
    else:
        usual = strength.usual_rung(library, state, _scenario(library, state, ()), expected)
        rung = strength.moved(state, usual, _blips(state) + DANGERS[sector_of(state).danger])
    return _fielded(library, state, ground.mission, given, rung)


def aim_for(state: State) -> float:
    """The chance for which this mission is tuned. It is less for a company that has been bled."""
    first = fold(state.start)
    now, then = (worth(_expected(each)) for each in (state, first))
    return (sector_of(state).aim - SHORT_HANDED * max(1 - now / then, 0)) / 100


def _expected(state: State) -> list[Model]:
    party = fit_party(state)
    return living(state, [squad for squad in state.squads if squad.id in party])


def _ground(
    library: Library, state: State, options: Options, given: Given, tuner: Tuner | None
) -> _Ground:
    """The first board on which the mission can be tuned well, or else the best of a few."""
    scenario, (ours,) = _scenario(library, state, ()), given.sides
    with heeding(lambda _: None):
        rung = strength.usual_rung(library, state, scenario, ours)
        given = replace(given, sides=(ours, strength.enemy(library, state, scenario, ours, rung)))
    grounds = []
    for mission, cautions in _laid(library, state, scenario, options, given):
        tuned = _tuned(library, state, mission, tuner) if tuner else None
        grounds.append(_Ground(mission, tuned, cautions))
        if not tuned or tuned.miss < NEAR_ENOUGH or len(grounds) == MOST_TUNED:
            break
    return min(grounds, key=lambda each: each.tuned.miss if each.tuned else 0)


def _tuned(library: Library, state: State, ground: Mission, tuner: Tuner) -> Tuned | None:
    """The rung for the aim with no fortunes or marks. They move it as far as the contest bears."""
    plain, aim, rungs = replace(state, fortunes=(), marks={}), aim_for(state), strength.rungs(state)
    if not (first := tuner(Ladder(partial(_quietly, library, plain, ground), rungs, aim, aim))):
        return None
    lowest, highest = _contest(state)
    changed = partial(_quietly, library, state, ground)
    start = strength.moved(state, first.rung, _blips(state))
    if not (last := tuner(Ladder(changed, rungs, lowest, highest, start))):
        return None
    at_an_end = 0 if strength.has_headroom(state, last.rung) else NEAR_ENOUGH
    return Tuned(last.rung, first.miss / 2 + last.miss + at_an_end)


def _contest(state: State) -> tuple[float, float]:
    expedition = expedition_of(state)
    (lowest, highest), leeway = expedition.contest, expedition.leeway
    more = 0 if sector_of(state).onward else leeway
    return (lowest - more) / 100, (highest + more) / 100


def _quietly(library: Library, state: State, ground: Mission, rung: int) -> Mission:
    """The mission on one rung, for the expected party."""
    with heeding(lambda _: None):
        return _fielded(
            library, state, ground, Given(sides=ground.sides[:1], story=ground.story), rung
        )


def _fielded(library: Library, state: State, ground: Mission, given: Given, rung: int) -> Mission:
    """The mission on this ground, with all that the campaign has brought about."""
    terms, fortunes, (ours,) = Terms(library, state), in_force(state), given.sides
    scenario = _scenario(library, state, fortunes)
    enemy = strength.enemy(library, state, scenario, ground.sides[0], rung)
    twists = _twists(state, ground.twists, fortunes)
    if ours.command is not None:
        ours = replace(ours, command=ours.command + _command(fortunes))
    if fortunes:
        names = listed(dict.fromkeys(fortune.name for fortune in fortunes))
        said = [terms("fortunes-text", fortunes=names)]
        if enemy.blips and any(fortune.blips for fortune in fortunes):
            said.append(terms("fortunes-blips"))
        note = Note("fortunes", terms("fortunes-title"), " ".join(said))
        ours = replace(ours, notes=(*ours.notes, note))
    rules = (*given.rules, _stakes(state, terms, fortunes))
    given = replace(given, board=ground.board, sides=(ours, enemy), twists=twists, rules=rules)
    # The ground has its corridors and its twists already.
    options = replace(ground.options, deploy=(), twist=())
    given = replace(given, supplies=supplies_of(library, state.choices))
    mission = generate(library, options, ground.seed, scenario, given)
    mission = _marked(mission, 0, _our_traits(state, mission, fortunes), terms)
    if sector_of(state).leader and not enemy.blips:
        mission = _with_champion(state, mission, fortunes, terms)
    return mission


def _laid(
    library: Library, state: State, scenario: Scenario, options: Options, given: Given
) -> Iterator[tuple[Mission, list[str]]]:
    """Boards with the sector's twists on them, or with fewer if none has room for them all."""
    sector, enemy = sector_of(state), given.sides[1]
    is_haunted = sector.leader and enemy.blips and not first_of(scenario.victory, Slay)
    haunting = (expedition_of(state).leader_twist,) if is_haunted else ()
    known = (sector.twist,) if sector.twist else ()
    refusals: list[Refusal] = []
    for twists in dict.fromkeys((haunting + known, haunting, known, ())):
        boards = 1 if options.board or given.board else MOST_BOARDS
        failed = len(refusals)
        for number in range(boards):
            seed = f"{state.start.seed}-{state.slot}" + (f"-{number + 1}" if number else "")
            cautions: list[str] = []
            try:
                with heeding(cautions.append):
                    wanted = replace(options, twist=twists)
                    mission = generate(library, wanted, seed, scenario, given)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if twists != haunting + known:
                cautions.append("the board has no room for all that the map promised here.")
            yield mission, cautions
        if len(refusals) - failed < boards:
            return
    raise refusals[-1]


def leader_figures(state: State, fortunes: Sequence[Fortune], ap: int = 0) -> tuple[int, int]:
    """The leader's AP and dice. A scenario that hunts it gives its own `ap`."""
    leader = expedition_of(state).leader
    ap = (ap or leader.ap) + sum(fortune.leader_ap for fortune in fortunes)
    dice = leader.dice + sum(fortune.leader_dice for fortune in fortunes)
    return min(max(ap, 2), 12), min(max(dice, 1), 6)


def _scenario(library: Library, state: State, fortunes: Sequence[Fortune]) -> Scenario:
    """The sector's scenario. If it has a leader to slay, that is the expedition's."""
    scenario = load_scenario(library, sector_of(state).scenario)
    rules = []
    for use in scenario.rules:
        if use.name == named.Leader.name():
            ap, dice = leader_figures(state, fortunes, int(use.params.get("ap", 0)))
            use = replace(use, params={"ap": ap, "dice": dice})
        rules.append(use)
    return replace(scenario, rules=tuple(rules))


def _twists(
    state: State, twists: Sequence[Twist], fortunes: Sequence[Fortune]
) -> tuple[Twist, ...]:
    """The twists, with the leader's name and figures in the one that brings it."""
    expedition = expedition_of(state)
    ap, dice = leader_figures(state, fortunes)
    step = Step(leader=parts.Leader(ap, dice))
    return tuple(
        replace(twist, name=expedition.leader.name, do=(step,))
        if twist.id == expedition.leader_twist
        else twist
        for twist in twists
    )


def _blips(state: State) -> int:
    return sum(fortune.blips for fortune in in_force(state))


def _command(fortunes: Sequence[Fortune]) -> int:
    return min(max(sum(fortune.command for fortune in fortunes), -MOST_COMMAND), MOST_COMMAND)


def _our_traits(
    state: State, mission: Mission, fortunes: Sequence[Fortune]
) -> dict[str, list[Trait]]:
    ours, traits = mission.sides[0], {}
    for model in ours.models:
        roles = roles_of(model, mission.troops[ours.id])
        blunted = [each.blunts for each in fortunes if each.blunts and each.blunts.role in roles]
        traits[model.id] = [*state.marks_of(model.id).traits, *blunted]
    if ours.command is None and ours.models and (drive := _command(fortunes)):
        name = next(fortune.name for fortune in reversed(fortunes) if fortune.command)
        traits[ours.models[0].id].append(Trait(name, ap=drive))
    return traits


def _with_champion(
    state: State, mission: Mission, fortunes: Sequence[Fortune], terms: Terms
) -> Mission:
    """The mission with the first model of a bought enemy as its leader."""
    ours, enemy = mission.sides
    leader, (squad, *others) = expedition_of(state).leader, enemy.squads
    ap, dice = leader_figures(state, fortunes)
    trait = Trait(terms("champion"), ap=ap - leader.ap, assault=CHAMPION, dice=dice - leader.dice)
    first = replace(squad.models[0], name=leader.name, named=True)
    squad = replace(squad, name=leader.name, models=(first, *squad.models[1:]))
    mission = replace(mission, sides=(ours, replace(enemy, squads=(squad, *others))))
    return _marked(mission, 1, {first.id: [trait]}, terms)


def _marked(
    mission: Mission, place: int, traits: Mapping[str, Sequence[Trait]], terms: Terms
) -> Mission:
    """The mission with these traits in one side's figures, and in words beside each model."""
    mission = with_traits(mission, mission.sides[place].id, traits)
    side = mission.sides[place]

    def worded(model: Model) -> Model:
        return replace(model, traits=tuple(map(terms.trait, traits.get(model.id, ()))))

    squads = tuple(replace(s, models=tuple(map(worded, s.models))) for s in side.squads)
    notes = side.notes
    if any(traits.values()):
        notes += (Note("traits", terms("traits-title"), terms("traits-text")),)
    marked = replace(side, squads=squads, notes=notes)
    return replace(mission, sides=tuple(marked if s is side else s for s in mission.sides))


def _stakes(state: State, terms: Terms, fortunes: Sequence[Fortune]) -> Rule:
    """What the mission is fought for. Its fortunes are in the sides already, as a flag's are."""
    sector = sector_of(state)
    said = [terms("stakes-last")]
    if prize := expedition_of(state).prize_of(sector):
        said = [terms("stakes", gain=terms.gain(prize, sector.relic))]
        said += [terms("stakes-leader")] if sector.leader else []
    figures = {"command": _command(fortunes), "seconds": 0, "points": 0, "letters": []}
    params = {"sector": sector.id, **figures}
    return Rule("expedition", params, "special", " ".join(said), sector.name)
