import re
import shlex
from collections import Counter
from functools import cache

import pypdfium2
import pytest
from msgspec.structs import replace

from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Debrief, Options, Rule, Story, Track
from hulkgen.render.options import PAGES, PAPER_MM, Printing
from hulkgen.render.pages.mission import booklet_pdf, mission_pdf
from hulkgen.values import Table
from proofing import layout_faults
from reading import pdf_pages, pdf_text

LIBRARY = Library()
DEBRIEF = Debrief("war.yaml", "Deathwing, mission 3", ("marines", "stealers"), ("dead", "blips"))


@cache
def mission(scenario="raid", seed="1", **options):
    return generate(LIBRARY, Options(**options), seed, scenario)


def printed(played, *pages, **printing):
    return mission_pdf(played, Printing(pages=pages or PAGES, **printing), LIBRARY)


def bookmarks(pdf):
    return [(mark.level, mark.get_title()) for mark in pypdfium2.PdfDocument(pdf).get_toc()]


@pytest.mark.parametrize("seed", range(12))
def test_a_default_mission_is_at_most_six_pages_and_starts_from_page_one(seed):
    played = mission(None, str(seed))
    for paper in ("a4", "letter"):
        pages = pdf_pages(printed(played, paper=paper))
        assert len(pages) <= 6
        assert played.story.title.upper() in pages[0]
        assert played.story.hulk in pages[0]
        assert played.story.text in pages[0]
        for rule in played.rules:
            assert rule.topic == "reference" or rule.text in pages[0]


@pytest.mark.parametrize("scenario", LIBRARY.ids("scenarios"))
def test_every_scenario_prints_all_of_its_rules_inside_the_margins(scenario):
    played = mission(scenario)
    pdf = printed(played, paper="letter")
    assert layout_faults(pdf) == []
    written = " ".join(item.text for item in (*played.rules, *played.reference.notes))
    assert not Counter(written.split()) - Counter(pdf_text(pdf).split())


@pytest.mark.parametrize("paper", PAPER_MM)
def test_every_page_is_the_size_of_the_paper(paper):
    pdf = printed(mission(), paper=paper, ink="low")
    for page in pypdfium2.PdfDocument(pdf):
        millimetres = sorted(points * 25.4 / 72 for points in page.get_size())
        assert millimetres == pytest.approx(PAPER_MM[paper], abs=0.1)
    assert layout_faults(pdf) == []


def test_the_sheets_come_in_order_and_have_bookmarks():
    titles = [title for _, title in bookmarks(printed(mission()))]
    assert titles == ["Briefing", "Map", "Set-up", "Marines", "Genestealers", "Reference"]


def test_only_the_pages_asked_for_are_printed():
    assert bookmarks(printed(mission(), "map", "reference")) == [(0, "Map"), (0, "Reference")]


def test_each_footer_has_the_command_that_prints_the_same_pages_again():
    for page in pdf_pages(printed(mission(), paper="letter", ink="low")):
        assert "hulkgen mission raid --seed 1 --paper letter --ink low" in page


def test_the_same_mission_gives_the_same_bytes():
    first = printed(mission())
    printed(mission(seed="Жуков"))
    assert printed(mission()) == first


def test_the_map_states_its_table_space():
    board = mission().board
    across = len(range(min(x for x, _, _ in board.floor), max(x for x, _, _ in board.floor) + 1))
    text = pdf_text(printed(mission(), "map"))
    assert re.search(rf"Table space {across * 3} × \d+ cm \(\d+ × \d+ in\)", text)


def test_each_deck_has_a_map_page():
    pages = pdf_pages(printed(mission(decks=3), "map"))
    assert [f"DECK {n} OF 3" in page for n, page in enumerate(pages, 1)] == [True] * 3


def test_a_decks_legend_has_only_the_marks_of_that_deck():
    played = mission(decks=2)
    upper, lower = pdf_pages(printed(played, "map"))
    assert ("Under a pitfall" in upper, "Under a pitfall" in lower) == (False, True)
    tanks = {f.square[2] for f in played.board.features if f.kind == "cryo-tank"}
    assert ["Cryogenic tank" in page for page in (upper, lower)] == [0 in tanks, 1 in tanks]
    assert all("Ladder" in page.split("LEGEND")[1] for page in (upper, lower))


def test_miniatures_with_no_wargear_in_common_have_a_line_each():
    text = pdf_text(printed(mission("last-stand-passage"), "setup"))
    weapons = re.findall(r"(\d)× Sergeant (\w+ \w+)", text)
    assert weapons == [("1", "Storm bolter"), ("1", "Assault cannon"), ("1", "Heavy flamer")]


