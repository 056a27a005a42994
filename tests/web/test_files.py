"""Nothing is lost: the bin, uploads, and forms that are sent twice."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hulkgen.app.home.adding import Arrivals
from hulkgen.app.home.folder import stamp_of
from hulkgen.library import data_folder
from hulkgen.missions.saved.opening import load_mission

FORCE = "squads: [{type: standard}]\n"
FROZEN = Path(__file__).parents[1] / "frozen"


def in_the_bin(client):
    return re.findall(r'name="file" value="(bin/[^"]*)"', client.get("/files/").html)


def test_a_file_goes_to_the_bin_and_comes_back(visit, screen):
    Path("ours.yaml").write_text(FORCE)
    visitor = visit("/files/", screen)
    visitor.tap("Bin ours")
    visitor.sees("is in the bin")
    assert next(Path("bin").glob("*/ours.yaml")).read_text() == FORCE
    visitor.check_page()
    visitor.press("Put back ours")
    visitor.sees("is back")
    assert Path("ours.yaml").read_text() == FORCE


def test_the_bin_keeps_two_files_of_one_name_and_replaces_neither(client):
    for points in (10, 20):
        Path("ours.yaml").write_text(f"points: {points}\n{FORCE}")
        client.post("/files/discard", file="ours.yaml")
    Path("ours.yaml").write_text(f"points: 30\n{FORCE}")
    client.post("/files/restore", file=in_the_bin(client)[1])
    kept = sorted(path.read_text()[:10] for path in Path().rglob("*.yaml"))
    assert kept == ["points: 10", "points: 20", "points: 30"]


def test_a_form_sent_many_times_at_once_acts_once(connect):
    Path("ours.yaml").write_text(FORCE)
    with ThreadPoolExecutor(4) as pool:
        send = lambda _: connect().post("/files/discard", once="t", file="ours.yaml")  # noqa: E731
        answers = list(pool.map(send, range(4)))
    assert all("ours is in the bin" in answer.text for answer in answers)
    assert sum("sent twice" in answer.text for answer in answers) == 3


def test_an_upload_never_replaces_a_file(client):
    for _ in range(2):
        assert (
            "Added the force" in client.upload("/files/", "upload", "a.yaml", FORCE.encode()).text
        )
    assert sorted(path.name for path in Path().glob("[!.]*")) == ["a 2.force.yaml", "a.force.yaml"]


def test_an_upload_of_the_wrong_kind_or_size_is_refused_with_its_cause(client):
    answer = client.upload("/files/", "upload", "raid.pdf", b"%PDF-1.4")
    assert "not plain text" in answer.cause("upload")
    answer = client.upload("/files/", "upload", "big.yaml", b"#" * 6_000_000)
    assert (answer.status, "up to 5 MB" in answer.text) == (413, True)
    assert list(Path().iterdir()) == []


def test_a_files_name_stays_text_in_a_page_and_in_a_header(client):
    name = '<b onclick="x">Żółć\r\nSet-Cookie: a=b.yaml'
    Path(name).write_text(FORCE)
    assert "<b onclick" not in client.get("/files/").html
    answer = client.get("/files/copy", file=name)
    assert (answer.content, answer.headers["Set-Cookie"]) == (FORCE.encode(), None)
    assert "%C5%BB%C3%B3" in answer.headers["Content-Disposition"]


def test_the_file_just_binned_is_first_in_the_bin_and_comes_back_under_its_name(site, client):
    path = Path("output/ours.yaml")
    for points in (10, 20, 30):
        site.folder.rewrite(path, f"points: {points}\n{FORCE}", stamp_of(path))
    client.post("/files/discard", file="output/ours.yaml")
    shown = client.get("/files/").text
    assert (shown.count("Force, binned"), shown.count("Earlier version")) == (1, 2)
    rows = in_the_bin(client)
    assert [Path(row).read_text()[8:10] for row in rows] == ["30", "20", "10"]
    client.post("/files/restore", file=rows[0])
    assert path.read_text().startswith("points: 30")
    assert "ours 2 is back" in client.post("/files/restore", file=rows[2]).text
    assert len(list(Path("bin").iterdir())) == 1


def test_a_file_that_lies_loose_in_the_bin_can_be_put_back(client):
    Path("bin").mkdir()
    Path("bin/ours.yaml").write_text(FORCE)
    client.post("/files/restore", file=in_the_bin(client)[0])
    assert Path("ours.yaml").read_text() == FORCE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((FROZEN / "mission-raid.yaml").read_bytes()[:6000], "line"),
        ((FROZEN / "ledger-expunge.yaml").read_bytes()[:6000], "line"),
        (b"squads: [{type: standard}\n", "line"),
        (b"squads: [{type: standard}]\npoints: many\n", "line 2"),
        (b"map: ooo\nlegend: {e: dragon}\n", "dragon"),
        (b"sections: {spiral: 2}\n", "spiral"),
        (FORCE.encode().ljust(5_000_001, b"#"), "5 MB"),
    ],
    ids=["mission", "ledger", "syntax", "force", "board", "collection", "size"],
)
def test_a_file_that_could_not_be_opened_is_refused_with_all_that_came_with_it(
    client, content, cause
):
    answer = client.upload("/files/", "upload", "ours.yaml", FORCE.encode(), {"bad.yaml": content})
    assert cause in answer.cause("upload")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("order", ["together", "mission first", "mission last"])
def test_a_mission_keeps_its_force_and_board_when_their_names_are_taken(
    site, client, hulkgen, order
):
    ours = {
        "ours.force.yaml": b"squads: [{type: standard}, {type: standard}]\n",
        "deck.yaml": (data_folder("templates") / "examples/board.yaml").read_bytes(),
    }
    for name, content in ours.items():
        Path(name).write_bytes(content)
    typed = ("--force", "ours.force.yaml", "--board", "deck.yaml")
    hulkgen("mission", "raid", "--seed", 1, *typed, "-o", "made/raid.html")
    Path("ours.force.yaml").write_text(FORCE)
    Path("deck.yaml").write_text("map: ooo\n")
    files = [("raid.yaml", Path("made/raid.mission.yaml").read_bytes()), *ours.items()]
    if order == "together":
        client.upload("/files/", "upload", *files[0], files[1:])
    else:
        for file in files if order == "mission first" else files[::-1]:
            site.arrivals = Arrivals(site.folder)  # As after a restart.
            client.upload("/files/", "upload", *file)
    options = load_mission(Path("raid.mission.yaml")).options
    assert [Path(name).read_bytes() for name in (options.force, options.board)] == [*ours.values()]
    assert Path("ours.force.yaml").read_text() == FORCE


def test_a_long_list_shows_its_newest_files_and_offers_the_rest(client):
    for number in range(45):
        Path(f"{number}.yaml").write_text(FORCE)
    first, whole = client.get("/files/").text, client.get("/files/", all=1).text
    assert (first.count("Force, "), "Show all 45" in first, whole.count("Force, ")) == (
        30,
        True,
        45,
    )
