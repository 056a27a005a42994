"""Nothing is lost: not to a crash, a full disk, a second writer, an editor or a later release."""

import errno
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from campaigning import COMPANY, Table, at
from hulkgen.campaign.ledger import storage
from hulkgen.campaign.ledger.codec import Ledger, ledger_text, parse_ledger
from hulkgen.campaign.ledger.read import current_mission, read_ledger
from hulkgen.errors import Refusal
from hulkgen.files import dumping

FROZEN = Path(__file__).parents[2] / "frozen"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and file-size limits")


@pytest.fixture
def table():
    """A mission is in play, and both spare copies are there."""
    table = at("reconnaissance")
    table.send("B")
    return table


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def elsewhere(before, *args):
    """A command in a process of its own, after some Python."""
    script = f"import os, signal\n{before}\nfrom hulkgen.cli.main import run\nrun()"
    command = [sys.executable, "-c", script, "campaign", *args]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def restore(message):
    """Do as a refusal says."""
    _, source, target = shlex.split(message.split("To get it back: ")[1])
    shutil.copy(source, target)


def test_the_ledger_is_plain_yaml_with_an_ordered_list_of_events(table):
    table.record("marines", "--blips", 9, dead="B2")
    plain = yaml.safe_load(table.path.read_text())
    start, mission, result = plain["events"]
    assert (plain["format"], start["event"], mission["event"]) == (1, "start", "mission")
    assert list(mission["rolls"]) == ["B1", "B2", "B3", "B4", "B5"]
    assert yaml.safe_load(mission["mission"])["scenario"] == "reconnaissance"
    assert (result["changes"]["dead"], result["changes"]["resources"]) == (
        {"B2": "battle"},
        {"blips": -9},
    )


def test_new_never_overwrites_a_file(table):
    assert "never replaced" in table.refused("new")
    assert "cannot be a ledger" in Table("ours.mission.yaml").run("new", code=1).stderr


def test_the_previous_version_is_kept(table):
    before = table.path.read_bytes()
    table.record("marines")
    assert Path("ours.yaml.previous").read_bytes() == before


def test_a_refused_command_changes_no_file(table):
    before = folder()
    table.refused("record", "--winner", "marines", "--dead", "B1,B2")
    table.refused("next", "--squads", "C")
    Table("mistyped.yaml").run("undo", code=1)
    assert folder() == before


def test_a_ledger_cut_short_anywhere_is_refused(table):
    table.run("undo")
    text = table.path.read_text()
    lines = [at for at, letter in enumerate(text) if letter == "\n"]
    events = [at + 1 for at in lines if text.startswith(("- event", "undone", "end"), at + 1)]
    for cut in [*events, *lines[::40], *range(0, len(text), 1999), len(text) - 4]:
        with pytest.raises(Refusal):
            parse_ledger(text[:cut], "cut.yaml")


DAMAGE = {
    "truncated": lambda text: text[: text.index("- event: mission")],
    "no list of `events`": lambda text: "",
    "event 2 has been edited": lambda text: text.replace("squads: [B]", "squads: [C]"),
    "event 1 has been edited": lambda text: text.replace("blips: 125", "blips: 150", 1),
    "removed": lambda text: text[: text.index("- event: mission")] + text[text.index("undone:") :],
    "not valid YAML": lambda text: text.replace("- event: mission", "- event: [mission"),
    "a key has been added": lambda text: text + "winner: marines\n",
    "newer hulkgen": lambda text: text.replace("format: 1", "format: 2", 1),
}


@pytest.mark.parametrize("named_as", DAMAGE)
def test_damage_is_named_with_a_command_that_gets_everything_back(table, named_as):
    status = table.status
    table.path.write_text(DAMAGE[named_as](table.path.read_text()))
    before = folder()
    for command in (["status"], ["record", "--winner", "marines"], ["undo"]):
        message = table.refused(*command)
        assert named_as in message
    assert folder() == before
    restore(message)
    assert table.status == status


def test_the_previous_version_is_offered_when_the_spare_copy_is_damaged_too(table):
    for path in (table.path, Path("ours.yaml.last-good")):
        path.write_bytes(path.read_bytes()[:5000])
    restore(table.refused("status"))
    assert table.states["B"] == "ready"


def test_a_deleted_ledger_can_be_got_back(table):
    table.path.unlink()
    restore(table.run("status", code=1).stderr)
    assert table.states["B"] == "deployed"


def test_a_new_campaign_under_a_deleted_ledgers_name_says_where_the_old_one_is(table):
    old = table.path.read_bytes()
    table.path.unlink()
    assert "ours.yaml.previous" in table.run("new", "--rules", "expunge").stderr
    assert Path("ours.yaml.previous").read_bytes() == old


def test_another_kind_of_file_is_not_taken_for_a_ledger():
    Path("force.yaml").write_text(COMPANY)
    assert "not a campaign ledger" in Table("force.yaml").refused("status")


