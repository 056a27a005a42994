"""One loader reads every file, as people really type and save them."""

import codecs
from pathlib import Path

import pytest
from msgspec import Struct

from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.files.dumping import to_yaml
from hulkgen.files.loader import load, parse_document
from hulkgen.files.scalars import guessed
from hulkgen.files.text import decode
from hulkgen.values import Count, Id, Located


class Squad(Struct, frozen=True):
    type: Id
    name: str = ""
    names: tuple[str, ...] = ()
    options: tuple[Id, ...] = ()
    chapter: str = ""
    colours: tuple[str, ...] = ()


class Typed(Struct, frozen=True):
    army: Id
    per_turn: Count = 0
    squads: tuple[Squad, ...] = ()
    map: Located | None = None


CLEAN = """\
army: power-armour
per_turn: 30
squads:
  - type: close-assault
    name: Amaël
    options: [melta-bombs, assault-cannon]
map: |
  .x.
  ooo
"""
MEANT = Typed(
    "power-armour",
    30,
    (Squad("close-assault", "Amaël", (), ("melta-bombs", "assault-cannon")),),
    ".x.\nooo\n",
)


def read(content):
    path = Path("typed.yaml")
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load(path, Typed)


def refusal(content):
    with pytest.raises(Refusal) as caught:
        read(content)
    assert "\n" not in str(caught.value)
    return str(caught.value)


SAME_AS_CLEAN = {
    "a byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "blank lines": "\n\n" + CLEAN.replace("\ns", "\n\n \ns") + "\n\n",
    "trailing spaces": CLEAN.replace("\n", "  \t\n"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "a tab for each indent": CLEAN.replace("  ", "\t"),
    "a tab for four spaces": CLEAN.replace("    ", "\t"),
    "a tab after colons": CLEAN.replace(": ", ":\t"),
    "keys in another case": CLEAN.replace("army", "ARMY").replace("per_turn", "Per Turn"),
    "ids with spaces": CLEAN.replace("assault-cannon", "Assault Cannon"),
    "ids with underscores": CLEAN.replace("close-assault", "Close_Assault"),
    "American spelling": CLEAN.replace("armour", "armor"),
    "quoted numbers": CLEAN.replace("30", '"30"'),
    "curly quotes": CLEAN.replace("30", "“30”").replace("close-assault", "‘close-assault’"),
    "a list without brackets": CLEAN.replace("[", "").replace("]", ""),
    "a map without its bar": CLEAN.replace("map: |", "map:"),
    "a folded map": CLEAN.replace("map: |", "map: >"),
    "a stated format": "format: 1\n" + CLEAN,
    "a Markdown fence": f"```yaml\n{CLEAN}```\n",
    "document markers": f"---\n{CLEAN}...\n",
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_a_file_as_people_save_it_reads_as_the_clean_one(form):
    assert read(SAME_AS_CLEAN[form]) == MEANT


NAMES = ["No", "010", "1:30", "R&D <Boss>", "{{ 7*7 }}", "Жуков", "null", "1e3", "O'Brien"]


@pytest.mark.parametrize("name", [*NAMES, "Squad #1", "[Redacted]", "Amael: the Bold", "@home"])
def test_a_name_stays_as_typed(name):
    assert read(CLEAN.replace("Amaël", name)).squads[0].name == name


def test_a_value_with_no_schema_is_false_in_any_case_unless_it_is_quoted():
    root = parse_document("with: [false, False, FALSE, 'False', no]", "typed.yaml").node("with")
    assert guessed(root) == [False, False, False, "False", "no"]


def test_names_in_a_list_stay_as_typed():
    typed = CLEAN.replace("name: Amaël", f"names: [{', '.join(NAMES)}]")
    assert list(read(typed).squads[0].names) == NAMES


def test_a_comment_after_a_name_is_not_part_of_it():
    assert read(CLEAN.replace("Amaël", "Amael   # optional")).squads[0].name == "Amael"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  # optional", ""),
        ("#optional", ""),
        ("Amael #my best", "Amael"),
        ("Squad #1 #my best", "Squad #1"),
        ("Squad #1  # 2 are spare", "Squad #1"),
        ("Squad # was #1", "Squad"),
        ('"Amael" #1 of 2', "Amael"),
        ("Amael: the Bold #my best", "Amael: the Bold"),
        ("Squad #1: the Bold", "Squad #1: the Bold"),
    ],
)
def test_a_hash_in_a_name_starts_a_comment_unless_a_digit_follows(typed, name):
    assert read(CLEAN.replace("Amaël", typed)).squads[0].name == name


