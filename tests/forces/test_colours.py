import pytest

from hulkgen.errors import Refusal
from hulkgen.forces.colours import PAINTS
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options

SQUADS = "squads: [{type: standard}]\n"


@pytest.mark.parametrize(
    "line",
    [
        "colours: [dark green, bone]",
        "colors: [Dark-Green, BONE]",
        "colours: dark green and bone",
        "colours: dark green, bone",
        'colours: ["#17452A", eadfc0]',
    ],
)
def test_colours_are_read_as_people_type_them(raised, typed, line):
    side = raised(force=typed(f"chapter: Ashen Wardens\n{line}\n{SQUADS}"))
    assert (side.chapter, side.colours) == ("Ashen Wardens", ("#17452a", "#eadfc0"))


def test_hex_digits_that_look_like_a_number_are_still_a_colour(raised, typed):
    assert raised(force=typed(f"colours: [001100, 12e345]\n{SQUADS}")).colours == (
        "#001100",
        "#12e345",
    )


@pytest.mark.parametrize(
    ("colours", "said"),
    [("[crimsn]", "Did you mean 'crimson'"), ("[red, gold, black]", "only two colours")],
)
def test_wrong_colours_are_refused_at_their_line(raised, typed, colours, said):
    with pytest.raises(Refusal, match=said) as refusal:
        raised(force=typed(f"{SQUADS}colours: {colours}\n"))
    assert refusal.value.line == 2


def test_a_squad_can_be_of_another_chapter(raised, typed):
    side = raised(force=typed("squads: [{type: scout, chapter: Guests, colours: [red]}]\n"))
    assert (side.squads[0].chapter, side.squads[0].colours) == ("Guests", (PAINTS["red"],))
    assert (side.chapter, side.colours) == ("", ())


def test_contract_revoked_has_the_chapters_that_its_article_gives(library):
    imperials, traitors = generate(library, Options(), "1", "contract-revoked").sides
    assert [(squad.name, squad.chapter) for squad in imperials.squads] == [
        ("Amael", "Blood Angels"),
        ("Benedict", "Ultramarines"),
        ("Hezekiah", "Dark Angels (Deathwing)"),
        ("Dante", "Salamanders"),
    ]
    assert traitors.chapter == "Death Guard"