def test_an_event_that_a_later_release_added_asks_for_an_upgrade(table, monkeypatch):
    def added(value):
        return {"weather": "foul"} if value in sound.events else {}

    plain, sound = dumping.to_plain, read_ledger(table.path)
    monkeypatch.setattr(dumping, "to_plain", lambda value: plain(value) | added(value))
    table.path.write_text(ledger_text(sound))
    assert "Upgrade hulkgen" in table.refused("status")


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("- event:", "\n# Tuesday\n- event:").rstrip().encode(),
        lambda text: text.replace("\n", "  \n").encode(),
        lambda text: yaml.safe_dump(yaml.safe_load(text)).encode(),
    ],
    ids=["windows", "utf-16", "comments", "trailing-spaces", "reformatted"],
)
def test_a_ledger_that_an_editor_only_saved_again_still_opens(table, resaved):
    before = read_ledger(table.path)
    table.path.write_bytes(resaved(table.path.read_text()))
    assert read_ledger(table.path) == before


def test_a_ledger_with_a_blank_line_after_every_line_is_played_on(table):
    mission = table.next()
    table.path.write_text(table.path.read_text().replace("\n", "\n\n"))
    assert table.next() == mission
    table.record("marines")
    table.run("undo")
    assert table.next() == mission


@pytest.mark.parametrize(
    "note",
    ["No", "a: b # c", "{{ 7*7 }}", "two\n lines \nmap:", "Жуков\u00a0💀", "\x1b[2J\t'\"", "|"],
)
def test_a_note_is_kept_as_typed(table, note):
    table.record("marines", "--note", note)
    assert read_ledger(table.path).events[-1].note == note
    assert "\x1b" not in table.run("log").stdout


@posix_only
@pytest.mark.parametrize(
    ("call", "nth", "stage"),
    [
        ("fsync", 2, "reconnaissance"),
        ("replace", 1, "reconnaissance"),
        ("replace", 2, "establish-perimeter"),
        ("replace", 3, "establish-perimeter"),
    ],
)
def test_a_kill_during_a_write_leaves_a_whole_ledger_and_no_lock(table, call, nth, stage):
    dying = f"""
real, calls = os.{call}, []
def {call}(*args):
    calls.append(args)
    if len(calls) == {nth}:
        os.kill(os.getpid(), signal.SIGKILL)
    return real(*args)
os.{call} = {call}
import pathlib
pathlib.Path.replace = lambda self, target: os.replace(self, target)
"""
    process = elsewhere(dying, "record", "ours.yaml", "--winner", "marines")
    process.communicate()
    assert process.returncode == -signal.SIGKILL
    assert table.status["stage"] == stage
    table.run("undo")
    assert not list(Path().glob(".*.tmp"))


@posix_only
def test_a_disk_that_fills_during_a_write_changes_nothing(table):
    before = folder()
    size = len(before["ours.yaml"]) + 10  # Room for the previous version, but not for the new one.
    limit = f"import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"
    process = elsewhere(limit, "record", "ours.yaml", "--winner", "marines", "--blips", "3")
    assert "Free some space" in process.communicate()[1]
    assert (process.returncode, folder()) == (1, before)


def test_a_full_disk_starts_no_mission_and_writes_no_pdf(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = at("reconnaissance")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in table.refused("next", "--squads", "A", "-o", "game.pdf")
    assert not Path("game.pdf").exists()


@pytest.fixture
def scanner(monkeypatch):
    """Holds a file for some attempts to replace it, as a virus scanner does on Windows."""
    holds, real = {}, Path.replace

    def replace_unless_held(draft, target):
        if holds.get(Path(target).name, 0) > 0:
            holds[Path(target).name] -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    return holds


def test_a_ledger_that_is_held_for_a_moment_is_saved_after_a_wait(table, scanner):
    scanner["ours.yaml"] = 3
    table.record("marines")
    assert table.status["stage"] == "establish-perimeter"


@pytest.mark.parametrize("has_older_files", [False, True])
def test_a_ledger_that_stays_held_leaves_every_file_as_it_was(table, scanner, has_older_files):
    if has_older_files:
        table.run("next", "-o", "game.html")
    table.record("marines")
    before, scanner["ours.yaml"] = folder(), 99
    assert "as it was" in table.refused("next", "--squads", "A", "-o", "game.html")
    assert folder() == before


def test_a_spare_copy_that_stays_held_does_not_stop_the_save(table, scanner):
    scanner["ours.yaml.previous"] = 99
    assert "ledger is saved, but its spare copy ours.yaml.previous is not" in table.record(
        "marines"
    )
    assert table.status["stage"] == "establish-perimeter"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("command", "events"),
    [
        (["adjust", "ours.yaml", "--blips", "-5", "--note", "Recount"], 3),
        (["undo", "ours.yaml"], 1),
    ],
)
def test_a_saved_change_is_a_success_even_if_it_cannot_be_shown(table, command, events):
    process = elsewhere("os.dup2(os.open('/dev/full', os.O_WRONLY), 1)", *command)
    assert process.communicate()[1].startswith("The change is saved, but it cannot be shown")
    assert (process.returncode, len(read_ledger(table.path).events)) == (0, events)


