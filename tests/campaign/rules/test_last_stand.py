"""Cloud Runner's Last Stand, to a win and to each grade."""

import pytest

from campaigning import Table, layout_of, models_of, standard_squads
from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.app.campaigns.printing import all_boards
from hulkgen.files.dumping import to_json
from reading import pdf_text

_fresh = []


@pytest.fixture
def table():
    if _fresh:
        Table().path.write_bytes(_fresh[0])
    else:
        _fresh.append(Table.start("--rules", "last-stand").path.read_bytes())
    return Table()


def shots(model):
    supply = model["supplies"][0]
    return supply["load"] * (1 + supply.get("reloads", 0)) - supply.get("spent", 0)


def has(mission, kind):
    return sum(feature["kind"] == kind for feature in mission["board"]["features"])


def test_the_published_squad_goes_alone_with_no_timer(table):
    mission = table.next()
    names = [model["name"] for model in models_of(mission["sides"][0]).values()]
    assert names == ["Cloud Runner", "Weasel Fierce", "Lame Bear", "Bloody Moon", "Wisdom Keeper"]
    assert (mission["options"]["solo"], mission["sides"][0]["timer_seconds"]) == (True, None)


def test_a_typed_force_may_cost_up_to_20_points():
    assert len(Table.start("--rules", "last-stand", force=standard_squads(2)).alive()) == 10
    other = Table("other.yaml")
    other.path.with_name("force.yaml").write_text(standard_squads(3))
    assert "20" in other.run("new", "--rules", "last-stand", "--force", "force.yaml", code=1).stderr


def test_ten_boards_that_match_the_booklet_lead_to_the_leader_and_a_win(table):
    booklet = [to_json(mission.board) for mission in all_boards(open_campaign(table.path))]
    played = []
    for number in range(10):
        assert table.status["winner"] is None
        played.append(table.next())
        table.record("marines", "--kills", 7, dead="A2" if number == 3 else "")
    assert [to_json(mission["board"]) for mission in played] == booklet
    assert len({str(layout_of(mission)) for mission in played}) == 10
    assert [has(mission, "leader") for mission in played] == [0] * 9 + [1]
    assert (has(played[9], "blip"), has(played[9], "cache")) == (3, 0)
    for mission in played[:9]:
        assert bool(has(mission, "cache")) == (len(mission["board"]["tiles"]) == 3)
    assert ["A2" in models_of(mission["sides"][0]) for mission in played] == [True] * 4 + [
        False
    ] * 6
    status = table.status
    assert (status["winner"], status["kills"], status["grade"]) == ("marines", 70, None)


def test_other_geotiles_change_a_board_laid_in_advance_only_if_a_new_one_is_asked_for(table):
    laid, flags = layout_of(table.next("--preview")), ("--preview", "--tile-set", "extended")
    assert "--new-board" in table.run("next", "--json", *flags).stderr
    assert layout_of(table.next(*flags)) == laid != layout_of(table.next(*flags, "--new-board"))


def test_the_booklet_has_all_ten_boards(table):
    table.run("print", "--booklet", "--pages", "map", "-o", "boards.pdf")
    text = pdf_text("boards.pdf").lower()
    assert all(f"board {number} of 10" in text for number in range(1, 11))


@pytest.mark.parametrize(
    ("least", "most", "grade"),
    [
        (0, 20, "Disgrace"),
        (21, 50, "A poor showing"),
        (51, 75, "Duty done"),
        (76, 99, "An honourable death"),
        (100, 500, "Legend"),
    ],
)
def test_a_lost_run_is_graded_by_all_its_kills(table, least, most, grade):
    table.next()
    table.record("marines", "--kills", least // 2)
    table.next()
    for total in (least, most):
        said = table.record("stealers", "--kills", total - least // 2, dead="A1,A2,A3,A4,A5")
        assert grade in said
        assert (table.status["winner"], table.status["grade"]) == ("stealers", grade)
        table.run("undo")


def test_a_lost_board_leaves_nobody_alive(table):
    table.next()
    table.record("stealers", dead="A2")
    assert table.alive() == []


def test_a_board_cannot_be_won_with_no_survivor(table):
    table.next()
    assert "nobody" in table.refused("record", "--winner", "marines", "--dead", "A1,A2,A3,A4,A5")


def test_ammunition_and_psi_carry_on_and_are_unchanged_if_not_given(table):
    table.next()
    table.record("marines", "--ammo", "a3=14, A4 = 0", "--psi", "A5=6")
    for _ in range(2):
        models = models_of(table.next()["sides"][0])
        assert [shots(models[model]) for model in ("A1", "A3", "A4")] == [10, 14, 0]
        assert models["A5"]["psi"] == 6
        assert "0 to 6" in table.refused("record", "--winner", "marines", "--psi", "A5=7")
        table.record("marines")


def test_ammunition_rises_only_at_a_cache_and_only_to_what_a_marine_can_carry():
    table = Table.start("--rules", "last-stand", seed="5")  # Some of its boards have a cache.
    mission, seen = table.next(), set()
    while len(seen) < 2:
        table.record("marines", "--ammo", "A1=0,A3=0,A4=0")
        mission = table.next()
        seen.add(cache := bool(has(mission, "cache")))
        for too_much in ("A1=1", "A3=41", "A4=13") if cache else ("A3=1", "A4=1"):
            assert "cannot have" in table.refused(
                "record", "--winner", "marines", "--ammo", too_much
            )
        if cache:
            table.record("marines", "--ammo", "A3=40,A4=12")
            assert shots(models_of(table.next()["sides"][0])["A3"]) == 40


def test_only_a_marine_with_counted_ammunition_or_psi_can_have_some_left(table):
    table.next()
    assert "no counted" in table.refused("record", "--winner", "marines", "--ammo", "A2=1")
    assert "no psi" in table.refused("record", "--winner", "marines", "--psi", "A2=1")
    assert "A3=14" in table.refused("record", "--winner", "marines", "--ammo", "14", code=2)
