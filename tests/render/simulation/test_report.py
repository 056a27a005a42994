"""The one-page report, from games whose results are given."""

from pathlib import Path
from random import Random

import pypdfium2
import pytest
from msgspec import structs

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options, Outlook
from hulkgen.play.bidding import Bid, Bidding
from hulkgen.play.findings import Findings, Players
from hulkgen.play.outcome import Death, Outcome
from hulkgen.play.series import Tally, wilson
from hulkgen.render.options import Printing
from hulkgen.render.simulation.report import report_pdf
from hulkgen.render.simulation.summary import Summary, percent
from proofing import layout_faults
from reading import pdf_pages
from staging import staged_mission

BIDDING = Bidding(24, tuple(Bid(points, 10, points * 4 // 5) for points in range(4, 51, 2)))
ENDINGS = [
    *[("marines", "goal", 0)] * 5,
    ("marines", "wiped-out", None),
    ("stealers", "wiped-out", None),
    ("stealers", "hopeless", None),
    ("draw", "hopeless", None),
    (None, "unfinished", None),
]
NEAR_ENTRIES = """\
name: Near entries
map: |
  ......x.........x......ooo
  mmmmmooooooo+ooooooooo+oko
  ......x.........x......ooo
"""


def findings(mission, bidding, dead=3, seed="1"):
    dice, tally = Random(1), Tally("marines")
    squares = sorted(mission.board.floor)[::5]
    entries = ["", *(entry.id for entry in mission.board.entries)]
    for number, (winner, ending, condition) in enumerate(ENDINGS * 10):
        deaths = [Death("A1", dice.choice(squares), 1, dice.choice(entries)) for _ in range(dead)]
        figures = 8 + number % 5, tuple(deaths), 20, 50, 10, 0.6
        tally.add(Outcome("1", winner, ending, condition, *figures, [], 0))
    return Findings(mission, seed, Players("veteran", "novice"), tally, bidding)


@pytest.mark.parametrize(
    ("scenario", "options", "bidding", "printing"),
    [
        ("raid", {}, BIDDING, Printing("a4")),
        ("reconnaissance", {"decks": 3}, BIDDING, Printing("letter", "low")),
        ("last-stand-passage", {}, Bidding(), Printing("letter")),
        ("escape", {"decks": 2}, Bidding(None, BIDDING.bids[:1]), Printing("a3")),
    ],
)
def test_a_report_fits_one_page(library, scenario, options, bidding, printing):
    mission = generate(library, Options(**options), "1", scenario)
    pdf = report_pdf(findings(mission, bidding), printing, library)
    assert len(pdf_pages(pdf)) == 1
    assert layout_faults(pdf) == []


def test_a_report_gives_the_figures_and_keeps_a_players_text_as_text(library):
    mission = generate(library, Options(), "1", "raid")
    mission = structs.replace(mission, story=structs.replace(mission.story, title="<b>{{ x }}"))
    (page,) = pdf_pages(report_pdf(findings(mission, BIDDING, seed="s" * 900), Printing(), library))
    for words in ("60%", "50% to 69%", "10 turns", "24 points", "<b>{{ x }}", "not people's"):
        assert words in page.lower().replace("’", "'")
    assert "50% Marines win: every cryogenic tank is destroyed" in page


def test_with_three_sides_a_report_aims_at_a_third_and_counts_the_first_sides_kills(library):
    mission, tally = generate(library, Options(), "1", "show-no-mercy"), Tally("traitors")
    tally.add(Outcome("1", "stealers", "wiped-out", None, 9, (), 20, 50, 10, 0.6, [], 0))
    bidding = Bidding(None, (Bid(20, 10, 12), Bid(40, 10, 22)))
    assert [round(bid.chance, 2) for bid in bidding.bids] == [0.3, 0.55]
    pdf = report_pdf(Findings(mission, "1", Players(), tally, bidding), Printing(), library)
    (page,) = pdf_pages(pdf)
    for words in ("killed by the traitors", "nearest: 30% at 20 points", "is 18% to 48%"):
        assert words in page.lower()
    assert layout_faults(pdf) == []


def test_a_dull_mission_with_no_blips_is_not_told_to_change_them(library):
    mission, tally = generate(library, Options(enemy="traitors"), "1", "raid"), Tally("marines")
    tally.add_all([Outcome("1", "marines", "wiped-out", None, 2, (), 0, 50, 0, 0.6, [], 0)] * 20)
    dull = Summary(Findings(mission, "1", Players(), tally, None), library).dull
    assert dull.endswith("Give them more points.")


def test_a_report_says_so_if_nobody_died_or_nothing_is_bid(library):
    mission = generate(library, Options(), "1", "last-stand-passage")
    (page,) = pdf_pages(report_pdf(findings(mission, Bidding(), dead=0), Printing(), library))
    assert "None died" in page
    assert "not bid for" in page


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_large_figures_of_a_report_stand_level(library, paper):
    found = findings(generate(library, Options(), "1", "raid"), BIDDING)
    text = pypdfium2.PdfDocument(report_pdf(found, Printing(paper), library))[0].get_textpage()
    feet, at = [], 0
    for figure in Summary(found, library).figures:
        at = text.search(figure.label, index=at).get_next()[0]
        at = text.search(figure.value, index=at).get_next()[0]
        feet.append(text.get_charbox(at)[1])
    assert max(feet) - min(feet) < 2


def test_a_report_says_how_lively_the_games_are(library):
    mission = generate(library, Options(), "1", "raid")
    (page,) = pdf_pages(report_pdf(findings(mission, BIDDING), Printing(), library))
    assert "idle in 20% of their turns, 60% of the floor is used, and 0% of games end" in page


@pytest.mark.parametrize(
    ("winner", "ending", "turns", "idle", "advice"),
    [
        ("marines", "wiped-out", 1, 0, "Genestealers have nothing left. Give them more blips"),
        ("marines", "goal", 3, 0, "the goal lies too near the Marines"),
        (None, "unfinished", 60, 0, "100% of its games never end"),
        ("marines", "goal", 10, 0, "Marines win 100% of its games. Give them a weaker force"),
    ],
)
def test_a_dull_mission_is_told_its_own_cause(library, winner, ending, turns, idle, advice):
    mission, tally = generate(library, Options(), "1", "raid"), Tally("marines")
    deaths = (Death("A1", min(mission.board.floor), 1, "A"),)
    tally.add_all([Outcome("1", winner, ending, None, turns, deaths, 0, 50, idle, 0.6, [], 0)] * 20)
    found = Findings(mission, "1", Players("veteran", "veteran"), tally, None)
    assert advice in Summary(found, library).dull


@pytest.mark.parametrize(("steps", "advice"), [(12, "Move it further"), (13, "a stronger force")])
def test_an_early_loss_is_blamed_on_an_entry_within_two_moves(library, steps, advice):
    deaths, tally = (Death("A1", (1, 0, 0), 1, "A"),), Tally("marines")
    tally.add_all([Outcome("1", "stealers", "goal", None, 3, deaths, 0, 50, 0, 0.6, [], 0)] * 20)
    found = Findings(staged_mission("d1" + "." * (steps - 2) + "x"), "1", Players(), tally, None)
    assert advice in Summary(found, library).dull
    assert f"{steps} steps" in Summary(found, library).dull


def test_entries_that_are_all_secured_at_once_are_blamed_and_not_the_blips(hulkgen):
    Path("near.yaml").write_text(NEAR_ENTRIES, encoding="utf-8")
    hulkgen("mission", "raid", "--board", "near.yaml", "--seed", "5", "--games", "0", "-o", "a.pdf")
    said = hulkgen("simulate", "a.mission.yaml", "--seed", "1", "--games", "100").stdout
    assert "secure every entry. Even the furthest, C, is only 13 steps" in " ".join(said.split())


@pytest.mark.parametrize(
    ("rows", "wins", "is_blamed"),
    [("d1..x", 4, True), ("d1..x", 5, False), ("d1.........x", 4, False)],
)
def test_under_half_an_even_chance_is_blamed_on_an_entry_at_the_door(
    library, rows, wins, is_blamed
):
    assert ("Entry A is only" in verdict(staged_mission(rows), library, wins)) == is_blamed


def verdict(mission, library, wins, turns=10, idle=0):
    winners, tally = ["marines"] * wins + ["stealers"] * (20 - wins), Tally("marines")
    tally.add_all(
        Outcome("1", w, "goal", None, turns, (), 0, 50, idle, 0.6, [], 0) for w in winners
    )
    return Summary(Findings(mission, "1", Players(), tally, None), library).dull


@pytest.mark.parametrize(
    ("turns", "idle", "advice"),
    [(10, 40, "spend most of its 10 turns waiting"), (25, 0, "lasts about 25 turns")],
)
def test_an_even_mission_can_still_be_dull(library, turns, idle, advice):
    assert advice in verdict(generate(library, Options(), "1", "raid"), library, 10, turns, idle)


def test_an_idle_reconnaissance_blames_the_wait_to_leave_and_no_entry(library):
    said = verdict(generate(library, Options(), "1", "reconnaissance"), library, 10, 10, 40)
    assert "for their turn to leave" in said
    assert "entry" not in said


@pytest.mark.parametrize(
    ("wins", "fair_bid", "is_blamed"),
    [(0, 22, True), (20, 9, True), (0, 9, False), (10, 22, False)],
)
def test_the_bid_is_blamed_where_the_fair_one_would_mend_it(library, wins, fair_bid, is_blamed):
    mission = generate(library, Options(points=14), "1", "raid")
    mission = structs.replace(mission, outlook=Outlook(0.5, 9, fair_bid, 400))
    said = verdict(mission, library, wins, turns=2)
    assert (f"The fair bid is about {fair_bid}." in said) == is_blamed
    assert ("with 14 points" in said) == is_blamed


@pytest.mark.parametrize(("wins", "fair_bid"), [(20, 22), (0, 9)])
def test_in_a_reconnaissance_the_smaller_force_can_be_the_stronger(library, wins, fair_bid):
    mission = generate(library, Options(points=14), "1", "reconnaissance")
    mission = structs.replace(mission, outlook=Outlook(0.5, 9, fair_bid, 400))
    assert f"The fair bid is about {fair_bid}." in verdict(mission, library, wins)


@pytest.mark.parametrize("games", [20, 200, 400])
def test_the_interval_of_a_sure_result_reaches_it(games):
    assert (wilson(0, games)[0], wilson(games, games)[1]) == (0, 1)


@pytest.mark.parametrize(
    ("levels", "winner", "is_blamed"),
    [
        (("novice", "veteran"), "stealers", False),
        (("master", "veteran"), "marines", False),
        (("veteran", "solo"), "marines", True),
    ],
)
def test_a_mission_is_not_blamed_for_unequal_players(library, levels, winner, is_blamed):
    mission, tally = generate(library, Options(), "1", "raid"), Tally("marines")
    tally.add_all([Outcome("1", winner, "goal", None, 10, (), 0, 50, 0, 0.6, [], 0)] * 20)
    said = Summary(Findings(mission, "1", Players(*levels), tally, None), library).dull
    assert ("no contest" in said) == is_blamed


def test_what_is_rare_never_reads_as_impossible():
    assert [percent(share) for share in (0, 1 / 200, 199 / 200, 1)] == ["0%", "<1%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("rows", "killers", "blame"),
    [
        ("d1...x", "A", "Entry A is only 5 steps from"),
        (
            "xd1...x",
            "B",
            "Entry B is only 5 steps from where they deploy. Move it further off, and A",
        ),
        ("xd1.........x", "B", "Entry A is only 1 step from"),
        ("d1.........x", "A", "the deadliest entry is A. Give them a stronger force"),
    ],
)
def test_a_mission_that_is_all_but_lost_is_blamed_on_any_entry_at_the_door(
    library, rows, killers, blame
):
    deaths, tally = (Death("A1", (1, 0, 0), 1, killers),), Tally("marines")
    tally.add_all([Outcome("1", "stealers", "goal", None, 8, deaths, 0, 50, 0, 0.6, [], 0)] * 20)
    found = Findings(staged_mission(rows), "1", Players("veteran", "veteran"), tally, None)
    assert "no contest: the Marines win 0%" in Summary(found, library).dull
    assert blame in Summary(found, library).dull


def test_an_entry_that_begins_secured_is_not_blamed_and_is_drawn_as_secured(library):
    mission, tally = staged_mission("xd1..x"), Tally("marines")
    lost = Outcome("1", "stealers", "wiped-out", None, 8, (), 0, 50, 0, 0.6, [], 0, picked=("A",))
    tally.add_all([lost] * 20)
    found = Findings(mission, "1", Players(), tally, None)
    assert "Entry B is only 4 steps from" in Summary(found, library).dull
    assert [entry.secured for entry in tally.as_played(mission.board).entries] == [True, False]
    assert "began secured" in pdf_pages(report_pdf(found, Printing(), library))[0]


def test_every_entry_at_the_door_is_named_since_moving_one_would_not_help(library):
    tally = Tally("marines")
    tally.add_all([Outcome("1", "stealers", "goal", None, 8, (), 0, 50, 0, 0.6, [], 0)] * 20)
    found = Findings(staged_mission("xd1..x"), "1", Players(), tally, None)
    assert Summary(found, library).dull.endswith("Move it further off, and B too.")


def test_no_bid_is_called_the_nearest_if_none_wins_a_game(library):
    bids = Bidding(None, (Bid(4, 10, 0), Bid(60, 10, 0)))
    found = findings(generate(library, Options(), "1", "raid"), bids)
    assert Summary(found, library).figures[-1].note == "no bid up to 60 wins a game"


def test_a_force_that_could_never_win_is_blamed_and_not_the_map(library):
    tally = Tally("marines")
    tally.add_all([Outcome("1", "stealers", "hopeless", None, 1, (), 0, 5, 0, 0.1, [], 0)] * 20)
    found = Findings(staged_mission("d1...x"), "1", Players("veteran", "veteran"), tally, None)
    assert "start without the models or weapons" in Summary(found, library).dull


def test_with_three_teams_each_ones_chance_is_given(library):
    tally, winners = Tally("traitors"), ["traitors"] * 3 + ["dark-eldar"] + ["stealers"] * 6
    tally.add_all(Outcome("1", it, "wiped-out", None, 8, (), 0, 5, 0, 0.6, [], 0) for it in winners)
    mission = generate(library, Options(), "1", "show-no-mercy")
    found = Findings(mission, "1", Players("veteran", "veteran"), tally, None)
    said = Summary(found, library).liveliness
    assert said.startswith("The Dark Eldar win 10%. The Genestealers win 60%.")


def test_one_game_says_nothing_of_most_games(library):
    tally = Tally("marines")
    tally.add_all([Outcome("1", "marines", "goal", None, 8, (), 0, 50, 0, 0.6, [], 0)])
    found = Findings(staged_mission("d1...x"), "1", Players("veteran", "veteran"), tally, None)
    assert [figure.note for figure in Summary(found, library).figures[1:]] == ["", "", ""]