@pytest.mark.parametrize(
    "typed",
    [
        "names:\n      - Brother #4\n      - Brother #5 #the last",
        "names: #2 so far\n    - Brother #4\n    - Brother #5",
        "names: [Brother #4, Brother #5] #2 so far",
        "names: [Brother #4,\n      Brother #5]",
        "names: Brother #4, Brother #5",
    ],
)
def test_names_in_a_list_keep_their_numbers(typed):
    squad = read(CLEAN.replace("name: Amaël", typed).replace("cannon]", "cannon] #2")).squads[0]
    assert (squad.names, squad.options) == (("Brother #4", "Brother #5"), MEANT.squads[0].options)


def test_a_numbered_name_is_kept_in_braces_but_other_values_end_at_a_hash():
    typed = read("army: orks #1 choice\nsquads:\n- {type: mob, name: Mob #2} #3 to come\n")
    assert typed == Typed("orks", squads=(Squad("mob", "Mob #2"),))


@pytest.mark.parametrize("note", ["#note", "#old", "#ok", "# note", "#ox"])
@pytest.mark.parametrize("indent", [0, 2, 4, 5])
def test_a_note_after_a_block_of_prose_is_a_comment(note, indent):
    prose = f">-\n      The\n      Bold\n{' ' * indent}{note}"
    assert read(CLEAN.replace("Amaël", prose)).squads[0].name == "The Bold"


@pytest.mark.parametrize("note", ["#note", "#old", " #todo", "########"])
def test_a_note_after_a_map_is_a_comment(note):
    assert read(f"{CLEAN}{note}\n") == MEANT


@pytest.mark.parametrize("more", ["", "  - type: mob\n    name: 'Eavy Metal\n"])
def test_a_name_that_starts_with_an_apostrophe_gets_advice_to_quote_it(more):
    message = refusal(CLEAN.replace("Amaël", "'Ard Boyz").replace("map:", f"{more}map:"))
    assert message.startswith("typed.yaml, line 5: ")
    assert message.endswith('"\'Ard Boyz" in double quotes.')


