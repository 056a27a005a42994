"""The commands around the main jobs: help, list, init and completion."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

from hulkgen.cli.init import NEXT_COMMAND
from hulkgen.cli.main import main
from hulkgen.version import VERSION
from reading import pdf_text


def commands(group=main, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield (*path, name)


def test_every_commands_help_has_an_example(hulkgen):
    for path in commands():
        assert f"  hulkgen {' '.join(path)}" in hulkgen(*path, "--help").stdout, path


def test_version(hulkgen):
    assert hulkgen("--version").stdout == f"hulkgen {VERSION}\n"


def test_help_loads_no_heavy_library():
    script = (
        "import sys; from hulkgen.cli.main import main; main(['--help'], standalone_mode=False)"
    )
    done = subprocess.run(
        [sys.executable, "-c", f"{script}; print(*sys.modules)"], capture_output=True
    )
    loaded = set(done.stdout.decode().split())
    assert "click" in loaded
    assert not loaded & {"shapely", "reportlab", "jinja2", "yaml"}


def test_a_misspelt_command_is_wrong_usage_with_a_suggestion(hulkgen):
    assert "Did you mean 'mission'?" in hulkgen("misson", code=2).stderr


@pytest.mark.parametrize(
    ("what", "expected"),
    [
        ("scenarios", {"raid", "escape", "contract-revoked", "kill-their-power"}),
        ("armies", {"terminators", "power-armour", "genestealers", "necrons", "mutants"}),
        ("campaigns", {"deathwing", "expunge", "last-stand"}),
        ("tiles", {"deathwing", "extended", "hive"}),
        ("sections", {"straight-2", "corner", "room-long", "room-4"}),
        ("rules", {"secure-nearest", "teleport-out"}),
    ],
)
def test_list_shows_the_ids(hulkgen, what, expected):
    assert {item["id"] for item in json.loads(hulkgen("list", what, "--json").stdout)} >= expected
    assert {line.split()[0] for line in hulkgen("list", what).stdout.splitlines()} >= expected


def test_the_sections_have_a_picture_sheet(hulkgen):
    hulkgen("list", "sections", "-o", "sections.pdf")
    assert "straight-5" in pdf_text("sections.pdf")


@pytest.mark.parametrize("kind", NEXT_COMMAND)
@pytest.mark.usefixtures("own_settings")
def test_each_example_works_with_the_command_that_init_suggests(hulkgen, kind):
    suggested = hulkgen("init", kind).stderr.split("then try: ")[1]
    (written,) = Path().rglob("*.yaml")
    assert "# " in written.read_text("utf-8")
    assert "Warning" not in hulkgen(*shlex.split(suggested)[1:]).stderr
    assert "never replaced" in hulkgen("init", kind, code=1).stderr


def test_a_pack_file_may_be_given_any_name_and_place(hulkgen):
    hulkgen("init", "scenario", "pack/whatever.yaml")
    assert "black-box" in hulkgen("list", "scenarios", "--pack", "pack").stdout


def test_a_pack_can_reword_a_rule_and_rename_the_hulks(hulkgen):
    hulkgen("init", "templates", "pack")
    hulkgen("init", "names", "pack")
    printed = hulkgen("mission", "raid", "--pack", "pack", "--json").stdout
    assert "They come from the dark" in printed
    assert "drew the short straw" in printed


def test_the_shell_completes_commands_and_ids(hulkgen, monkeypatch):
    assert "_HULKGEN_COMPLETE" in hulkgen("completion", "bash").stdout
    monkeypatch.setenv("_HULKGEN_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", "hulkgen mission ra")
    monkeypatch.setenv("COMP_CWORD", "2")
    assert hulkgen().stdout.split() == ["plain,raid", "plain,rapid-penetration"]
