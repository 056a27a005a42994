"""Fonts and built-in definitions are kept between runs, and nothing depends on that."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from hulkgen import library


def pdf_of_a_new_run(cache):
    """The home folder is where a cache is on macOS."""
    env = os.environ | dict.fromkeys(("XDG_CACHE_HOME", "HOME"), str(Path(cache).resolve()))
    mission = ["mission", "raid", "--seed", "1", "--games", "0", "-o", "raid.pdf"]
    subprocess.run([sys.executable, "-m", "hulkgen", *mission], env=env, check=True)
    return Path("raid.pdf").read_bytes()


def kept():
    return [file for file in Path("cache").rglob("*") if file.is_file()]


def test_a_pdf_is_the_same_whether_the_cache_is_empty_whole_damaged_or_out_of_reach():
    first = pdf_of_a_new_run("cache")
    written = {file: file.stat().st_mtime_ns for file in kept()}
    assert any(file.name.startswith("FiraSans") and file.stat().st_size for file in written)
    assert pdf_of_a_new_run("cache") == first
    assert {file: file.stat().st_mtime_ns for file in kept()} == written
    for file in kept():
        file.write_bytes(file.read_bytes()[:100])
    assert pdf_of_a_new_run("cache") == first
    Path("barred").mkdir()
    for name in ("hulkgen", "Library"):
        Path("barred", name).touch()
    assert pdf_of_a_new_run("barred") == first


@pytest.mark.parametrize("is_built_in", [True, False])
def test_an_edit_is_read_at_once_and_only_a_built_in_file_is_kept(monkeypatch, is_built_in):
    monkeypatch.setattr("hulkgen.files.cache.user_cache_path", lambda *_, **__: Path("cache"))
    monkeypatch.setattr(library, "is_built_in", lambda _: is_built_in)
    for name in ("Raid", "Second Raid"):
        Path("raid.yaml").write_text(f"name: {name}\n")
        assert library.open_root(Path("raid.yaml")).text("name") == name
    assert bool(kept()) == is_built_in
