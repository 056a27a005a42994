"""Nothing is lost: the bin, uploads, and forms that are sent twice."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FORCE = "squads: [{type: standard}]\n"


def test_a_file_goes_to_the_bin_and_comes_back(visit, screen):
    Path("ours.yaml").write_text(FORCE)
    visitor = visit("/files/", screen)
    visitor.tap("Bin ours")
    visitor.sees("is in the bin")
    assert Path("bin/ours.yaml").read_text() == FORCE
    visitor.check_page()
    visitor.press("Put back ours")
    visitor.sees("is back")
    assert Path("ours.yaml").read_text() == FORCE


def test_the_bin_keeps_two_files_of_one_name_and_replaces_neither(client):
    for points in (10, 20):
        Path("ours.yaml").write_text(f"points: {points}\n{FORCE}")
        client.post("/files/discard", file="ours.yaml")
    Path("ours.yaml").write_text(f"points: 30\n{FORCE}")
    client.post("/files/restore", file="bin/ours.yaml")
    kept = sorted(path.read_text()[:10] for path in Path().rglob("*.yaml"))
    assert kept == ["points: 10", "points: 20", "points: 30"]


def test_a_form_sent_many_times_at_once_acts_once(connect):
    Path("ours.yaml").write_text(FORCE)
    with ThreadPoolExecutor(4) as pool:
        send = lambda _: connect().post("/files/discard", once="t", file="ours.yaml")  # noqa: E731
        answers = list(pool.map(send, range(4)))
    assert all("ours.yaml is in the bin" in answer.text for answer in answers)
    assert sum("sent twice" in answer.text for answer in answers) == 3


def test_an_upload_never_replaces_a_file(client):
    for _ in range(2):
        assert (
            "Added the force" in client.upload("/files/", "upload", "a.yaml", FORCE.encode()).text
        )
    assert sorted(path.name for path in Path().iterdir()) == ["a 2.force.yaml", "a.force.yaml"]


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
