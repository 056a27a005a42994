import pytest
from click.testing import CliRunner
from hypothesis import settings

from hulkgen.cli.main import main
from hulkgen.library import Library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def away_from_home(tmp_path, monkeypatch):
    """Each test has an empty folder, and none reads the settings of whoever runs it."""
    monkeypatch.chdir(tmp_path)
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
