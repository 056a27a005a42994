import pytest
from msgspec.structs import replace

from hulkgen.board.model import Feature
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.solo_ground import solo_ground


@pytest.fixture(scope="module")
def mission(library):
    return generate(library, Options(solo=True), "solo", "search-and-destroy")


def test_a_tank_is_solid_and_opaque_for_good_a_cache_only_solid_and_a_crate_neither(mission):
    features = tuple(map(Feature, ["cryo-tank", "cache", "crate"], sorted(mission.board.floor)))
    ground = solo_ground(replace(mission, board=replace(mission.board, features=features)))
    assert (ground.solid, ground.opaque) == ((0, 1), (0,))


def test_squads_deploy_in_their_corridors_facing_the_board(mission):
    ground = solo_ground(mission)
    assert len({stance.square for stance in ground.deployed.values()}) == len(
        mission.sides[0].models
    )
    for squad in mission.sides[0].squads:
        [zone] = [zone for zone in mission.board.zones if squad.id in zone.squads]
        for stance in (ground.deployed[model.id] for model in squad.models):
            assert ground.squares[stance.square] in zone.squares
            assert {stance.facing, zone.facing} in ({"north", "south"}, {"east", "west"})


def test_a_vast_open_board_has_a_solo_page(hulkgen, tmp_path):
    rows = ["..." + "o" * 83 + ".."] * 83
    rows[40] = "mmm" + "o" * 83 + "ox"
    (tmp_path / "hall.yaml").write_text("map: |\n" + "".join(f"  {row}\n" for row in rows))
    hulkgen("mission", "search-and-destroy", "--board", "hall.yaml", "--solo", "-o", "hall.html")
    assert '"ambush_steps":6' in (tmp_path / "hall.html").read_text(encoding="utf-8")
