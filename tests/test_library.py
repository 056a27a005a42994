"""Packs add to the built-in definitions, and can do nothing else."""

from pathlib import Path

import pytest

from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.missions.scenario import load_scenario
from hulkgen.values import Located
from hulkgen.words import fill


def pack(**files):
    for name, text in files.items():
        path = Path("pack", *name.split("__")).with_suffix(".yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return Library(["pack"])


def test_a_pack_changes_one_figure_and_keeps_the_rest():
    library = pack(scenarios__raid="sides:\n  - {id: stealers, blips: {ambush: 1}}\n")
    raid = load_scenario(library, "raid")
    assert (raid.name, raid.sides[1].blips.ambush, raid.sides[1].blips.rolled) == ("Raid", 1, True)


def test_a_new_definition_can_be_like_another():
    library = pack(anywhere="kind: scenario\nid: Night Raid\nlike: raid\nname: By Night\n")
    assert "night-raid" in library.ids("scenarios")
    assert load_scenario(library, "night-raid").rules == load_scenario(library, "raid").rules


def test_replace_starts_afresh():
    with pytest.raises(Refusal, match="'board' is missing"):
        load_scenario(pack(scenarios__raid="replace: true\nname: Mine\n"), "raid")


def test_definitions_cannot_be_like_each_other_in_a_ring():
    with pytest.raises(Refusal, match="like itself"):
        load_scenario(pack(scenarios__a="like: b\n", scenarios__b="like: a\n"), "a")


def test_a_fault_in_a_pack_names_the_packs_file_and_line():
    with pytest.raises(Refusal, match=r"raid.yaml, line 2: unknown key 'drews'. Did you mean") as e:
        load_scenario(pack(scenarios__raid="name: Mine\ndrews: true\n"), "raid")
    assert e.value.file == str(Path("pack/scenarios/raid.yaml"))


def test_a_file_of_no_clear_kind_is_not_silently_passed_over():
    with pytest.raises(Refusal, match="kind: scenario"):
        pack(mystery="name: What\n")


def test_a_link_out_of_a_pack_is_not_followed():
    Path("private.yaml").write_text("name: Private\n")
    Path("pack/scenarios").mkdir(parents=True)
    Path("pack/scenarios/raid.yaml").symlink_to(Path("private.yaml").resolve())
    with pytest.raises(Refusal, match="outside the pack"):
        Library(["pack"])


@pytest.mark.parametrize(
    "source",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ cycler.__init__.__globals__ }}",
        "{% include '../pyproject.toml' %}",
        "{% include '/etc/hostname' %}",
        "{{ 'a' * 10000000000 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ 'a'.ljust(10000000000) }}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% set n = namespace(s='ab') %}{% for a in 'x' * 60 %}{% set n.s = n.s ~ n.s %}{%endfor%}",
        "{% macro more(s) %}{{ more(s + s) }}{% endmacro %}{{ more([1]) }}",
        "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
        "{{ items.append(1) }}",
        "{{ nobody }}",
        "{% if %}",
    ],
)
def test_a_template_cannot_run_code_read_files_or_run_away(library, source):
    with pytest.raises(Refusal, match="template"):
        fill(library, source, {"items": []})


def test_a_templates_fault_is_given_its_line(library):
    with pytest.raises(Refusal, match=r"mine\.yaml, line 8"):
        fill(library, Located.at("fine\n{{ nobody }}", "mine.yaml", 7), {})


@pytest.mark.parametrize("source", ["{{ name }}!", "{{ name|trim }}!"])
def test_a_value_is_never_read_as_a_template(library, source):
    assert fill(library, source, {"name": "{{ 7*7 }} <b>"}) == "{{ 7*7 }} <b>!"
