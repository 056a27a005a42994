from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import settings

from browsing import SCREENS, chromium
from hulkgen import dice
from hulkgen.app.balancing import curve, outlook, search
from hulkgen.app.balancing.race import Round
from hulkgen.cli.main import main
from hulkgen.library import Library
from hulkgen.play import games

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A mission's games take a second, so in this process `--games 0` is the default. Tests to which
# the odds matter use `real_games`.
USUAL_GAMES, outlook.USUAL_GAMES = outlook.USUAL_GAMES, 0


@pytest.fixture
def real_games(monkeypatch):
    monkeypatch.setattr(outlook, "USUAL_GAMES", USUAL_GAMES)


@pytest.fixture
def few_games(monkeypatch, short_search):
    """Missions have an outlook, of ten games."""
    monkeypatch.setattr(outlook, "USUAL_GAMES", 10)


@pytest.fixture
def short_search(monkeypatch):
    """A search takes the first that it tries."""
    monkeypatch.setattr(curve, "FULL_HANDFULS", 6)
    for rounds in ("ROUNDS", "BOARD_ROUNDS"):
        monkeypatch.setattr(search, rounds, (Round(1, 1),))


@pytest.fixture
def fog(away_from_home):
    """A pack, where the app finds it too, that gives the raid a rule that the engine lacks."""
    path = Path("packs/fog/scenarios/raid.yaml")
    path.parent.mkdir(parents=True)
    rules = "rules: [{name: fog, text: Nobody sees.}]"
    path.write_text(f"{rules}\nvictory: [{{side: marines, when: wipe-out}}]")
    return "packs/fog"


@pytest.fixture
def cores(monkeypatch):
    """Have games played as on a computer with so many cores, by engines that are new."""

    def have(count):
        monkeypatch.setattr(games, "cores", lambda: count)
        monkeypatch.setattr(games, "_tables", games._Tables())

    return have


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef):
    """Whatever rolls with no seed gets the same ones in every run, whichever tests came before."""
    dice.fresh = Random(fixturedef.argname)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call():
    dice.fresh = Random(0)


def pytest_itemcollected(item):
    """Whatever uses the browser has its mark, so `pytest -m "not browser"` needs no list."""
    if "browser" in item.fixturenames:
        item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    """One Chromium for the whole run. Each test opens its own context in it."""
    with chromium() as running:
        yield running


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture(scope="session")
def no_settings(tmp_path_factory):
    path = tmp_path_factory.mktemp("home") / "settings.yaml"
    path.touch()
    return path


@pytest.fixture(autouse=True)
def away_from_home(tmp_path, monkeypatch, no_settings):
    """Each test has an empty folder, and none reads the settings of whoever runs it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HULKGEN_SETTINGS", str(no_settings))


@pytest.fixture
def own_settings(away_from_home, tmp_path, monkeypatch):
    """The settings are those of `settings.yaml` in the test's folder, which is not there yet."""
    monkeypatch.setenv("HULKGEN_SETTINGS", str(tmp_path / "settings.yaml"))


@pytest.fixture(scope="session")
def library():
    return Library()


@pytest.fixture
def hulkgen():
    """Run a command as a player would, and check its exit code."""

    def run(*args, code=0, input=None):
        result = CliRunner().invoke(main, list(map(str, args)), input=input, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run
