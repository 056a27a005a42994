"""The engine's module, and computers on which it is hard to run."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import wasmtime

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play import games, wasm
from hulkgen.play.game import Game
from hulkgen.play.games import Handful, Players, play_game
from hulkgen.play.setup import prepare

each_module = pytest.mark.parametrize("name", [wasm.USUAL, wasm.LARGE])
FROZEN = str(Path(__file__).parents[1] / "frozen" / "mission-raid.yaml")
COMMAND = "from hulkgen.cli.main import run; run()"
NO_WASMTIME = "import sys; sys.modules['wasmtime'] = None; " + COMMAND


def python(script, *args, **environment):
    command = [sys.executable, "-c", script, *args]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


@each_module
def test_the_module_imports_nothing(name):
    assert wasm._compiled(name).imports == []


@each_module
def test_the_module_holds_no_path_of_the_machine_that_built_it(name):
    paths = re.findall(
        rb"/(?:home|root|tmp|Users|work|opt)/[\w./-]+", wasm.module_path(name).read_bytes()
    )
    assert paths == []


def test_with_no_wasmtime_a_mission_is_still_printed_and_one_line_says_why(hulkgen):
    done = python(NO_WASMTIME, "mission", "raid", "--seed", "1", "-o", "m.pdf", "--json")
    mission = json.loads(done.stdout)
    assert (done.returncode, Path("m.pdf").exists(), "outlook" in mission) == (0, True, False)
    assert [line for line in done.stderr.splitlines() if "utlook" in line] == [
        "Warning: there is no outlook: no games can be played here: "
        "wasmtime does not run on this computer."
    ]
    assert "--games 0" in mission["command"], "it must give this mission where games can be played"


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (["render", FROZEN, "-o", "m.pdf"], 0),
        (["mission", "--from", FROZEN, "--points", "20", "-o", "m.pdf"], 0),
        (["simulate", FROZEN], 1),
        (["mission", "--difficulty", "hard", "--seed", "1"], 1),
    ],
    ids=["render", "from", "simulate", "difficulty"],
)
def test_with_no_wasmtime_only_what_needs_games_is_refused(command, code):
    done = python(NO_WASMTIME, *command)
    assert (done.returncode, done.stderr.count("wasmtime does not run")) == (code, 1), done.stderr


def test_games_are_played_with_nowhere_to_keep_the_compiled_module():
    Path("file").touch()
    nowhere = dict.fromkeys(
        ("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(Path("file/x").absolute())
    )
    done = python(COMMAND, "simulate", FROZEN, "--games", "2", "--json", **nowhere)
    assert (json.loads(done.stdout)["games"], done.stderr) == (2, "")


def test_a_refusal_that_comes_while_the_module_is_compiled_is_one_line():
    nothing_kept = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(Path.cwd()))
    done = python(COMMAND, "mission", "raid", "--table", "20x20cm", **nothing_kept)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    assert "no board was found" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to this limit")
def test_games_are_played_under_a_limit_on_addresses():
    limit = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31)); "
    few_threads = {"RAYON_NUM_THREADS": "2", "MALLOC_ARENA_MAX": "2"}  # Each takes addresses too.
    done = python(limit + COMMAND, "simulate", FROZEN, "--games", "2", "--json", **few_threads)
    assert done.stderr == ""
    assert json.loads(done.stdout)["games"] == 2


def test_a_script_that_holds_a_game_exits_quietly():
    script = f"""import hulkgen
game = hulkgen.Game({FROZEN!r}, 1)
game.twin = game.copy()
game.twin.twin = game
hulkgen.simulate({FROZEN!r}, games=2)
print(game.play(game.suggest())[0]["do"])"""
    done = python(script)
    assert (done.returncode, done.stdout, done.stderr) == (0, "place\n", "")


@pytest.fixture
def traps_on(monkeypatch, cores):
    """Has the module trap, as it does on a panic, in any request that holds some text."""
    cores(1)

    def on(text):
        ask = wasm.Engine.ask

        def ask_or_trap(engine, request):
            if text in wasm.json.encode(request):
                with pytest.raises(wasmtime.Trap) as trap:
                    engine._exports["reserve"](engine._store, 2**31 - 1)  # More than it may have.
                engine._exports = {**engine._exports, "call": lambda _: throw(trap.value)}
            return ask(engine, request)

        monkeypatch.setattr(wasm.Engine, "ask", ask_or_trap)

    def throw(trap):
        raise trap

    return on


def test_a_trap_is_reported_with_its_seed_and_the_next_game_is_played(library, traps_on):
    setup = prepare(generate(library, Options(points=10), "1", "raid"))
    before = play_game(setup, "a", Players())
    traps_on(b"unlucky")
    with pytest.raises(wasm.Fault, match="in the game with the seed 'unlucky'"):
        games.begin(Handful(setup, ["a", "unlucky", "b"], Players())).result()
    assert play_game(setup, "a", Players()) == before


def test_a_trap_in_one_game_by_steps_names_its_seed_and_spares_another(library, traps_on):
    mission = generate(library, Options(points=10), "1", "raid")
    broken, other = Game(mission, "7"), Game(mission, "8")
    traps_on(b"novice")
    with pytest.raises(wasm.Fault, match="in the game with the seed '7'"):
        broken.suggest("novice")
    assert other.play(other.suggest("veteran"))


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent as a signal")
@pytest.mark.parametrize(
    "command",
    [["simulate", FROZEN, "--log", "games.jsonl"], ["mission", "--seed", "1", "-o", "m.pdf"]],
    ids=["simulate", "mission"],
)
def test_ctrl_c_in_mid_game_leaves_no_traceback_and_no_file(command):
    tells = """import signal
from hulkgen.play import games
signal.signal(signal.SIGINT, signal.default_int_handler)
play = games._play
games._play = lambda *args: (play(*args), print(flush=True))[0]
"""
    line = [sys.executable, "-c", tells + COMMAND, *command, "--games", "100000"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        run.stdout.readline()
        run.send_signal(signal.SIGINT)
        _, said = run.communicate(timeout=60)
    assert (run.returncode, said.strip(), list(Path().iterdir())) == (1, "Aborted!", [])
