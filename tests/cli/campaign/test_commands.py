"""The campaign commands as a player meets them: pages, prompts, advice and remembered choices."""

import json
import os
import select
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from campaigning import COMPANY, Table, at, layout_of
from hulkgen.library import data_folder
from reading import pdf_pages, pdf_text


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr("hulkgen.cli.campaign.talk.at_terminal", lambda: True)


def test_next_prints_the_mission_with_a_debrief_box_and_reprints_it_the_same():
    table = at("reconnaissance")
    table.run("next", "--squads", "a,B")
    pdf, ledger = Path("output/ours-1-reconnaissance.pdf"), table.path.read_bytes()
    first = pdf.read_bytes()
    assert "hulkgen campaign record ours.yaml --winner" in " ".join(pdf_pages(first))
    for again in ([], ["--squads", "B,A"]):
        pdf.unlink()
        table.run("next", *again)
        assert (pdf.read_bytes(), table.path.read_bytes()) == (first, ledger)
    assert "campaign undo ours.yaml" in table.refused("next", "--squads", "C")


def test_json_alone_writes_no_pdf():
    at("reconnaissance").send("A")
    assert not Path("output").exists()


def test_a_whole_campaign_can_be_played_by_following_each_last_line(hulkgen, terminal):
    name = "./-our $war's.yaml"
    said = hulkgen("campaign", "new", name, "--seed", 4).output
    for _ in range(11):
        words = shlex.split(said.splitlines()[-1])[1:]
        answers = ["marines", "none", "3", "5", *["A,B,C,D"] * ("--secured" in said), "A note"]
        flags = ["--json"] * (words[1] == "next")
        said = hulkgen(*words, *flags, input="\n".join(answers) + "\n").output
    assert "The Marines have won the campaign" in said
    assert shlex.split(said.splitlines()[-1]) == ["hulkgen", "campaign", "print", name]


def test_status_says_why_each_squad_can_or_cannot_be_sent():
    table = at("defend-perimeter")
    table.send("D")
    table.run("record", "--no-attack")
    table.send("E,B")
    table.record("stealers", "--blips", 20, dead="E1,E2")
    shown = table.run("status").stdout
    for fact in (
        "can be sent",
        "fought in the last",
        "garrisons",
        "no Marines left",
        "Magi are awake",
    ):
        assert fact in shown
    assert "Blips: 105 of 125 left" in shown
    assert "Torpedoes: 3 of 4 left" in shown
    assert (
        shown.splitlines()[-1].strip()
        == table.status["next"]
        == "hulkgen campaign next ours.yaml --squads A"
    )


def test_record_lists_every_consequence():
    table = at("defend-perimeter")
    table.send("D", "--attack")
    said = table.record("Genestealers", "--blips", 12, "--forfeit", "E", dead="d1")
    for fact in (
        "Genestealers won",
        "(D1)",
        "Squad E is lost",
        "113 left",
        "next mission: D",
        "Raid",
    ):
        assert fact in said


def test_a_debrief_with_no_blips_spends_none_and_says_so():
    table = at("reconnaissance")
    table.send("A")
    assert "Warning: no --blips" in table.record("marines")
    assert table.status["resources"]["blips"] == 125


def test_without_a_terminal_a_missing_answer_is_refused():
    table = at("reconnaissance")
    assert "no mission is in play" in table.refused("record", "--winner", "marines")
    table.send("A")
    assert "--winner" in table.refused("record")
    assert "Did you mean 'marines'" in table.refused("record", "--winner", "marnies")
    assert "only --note" in table.refused("record", "--no-attack", "--winner", "marines", code=2)
    assert "no attack can be declined" in table.refused("record", "--no-attack")


def test_at_a_terminal_the_debrief_is_asked_for_and_a_wrong_answer_is_asked_again(terminal):
    table = at("defend-perimeter")
    table.send("D", "--attack")
    answers = ["draw", "stealers", "A1", "d1 d2", "126", "20", "9", "D", "e", "A bad night"]
    said = table.run("record", input="\n".join(answers) + "\n").output
    for complaint in ("cannot be drawn", "not on this mission", "0 to 125", "was sent"):
        assert complaint in said
    status = table.status
    assert (status["resources"]["blips"], status["kills"], table.states["E"]) == (105, 9, "lost")
    assert table.alive("D") == ["D3", "D4", "D5"]
    assert "A bad night" in table.run("log").stdout


def test_at_a_terminal_a_fatal_choice_must_be_confirmed(terminal):
    table = at("reconnaissance")
    assert "leaves no squad" in table.run("next", "--json", input="a,b,c,d,e\nn\n", code=1).stderr
    assert set(table.states.values()) == {"ready"}


