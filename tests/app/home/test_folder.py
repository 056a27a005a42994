"""A folder's files are known by their keys, however they were typed."""

import pytest

from hulkgen.app.home.folder import kind_of


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Squads:\n- type: standard\n", "force"),
        ("  points: 22\n  squads: []\n", "force"),
        ('{"map": "ooo", "sections": "AAA"}', "board"),
        ("sections: {corner: 4}\n", "collection"),
        ("seeds: {}\nboard: {sections: [\n", "mission"),
        ("paper: a4\n", None),
        ("[not closed", None),
    ],
)
def test_a_file_is_known_by_its_outermost_keys(text, kind):
    assert kind_of(text) == kind
