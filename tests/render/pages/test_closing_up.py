"""No page is spent on what another has room for, and none is padded."""

from functools import cache

import pytest
from msgspec.structs import replace

from campaigning import COMPANY, Table
from hulkgen.forces.sheets.menu import army_menu
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.render.book.binding import book_pdf
from hulkgen.render.options import Printing
from hulkgen.render.pages.force import menu_pdf
from hulkgen.render.pages.mission import booklet_pdf, mission_pdf
from proofing import layout_faults, shares_filled
from reading import pdf_pages, pdf_text

LIBRARY = Library()

on_both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])


@cache
def mission(scenario, seed="1", **options):
    return generate(LIBRARY, Options(**options), seed, scenario)


def printed(played, paper):
    pdf = mission_pdf(played, Printing(paper), LIBRARY)
    assert layout_faults(pdf) == []
    return pdf


@on_both_papers
@pytest.mark.parametrize("seed", ["1", "5"])
def test_two_small_forces_share_a_page(seed, paper):
    played = mission("kill-their-power", seed)
    (page,) = [page for page in pdf_pages(printed(played, paper)) if "Odds are against" in page]
    assert all(model.name in page for side in played.sides for model in side.models)


@pytest.mark.parametrize(
    ("scenario", "paper"),
    [("denzarks-hammer", "a4"), ("denzarks-hammer", "letter"), ("slow-the-swarm", "a4")],
)
def test_a_short_sheet_goes_under_the_set_up_and_not_on_a_page_of_its_own(scenario, paper):
    pdf = printed(mission(scenario), paper)
    assert len(pdf_pages(pdf)) == 5
    assert min(shares_filled(pdf)) > 0.7


@on_both_papers
def test_a_small_force_facing_a_large_one_goes_under_the_set_up(paper):
    played = mission("raid", "3", points=12, enemy="necrons", enemy_points=45)
    setup = pdf_pages(printed(played, paper))[2]
    assert "HOW THE GEOTILES LIE" in setup
    assert all(model.name in setup for model in played.sides[0].models)


def test_a_short_sheet_is_set_tightly_if_that_lets_it_go_under_the_set_up():
    pdf = printed(mission("raid", "21", points=36), "letter")
    assert len(pdf_pages(pdf)) == 5
    assert min(shares_filled(pdf)) > 0.7


def test_a_hives_geotile_diagram_gives_way_only_to_save_a_page():
    played = mission("raid", "52", tile_set="hive", enemy="tyranids")
    a4, letter = (pdf_pages(printed(played, paper)) for paper in ("a4", "letter"))
    assert len(a4) == len(letter) == 6
    assert "HOW THE GEOTILES LIE" in a4[2]
    assert "LETTERED BLIPS" in letter[2]


@on_both_papers
@pytest.mark.parametrize("scenario", ["defend-perimeter", "search-and-destroy"])
def test_the_solo_sheet_shares_a_page_or_fills_its_own(scenario, paper):
    pdf = printed(mission(scenario, solo=True), paper)
    assert "PLAYING ALONE" in pdf_pages(pdf)[-1]
    assert shares_filled(pdf)[-1] > 0.7


@on_both_papers
@pytest.mark.parametrize("army", ["dark-eldar", "necrons", "terminators"])
def test_an_army_list_leaves_no_page_half_empty(army, paper):
    pdf = menu_pdf("List", army_menu(LIBRARY, army), Printing(paper), LIBRARY)
    assert len(pdf_pages(pdf)) == 2
    assert min(shares_filled(pdf)) > 0.7
    assert layout_faults(pdf) == []


@on_both_papers
@pytest.mark.parametrize("force", [None, COMPANY])
def test_a_campaigns_first_mission_with_two_squads_is_five_pages(force, paper):
    Table.start(force=force).run("next", "--squads", "A,B", "--paper", paper, "-o", "first.pdf")
    assert len(pdf_pages("first.pdf")) == 5
    assert layout_faults("first.pdf") == []


def test_a_force_with_a_page_to_itself_is_not_cramped_for_the_sake_of_the_other():
    played = mission("contract-revoked")
    both, alone = (
        mission_pdf(replace(played, sides=sides), Printing(pages=("forces",)), LIBRARY)
        for sides in (played.sides, played.sides[1:])
    )
    assert shares_filled(both)[-1] == shares_filled(alone)[0]


def test_a_third_force_is_not_cramped_for_the_sake_of_two_that_share_a_page():
    played = mission("show-no-mercy", "3")
    three, alone = (
        mission_pdf(replace(played, sides=sides), Printing("letter", pages=("forces",)), LIBRARY)
        for sides in (played.sides, played.sides[:1])
    )
    assert len(pdf_pages(three)) == 2
    assert shares_filled(three)[0] == shares_filled(alone)[0]


def test_only_sheets_that_are_handed_to_another_player_are_marked_for_cutting():
    missions = [mission("raid"), mission("denzarks-hammer")]
    assert all("cut here" in pdf_text(printed(played, "a4")) for played in missions)
    uncut = (
        book_pdf([(played, LIBRARY) for played in missions], "Book", Printing()),
        booklet_pdf(missions, Printing(), LIBRARY, "Booklet"),
        printed(mission("search-and-destroy", solo=True), "a4"),
    )
    assert ["cut here" in pdf_text(pdf) for pdf in uncut] == [False] * 3
