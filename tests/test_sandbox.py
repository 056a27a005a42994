"""A pack's template is filled in, or refused before it can take much time or memory."""

import tracemalloc

import pytest

from hulkgen.errors import Refusal
from hulkgen.words import Words, fill

BIG = "{% set big = 'a' %}" + "{% set big = big + big %}" * 17
TOO_MUCH = {
    "round": '{{ 1|round(999999999, "ceil") }}',
    "round on text": '{{ "a"|round(9, "ceil") }}',
    "replace": BIG + '{{ big|replace("a", big) }}',
    "the method replace": BIG + '{{ big.replace("", big) }}',
    "replace through map": BIG + '{{ [big]|map("replace", "a", big)|list }}',
    "join": BIG + "{{ range(9999)|join(big) }}",
    "the method join": BIG + "{{ big.join(big) }}",
    "a tilde": BIG + "{% set big = big ~ big %}" * 20,
    "many tildes": BIG + "{{ big" + " ~ big" * 999 + " }}",
    "a block": BIG + "{% set big %}{{ big }}{{ big }}{% endset %}" * 20,
    "lists of lists": "{% set a = [1] %}" + "{% set a = [a, a] %}" * 40 + "{{ a|string }}",
    "dicts of dicts": "{% set a = 1 %}" + "{% set a = {'x': a, 'y': a} %}" * 40 + "{{ a|string }}",
    "a macro's arguments": "{% macro m(n) %}{{ m(n - 1, varargs, varargs) if n else varargs }}"
    "{% endmacro %}{{ m(40) }}",
    "a list times a number": BIG + "{{ [big] * 9999 }}",
    "a default for each": BIG + "{{ range(9999)|map(attribute='x', default=big)|join }}",
    "a test that formats": '{{ "%999999999d" is odd }}',
    "a sum of lists": "{{ ([[1]] * 9999)|sum(start=[]) }}",
    "slices": BIG + "{% macro m(s) %}{{ m(s[1:]) }}{% endmacro %}{{ m(big) }}",
    "squares": "{% set n = 99999 %}" + "{% set n = n * n %}" * 40,
    "long text in a loop": "{% for n in range(99999) %}" + "a" * 9999 + "{% endfor %}",
    "endless comparisons": BIG + "{% for n in range(9999) if big == big ~ 'a' %}{% endfor %}",
    "endless tests": "{% set r = range(9999) %}{% for a in r %}{% for b in r if 0 %}"
    "{% endfor %}{% endfor %}",
    "trim": BIG + "{{ big|trim(big|upper ~ 'a') }}",
    "the method format": "{{ '{:>999999999}'.format(1) }}",
    "a long template": "{{ 1 }}" * 9999,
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


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ (7 / 2)|int }} {{ 7 % 4 }} {{ 2 * 3 }} {{ range(3)|join }}", "3 3 6 012"),
        ("{{ 'a-b'|replace('-', ' ')|title }} {{ ['a', 'b']|reverse|join('+') }}", "A B b+a"),
        ("{% for k, v in {'a': 1}.items() if v %}{{ k ~ v ~ loop.cycle('!') }}{% endfor %}", "a1!"),
        ("{{ [3, 1, 2]|sort|select('gt', 1)|listed('or') }}", "2 or 3"),
        ("{% set a, b = 1, 2 %}{{ nobody|default(a + b) }} {{ 'abc'[1:] }}", "3 bc"),
        ("{% filter upper %}{{ {'a': 'b'}.get('a') }}{% endfilter %}", "B"),
    ],
)
def test_what_a_rules_text_needs_still_works(library, source, text):
    assert fill(library, source, {}) == text


def test_a_template_can_pass_on_a_picture_of_any_size(library):
    assert (
        len(fill(library, "{{ pictures[0]|safe }}", {"pictures": ["a" * 5_000_000]})) == 5_000_000
    )
