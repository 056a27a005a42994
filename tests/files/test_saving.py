"""What is saved reads back the same, and a failure leaves nothing behind."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hulkgen.errors import Refusal
from hulkgen.files import saving
from hulkgen.files.dumping import to_json, to_yaml
from hulkgen.files.loader import Document
from hulkgen.files.saving import file_name_part, save_new, save_outputs, streamed
from hulkgen.files.text import decode
from hulkgen.files.tree import parse

AWKWARD = ["No", "010", "1:30", "", " a ", "a\tb", "a\u00a0b", "a\nmap:\n b", "x: |", "a #b", "~"]
TEXT = st.sampled_from(AWKWARD) | st.text() | st.text("ab :#|>-\n'\"{}[],")
KEYS = st.sampled_from(["name", "note", "map", "title", "text", "1"])
VALUES = st.recursive(
    TEXT | st.integers(-99, 99) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=600)
@given(st.dictionaries(KEYS, VALUES, min_size=1))
def test_whatever_is_saved_reads_back_the_same_here_and_in_any_other_reader(value):
    text = to_yaml(value)
    ours = Document(parse(decode(text.encode(), "saved"), "saved")).value(dict[str, Any])
    assert ours == yaml.safe_load(text) == json.loads(to_json(value)) == value


@pytest.mark.parametrize("flow", [False, None, True])
def test_a_file_that_another_program_wrapped_reads_the_same(flow):
    value = {
        "a": [{"id": "x" * n, "title": "Some long words", "name": "Two: more"} for n in range(30)]
    }
    value["b"] = ["x" * n + "\n title: one: two\n" for n in range(30)]
    text = yaml.safe_dump(value, width=30, default_flow_style=flow)
    assert Document(parse(text, "wrapped")).value(dict[str, Any]) == value


def test_outputs_are_written_together_or_not_at_all():
    Path("taken").mkdir()
    Path("old.pdf").write_bytes(b"old")
    with pytest.raises(Refusal, match="taken"):
        save_outputs({Path("old.pdf"): b"new", Path("taken"): b"new"})
    assert Path("old.pdf").read_bytes() == b"old"
    assert sorted(path.name for path in Path().iterdir()) == ["old.pdf", "taken"]


def test_a_typed_file_is_never_replaced():
    Path("force.yaml").write_text("mine")
    with pytest.raises(Refusal, match="never replaced"):
        save_new(Path("force.yaml"), "example")
    assert Path("force.yaml").read_text() == "mine"


def test_any_seed_makes_a_safe_file_name_of_its_own():
    seeds = ["42", "a/b", "a\\b", "a b", "../..", "", "x" * 500, "Жуков", "日" * 300]
    names = [file_name_part(seed) for seed in seeds]
    assert len(set(names)) == len(seeds)
    assert names[0] == "42"
    assert all(0 < len(name.encode()) < 200 and not set(name) & set("/\\. ") for name in names)


def test_a_file_that_is_held_for_a_moment_is_replaced_after_a_wait(monkeypatch):
    real, refusals = Path.replace, [PermissionError(13, "Access is denied")] * 2

    def replace_unless_held(draft, target):
        if refusals:
            raise refusals.pop()
        return real(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    saving.save_output(Path("a.pdf"), b"new")
    assert Path("a.pdf").read_bytes() == b"new"


def test_on_macos_a_sync_goes_past_the_disks_cache(monkeypatch):
    calls = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda *asked: calls.append(asked))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(saving, "sys", SimpleNamespace(platform="darwin"))
    saving.sync(7)
    assert calls == [(7, 51)]


def test_a_streamed_output_replaces_the_old_one_only_when_it_is_whole(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), streamed(path) as write:
        write(b"half")
        raise KeyboardInterrupt
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [(path.name, b"old")]
    with streamed(path) as write:
        write(b"one ")
        write(b"two")
    assert path.read_bytes() == b"one two"