def test_at_a_terminal_ammunition_and_the_marine_to_drop_are_asked_for(terminal):
    alone = Table.start("--rules", "last-stand", path="alone.yaml")
    alone.next()
    alone.run("record", input="marines\nA4\n5\n\n14\n6\n\n")
    models = alone.status["squads"][0]["models"]
    assert (models[2]["ammo"], models[4]["psi"]) == ({"assault-cannon": 14}, 6)
    outpost = Table.start("--rules", "expunge", path="outpost.yaml")
    outpost.next()
    outpost.record("draw")
    outpost.run("next", "--json", input="Z9\na2\n")
    assert "A2" not in outpost.alive()


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_real_terminal_does_not_show_the_secret_squads():
    import pty

    table, screen = at("defend-perimeter"), b""
    child, keyboard = pty.fork()
    if not child:
        os.execv(
            sys.executable,
            [sys.executable, "-m", "hulkgen", "campaign", "next", "ours.yaml", "--json"],
        )
    while b"looks away" not in screen and select.select([keyboard], [], [], 60)[0]:
        screen += os.read(keyboard, 4096)
    os.write(keyboard, b"e,d\n")
    try:
        while more := os.read(keyboard, 4096):
            screen += more
    except OSError:  # Linux ends a closed terminal with an error.
        pass
    os.close(keyboard)
    assert os.waitpid(child, 0)[1] == 0
    assert b"e,d" not in screen
    assert [squad["id"] for squad in table.next("--attack")["sides"][0]["squads"]] == ["D", "E"]


@pytest.mark.parametrize(("paper", "ink"), [("a4", "colour"), ("letter", "low")])
def test_the_record_has_the_story_the_roster_and_the_dead(paper, ink):
    table = at("raid")
    table.send("B")
    names = {m["id"]: m["name"] for squad in table.status["squads"] for m in squad["models"]}
    table.record("stealers", "--note", "R&D <Boss> {{ 7*7 }}", dead="B2")
    table.run("print", "--paper", paper, "--ink", ink)
    story, _, rest = pdf_text("output/ours-record.pdf").partition("ROSTER")
    roster, _, dead = rest.partition("ROLL OF THE DEAD")
    for fact in (
        "RECONNAISSANCE",
        "DEFEND THE PERIMETER",
        "Magi are awake",
        "R&D <Boss> {{ 7*7 }}",
    ):
        assert fact in story
    assert all(name in roster for model, name in names.items() if model != "B2")
    assert f"{names['B2']} B2" in dead
    assert "--booklet" in table.refused("print", "--booklet")


def test_a_campaign_remembers_its_collection_table_and_paper_after_their_files_are_gone():
    Path("box.yaml").write_text("doors: 8\nsquare: 25mm\n")
    flags = ("--collection", "box.yaml", "--table", "80x70cm", "--paper", "letter")
    table = Table.start(*flags, force=COMPANY)
    for name in ("box.yaml", "force.yaml"):
        Path(name).unlink()
    Path("moved").mkdir()
    table = Table(table.path.rename("moved/war.yaml"))
    board = table.send("A,B,C,D", "-o", "game.pdf", "--pages", "setup")["board"]
    xs, ys, _ = zip(*(square for s in board["sections"] for square in s["squares"]), strict=True)
    short, long = sorted([max(xs) - min(xs) + 1, max(ys) - min(ys) + 1])
    assert short * 25 <= 700
    assert long * 25 <= 800
    assert (len(board["doors"]) <= 8, board["square_mm"]) == (True, 25)
    assert "moved/war.yaml --paper letter" in pdf_text("game.pdf")


def test_a_table_given_later_is_remembered_from_then_on():
    table = at("reconnaissance")
    table.send("A", "--cards", 5)
    table.record("marines")
    assert len(table.send("B")["board"]["tiles"]) == 5


def test_a_table_too_small_for_any_board_is_refused_when_the_campaign_starts():
    assert "table" in Table().run("new", "--table", "30x30cm", code=1).stderr
    assert not Table().path.exists()


def test_a_mission_can_be_played_on_a_board_that_the_players_drew():
    shutil.copy(data_folder("templates") / "examples/board.yaml", "ours-board.yaml")
    table = at("reconnaissance")
    first = table.send("B", "--board", "ours-board.yaml")
    Path("ours-board.yaml").unlink()
    assert not first["board"]["tiles"]
    assert layout_of(table.next()) == layout_of(first)


def test_the_same_seed_gives_the_same_ledger():
    ledgers = [Table.start("--points", 40, path=name) for name in ("one.yaml", "two.yaml")]
    missions = [table.send("A") for table in ledgers]
    assert ledgers[0].path.read_bytes() == ledgers[1].path.read_bytes()
    assert json.dumps(missions[0]).replace("one.yaml", "two.yaml") == json.dumps(missions[1])
