"""The mission generator's six scenarios, against the Deathwing rulebook."""

from collections import Counter, deque

import pytest
from msgspec import structs

from hulkgen.dice import Dice
from hulkgen.missions.making.generate import Given, generate
from hulkgen.missions.model import Options, Rule
from hulkgen.missions.scenario import roll_scenario, rolled_scenarios

D6 = (
    "reconnaissance",
    "establish-perimeter",
    "defend-perimeter",
    "raid",
    "escape",
    "search-and-destroy",
)
SEEDS = [str(number) for number in range(20)]


@pytest.fixture
def mission(library):
    return lambda scenario, seed="1", **asked: generate(library, Options(**asked), seed, scenario)


def blip_figures(mission, scenario):
    blips = [mission(scenario, seed).sides[1].blips for seed in SEEDS]
    assert {each.start for each in blips} == {0}
    return {(each.per_turn, each.total) for each in blips}


def test_a_d6_picks_the_scenario(library):
    assert rolled_scenarios(library) == D6
    rolls = Counter(roll_scenario(library, Dice(str(seed))).id for seed in range(1200))
    assert all(150 < rolls[scenario] < 250 for scenario in D6)


def test_the_genestealer_table_gives_two_and_20_two_and_25_or_three_and_30(mission):
    assert blip_figures(mission, "raid") == {(2, 20), (2, 25), (3, 30)}


def test_a_defence_faces_ten_more_blips(mission):
    assert blip_figures(mission, "defend-perimeter") == {(2, 30), (2, 35), (3, 40)}


def test_an_escape_faces_one_blip_a_turn_and_the_total_as_rolled(mission):
    assert blip_figures(mission, "escape") == {(1, 20), (1, 25), (1, 30)}


@pytest.mark.parametrize(
    ("scenario", "secure", "ambush"),
    list(zip(D6, [False, True, False, True, True, True], [4, 4, 0, 4, 4, 4], strict=True)),
)
def test_each_scenario_allows_securing_and_ambushes_as_published(mission, scenario, secure, ambush):
    made = mission(scenario)
    assert bool(made.rule("secure-entries")) == bool(made.rule("securing-entries")) == secure
    assert made.sides[1].blips.ambush == ambush
    assert bool(made.rule("ambush-blips")) == bool(ambush)
    assert {rule.topic for rule in made.rules} >= {"objective", "forces", "deployment", "victory"}


def test_a_patrol_may_teleport_once_the_fifth_genestealer_is_placed(mission):
    made = mission("reconnaissance")
    assert made.rule("teleport-out").params == {"after_models": 5, "from": "anywhere", "a_turn": 1}
    assert "killed 2" in made.rule("lose-few").text


@pytest.mark.parametrize("scenario", ["reconnaissance", "escape"])
def test_one_marine_teleports_in_a_turn_and_the_figure_is_marked_as_inferred(mission, scenario):
    assert "Only one† can go in a turn." in mission(scenario).rule("teleport-out").text


def walk(board):
    floor = board.floor
    steps = {s: 0 for zone in board.zones if zone.kind == "deployment" for s in zone.squares}
    queue = deque(steps)
    while queue:
        x, y, deck = here = queue.popleft()
        for there in ((x + 1, y, deck), (x - 1, y, deck), (x, y + 1, deck), (x, y - 1, deck)):
            if there in floor and there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return {entry.id: steps[entry.square] for entry in board.entries}


def test_a_perimeter_is_the_four_nearest_entries_and_a_tie_is_the_players_choice(mission):
    ties = 0
    for seed in map(str, range(40)):
        made = mission("establish-perimeter", seed)
        steps, rule = walk(made.board), made.rule("secure-nearest")
        fourth = sorted(steps.values())[3]
        within = {letter for letter in steps if steps[letter] <= fourth}
        assert set(rule.params["entries"] + rule.params["tied"]) == within
        assert len(rule.params["entries"]) + rule.params["choose"] == 4
        assert bool(rule.params["tied"]) == (len(within) > 4) == ("his choice" in rule.text)
        ties += len(within) > 4
    assert ties


