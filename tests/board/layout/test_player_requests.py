"""Boards as a player asks for them: options that meet, and what a refusal says."""

import pytest

from hulkgen.api import make_mission
from hulkgen.errors import Refusal

TWO_ROOMS = "map: |\n  .ooo..ooo.\n  xoooooooox\n  .ooo..ooo.\n"


@pytest.mark.parametrize(
    ("scenario", "options"),
    [("prolonged-stalking", {"decks": 2}), ("hold-tight", {"tile_set": "hive"})],
)
def test_nobody_deploys_on_a_pitfall_or_an_acid_cell(scenario, options):
    for seed in (4, 5):
        board = make_mission(scenario, seed=seed, **options)["board"]
        hazards = [f["square"] for f in board["features"] if f["kind"] in ("pitfall", "acid-cell")]
        starts = [s for z in board["zones"] if z["kind"] == "deployment" for s in z["squares"]]
        assert hazards
        assert not [square for square in hazards if square in starts]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TWO_ROOMS, "8 rooms .* it has only 2"),
        ("sections: {tee: 8}\ndoors: 19\n", "a collection, not a board"),
    ],
)
def test_a_file_that_will_not_do_as_the_board_is_told_why(tmp_path, text, said):
    path = tmp_path / "mine.yaml"
    path.write_text(text)
    with pytest.raises(Refusal, match=said):
        make_mission("every-last-one", seed=1, board=path)
