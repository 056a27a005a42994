"""Compiled templates are kept between runs, and nothing depends on their being there."""

from pathlib import Path

import pytest
from jinja2.exceptions import SecurityError

from hulkgen.sandbox.environment import Sandbox

PHRASE = "{{ name|upper }}\n{{ '!' if name }}"


@pytest.fixture(autouse=True)
def cache(monkeypatch):
    monkeypatch.setattr("hulkgen.files.cache.user_cache_path", lambda *_, **__: Path("cache"))


def in_a_new_run(source=PHRASE, escape=False):
    return Sandbox(str, {}, escape).fill(source, {"name": "a<b"})


def test_a_phrase_is_compiled_only_in_the_first_run(monkeypatch):
    assert in_a_new_run() == "A<B\n!"
    monkeypatch.setattr(Sandbox, "compile", None)
    assert in_a_new_run() == "A<B\n!"


def test_what_was_kept_for_plain_text_is_not_used_for_a_page():
    assert [in_a_new_run(escape=escape) for escape in (False, True)] == ["A<B\n!", "A&lt;B\n!"]


def test_a_kept_template_is_held_to_the_same_limits():
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    for _ in range(2):
        with pytest.raises(SecurityError):
            in_a_new_run(endless)


@pytest.mark.parametrize("kept", [0, 20, 200])
def test_a_kept_file_that_was_cut_short_is_compiled_again(kept):
    in_a_new_run()
    (file,) = Path("cache").rglob("text-*")
    file.write_bytes(file.read_bytes()[:kept])
    assert in_a_new_run() == "A<B\n!"


def test_a_phrase_is_filled_in_with_nowhere_to_keep_it():
    Path("cache").touch()
    assert in_a_new_run() == "A<B\n!"