def test_the_defender_chooses_his_four_secured_entries(mission):
    made = mission("defend-perimeter")
    assert not any(entry.secured for entry in made.board.entries)
    assert "choose 4 entries" in made.rule("start-secured").text


@pytest.mark.parametrize("scenario", ["raid", "escape"])
def test_a_raid_and_an_escape_need_geotile_ten(mission, scenario):
    for seed in SEEDS[:5]:
        board = mission(scenario, seed).board
        assert len(board.tiles) == 8
        assert "10" in [tile.id for tile in board.tiles]
        (room,) = [zone for zone in board.zones if zone.kind == "objective"]
        tanks = [f.square for f in board.features if f.kind == "cryo-tank"]
        assert bool(tanks) == (scenario == "raid")
        assert set(tanks) <= set(room.squares)


def test_an_escape_needs_half_the_force_rounded_up(mission):
    halves = {3: 2, 4: 2, 5: 3, 6: 3, 7: 4, 8: 4, 9: 5, 10: 5}
    for seed, points in enumerate((4, 10, 14, 22)):
        made = mission("escape", str(seed), points=points)
        assert made.rule("save-half").params["needed"] == halves[len(made.sides[0].models)]


def test_the_default_force_fits_the_corridors_and_has_time_to_think(mission):
    for seed in SEEDS:
        made = mission(None, seed)
        marines = made.sides[0]
        assert (marines.points, len(marines.models) <= 10) == (22, True)
        assert marines.timer_seconds >= 90
        corridors = [zone for zone in made.board.zones if zone.kind == "deployment"]
        assert [(len(zone.squares), zone.overflow) for zone in corridors] == [(5, ()), (5, ())]


def test_a_harder_board_does_not_reroll_the_scenario_or_the_genestealers(mission):
    for seed in SEEDS[:6]:
        free, cramped = mission(None, seed), mission(None, seed, table="90x90cm")
        assert (free.scenario, free.sides[1]) == (cramped.scenario, cramped.sides[1])


def test_stories_vary(mission):
    stories = [mission("raid", seed).story for seed in SEEDS]
    assert len({story.text for story in stories}) == len(SEEDS)
    assert len({story.title for story in stories}) > 10


def test_solo_play_has_no_timer_and_one_sheet_of_procedure(mission):
    made = mission("raid", solo=True)
    assert made.sides[0].timer_seconds is None
    assert made.rule("solo-ambush-timing").params["most"] == 4
    assert mission("defend-perimeter", solo=True).rule("solo-ambush") is None
    assert mission("raid").rules_on("solo") == []


def test_a_bought_enemy_that_starts_on_the_board_is_set_up_by_the_solo_sheet(mission):
    assert mission("kill-their-power", solo=True).rule("solo-reinforce").title == "Set up"


@pytest.mark.parametrize("kind", ["crate", "rubble", "bulkhead", "cryo-tank", "chute"])
def test_terrain_brings_its_rule_and_only_then(mission, kind):
    made = [mission("search-and-destroy", seed, terrain=True) for seed in SEEDS[:12]]
    present = [any(f.kind == kind for f in each.board.features) for each in made]
    assert any(present)
    assert [bool(each.rule(kind)) for each in made] == present


def test_several_decks_bring_the_rules_for_climbing_and_falling(mission):
    made = mission("raid", decks=2)
    assert made.rule("ladder") and made.rule("decks").table


def test_a_campaign_can_replace_add_and_drop_rules(library, mission):
    own = (Rule("goal-or-loss", {}, "victory", "Ours."), Rule("magi", {}, "special", "Awake."))
    made = generate(library, Options(), "1", "raid", Given(rules=own, without=("ambush",)))
    assert (made.rule("goal-or-loss"), made.rule("magi")) == own
    assert made.rule("ambush") is made.rule("ambush-blips") is None
    assert structs.replace(made, rules=()) == structs.replace(mission("raid"), rules=())


def test_a_bought_enemy_is_briefed_on_what_replaces_the_blips(mission):
    made = mission("raid", enemy="traitors")
    assert made.rule("reinforcements") is made.rule("ambush") is None
    assert "of its models come on each turn" in made.rule("enter").text
    assert "how many are on the board" in made.rule("force").text