def test_the_parts_list_counts_sections_and_doors():
    board, text = mission().board, pdf_text(printed(mission(), "setup"))
    kinds = Counter(section.kind for section in board.sections)
    assert f"× {kinds['corner']} Corner" in text
    assert f"× {kinds['tee']} T-junction" in text
    assert f"× {len(board.doors)} Door" in text
    assert "HOW THE GEOTILES LIE" in text
    assert "board export" not in text


def test_missing_sections_are_listed_with_the_command_that_prints_them():
    short = replace(mission(), board=replace(mission().board, missing={"tee": 2}))
    text = pdf_text(printed(short, "setup"))
    assert "T-junction 2 TO PRINT" in text
    assert "board export FILE.mission.yaml --layout pieces --missing -o pieces.pdf" in text


def test_a_hive_ship_is_printed_as_a_poster():
    text = pdf_text(printed(mission(tile_set="hive"), "setup"))
    assert "--layout poster" in text


def test_a_board_drawn_by_hand_has_no_geotile_diagram():
    drawn = replace(mission(), board=replace(mission().board, tiles=()))
    assert "GEOTILES" not in pdf_text(printed(drawn, "setup"))


def test_a_large_force_has_its_corridors_explained():
    assert "DEPLOYMENT CORRIDORS" in pdf_text(printed(mission(points=50), "setup"))
    assert "DEPLOYMENT CORRIDORS" not in pdf_text(printed(mission(), "setup"))


def test_a_rule_prints_its_table_and_track():
    table = Table("Searching", ("Attempt", "Needs"), (("First", "6"),))
    rule = Rule("search", {}, "special", "Look.", "Book", table, Track("Tries", ("6", "5", "4")))
    text = pdf_text(printed(replace(mission(), rules=(rule,)), "briefing"))
    assert "Book. Look. Searching ATTEMPT NEEDS First 6 Tries 6 5 4" in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("points", [14, 20, 26])
def test_the_turn_track_outlasts_a_long_search_and_destroy(points, paper):
    text = pdf_text(printed(mission("search-and-destroy", points=points), paper=paper))
    assert " ".join(map(str, range(31, 41))) in text.partition("as each turn begins")[2]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_twist_that_waits_for_a_turn_has_a_turn_track_beside_the_largest_force(paper):
    played = mission("search-and-destroy", points=36, twist=("second-wave",))
    assert "as each turn begins" in pdf_text(printed(played, paper=paper))


def test_solo_play_has_its_own_sheet_and_no_timer():
    played = mission(solo=True)
    pages = pdf_pages(printed(played))
    assert all(rule.text in pages[-1] for rule in played.rules_on("solo"))
    assert "PLAYING ALONE" in pages[-1]
    assert "TURN TIMER" not in " ".join(pages)


@pytest.mark.parametrize("pages", [("map",), ("forces",), ("briefing", "reference")])
def test_with_no_set_up_page_the_debrief_box_comes_last(pages):
    last = pdf_pages(printed(replace(mission(), debrief=DEBRIEF), *pages))[-1]
    assert "hulkgen campaign record war.yaml --winner" in last
    assert " ".join(model.id for model in mission().sides[0].models) in last


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("scenario", ["reconnaissance", "raid", "defend-perimeter"])
def test_the_debrief_box_costs_no_page(scenario, paper):
    played = mission(scenario)
    pdf = printed(replace(played, debrief=DEBRIEF), paper=paper)
    (page,) = [page for page in pdf_pages(pdf) if "hulkgen campaign record war.yaml" in page]
    assert " ".join(model.id for model in played.sides[0].models) in page
    assert len(pdf_pages(pdf)) == len(pdf_pages(printed(played, paper=paper)))
    assert layout_faults(pdf) == []


def test_the_debrief_has_a_blank_for_each_marines_kills():
    text = pdf_text(printed(replace(mission(), debrief=replace(DEBRIEF, asks=("kills",))), "map"))
    assert all(f"{model.id}=_" in text for model in mission().sides[0].models)


def test_a_campaign_mission_with_no_blips_left_is_one_page_unless_more_are_asked_for():
    marines, stealers = mission().sides
    spent = replace(stealers, blips=replace(stealers.blips, total=0, ambush=0))
    played = replace(mission(), sides=(marines, spent), debrief=DEBRIEF)
    (page,) = pdf_pages(printed(played, paper="letter"))
    assert played.story.text in page
    assert "hulkgen campaign record war.yaml --winner" in page
    assert "PARTS LIST" in pdf_text(printed(played, "setup"))


