"""The map reader, through a typed board file."""

from pathlib import Path

import pytest

from hulkgen.board.drawn.opening import drawn_board, load_drawn_board
from hulkgen.board.loading import load_supplies
from hulkgen.board.measures import measure
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, heeding
from hulkgen.files.loader import parse_document

CLEAN = ["...x.......", "mmmooo+ooox", "...x......."]


@pytest.fixture
def draw(library):
    def read(text):
        Path("board.yaml").write_text(text, encoding="utf-8")
        return load_drawn_board(Path("board.yaml"), load_supplies(library))

    return read


def typed(rows, before="", key="map"):
    return f"{before}{key}: |\n" + "".join(f"  {row}\n" for row in rows)


def faults(drawn):
    return [(problem.code, problem.square) for problem in drawn.problems]


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param([row.upper() for row in CLEAN], id="capitals"),
        pytest.param(["...x", CLEAN[1], "...x."], id="ragged"),
        pytest.param(["   x", CLEAN[1], "   x"], id="spaces for nothing"),
        pytest.param([" ".join(row) for row in CLEAN], id="spaced out"),
        pytest.param(["  ".join(row.rstrip(".")) for row in CLEAN], id="spaced out and ragged"),
        pytest.param(["      x", " ".join(CLEAN[1]), "      x"], id="spaced out, without dots"),
        pytest.param(["\t".join(row) for row in CLEAN], id="tabs"),
        pytest.param([row.replace("...", "…") for row in CLEAN], id="ellipsis"),
        pytest.param([row.replace(".", "\u00a0") for row in CLEAN], id="no-break spaces"),
        pytest.param(["", CLEAN[0], "", CLEAN[1] + "   ", "", CLEAN[2]], id="blank lines"),
        pytest.param(["# the bow", CLEAN[0] + "  # north", *CLEAN[1:]], id="comments"),
        pytest.param([row.replace(".", "#") for row in CLEAN], id="walls"),
        pytest.param([" ".join(row).replace(".", "#") for row in CLEAN], id="walls, spaced out"),
        pytest.param([f'- "{row}"' for row in CLEAN], id="a list of rows"),
    ],
)
def test_a_map_reads_the_same_however_it_is_typed(draw, rows):
    assert draw(typed(rows)).board == draw(typed(CLEAN)).board


def test_walls_that_start_further_left_than_the_first_row_lose_no_row(draw):
    drawn = draw(typed(["  #x#", "###o###", "#ooooo#", "#######"]))
    assert (len(drawn.board.floor), faults(drawn)) == (7, [])


def test_entries_drawn_beyond_their_sections_are_noticed_once(draw):
    heard = []
    with heeding(heard.append):
        draw(typed(CLEAN))
        draw(typed(["...x...", "...o...", "mmooox.", "...o...", "...x..."]))
    [caution] = heard
    assert caution.startswith("board.yaml, line 2: 3 entries seem to be drawn one square beyond")


def test_an_empty_spreadsheet_cell_is_nothing(draw):
    assert draw(typed(["o\t\to", "o\to\to"])).board == draw(typed(["o.o", "ooo"])).board


def test_each_letter_makes_its_mark(draw):
    drawn = draw(typed(["..........ooo", "amm+crbpd.oko", "........z.oot"]))
    board = drawn.board
    assert [(door.kind, door.square) for door in board.doors] == [("door", (3, 1, 0))]
    kinds = ["crate", "rubble", "bulkhead", "pitfall", "chute", "cryo-tank"]
    assert [feature.kind for feature in board.features] == kinds
    assert [(e.square, e.facing) for e in board.entries] == [
        ((0, 1, 0), "west"),
        ((8, 2, 0), "south"),
    ]
    assert [(z.kind, len(z.squares)) for z in board.zones] == [("deployment", 2), ("objective", 9)]
    assert drawn.marks["arrow-in"] == ((0, 1, 0),)


