from collections import Counter
from pathlib import Path

from msgspec import structs

from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.shapes import Stamp
from hulkgen.render.export.counters import counters_for
from hulkgen.render.export.subject import Subject
from measuring import rolled, saved, typed
from reading import pdf_pages


def counter_words(hulkgen, file, layout="pieces", *flags):
    hulkgen("board", "export", file, "-o", "out.pdf", "--layout", layout, *flags)
    pages = [page for page in pdf_pages("out.pdf") if "Counters" in page]
    return Counter(" ".join(page.split("Counters")[0] for page in pages).split())


def test_the_blips_are_those_in_the_missions_cup(hulkgen):
    mission = rolled(1, "raid")
    marines, stealers = mission.sides
    blips = structs.replace(stealers.blips, cup={"7": 3, "Q": 2})
    mission = structs.replace(mission, sides=(marines, structs.replace(stealers, blips=blips)))
    words = counter_words(hulkgen, saved(mission))
    assert (words["7"], words["Q"]) == (3, 2)


def test_one_ambush_blip_in_three_is_real(hulkgen):
    words = counter_words(hulkgen, saved(rolled(1, "raid")), "poster")
    assert words["Ambush"] == 3 * words["Real"] > 0


def test_a_mission_without_ambushes_has_no_ambush_blips(hulkgen):
    assert not counter_words(hulkgen, saved(rolled(1, "defend-perimeter")))["Ambush"]


def test_pieces_come_with_an_arrow_for_each_entry_and_a_counter_for_each_feature(hulkgen):
    mission = rolled(3, "raid", decks=2, terrain=True)
    words, kinds = (
        counter_words(hulkgen, saved(mission)),
        Counter(f.kind for f in mission.board.features),
    )
    assert all(words[entry.id] for entry in mission.board.entries)
    assert words["Cryogenic"] == kinds["cryo-tank"] > 0
    assert words["Ladder"] == kinds["ladder"] > 0
    assert words["Crate"] == kinds["crate"]


def test_a_poster_needs_counters_only_for_what_can_move_or_go(hulkgen):
    words = counter_words(hulkgen, typed("xocorox"), "poster")
    assert (words["Crate"], words["Rubble"], words["A"]) == (1, 0, 0)


def test_each_end_that_leads_nowhere_gets_a_cap(hulkgen):
    assert counter_words(hulkgen, typed("..o..", "xooox", "..o.."))["Dead"] == 2


def test_each_door_has_a_counter(library):
    mission = rolled(2)
    counters = counters_for(Subject("", mission.board, mission), library, Pen("colour", True))
    stamps = [s for counter in counters for s in counter.drawing.shapes if isinstance(s, Stamp)]
    assert sum("door" in stamp.symbol.name for stamp in stamps) == len(mission.board.doors)


def test_a_pack_can_change_a_marker(hulkgen):
    Path("pack/templates").mkdir(parents=True)
    Path("pack/templates/counters.yaml").write_text(
        "markers: [{id: overwatch, name: Watching, most: 2}]"
    )
    assert counter_words(hulkgen, saved(rolled(1)), "pieces", "--pack", "pack")["Watching"] == 2


def test_a_packs_marker_can_name_wargear(hulkgen):
    Path("pack/templates").mkdir(parents=True)
    Path("pack/templates/counters.yaml").write_text(
        "markers: [{id: hot, name: Overheated, picture: star, most: 2, wargear: [storm-bolter]}]"
    )
    assert counter_words(hulkgen, saved(rolled(1)), "pieces", "--pack", "pack")["Overheated"] == 2


def test_every_deployment_marker_names_its_side(hulkgen):
    hulkgen("board", "export", saved(rolled(1, "raid")), "-o", "out.pdf", "--layout", "pieces")
    assert "1 Marines 2 Marines" in pdf_pages("out.pdf")[-1]
