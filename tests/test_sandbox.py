"""A pack's template is filled in, or refused before it can take much time or memory."""

import tracemalloc

import pytest

from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.words import Words, fill

BIG = "{% set big = 'a' * 200000 %}"
TOO_MUCH = {
    "round": '{{ 1|round(999999999, "ceil") }}',
    "round on text": '{{ "a"|round(9, "ceil") }}',
    "replace": '{{ ("a" * 40000)|replace("a", "b" * 40000) }}',
    "the method replace": '{{ ("a" * 40000).replace("", "b" * 40000) }}',
    "replace through map": '{{ ["a" * 40000]|map("replace", "a", "b" * 40000)|list }}',
    "join": BIG + "{{ range(9999)|join(big) }}",
    "the method join": BIG + "{{ big.join(big) }}",
    "a tilde": BIG + "{% set big = big ~ big %}" * 20,
    "many tildes": BIG + "{{ big" + " ~ big" * 999 + " }}",
    "a block": BIG + "{% set big %}{{ big }}{{ big }}{% endset %}" * 20,
    "lists of lists": "{% set a = [1] %}" + "{% set a = [a, a] %}" * 40 + "{{ a|string }}",
    "dicts of dicts": "{% set a = 1 %}" + "{% set a = dict(x=a, y=a) %}" * 40 + "{{ a|string }}",
    "a macro's arguments": "{% macro m(n) %}{{ m(n - 1, varargs, varargs) if n else varargs }}"
    "{% endmacro %}{{ m(40) }}",
    "a list times a number": BIG + "{{ [big] * 9999 }}",
    "a default for each": BIG + "{{ range(9999)|map(attribute='x', default=big)|join }}",
    "a test that formats": '{{ "%999999999d" is odd }}',
    "a sum of lists": "{{ ([[1]] * 9999)|sum(start=[]) }}",
    "slices": BIG + "{% macro m(s) %}{{ m(s[1:]) }}{% endmacro %}{{ m(big) }}",
    "squares": "{% set n = 99999 %}" + "{% set n = n * n %}" * 40,
    "long text in a loop": "{% for n in range(99999) %}" + "a" * 9999 + "{% endfor %}",
    "a long template": "{{ 1 }}" * 9999,
    "an indent": "{{ [1]|tojson(indent=999999999) }}",
    "an indent of text": BIG + "{{ range(999)|list|tojson(big) }}",
    "escapes": "{{ ['\U0001f480' * 1000000]|tojson }}",
    "tags": "{{ ('<>' * 1000000)|striptags }}",
    "an unlisted filter": "{{ 'a'|urlize }}",
    "an unlisted method": "{{ (1).to_bytes(999999999, 'big') }}",
    "a file": "{{ say.library.template_files('counters.yaml')[0].read_text() }}",
}


@pytest.mark.parametrize("way", TOO_MUCH)
def test_a_template_that_asks_too_much_is_refused_before_it_takes_the_memory(library, way):
    values = {"say": Words(library, "pages")}
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="the template fails"):
            fill(library, TOO_MUCH[way], values)
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()


def test_a_packs_template_is_also_stopped_by_the_processor_time_that_it_takes(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("hulkgen.sandbox.budget.thread_time", iter(range(1000)).__next__)
    with pytest.raises(Refusal, match="the limit"):
        fill(Library([tmp_path]), "{{ 1 + 1 }}", {})


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ (7 / 2)|round(0, 'ceil')|int }} {{ 7 % 4 }} {{ 3 is odd }}", "4 3 True"),
        ("{{ 'a-b'|replace('-', ' ')|title }} {{ 'a b'.split()|reverse|join('+') }}", "A B b+a"),
        ("{% for k, v in {'a': 1}.items() if v %}{{ k ~ v ~ loop.cycle('!') }}{% endfor %}", "a1!"),
        ("{{ [3, 1, 2]|sort|select('gt', 1)|listed('or') }} {{ '-' * 3 }}", "2 or 3 ---"),
        ("{% set a, b = 1, 2 %}{{ nobody|default(a + b) }} {{ 'abc'[1:] }}", "3 bc"),
        ("{% filter upper %}{{ dict(a='b').get('a') }}{% endfilter %}", "B"),
        ("{{ {'a': [1]}|tojson }} {{ '<b>a b</b>'|striptags|urlencode }}", '{"a": [1]} a%20b'),
        ("{{ 'a b c'.rsplit(' ', 1)[1].swapcase() }} {{ 'a\\nb'.splitlines()|last }}", "C b"),
    ],
)
def test_what_a_rules_text_needs_still_works(library, source, text):
    assert fill(library, source, {}) == text


def test_a_template_can_pass_on_a_picture_of_any_size(library):
    assert (
        len(fill(library, "{{ pictures[0]|safe }}", {"pictures": ["a" * 5_000_000]})) == 5_000_000
    )
