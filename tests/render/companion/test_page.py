"""The file itself, which needs no browser."""

import re

from hulkgen.library import Library, data_folder
from hulkgen.render.companion import companion_html
from hulkgen.render.companion.page import SCRIPTS, STYLES
from hulkgen.words import Words

SOURCES = data_folder("templates") / "companion"


def test_the_page_names_no_other_file_and_allows_none(library, mission_of):
    page = companion_html(mission_of("raid"), library)
    assert {link[:1] for link in re.findall(r'(?:href|src)="([^"]*)"', page)} == {"#", "d"}
    assert "://" not in page
    assert "default-src 'none'" in page
    assert "connect-src 'none'" in page
    assert "unsafe" not in page


def test_a_page_that_the_app_serves_may_call_that_app_alone(library, mission_of):
    assert "connect-src 'self';" in companion_html(mission_of("raid"), library, post="/debrief")


def test_a_viewer_that_runs_no_script_is_pointed_to_the_app(library, mission_of):
    [advice] = re.findall("<noscript>(.*)</noscript>", companion_html(mission_of("raid"), library))
    assert "iPhone" in advice
    assert "hulkgen app" in advice


def test_the_same_mission_gives_the_same_page(library, mission_of):
    mission = mission_of("escape")
    assert companion_html(mission, library) == companion_html(mission, Library())


def test_every_script_and_style_sheet_is_in_the_page():
    assert sorted(SCRIPTS) == sorted(path.stem for path in SOURCES.glob("script/*.js"))
    assert sorted(STYLES) == sorted(path.stem for path in SOURCES.glob("style/*.css"))


def test_every_phrase_and_kind_of_tap_has_its_words(library):
    script = "".join(path.read_text(encoding="utf-8") for path in SOURCES.glob("script/*.js"))
    said = set(re.findall(r'say\("([\w-]+)"', script))
    taps = {f"tap-{kind}" for kind in re.findall(r'\btap\("(\w+)"', script)}
    assert said and taps
    assert said | taps <= set(Words(library, "companion").phrases)


def test_no_two_elements_share_an_id(library, mission_of):
    page = companion_html(mission_of("raid", decks=2, terrain=True), library)
    ids = re.findall(r' id="([^"]*)"', page)
    assert len(ids) == len(set(ids))


def test_a_pack_can_change_the_words_and_the_look_but_not_the_script(tmp_path, mission_of):
    files = {
        "words/companion.yaml": "undo: Annuler",
        "companion/style/map.css": "/* my look */",
        "companion/script/main.js": "/* my code */",
        "companion/shell.html": "/* my code */",
    }
    for name, text in files.items():
        (path := tmp_path / "pack/templates" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    page = companion_html(mission_of("raid"), Library([tmp_path / "pack"]))
    assert "Annuler" in page
    assert "my look" in page
    assert "my code" not in page
