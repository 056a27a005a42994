from xml.etree import ElementTree

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from hulkgen.forces.colours import PAINTS
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.render.drawing.art.badges import Badge, Livery, draw_badge
from hulkgen.render.drawing.art.silhouettes import silhouette
from hulkgen.render.drawing.art.vista import Vista, draw_vista
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.captions import zone_text
from hulkgen.render.drawing.maps.side_looks import Looks
from hulkgen.render.drawing.palette import WHITE, contrast, same_hue, stand_out
from hulkgen.render.drawing.shapes import Text
from hulkgen.render.drawing.svg import to_svg
from hulkgen.render.heraldry import Heraldry, vista_of
from hulkgen.render.labels import labelled
from hulkgen.render.options import Printing
from hulkgen.render.pages.mission import mission_pdf
from hulkgen.words import Words
from reading import pdf_text


def test_a_hulk_has_one_silhouette_and_no_other_has_it():
    pictures = [to_svg(draw_vista(Vista(name))) for name in ("Sin", "Sin", "Spite")]
    assert pictures[0] == pictures[1] != pictures[2]


@settings(max_examples=25, deadline=None)
@given(st.text(max_size=20), st.sampled_from(["hulk", "hive"]))
def test_any_name_gives_a_ship_that_fits_a_cover(name, kind):
    ship = silhouette(name, kind)
    assert all(abs(x) < 61 and abs(y) < 45 for part in ship.near + ship.far for x, y in part)
    assert ElementTree.fromstring(to_svg(draw_vista(Vista(name, kind)))).tag.endswith("svg")


def test_fifteen_squads_have_fifteen_badges_even_in_line_art():
    badges = {to_svg(draw_badge(Badge("Sin", squad), "low")) for squad in "ABCDEFGHIJKLMNO"}
    assert len(badges) == 15


def test_a_squad_keeps_its_badge_through_a_campaign_and_a_renaming(library):
    first, second = (generate(library, Options(), seed, "raid") for seed in "12")
    second = replace(second, story=first.story)
    side = first.sides[0]
    renamed = replace(side.squads[0], name="Another")
    assert vista_of(first) == vista_of(second)
    assert Heraldry.of(first).badge(side, side.squads[0]) == Heraldry.of(second).badge(
        side, renamed
    )


def test_lettering_and_emblems_can_be_read_in_any_two_colours():
    for field in PAINTS.values():
        assert contrast(stand_out(field), field) >= 3.5
        for trim in PAINTS.values():
            livery = Livery(field, trim)
            assert contrast(livery.lettering, WHITE) >= 4.5
            assert contrast(livery.emblem, field) >= 3


@pytest.mark.parametrize(("ink", "worn"), [("colour", True), ("low", False)])
def test_a_sheet_wears_its_forces_colours_and_names_its_chapter(library, ink, worn):
    mission = generate(library, Options(), "1", "raid")
    side = replace(mission.sides[0], chapter="Ashen Wardens", colours=("#336611", "#ffffff"))
    pdf = mission_pdf(replace(mission, sides=(side,)), Printing("a4", ink, ("forces",)), library)
    picture = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB")
    counts = {colour: count for count, colour in picture.getcolors(1 << 20)}
    assert (counts.get((0x33, 0x66, 0x11), 0) > 5000) == worn
    assert "Ashen Wardens" in pdf_text(pdf)


@pytest.mark.parametrize("scenario", ["contract-revoked", "denzarks-hammer", "kill-their-power"])
def test_a_side_has_one_colour_on_the_map_and_on_its_sheet(library, scenario):
    mission = generate(library, Options(), "1", scenario)
    board = labelled(mission, library)
    captions = [shape for shape in draw_board(board).shapes if isinstance(shape, Text)]
    for side in (side for side in mission.sides if side.squads):
        zone = next(z for z in board.zones if (z.kind, z.side) == ("deployment", side.id))
        text = zone_text(zone, Words(library, "legend"))
        colours = {caption.colour for caption in captions if caption.text == text}
        assert colours == {Heraldry.of(mission).livery(side).lettering}


def test_the_set_up_says_which_chapters_miniatures_to_bring(library):
    mission = generate(library, Options(), "1", "contract-revoked")
    text = pdf_text(mission_pdf(mission, Printing(pages=("setup",)), library))
    assert "Blood Angels 1× Sergeant" in text
    assert "Salamanders 1× Captain" in text


@pytest.mark.parametrize("scenario", ["last-stand-passage", "raid"])
def test_nothing_else_on_a_map_has_the_hue_that_a_side_wears(library, scenario):
    mission = generate(library, Options(), "1", scenario)
    marines, stealers = mission.sides
    for paint in PAINTS.values():
        painted = replace(mission, sides=(replace(marines, colours=(paint,)), stealers))
        board = labelled(painted, library)
        looks = Looks(board)
        others = [looks.zone(zone).colour for zone in board.zones if zone.kind != "deployment"]
        assert others
        others.append(looks.colours[stealers.id])
        assert not any(same_hue(looks.colours[marines.id], other) for other in others)
        assert Heraldry.of(painted).livery(stealers).field == looks.colours[stealers.id]


def test_the_set_up_lists_leaders_first_and_each_title_together(library):
    mission = generate(library, Options(), "3", "every-last-one")
    text = pdf_text(mission_pdf(mission, Printing(pages=("setup",)), library))
    assert max(text.rindex("× Captain"), text.rindex("× Sergeant")) < text.index("× Terminator")