def test_two_writers_at_once_take_turns_and_neither_is_lost(table):
    slow = "import time\nreal = os.fsync\nos.fsync = lambda file: (time.sleep(0.1), real(file))"
    commands = [("adjust", "ours.yaml", "--blips", f"-{n}", "--note", "Recount") for n in (1, 10)]
    commands += [("record", "ours.yaml", "--winner", "marines", "--blips", "100")] * 2
    processes = [elsewhere(slow, *command) for command in commands]
    for process in processes:
        process.communicate()
    assert sorted(process.returncode for process in processes) == [0, 0, 0, 1]
    assert table.status["resources"]["blips"] == 125 - 1 - 10 - 100


def test_a_writer_who_has_waited_too_long_is_told_why(table, monkeypatch):
    monkeypatch.setattr(storage, "LOCK_SECONDS", 0.05)
    with storage.locked(table.path):
        assert "another hulkgen" in table.refused("undo")
        assert table.states["B"] == "deployed"


def test_a_pdf_that_cannot_be_written_leaves_the_mission_unstarted():
    table = at("reconnaissance")
    Path("folder.pdf").mkdir()
    table.refused("next", "--squads", "A", "-o", "folder.pdf")
    assert not list(Path().glob(".*.tmp"))
    assert table.states["A"] == "ready"


def test_no_output_can_take_the_place_of_a_ledger(table):
    for name in ("other.pdf", "game.mission.yaml"):
        shutil.copy(table.path, name)
    before = folder()
    for output in ("ours.yaml", "./ours.yaml", "other.pdf"):
        assert "never replaced" in table.refused("print", "-o", output)
        assert "never replaced" in table.refused("next", "-o", output)
    assert "never replaced" in table.refused("next", "-o", "game.pdf")
    assert folder() == before


@posix_only
def test_a_linked_ledger_stays_a_link_and_keeps_its_permissions(table):
    table.path.chmod(0o600)
    Path("link.yaml").symlink_to(table.path)
    Table("link.yaml").record("marines")
    assert table.status["stage"] == "establish-perimeter"
    assert table.path.stat().st_mode & 0o777 == 0o600


def test_a_ledger_warns_as_it_nears_5_mb_and_never_outgrows_the_loader(table):
    start, launch = read_ledger(table.path).events

    def padded(size):
        return Ledger((start, replace(launch, mission=launch.mission + "#" * size + "\n")))

    with pytest.warns(UserWarning, match="limit is 5 MB"):
        storage.save(table.path, padded(4_100_000))
    with pytest.raises(Refusal, match="past its limit"):
        storage.save(table.path, padded(4_900_000))


def test_the_current_mission_is_the_one_in_play_or_else_the_last_played():
    with pytest.raises(Refusal, match="no mission yet"):
        current_mission(at("reconnaissance").path)
    table = at("defend-perimeter")
    table.send("A")
    assert current_mission(table.path).scenario == "establish-perimeter"
    table.next("--attack")
    assert current_mission(table.path).scenario == "defend-perimeter"


def test_status_loads_nothing_that_lays_boards_or_prints(table):
    heavy = "shapely jinja2 reportlab filelock"
    heavy += " hulkgen.missions.making.generate hulkgen.forces.generate"
    loaded = f"set({heavy.split()}) & set(sys.modules)"
    report = f"import atexit, sys\natexit.register(lambda: print({loaded}))"
    assert elsewhere(report, "status", "ours.yaml").communicate()[0].endswith("\nset()\n")


@pytest.mark.parametrize(
    ("campaign", "stage", "events"),
    [
        ("deathwing", "search-and-destroy", 12),
        ("expunge", "search-and-destroy", 10),
        ("last-stand", "last-stand-passage", 4),
    ],
)
def test_a_ledger_from_the_first_release_opens_whole_and_can_be_played_on(campaign, stage, events):
    table = Table(shutil.copy(FROZEN / f"ledger-{campaign}.yaml", "old.yaml"))
    assert (table.status["stage"], len(read_ledger(table.path).events)) == (stage, events)
    assert table.next()["scenario"] == stage
    table.run("print", "-o", "record.pdf")
    table.run("undo", events - 1)
    table.run("redo", events - 2)
    again = ["--squads", "A"] * (campaign == "deathwing")
    assert table.next(*again)["scenario"] == stage
    table.record("marines")
    assert table.status["winner"] == (None if campaign == "last-stand" else "marines")


def without_locks(monkeypatch, number):
    def flock(*args):
        raise OSError(number, "No locks")

    monkeypatch.setattr("fcntl.flock", flock)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no flock")
def test_a_drive_that_has_run_out_of_locks_is_named(table, monkeypatch):
    without_locks(monkeypatch, errno.ENOLCK)
    assert "cannot lock files" in table.refused("record", "--winner", "marines")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no flock")
@pytest.mark.filterwarnings("ignore:flock not supported")
def test_a_ledger_can_be_kept_on_a_drive_with_no_flock(monkeypatch):
    without_locks(monkeypatch, errno.ENOSYS)
    table = Table.start(path="stick.yaml")
    table.send("A")
    table.record("marines")
    assert table.status["stage"] == "establish-perimeter"
