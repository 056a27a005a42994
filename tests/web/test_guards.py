"""Nobody else gets in, and nothing outside the folder is touched."""

import socket
from pathlib import Path

import pytest

FORCE = "squads: [{type: standard}]\n"


def is_bare_refusal(answer):
    return (answer.status, answer.content) == (403, b"Forbidden\n") and not answer.headers[
        "Set-Cookie"
    ]


@pytest.mark.parametrize(
    "path",
    ["/", "/files/", "/static/base.css", "/no-such-page", "/files", "/?key=", "/?key=%C3%A9"],
)
def test_without_the_key_every_address_gives_the_same_403(connect, path):
    assert is_bare_refusal(connect(with_key=False).get(path))


def test_a_wrong_cookie_is_refused(site, connect):
    client = connect()
    client.cookies = {name: "x" + key for name, key in client.cookies.items()}
    assert is_bare_refusal(client.get("/files/"))


def test_the_key_becomes_a_cookie_and_leaves_the_address(site, connect):
    answer = connect(with_key=False).send("GET", f"/files/?a=1&key={site.key}", follow=False)
    assert answer.headers["Location"] == "/files/?a=1"
    assert {"HttpOnly", "SameSite=Lax"} <= set(answer.headers["Set-Cookie"].split("; "))


@pytest.mark.parametrize("host", ["elsewhere.invalid", "elsewhere.invalid:{port}", "127.0.0.1", ""])
def test_a_foreign_host_is_refused_even_with_the_key(site, client, host):
    named = {"Host": host.format(port=site.listeners.port)}
    assert is_bare_refusal(client.send("GET", f"/files/?key={site.key}", headers=named))


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Referer": "http://elsewhere.invalid/page"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_a_cross_site_form_is_refused_and_changes_nothing(client, headers):
    Path("ours.yaml").write_text(FORCE)
    assert is_bare_refusal(client.post("/files/discard", headers=headers, file="ours.yaml"))
    assert Path("ours.yaml").exists()


def test_another_site_cannot_fetch_a_page(client):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}
    assert is_bare_refusal(client.send("GET", "/files/", headers=headers))


def test_the_home_network_is_let_in_only_while_sharing_is_on(site, connect):
    home = ("127.0.0.2", site.listeners.port)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(home)
    site.listeners.share()
    (host,) = site.listeners.shared
    assert is_bare_refusal(connect(host, with_key=False).get("/files/"))
    assert connect(host).get("/files/").status == 200
    site.listeners.stop_sharing()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(home)


def test_a_phone_cannot_quit_the_app_or_copy_a_ledger(site, connect, hulkgen):
    hulkgen("campaign", "new", "ours.yaml")
    site.listeners.share()
    phone = connect(site.listeners.shared[0])
    assert is_bare_refusal(phone.post("/files/quit"))
    assert is_bare_refusal(phone.post("/files/shortcut"))
    assert is_bare_refusal(phone.get("/files/copy", file="ours.yaml"))
    assert b"events:" in connect().get("/files/copy", file="ours.yaml").content


@pytest.fixture
def outside(tmp_path_factory):
    path = tmp_path_factory.mktemp("outside") / "private.yaml"
    path.write_text(FORCE)
    return path


def test_no_name_or_link_reaches_a_file_outside_the_folder(client, outside):
    Path("link.yaml").symlink_to(outside)
    Path("output").symlink_to(outside.parent)
    above = f"../{outside.parent.name}/private.yaml"
    for name in (str(outside), above, "link.yaml", "output/private.yaml"):
        assert client.get("/files/copy", file=name).status == 422
        assert client.post("/files/discard", file=name).status == 422
    assert outside.read_text() == FORCE
    assert "private" not in client.get("/files/").text


def test_a_bin_that_leads_out_of_the_folder_is_not_used(client, outside):
    Path("bin").symlink_to(outside.parent)
    Path("ours.yaml").write_text(FORCE)
    assert "leads out of the app's folder" in client.post("/files/discard", file="ours.yaml").text
    assert list(outside.parent.iterdir()) == [outside]


def test_an_upload_stays_in_the_folder_whatever_its_name(client):
    client.upload("/files/", "upload", "../../up.yaml", FORCE.encode())
    assert [path.name for path in Path().glob("[!.]*")] == ["up.force.yaml"]
