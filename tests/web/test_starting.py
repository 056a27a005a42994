"""`hulkgen app`, its launcher and its shortcut."""

import re
import shlex
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from hulkgen.web import launcher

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
    assert [path.name for path in Path("ours").iterdir() if "lock" not in path.name] == []


def test_a_start_after_a_crash_has_a_new_key():
    with running() as (_, first):
        pass
    with running() as (_, second):
        assert second.partition("key=")[2] not in first


def test_the_launcher_opens_a_browser_on_the_app_that_is_running(monkeypatch):
    opened = []
    monkeypatch.setattr(launcher, "open_browser", opened.append)
    monkeypatch.setattr(sys, "argv", ["hulkgen-app", "ours"])
    with running() as (_, address):
        launcher.run()
    assert opened == [address]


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
