"""`hulkgen app`, its launcher and its shortcut."""

import errno
import mimetypes
import os
import re
import shlex
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import pytest
from click.testing import CliRunner

from hulkgen.errors import Refusal
from hulkgen.library import data_folder
from hulkgen.web import launcher
from hulkgen.web.serving import listening, server

APP = [sys.executable, "-m", "hulkgen", "app", "--folder", "ours", "--port", "0", "--no-browser"]


@contextmanager
def running():
    with subprocess.Popen(APP, stdout=subprocess.PIPE, text=True) as app:
        try:
            yield app, app.stdout.readline().strip()
        finally:
            app.kill()


def test_a_second_start_finds_the_first_and_quit_ends_it():
    with running() as (app, address):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=[\w-]{20,}", address)
        second = subprocess.run(APP, capture_output=True, text=True, timeout=60)
        assert (second.returncode, second.stdout.strip()) == (0, address)
        opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        assert opener.open(address).status == 200
        opener.open(address.partition("?")[0] + "files/quit", b"")
        assert app.wait(30) == 0
    assert {path.name for path in Path("ours").iterdir()} <= {
        ".hulkgen-app.lock",
        ".hulkgen-recent",
    }


def test_a_start_after_a_crash_has_a_new_key():
    with running() as (_, first):
        pass
    with running() as (_, second):
        assert second.partition("key=")[2] not in first


def test_the_launcher_opens_a_browser_on_the_app_that_is_running(monkeypatch):
    opened = []
    monkeypatch.setattr(launcher, "open_browser", opened.append)
    with running() as (_, address):
        assert CliRunner().invoke(launcher.run, ["ours"]).exit_code == 0
    assert opened == [address]


@pytest.mark.parametrize(("flag", "code"), [("--help", 0), ("--share", 2)])
def test_the_launcher_takes_no_flag_for_a_folder(flag, code):
    result = CliRunner().invoke(launcher.run, [flag])
    assert (result.exit_code, Path(flag).exists()) == (code, False)
    assert "Usage: hulkgen-app [OPTIONS] [DIR]" in result.output


def test_a_port_that_is_taken_is_refused(site, hulkgen):
    asked = ["--folder", "other", "--port", site.listeners.port, "--no-browser"]
    assert "Give another --port" in hulkgen("app", *asked, code=1).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it reads a .desktop file")
def test_the_shortcut_opens_this_folder_with_no_console(site, client, monkeypatch):
    monkeypatch.setenv("HOME", str(Path("home").absolute()))
    monkeypatch.delenv("SUDO_USER", raising=False)
    assert "shortcut on the desktop" in client.post("/files/shortcut").text
    lines = Path("home/Desktop/hulkgen.desktop").read_text().splitlines()
    entry = dict(line.split("=", 1) for line in lines if "=" in line)
    assert entry["Terminal"] == "false"
    command = [sys.executable, "-P", "-m", "hulkgen.web.launcher", str(site.folder.root)]
    assert shlex.split(entry["Exec"]) == command


def without_locks(monkeypatch, code):
    def flock(*args):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", flock)


def test_a_folder_that_refuses_locks_is_refused_in_plain_words(monkeypatch):
    without_locks(monkeypatch, errno.ENOLCK)
    with pytest.raises(Refusal, match=r"cannot lock this folder.*own disk"):
        server.run(Path("ours"), 0, False, print)


@pytest.mark.filterwarnings("ignore:flock")
def test_the_app_starts_on_a_file_system_that_has_no_flock(monkeypatch):
    without_locks(monkeypatch, errno.ENOSYS)
    started = []
    for _ in range(2):
        server.run(Path.cwd(), 0, False, lambda _, site: started.append(site.closing.set()))
    assert len(started) == 2


def test_on_windows_the_port_is_taken_for_this_app_alone(monkeypatch):
    exclusive, before_binding = -5, []

    class Watched(socket.socket):
        def setsockopt(self, level, option, value):
            before_binding.append(option)

        def bind(self, address):
            raise OSError(errno.EADDRINUSE, "in use")

    names = {"socket": Watched, "SO_EXCLUSIVEADDRUSE": exclusive}
    monkeypatch.setattr(listening, "socket", SimpleNamespace(**vars(socket) | names))
    monkeypatch.setattr(listening, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(Refusal, match="in use"):
        listening.Listeners().open(None, 0)
    assert before_binding == [exclusive]


def test_on_port_80_a_browser_leaves_the_port_out_and_still_gets_in(monkeypatch):
    with socket.create_server((listening.LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    # A free port stands in for 80.
    monkeypatch.setattr(listening, "HTTP_PORT", port)
    with server.serving(port) as site:
        assert site.address().startswith("http://127.0.0.1/?key=")
        for host in ("127.0.0.1", "localhost", f"127.0.0.1:{port}"):
            headers = {"Host": host, "Cookie": f"hulkgen-{port}={site.key}"}
            asked = Request(f"http://127.0.0.1:{port}/files/", headers=headers)
            assert b"Quit hulkgen" in build_opener(ProxyHandler({})).open(asked).read()


def test_scripts_and_styles_keep_their_types_whatever_the_system_says(request):
    for ending in (".js", ".css", ".svg"):
        mimetypes.add_type("text/plain", ending)
    client = request.getfixturevalue("client")
    served = [client.get(f"/static/{name}") for name in ("forms.js", "base.css", "icon.svg")]
    kinds = [answer.headers.get_content_type() for answer in served]
    assert kinds == ["text/javascript", "text/css", "image/svg+xml"]


def test_every_rule_about_selecting_text_is_given_for_safari_too():
    for sheet in data_folder("templates").rglob("*.css"):
        text = sheet.read_text("utf-8")
        assert text.count(" user-select") == text.count("-webkit-user-select"), sheet
