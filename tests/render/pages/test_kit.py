import warnings
from string import ascii_uppercase

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hulkgen.errors import Caution
from hulkgen.library import Library
from hulkgen.render.drawing.art.vista import Vista
from hulkgen.render.options import Printing
from hulkgen.render.pages.kit import (
    Banner,
    Columns,
    Cover,
    Frame,
    Grid,
    Heading,
    Lines,
    Panel,
    Part,
    Row,
    Stat,
    Stats,
    Tale,
    Text,
    Ticks,
    document_pdf,
)
from hulkgen.render.pages.kit.marks import Run, placed, stacked
from proofing import layout_faults
from reading import pdf_pages, pdf_text


def printed(*blocks, command="", **printing):
    return document_pdf("Test", [Part(blocks, command)], Printing(**printing), Library())


def numbered(count):
    return [f"w{number}." for number in range(count)]


@pytest.mark.parametrize(
    "text",
    ["R&D <Boss>", "{{ 7*7 }}", "Жуков", "Ωμέγα", "<img src='/x'/>", r"a) Tj (b\ \\", "&amp; %s"],
)
def test_text_is_printed_as_typed(text):
    assert text in pdf_text(printed(Text(text)))


@pytest.mark.parametrize("name", ["Жуков", "Ωμέγα", "Łukasz", "Nguyễn"])
def test_a_title_or_a_story_falls_back_on_the_plain_face_for_letters_that_it_lacks(name):
    with warnings.catch_warnings(action="error"):
        pdf = printed(Banner(f"Hold {name} now", large=True), Tale(f"{name} fell. So did {name}."))
    assert f"HOLD {name.upper()} NOW {name} fell. So did {name}." in pdf_text(pdf)
    assert layout_faults(pdf) == []


@pytest.mark.parametrize("title", ["", "Raid", "W" * 400, "a long name " * 30])
def test_a_cover_is_one_page_with_no_footer_whatever_its_title(title):
    printing = Printing("letter")
    cover = Cover(title, Frame(printing).full_height, Vista(title), title, title, title)
    pdf = document_pdf("Test", [Part([cover], "hulkgen book", bare=True)], printing, Library())
    (page,) = pdf_pages(pdf)
    assert "hulkgen" not in page
    assert layout_faults(pdf) == []


def test_a_raised_capital_stays_part_of_its_word_and_touches_no_other_text():
    stories = [f"{a}{b} the hulk {'was lost ' * 20}" for a in ascii_uppercase for b in "fn"]
    stories += ["A hulk drifts.", "I jest.", "“Hold,” he said.", "É uma nave.", "7 fell."]
    pdf = printed(*(Tale(story, size) for story in stories for size in (10.6, 15.4)))
    text = pdf_text(pdf)
    assert all(text.count(story.strip()) == 2 for story in stories)
    assert layout_faults(pdf) == []


def test_a_glyph_that_the_font_lacks_is_a_question_mark_with_a_warning():
    with pytest.warns(Caution, match="U\\+9F8D"):
        assert "Brother ?" in pdf_text(printed(Text("Brother 龍")))


@pytest.mark.parametrize(
    "holder",
    [
        lambda text: text,
        lambda text: Columns([text], count=3),
        lambda text: Panel([text]),
        lambda text: Row([text, Lines()]),
        lambda text: Row([Columns([text])]),
        lambda text: Grid(["Name", "Note"], [["Amael", text]]),
    ],
    ids=["alone", "columns", "panel", "row", "columns in a row", "table cell"],
)
def test_text_longer_than_a_page_loses_no_word(holder):
    words = numbered(2000)
    pdf = printed(holder(Text(" ".join(words))))
    assert len(pdf_pages(pdf)) > 1
    assert sorted(word for word in pdf_text(pdf).split() if word[0] == "w") == sorted(words)
    assert layout_faults(pdf) == []


def test_a_table_repeats_its_headings_on_each_page():
    pages = pdf_pages(printed(Grid(["Weapon"], [[word] for word in numbered(120)])))
    assert len(pages) == 3
    assert all(page.count("WEAPON") == 1 for page in pages)


def test_a_heading_is_never_left_at_the_foot_of_a_page():
    for count in range(38, 44):
        pages = pdf_pages(printed(Lines(count), Heading("Victory"), Text("Hold the line.")))
        assert any("VICTORY Hold the line." in page for page in pages)


def test_a_later_page_says_what_it_continues():
    pages = pdf_pages(printed(Banner("Roster"), Lines(50), Text("The end")))
    assert pages[1].startswith("ROSTER, CONTINUED")


def test_only_a_page_with_a_dagger_explains_it_and_only_once():
    first, second = pdf_pages(printed(Text("10† and 3†"), Lines(45), Text("20")))
    assert first.count("house figure") == 1
    assert "†" not in second