def test_entries_are_lettered_nearest_first(draw):
    board = draw(typed(["......x....", "xoooooooomm"])).board
    assert [(entry.id, entry.square[0]) for entry in board.entries] == [("A", 6), ("B", 0)]


def test_a_deployment_corridor_is_listed_from_its_far_end(draw):
    (zone,) = draw(typed(["xoommm"])).board.zones
    assert ([x for x, _, _ in zone.squares], zone.facing) == ([5, 4, 3], "east")


def test_a_corridor_without_an_x_is_a_dead_end(draw):
    drawn = draw(typed(["xoooo"]))
    assert (len(drawn.board.entries), drawn.problems) == (1, ())


def test_a_wide_corridor_can_be_an_entry(draw):
    drawn = draw(typed(["xooo", "xooo"]))
    assert ([entry.facing for entry in drawn.board.entries], drawn.problems) == (["west"] * 2, ())


def test_a_legend_gives_a_letter_one_or_more_marks(draw):
    legend = "legend:\n  E: [exit, Locked Door]\n  n: traitors deployment\n  y: entry dark eldar\n"
    board = draw(typed(["nnoeoy"], legend)).board
    assert [(z.kind, z.side) for z in board.zones] == [
        ("deployment", "traitors"),
        ("exit", "marines"),
    ]
    assert (board.doors[0].kind, board.entries[0].side) == ("locked", "dark-eldar")


@pytest.mark.parametrize(
    ("legend", "words"),
    [
        ("e: exti", "Did you mean 'exit'"),
        ("ee: exit", "one letter"),
        ("e:", "no meaning"),
        ("e: exit, E: door", "twice"),
    ],
)
def test_a_faulty_legend_is_refused_at_its_line(draw, legend, words):
    with pytest.raises(Refusal, match=f"line 2: .*{words}"):
        draw(typed(CLEAN, f"name: x\nlegend: {{{legend} }}\n"))


def test_ladders_join_decks_and_a_pitfall_leads_down(draw):
    drawn = draw("decks:\n- |\n  mmlop\n- |\n  ..loo\n- map: |\n    xol\n")
    assert drawn.problems == ()
    leads = [(f.kind, f.label, f.square[2], f.to[2]) for f in drawn.board.features]
    assert leads == [
        *(("ladder", "1", 0, 1), ("pitfall", "", 0, 1)),
        *(("ladder", "1", 1, 0), ("ladder", "2", 1, 2), ("ladder", "2", 2, 1)),
    ]


def test_a_fault_on_a_lower_deck_names_its_deck_and_line(draw):
    problem = draw("decks:\n- |\n  mml\n- |\n  ..l\n  ..q\n").problems[0]
    assert problem.message.startswith("deck 2, row 2, column 3: 'q' is not a map letter")
    assert (problem.line, problem.square) == (6, (2, 1, 1))


def test_sections_fixes_where_sections_join(draw):
    board = draw(typed(["xooooooox"]) + typed(["AABB"], key="sections")).board
    assert [section.kind for section in board.sections] == [
        "straight-2",
        "straight-2",
        "straight-5",
    ]


def test_a_fixed_section_of_no_known_shape_is_reported(draw):
    drawn = draw(typed(["xooooooox"]) + typed(["AAAAAAA"], key="sections"))
    assert faults(drawn) == [("unknown-floor", (0, 0, 0))]


def test_sections_off_the_floor_are_refused_by_row_and_column(draw):
    with pytest.raises(Refusal, match="line 5: row 2, column 1"):
        draw(typed(["xoo"]) + typed(["AAA", "B"], key="sections"))


def test_every_fault_is_reported_with_its_row_column_and_line(draw):
    drawn = draw(typed(["...x.....", "", "mmo+ox0ok", "...x.....", "......ooo"], "name: Bad\n"))
    assert [(p.code, p.line, p.message.split(":")[0]) for p in drawn.problems] == [
        ("door-without-walls", 5, "row 2, column 4"),
        ("entry-not-open", 5, "row 2, column 6"),
        ("unknown-letter", 5, "row 2, column 7"),
        ("key-outside-room", 5, "row 2, column 9"),
        ("cut-off", 7, "row 4, column 7"),
    ]


