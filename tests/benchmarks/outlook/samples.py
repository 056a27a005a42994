"""The missions that the outlook is fitted on: every form that can be simulated, at varied bids."""

from functools import partial

from msgspec.structs import replace

from hulkgen.campaign.events import Choices, Orders
from hulkgen.campaign.loading import load_campaign
from hulkgen.campaign.rules.founding import founding
from hulkgen.campaign.rules.next_mission import as_sent, launch
from hulkgen.campaign.setup import AREA
from hulkgen.campaign.state import fold
from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.forces.armies.definition import load_army
from hulkgen.missions.making.generate import Given, generate
from hulkgen.missions.making.seeds import seeds_from
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import load_scenario, rolled_scenarios
from hulkgen.words import Words

FORCES_A_BOARD = 3
VARIED_BOARDS = 2400
"""After so many boards, only the missions that most players get are sampled."""
SHARES = {"defend-perimeter": 3, "establish-perimeter": 2, "reconnaissance": 1.5}
"""Those whose results are hardest to estimate are sampled most."""
ENOUGH_BOARDS, LATER_SHARES = 30_000, {"defend-perimeter": 0}
"""After so many, further defences teach the model nothing."""
USUAL_BIDS = range(10, 27)
HIGHER_BIDS = {"defend-perimeter": range(14, 39), "search-and-destroy": range(14, 33)}
NAMED = (
    *("denzarks-hammer", "denzarks-hammer-advanced", "perimeter-closure"),
    *("prolonged-stalking", "rapid-penetration"),
)
BOARDS = (
    *({"terrain": True}, {"terrain": True}, {"decks": 2}, {"decks": 3, "cards": 9}),
    *({"cards": 4}, {"cards": 5}, {"cards": 6}, {"cards": 10}, {"tile_set": "extended"}),
)


def sample(library, number):
    """A few missions on one board. There are none if it cannot be laid."""
    seed = f"fit-{number}"
    dice = Dice(seed, "sample")
    forms = {_rolled: 82, _named: 7, _in_a_campaign: 9, _in_the_last_stand: 2}
    if number < VARIED_BOARDS:
        form = dice.weighted(list(forms), list(forms.values()))
    else:
        form = partial(_usual, shares=SHARES if number < ENOUGH_BOARDS else LATER_SHARES)
    try:
        return list(form(library, seed, dice))
    except Refusal:
        return []


def _usual(library, seed, dice, shares):
    scenarios = rolled_scenarios(library)
    scenario = dice.weighted(scenarios, [shares.get(each, 1) for each in scenarios])
    return _at_usual_bids(library, seed, dice, scenario)


def _at_usual_bids(library, seed, dice, scenario):
    bids = [dice.pick(HIGHER_BIDS.get(scenario, USUAL_BIDS)) for _ in range(FORCES_A_BOARD)]
    return _at_bids(library, seed, scenario, Options(), bids)


def _rolled(library, seed, dice):
    options = Options(
        army="power-armour" if dice.chance(0.13) else None,
        solo=dice.chance(0.15),
        **(dice.pick(BOARDS) if dice.chance(0.12) else {}),
    )
    return _at_varied_bids(library, seed, dice, dice.pick(rolled_scenarios(library)), options)


def _named(library, seed, dice):
    return _at_varied_bids(library, seed, dice, dice.pick(NAMED), Options(solo=dice.chance(0.2)))


def _at_varied_bids(library, seed, dice, scenario, options):
    plan = load_scenario(library, scenario).sides[0]
    most = int(load_army(library, options.army or plan.army).max_bid)
    # Most games are played for 10 to 28 points, and a published mission at its own.
    bids = [
        4 + dice.below(most - 3) if dice.chance(0.45) else 10 + dice.below(19)
        for _ in range(FORCES_A_BOARD)
    ]
    if plan.points:
        bids[0] = None
    return _at_bids(library, seed, scenario, options, bids)


def _at_bids(library, seed, scenario, options, bids):
    board = None
    for number, points in enumerate(bids):
        own = f"{seed}-{number}"
        given = Given(seeds_from(seed) | {"marines": own, "stealers": own}, board)
        try:
            mission = generate(library, replace(options, points=points), seed, scenario, given)
        except Refusal:
            continue
        board = mission.board
        yield mission


def _founded(library, campaign, seed, solo):
    words = Words(library, AREA)
    rules = load_campaign(library, campaign)
    return fold(founding(rules, seed, None, None, solo, Choices(), words)), words


def _in_a_campaign(library, seed, dice):
    """One stage of Deathwing's, with squads that have losses, against what is left of the blips."""
    state, words = _founded(library, "deathwing", seed, dice.chance(0.25))
    stages = state.campaign.stages
    stage = dice.pick(stages)
    if stage is stages[2]:
        last, played = launch(replace(state, stage=stages[1]), Orders(squads=("A",)), words)
        secured = tuple(sorted(entry.id for entry in played.board.entries)[:4])
        state = replace(state, last=last, secured=secured)
    flags = ("magi-awake",) if stage is stages[-1] and dice.chance(0.5) else ()
    for _ in range(FORCES_A_BOARD):
        blips = dice.below(20) if dice.chance(0.2) else 20 + dice.below(106)
        dead = frozenset(model for model in state.models if dice.chance(0.12))
        resources = state.resources | {"blips": blips}
        now = replace(state, stage=stage, flags=flags, dead=dead, resources=resources)
        ready = dice.shuffled([squad.id for squad in now.squads_that_are("ready")])
        sent = ready[: dice.pick((1, 2, 2, 3, 3, 4, 6))]
        if stage is stages[1]:
            sent = sent[:4]  # The torpedoes hold no more.
        yield as_sent(now, Orders(squads=tuple(sent)), words)


def _in_the_last_stand(library, seed, dice):
    state, words = _founded(library, "last-stand", seed, solo=True)
    boards = list(state.every_mission())
    for now in (*dice.shuffled(boards[:-1])[:3], boards[-1], boards[-1]):
        dead = frozenset(dice.shuffled(list(state.models))[: dice.pick((0, 0, 1, 2, 3, 4))])
        ammo = {
            model.id: {supply.wargear: dice.below(supply.load * 2) for supply in model.supplies}
            for model in state.models.values()
            if dice.chance(0.5)
        }
        yield as_sent(replace(now, dead=dead, ammo=ammo), Orders(), words)
