from collections import Counter

import pytest

from hulkgen.errors import Refusal
from hulkgen.forces.model import BlipDraw
from hulkgen.forces.plan import BlipPlan, SidePlan


def enemy(army="genestealers", **blips):
    return SidePlan("stealers", army, blips=BlipPlan(**(blips or {"rolled": True})))


def test_the_genestealer_table_has_three_equal_bands(raised):
    rolled = [raised(enemy(), seed).blips for seed in range(600)]
    bands = Counter((blips.per_turn, blips.total) for blips in rolled)
    assert set(bands) == {(2, 20), (2, 25), (3, 30)}
    assert all(160 < number < 240 for number in bands.values())


def test_a_scenario_can_fix_the_rate_and_add_to_the_total(raised):
    usual = raised(enemy()).blips
    changed = raised(enemy(rolled=True, per_turn=1, extra=10)).blips
    assert (changed.per_turn, changed.total) == (1, usual.total + 10)
    assert raised(enemy(per_turn=2)).blips.total is None


@pytest.mark.parametrize("army", ["hybrids", "tyranids", "mutants"])
def test_another_brood_keeps_the_numbers_and_rolls_ten_letters(raised, army):
    sides = [raised(enemy(), seed, army=army) for seed in range(20)]
    assert [s.blips.total for s in sides] == [raised(enemy(), n).blips.total for n in range(20)]
    assert all("".join(side.blips.letters) == "ABCDEFGHIJ" for side in sides)
    assert all(set(side.blips.cup) == set("123456ABCDEFGHIJ") for side in sides)
    assert len({tuple(side.blips.letters.values()) for side in sides}) > 15


def test_psykers_and_monsters_hide_in_blips_only_when_allowed(raised):
    def models(**allowed):
        sides = [raised(enemy(), seed, army="tyranids", **allowed) for seed in range(30)]
        return {model for side in sides for model in side.profiles} & {"zoanthrope", "carnifex"}

    assert models() == set()
    assert models(psykers=True, roomy=True) == {"zoanthrope", "carnifex"}


def test_the_lettered_blips_of_hold_tight(raised):
    letters = raised(enemy("hybrids", per_turn=3, letters="hold-tight")).blips.letters
    assert [text.removeprefix("Hybrid ").strip("()") for text in letters.values()] == [
        "hybrid autocannon",
        "conversion beamer",
        "missile launcher",
        "bolter",
        "lasgun",
        "plasma gun",
        "heavy bolter, hellfire shell",
        "las-cannon",
        "bolt pistol, chain sword",
        "heavy plasma gun",
    ]


def test_the_lettered_blips_of_slow_the_swarm(raised):
    letters = raised(enemy("tyranids", per_turn=5, letters="slow-the-swarm")).blips.letters
    assert list(letters.values()) == (
        ["Termagant (devourer)"] * 3
        + ["2 × Hormagaunt (small scything talons)"] * 3
        + ["3 × Termagant (fleshborer)"] * 4
    )


def test_orks_come_as_blips_with_two_tables_of_six(raised):
    blips = raised(enemy(), army="orks").blips
    assert (blips.cup, blips.house_cup) == ({"Ork": 8, "Gretchin": 14}, False)
    assert [len(table.rows) for table in blips.tables] == [6, 6]
    assert raised(enemy(), army="orks", points=20).blips is None


def test_a_typed_table_replaces_the_rolled_one(raised, typed):
    side = raised(enemy(), force=typed("army: tyranids\nletters: {a: 2 Lictor}"))
    assert (side.army, side.blips.letters) == ("tyranids", {"A": "2 × Lictor"})
    assert "B" not in side.blips.cup


def test_a_bought_enemy_has_a_point_for_each_blip_and_says_so(raised):
    total = raised(enemy()).blips.total
    side = raised(enemy(), army="necrons")
    assert (side.blips, side.points) == (None, total)
    assert (
        f"{total} blips that the scenario would bring, which count as {total}† points"
        in side.notes[0].text
    )


def test_a_pairing_that_cannot_be_played_is_refused_with_the_reason(raised):
    with pytest.raises(Refusal, match="rolls for each turn's blips"):
        raised(enemy(die=(BlipDraw(1),) * 6), army="necrons")
    with pytest.raises(Refusal, match="Tyranids arrive as blips"):
        raised(army="tyranids")
