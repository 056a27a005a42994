import pytest

from hulkgen.dice import Dice
from hulkgen.errors import Caution, Refusal
from hulkgen.forces.force_file.check import check_file
from hulkgen.forces.generate import rename
from hulkgen.forces.plan import Limit, SidePlan

PLAIN = """
army: terminators
points: 30
time: 2
squads:
  - type: standard
    name: Amael
    options: [captain, assault-cannon, cannon-reload]
"""


@pytest.fixture
def problems(library, typed):
    def check(text, plan=None):
        checked = check_file(library, typed(text), plan or SidePlan("marines", "terminators"))
        return [(problem.line, problem.code) for problem in checked.problems]

    return check


def test_a_typed_force_has_its_own_points_cost_and_timer(raised, typed):
    side = raised(force=typed(PLAIN))
    assert (side.points, side.spent, side.timer_seconds) == (30, 16, 90)
    assert [model.id for model in side.models] == ["A1", "A2", "A3", "A4", "A5"]
    assert (side.squads[0].name, side.models[0].rank) == ("Amael", "captain")
    assert [(s.load, s.reloads) for s in side.models[1].supplies] == [(10, 2)]


def test_every_broken_rule_is_reported_at_its_line(problems):
    assert problems("""
        army: terminators
        points: 30
        time: 5
        squads:
          - type: command
          - type: standard
            options:
              - power-fist
              - captain
              - cannon-reload
          - type: close-assault
            options: [second-flamer]
            names: [a, b, c, d, e, f]
          - type: scuot
          - type: grey-knight-advisers
    """) == [
        (2, "over-budget"),
        (3, "too-much-time"),
        (8, "unknown-option"),
        (9, "too-many"),
        (10, "no-weapon-for-reload"),
        (12, "option-not-offered"),
        (13, "too-many-names"),
        (14, "unknown-squad"),
        (15, "extended-only"),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("squads: [{type: heavy-weapon}]", "too-few"),
        ("points: 51\nsquads: [{type: scout}]", "bid-too-high"),
        ("army: power-armour", "no-squads"),
        ("army: power-armour\ntime: 1\nsquads: [{type: tactical}]", "too-much-time"),
        ("army: power-armour\nsquads: [{type: tactical}, {type: standard}]", "unknown-squad"),
        ("squads: [{type: scout}]\nletters: {A: genestealer}", "not-blips"),
        ("army: tyranids\nletters: {A: termagent}", "unknown-model"),
        ("army: tyranids\nletters: {K: lictor}", "unknown-blip"),
        ("army: tyranids\npoints: 20", "not-bought"),
        (
            "army: orks\ndice: {ork: [boy], gretchin: [boy, boy, boy, boy, boy, boy]}",
            "not-six-faces",
        ),
    ],
)
def test_each_rule_of_a_whole_force_is_checked(problems, text, code):
    assert [found for _, found in problems(text)] == [code]


def test_more_than_two_grey_knights_need_their_sergeant(problems):
    advisers = "{type: grey-knight-advisers, options: second-adviser}, " * 2
    assert problems(f"extended: yes\nsquads: [{advisers} {{type: scout}}]") == [(2, "too-many")]
    assert problems(f"extended: yes\nsquads: [{advisers} {{type: grey-knights}}]") == []


def test_names_depend_only_on_what_the_file_contains(library, raised, typed):
    retyped = """
        # The same force.
        Squads:
          - {Options: "Cannon Reload, Captain, assault_cannon", name: Amael, type: Standard Squad}
        time: "2"
        points: 30
    """
    side = raised(seed=1, force=typed(PLAIN))
    assert raised(seed=2, force=typed(retyped, "other.yaml")) == side
    assert rename(library, side, Dice("new")) == side


def test_typed_names_are_kept_as_typed(raised, typed):
    side = raised(force=typed("squads:\n- type: scout\n  names: [No, '010', 'R&D <Boss>']"))
    assert [model.name for model in side.models] == ["No", "010", "R&D <Boss>"]


@pytest.mark.parametrize("twice", ["librarian-level x2", "2 librarian-level", "2x Librarian Level"])
def test_an_option_can_be_typed_with_a_number(raised, typed, twice):
    side = raised(force=typed(f"squads: [{{type: command, options: [{twice}]}}]"))
    assert (side.spent, side.models[1].psi) == (26, 30)