@pytest.mark.parametrize(
    ("name", "page"),
    [("Jörg", "mac-roman"), ("Ян", "cp1251"), ("Michał", "cp1250"), ("JOSÉ’S Amaël", "cp1252")],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_that_is_not_unicode_is_refused_by_line_with_how_to_save_it(name, page, end):
    message = refusal(CLEAN.replace("Amaël", name).replace("\n", end).encode(page))
    assert message.startswith("typed.yaml, line 5: the file is not saved as UTF-8")
    assert "Notepad" in message


def test_bytes_that_are_valid_utf_8_are_read_as_that_and_no_code_page_is_guessed():
    assert decode("JOSÉ’S".encode("cp1252"), "typed.yaml") == "JOSɒS"
    assert decode("JOSÉ’S".encode(), "typed.yaml") == "JOSÉ’S"


def test_utf_16_without_its_mark_is_refused_with_how_to_save_it():
    assert "UTF-8" in refusal("army: orks\n".encode("utf-16-le"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("chapter: Company #1", {"chapter": "Company #1"}),
        ("chapter: Angels: 1st Company #1 # ours", {"chapter": "Angels: 1st Company #1"}),
        ("chapter: “Blood Angels”", {"chapter": "Blood Angels"}),
        ("chapter: ‘Ard Boyz", {"chapter": "‘Ard Boyz"}),
        ("colours: #7d1226", {"colours": ("#7d1226",)}),
        ("colors: #a8201a, #D9B24C  # red, gold", {"colours": ("#a8201a", "#D9B24C")}),
        ("colours: [#a8201a,#d9b24c] #a8201a is red", {"colours": ("#a8201a", "#d9b24c")}),
        ("colours:\n    - #a8201a\n    - gold #2 on the rack", {"colours": ("#a8201a", "gold")}),
        ("colours: #to choose", {}),
        ("names: [“Tobias”, ‘Enoch’, „Castor“]", {"names": ("Tobias", "Enoch", "Castor")}),
        ("names: “Tobias”, “Enoch”", {"names": ("Tobias", "Enoch")}),
        ("names: “Tobias, Enoch”", {"names": ("Tobias", "Enoch")}),
        ("names: “[Tobias, Enoch]”", {"names": ("Tobias", "Enoch")}),
        ("names: Tobias; Enoch", {"names": ("Tobias", "Enoch")}),
        (
            "names: [“Red” Tobias, '“Enoch”', 'A; B']",
            {"names": ("“Red” Tobias", "“Enoch”", "A; B")},
        ),
    ],
)
def test_words_and_colours_read_as_they_were_meant(typed, meant):
    assert read(f"army: orks\nsquads:\n  - type: mob\n    {typed}\n").squads == (
        Squad("mob", **meant),
    )


def test_a_number_and_a_colour_are_both_kept_inside_braces():
    typed = read("army: orks\nsquads:\n- {type: mob, name: Mob #2, colours: [#a8201a]}\n")
    assert typed.squads == (Squad("mob", "Mob #2", colours=("#a8201a",)),)


def test_awkward_names_are_read_back_as_they_were_saved():
    typed = Typed("orks", squads=(Squad("mob", "“Red”", ("A; B", "“C”", "D #4")),))
    assert read(to_yaml(typed)) == typed


def test_a_map_may_start_with_its_most_indented_row():
    drawn = read(CLEAN.replace(".x.", " x")).map
    assert (drawn, drawn.line) == (" x\nooo\n", 8)


@pytest.mark.parametrize(
    ("typed", "line", "words"),
    [
        (CLEAN + "army: orks\n", 10, "repeated (first on line 1)"),
        (CLEAN + "Per Turn: 2\n", 10, "repeated (first on line 2)"),
        (CLEAN.replace("options", "optoins"), 6, "Did you mean 'options'?"),
        (CLEAN + "weather: fine\n", 10, "unknown key 'weather'"),
        (CLEAN.replace("30", "thirty"), 2, "whole number"),
        (CLEAN.replace("30", "-1"), 2, "The least is 0"),
        (CLEAN.replace("  - type: close-assault\n    name", "  - name"), 4, "'type' is missing"),
        (CLEAN.replace("cannon]", "cannon"), 6, "not valid YAML"),
        (CLEAN.replace("per_turn: 30", "per_turn:30"), 2, "space after each colon"),
        (CLEAN.replace("name: Amaël", "names: [Tobias; Enoch]"), 5, "one name or several"),
        (CLEAN.replace("name: Amaël", "names: [“Tobias, the Bold”]"), 5, "straight quotes"),
        (CLEAN + "#oo#\n", 10, "as a comment"),
        (CLEAN + "---\narmy: orks\n", 11, "second document"),
        (CLEAN.replace("Amaël", "A\x1b[2J"), 5, "control character"),
        ("format: 2\n" + CLEAN, 1, "newer hulkgen"),
        (CLEAN.replace("30", "!!python/object/apply:os.getcwd []"), 2, "tags"),
    ],
)
def test_a_fault_is_named_with_its_line(typed, line, words):
    message = refusal(typed)
    assert message.startswith(f"typed.yaml, line {line}: ")
    assert words in message


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (CLEAN + "#" * 5_000_000, "limit of 5 MB"),
        ("army: " + "[" * 100_000, "nesting"),
        ("army: &a orks\nmap: *a\n", "aliases"),
        ("squads:\n" + "- type: scout\n" * 300_000, "limit of 100"),
    ],
    ids=["size", "nesting", "alias", "squads"],
)
def test_input_past_a_limit_is_refused_by_name(typed, words):
    assert words in refusal(typed)


def test_tabs_that_can_be_read_in_two_ways_are_refused():
    assert "two ways" in refusal("army: orks\nsquads:\n  type:\n\tname: a\n")


def test_a_pdf_given_for_its_mission_file_is_explained():
    assert ".mission.yaml" in refusal(b"%PDF-1.4\n\x93\x8c")


def test_a_missing_file_or_a_folder_is_refused():
    with pytest.raises(Refusal, match="no such file"):
        load(Path("absent.yaml"), Typed)
    with pytest.raises(Refusal, match="cannot read it"):
        load(Path(), Typed)


@pytest.mark.filterwarnings("ignore::hulkgen.errors.Caution")
def test_any_damage_gives_a_result_or_a_clear_refusal():
    dice = Dice("fuzz")
    scraps = [*b"\t\n :-#|>[]{}&*!'\",?%@\\\x00\xff\xc3", *b"ox019"]
    outcomes = set()
    for _ in range(3000):
        raw = bytearray(CLEAN.encode())
        for _ in range(dice.d6()):
            at = dice.below(len(raw))
            raw[at : at + dice.below(3)] = bytes(dice.pick(scraps) for _ in range(dice.below(3)))
        try:
            outcomes.add(type(read(bytes(raw))))
        except Refusal as refused:
            assert str(refused).startswith("typed.yaml")
            assert refused.way_out
            outcomes.add(Refusal)
    assert outcomes == {Typed, Refusal}
