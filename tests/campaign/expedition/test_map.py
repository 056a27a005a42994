"""Each seed makes another hulk, and every route across it can be played."""

import pytest

from hulkgen.campaign.events import Choices
from hulkgen.campaign.expedition.founding import Wishes
from hulkgen.campaign.loading import load_campaign
from hulkgen.campaign.rules import founding
from hulkgen.campaign.state import fold
from hulkgen.campaign.views.chart import text_map
from hulkgen.words import Words


@pytest.fixture
def start(library, monkeypatch):
    """A campaign's first event, without the board that would be laid to try the table."""
    monkeypatch.setattr(founding, "preview", lambda *_: None)
    monkeypatch.setattr(founding, "prologue", lambda *_: "")
    plan, words = load_campaign(library, "expedition"), Words(library, "campaign")

    def started(seed, **wishes):
        asked = Wishes(**wishes)
        return founding.founding(plan, str(seed), None, None, False, Choices(), words, asked)

    return started


def routes(expedition):
    found = [[sector] for sector in expedition.at_depth(1)]
    while found[0][-1].onward:
        found = [[*way, expedition.sector(each)] for way in found for each in way[-1].onward]
    return found


@pytest.mark.parametrize("enemy", ["genestealers", "necrons"])
@pytest.mark.parametrize("length", [5, 6, 7, 8, 9])
def test_every_route_is_as_long_as_asked_and_repeats_no_scenario(start, length, enemy):
    for seed in range(4):
        expedition = start(seed, length=length, enemy=enemy).expedition
        every = routes(expedition)
        assert len(every) > length
        assert {s.id for way in every for s in way} == {s.id for s in expedition.sectors}
        for way in every:
            assert len({sector.scenario for sector in way}) == len(way) == length
            assert way[-1].id == "heart"
            assert way[1].leader and way[-1].leader


def test_no_two_seeds_have_one_map_and_one_seed_has_only_one(start):
    maps = [repr(start(seed).expedition.sectors) for seed in range(20)]
    assert len(set(maps)) == 20
    assert repr(start(3).expedition.sectors) == maps[3]


def test_sectors_side_by_side_differ_in_prize_and_objective(start):
    for seed in range(10):
        expedition = start(seed).expedition
        assert expedition.length == 6
        for row in map(expedition.at_depth, range(1, 6)):
            assert len({s.prize for s in row}) == len({s.scenario for s in row}) == len(row) > 1
            assert all(sector.twist for sector in row)


def test_the_map_in_letters_names_every_sector_and_marks_those_on_offer(start, library):
    state = fold(start(1))
    drawn, expedition = "\n".join(text_map(state, library)[:-1]), state.start.expedition
    assert all(sector.name in drawn for sector in expedition.sectors)
    assert drawn.count("?") == len(expedition.at_depth(1))