def test_a_typed_force_brings_its_own_army(raised, typed):
    path = typed("army: Power Armor\nsquads: [{type: tactical}]")
    assert raised(force=path).army == "power-armour"
    with pytest.raises(Refusal, match="line 1: this mission's rules are written for Terminators"):
        raised(SidePlan("marines", "terminators", only=True), force=path)
    with pytest.raises(Refusal, match="not of Orks"):
        raised(force=path, army="orks")


def test_a_typed_force_keeps_its_missions_points_and_limits(raised, typed):
    path = typed(PLAIN)
    assert raised(SidePlan("m", "terminators", points=20), force=path).points == 20
    with pytest.raises(Refusal, match="line 2: the force costs 16 points, but has only 15"):
        raised(SidePlan("m", "terminators", points=15), force=path)
    with pytest.raises(Refusal, match="in this mission a force must have at least 2 squads"):
        raised(SidePlan("m", "terminators", limits=(Limit("squad", least=2),)), force=path)


def test_a_bid_stands_in_place_of_the_files_points(raised, typed):
    assert raised(force=typed(PLAIN), points=18).points == 18
    with pytest.raises(Refusal, match="has only 12"):
        raised(force=typed(PLAIN), points=12)


def test_a_typed_force_that_needs_more_miniatures_gets_a_warning(raised, typed):
    with pytest.warns(Caution, match=r"1 captain \(you have 0\)"):
        raised(force=typed(PLAIN), miniatures={"assault-cannon": 1, "storm-bolter": 6})


def test_a_typed_model_of_four_squares_gets_a_warning_on_a_narrow_board(raised, typed):
    with pytest.warns(Caution, match="covers four squares"):
        raised(force=typed("army: traitors\nsquads: [{type: dreadnought}]"))


def test_phase_out_is_a_quarter_of_the_models_that_can_repair(raised, typed):
    path = typed("""
        army: necrons
        squads:
          - {type: warriors, options: [extra-warriors x3]}
          - {type: warriors, options: [extra-warriors]}
          - {type: immortals, options: [extra-immortal x2]}
          - {type: pariahs, options: [extra-pariah x2]}
    """)
    side = raised(force=path)
    assert len(side.models) == 23
    assert "Of the 20 models that can repair themselves, if 5 or fewer" in side.notes[0].text


def test_a_psyker_who_spends_cards_is_said_to_need_the_deck(raised, typed):
    side = raised(force=typed("army: orks\nsquads: [{type: weirdboy}]"))
    assert "deck from the Genestealer expansion" in side.notes[0].text


@pytest.mark.parametrize(
    "twice",
    [
        "Cannon Reload X2",
        "cannonreload x2",
        "2x Cannon Reloads",
        "Cannon reload (x2)",
        "2 CANNON_RELOAD",
    ],
)
def test_names_are_matched_whatever_their_spacing(raised, typed, twice):
    loose = (
        f"army: Terminators\nsquads: [{{type: StandardSquad, options: [assaultcannon, {twice}]}}]"
    )
    [squad] = raised(force=typed(loose)).squads
    assert squad.options == ("assault-cannon", "cannon-reload", "cannon-reload")


def test_an_army_a_colour_and_a_miniature_can_be_run_together(raised, typed):
    side = raised(force=typed("army: PowerArmor\ncolours: darkred\nsquads: [{type: closeassault}]"))
    assert (side.army, side.colours, side.spent) == ("power-armour", ("#641414",), 5)
    owned = {"sergeant": 1, "stormbolters": 2}
    assert len(raised(points=4, miniatures=owned).models) == 3


@pytest.mark.parametrize("army", ["traitors", "terminators\nextended: true"])
def test_blind_grenades_can_be_bought_for_a_squad(raised, typed, army):
    side = raised(
        force=typed(f"army: {army}\nsquads: [{{type: standard, options: Blind Grenades}}]")
    )
    assert side.spent == 11
    assert all("blind-grenades" in model.wargear for model in side.models)


def test_no_rolled_force_takes_blind_grenades(raised):
    sides = [raised("traitors", seed, points=11 + seed) for seed in range(30)]
    assert not any("blind-grenades" in model.wargear for side in sides for model in side.models)