def test_no_sheet_is_padded_with_a_blank_table():
    assert "TURN BY TURN" not in pdf_text(printed(mission("kill-their-power")))


def test_the_reference_has_diagrams_and_sorts_its_notes():
    text = pdf_text(printed(mission("contract-revoked"), "reference"))
    assert all(title in text for title in ("SIGHT AND FIRE", "AP FOR A STEP", "Kills only ahead"))
    assert text.index("RULES A turn.") < text.index("WARGEAR") < text.index("Assault cannon.")


@pytest.mark.parametrize("ledger", ["my war.yaml", "$(date); it's.yaml", "-war.yaml"])
def test_a_ledgers_name_is_one_word_of_the_record_command(ledger):
    text = pdf_text(printed(replace(mission(), debrief=replace(DEBRIEF, ledger=ledger))))
    word = re.search(r"campaign record (.*?) --winner", text)[1]
    assert [part.removeprefix("./") for part in shlex.split(word)] == [ledger]
    assert word[0] != "-"
    assert "$" not in word or word[0] == "'"


@pytest.mark.parametrize("name", ["R&D <Boss> {{ 7*7 }} Жуков", "W" * 400, "long name " * 300])
def test_awkward_names_stay_text_and_stay_on_the_page(name):
    played = mission()
    marines, stealers = played.sides
    squads = tuple(
        replace(squad, name=name, models=(replace(squad.models[0], name=name), *squad.models[1:]))
        for squad in marines.squads
    )
    sides = (replace(marines, name=name, squads=squads), replace(stealers, name=name))
    debrief = replace(DEBRIEF, heading=name, ledger=name)
    pdf = printed(
        replace(played, story=Story(name, name, name, name), sides=sides, debrief=debrief)
    )
    assert layout_faults(pdf) == []
    assert name.split()[0][:20] in pdf_text(pdf)
    assert ("{{ 7*7 }}" in pdf_text(pdf)) == ("7*7" in name)


def test_a_booklet_numbers_its_pages_through_and_has_a_bookmark_for_each_mission():
    missions = [mission(), mission("escape")]
    pdf = booklet_pdf(missions, Printing(pages=("briefing", "map")), LIBRARY, "Two missions")
    assert [page[-5:] for page in pdf_pages(pdf)] == ["1 / 4", "2 / 4", "3 / 4", "4 / 4"]
    inside = [(1, "Briefing"), (1, "Map")]
    assert bookmarks(pdf) == [mark for m in missions for mark in [(0, m.story.title), *inside]]


def test_a_booklet_has_the_force_sheets_and_the_reference_once():
    pdf = booklet_pdf([mission(), mission("escape")], Printing(), LIBRARY, "Two missions")
    titles = Counter(title for _, title in bookmarks(pdf))
    assert (titles["Set-up"], titles["Marines"], titles["Reference"]) == (2, 1, 1)
    assert "Teleporting." in pdf_pages(pdf)[-1]


def test_grenades_do_not_make_a_different_miniature():
    text = pdf_text(printed(mission("denzarks-hammer"), "setup"))
    assert "2× Sergeant Bolter, crack grenades, frag grenades 2× Marine" in text
    mixed = pdf_text(printed(mission(seed="rv3", army="power-armour", points=40), "setup"))
    assert (mixed.count("Sergeant"), mixed.count("Marine Flamer")) == (1, 1)


def test_a_card_is_listed_by_the_mark_that_it_has_in_the_diagram():
    assert "Br Bridge" in pdf_text(printed(mission("denzarks-hammer"), "setup"))


def test_ork_blips_are_picked_and_not_drawn_unseen():
    text = pdf_text(printed(mission(enemy="orks"), "forces"))
    assert "picks which kind" in text
    assert "unseen" not in text


def test_a_solo_briefing_gives_no_choice_of_how_many_blips_come():
    assert "up to 2 a turn" in pdf_text(printed(mission(), "briefing"))
    assert "up to 2 a turn" not in pdf_text(printed(mission(solo=True), "briefing"))


def test_the_pages_say_which_edition_and_whose_cards(hulkgen):
    hulkgen("mission", "--seed", "tallow-29", "-o", "m.pdf")
    briefing, _, setup, *_, reference = pdf_pages("m.pdf")
    assert "first edition" in briefing
    assert "first edition" in reference
    assert "not Deathwing's" in setup