def test_floor_that_touches_only_at_a_corner_is_cut_off(draw):
    assert faults(draw(typed(["xoo..", "...oo"]))) == [("cut-off", (3, 1, 0))]


def test_unknown_floor_can_be_allowed_for_printing(draw):
    drawn = draw(typed(["oooo", "oooo", "oooo", "oooo"]))
    drawn.require_legal(allow=["unknown-floor"])
    assert len(drawn.board.floor) == 16
    with pytest.raises(Refusal, match="line 2: row 1, column 1: no known section"):
        drawn.require_legal()


def test_a_hive_ship_can_have_any_shape_and_its_doors_are_sphincters(draw):
    drawn = draw(typed([".oo....", "oooo+ox", "oooo...", ".ooo..."], "style: hive\n"))
    assert (drawn.problems, drawn.board.missing) == ((), {})
    assert drawn.board.doors[0].kind == "sphincter"


@pytest.mark.parametrize("rows", [["o" * 201], ["o"] * 201, [" ".join("o" * 201)]])
def test_a_map_over_200_squares_a_side_is_refused(draw, rows):
    with pytest.raises(Refusal, match="limit of 200 by 200"):
        draw(typed(rows))


def test_a_map_of_200_squares_a_side_is_read(draw):
    measures = measure(draw(typed(["o" * 200, *["o"] * 199])).board)
    assert (measures.width, measures.height) == (200, 200)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name: x\n", "needs either a `map`"),
        ("map: |\n  ...\n", "no floor"),
        ("map: ''\n", "empty"),
        ("map: |\n  ooo\n###o#\n", "comment"),
        ("map: |\n  #####\n  x...x\n  #####\n", "both # and . stand for nothing"),
        ("mpa: |\n  ooo\n", "Did you mean 'map'"),
        ("tiles: []\n", "geotiles, not a board"),
    ],
)
def test_a_file_without_a_usable_map_is_refused(draw, text, words):
    with pytest.raises(Refusal, match=words):
        draw(text)


@pytest.mark.filterwarnings("ignore::hulkgen.errors.Caution")
def test_any_map_gives_a_result_or_a_refusal(library):
    supplies, outcomes = load_supplies(library), set()
    alphabets = ["oo.", "ooo..x+", "ooo.. lp", "oooo...xm+kazcrbtlpde", "o. \t…#-'İЖ0:"]
    for seed in range(400):
        dice = Dice(str(seed))

        def block(letters, dice=dice):
            sizes = [dice.below(9) + 1 for _ in range(dice.below(7) + 1)]
            rows = ["".join(dice.pick(letters) for _ in range(size)) for size in sizes]
            return "|\n" + "".join(f"  {row}\n" for row in rows)

        letters = dice.pick(alphabets)
        decks = f"decks:\n- {block(letters)}- {block(letters)}"
        text = decks if dice.chance(0.3) else f"map: {block(letters)}"
        text += dice.pick(["", "", "style: hive\n", f"sections: {block('......AB')}"])
        text += f"legend: {{e: [{dice.pick(['exit', 'door, crate', 'ladder, entry', '?'])}]}}\n"
        try:
            drawn = drawn_board(parse_document(text, "fuzz.yaml"), supplies)
        except Refusal as refusal:
            assert refusal.file and refusal.line, text
            outcomes.add("refused")
            continue
        assert measure(drawn.board).squares == sum(len(s.squares) for s in drawn.board.sections)
        assert all(problem.line and problem.square for problem in drawn.problems), text
        # The cutter and the checker share no logic, so this tests each against the other.
        assert not any(p.code.startswith(("section", "wall")) for p in drawn.problems), text
        outcomes.add("illegal" if drawn.problems else "legal")
    assert outcomes == {"refused", "illegal", "legal"}