def test_every_page_has_its_number_and_the_command():
    pages = pdf_pages(printed(Text("One"), Lines(45), Text("Two"), command="hulkgen mission"))
    assert pages == ["One hulkgen mission 1 / 2", "Two hulkgen mission 2 / 2"]


def test_a_command_that_can_fit_on_one_line_is_one_piece_of_text():
    command = 'hulkgen mission --seed "two  spaces"' + " --pack folder" * 9
    page = pypdfium2.PdfDocument(printed(Text("One"), command=command))[0]
    assert " ".join(command.split()) in " ".join(page.get_textpage().get_text_range().split(" "))


@pytest.mark.parametrize("length", [300, 3000, 30_000])
def test_a_long_command_is_never_cut_off(length):
    command = "hulkgen mission --seed " + "0123456789" * (length // 10)
    pdf = printed(Text("One"), command=command)
    (page,) = pdf_pages(pdf)
    assert command.replace(" ", "") in page.replace(" ", "")


def test_low_ink_is_black_on_white():
    blocks = (Banner("Title", "Kicker", large=True), Stats([Stat("A", "1")]), Panel([Text("B")]))
    picture = pypdfium2.PdfDocument(printed(*blocks, ink="low"))[0].render().to_pil().convert("HSV")
    _, saturation, brightness = picture.split()
    assert saturation.getextrema() == (0, 0)
    assert sum(brightness.histogram()[:200]) < 0.02 * picture.width * picture.height


names = st.lists(st.text("WMilЖ<&", min_size=1, max_size=70), max_size=8).map(" ".join)


@settings(max_examples=25)
@given(st.lists(names, min_size=4, max_size=4), st.sampled_from(["a4", "letter"]))
def test_no_text_leaves_the_margins_or_meets_other_text(texts, paper):
    a, b, c, d = texts
    with warnings.catch_warnings(action="error"):
        pdf = printed(
            Banner(a, b, c, large=True),
            Banner(b, c, d),
            Stats([Stat(a, b, c), Stat(d, a), Stat(b, "1")]),
            Heading(c, d),
            Grid([a, b, "C"], [[b, c, d], [d], [a, a, a, a]]),
            Ticks([a[:20], b[:20]], size=15),
            Columns([Text(text) for text in texts], count=3),
            command=d,
            paper=paper,
        )
    assert layout_faults(pdf) == []


def runs(block, width):
    """Each piece of text in a block, with where it starts."""
    marks = placed(stacked(block.slices(width)).marks, 0, 0)
    return [(x + mark.x, mark.text) for x, _, mark in marks if isinstance(mark, Run)]


@pytest.mark.parametrize("tied", ["sustained +2", "2 × Marine", "Lucan (A3)", "4 AP"])
def test_no_line_ends_between_a_figure_and_what_it_belongs_to(tied):
    for width in range(70, 160, 3):
        lines = [text for _, text in runs(Text(f"move, overwatch, {tied} and more"), width)]
        assert any(tied in line for line in lines)


def test_tied_words_part_at_their_space_if_no_line_can_hold_them():
    assert [text for _, text in runs(Text("sustained +2"), 46)] == ["sustained", "+2"]


def test_a_column_of_names_is_set_left_however_short_they_are():
    grid = Grid([], [["Boy", "Light"], ["Nob", "Stealer"]])
    starts = {text: x for x, text in runs(grid, 500)}
    assert starts["Light"] == starts["Stealer"]


def test_a_column_of_dice_is_centred_however_long_they_are():
    grid = Grid([], [["Boy", "2D6"], ["Nob", "3D6+3, 2 parries"]])
    starts = {text: x for x, text in runs(grid, 500)}
    assert starts["2D6"] > starts["3D6+3, 2 parries"]


def test_the_cells_of_a_narrow_table_are_not_flung_across_the_page():
    assert max(x for x, _ in runs(Grid(["Leaders", "Turn"], [["1", "2:30"]]), 500)) < 250


def test_a_title_on_two_lines_leaves_no_stray_word():
    banner = Banner("Destroy Those Foul Idols", large=True, vista=Vista("Sin"))
    assert [text for _, text in runs(banner, 523)] == ["DESTROY THOSE", "FOUL IDOLS"]


def test_a_banner_at_the_head_of_a_page_always_stands_at_one_height():
    room = Frame(Printing()).height
    document = pypdfium2.PdfDocument(
        printed(Banner("One"), Ticks(1, room - 60), Banner("Two"), Text("More."))
    )
    tops = [(m.get_dest().get_index(), m.get_dest().get_view()[1]) for m in document.get_toc()]
    assert tops == [(0, tops[0][1]), (1, tops[0][1])]
