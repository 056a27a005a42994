import pytest

from hulkgen.words import Words, counted, fill, plural


@pytest.mark.parametrize(
    ("count", "noun", "said"),
    [
        (1, "entry", "1 entry"),
        (2, "entry", "2 entries"),
        (0, "blip", "0 blips"),
        (3, "doorway", "3 doorways"),
        (2, "lightning claws", "2 lightning claws"),
    ],
)
def test_only_a_count_of_one_is_singular(count, noun, said):
    assert counted(count, noun) == said


def test_an_irregular_plural_is_given_outright():
    assert [plural(count, "die", "dice") for count in (1, 2)] == ["die", "dice"]


def test_templates_make_plurals_in_the_same_way(library):
    source = '{{ n|counted("entry") }} {{ n|plural("is", "are") }} open'
    assert fill(library, source, {"n": 1}) == "1 entry is open"
    assert fill(library, source, {"n": 4}) == "4 entries are open"


def test_a_phrase_has_its_singular_beside_it(library):
    words = Words(library, "pages")
    assert [words.counted("blips", count) for count in (1, 5)] == ["1 blip", "5 blips"]
