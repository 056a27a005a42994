import pypdfium2
import pytest
from msgspec.structs import replace

from hulkgen.dice import Dice
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.generate import raise_side
from hulkgen.forces.model import (
    BlipChange,
    Blips,
    Model,
    Odds,
    Reference,
    Side,
    Squad,
    Supply,
    Timer,
)
from hulkgen.forces.plan import SidePlan
from hulkgen.forces.sheets.menu import army_menu
from hulkgen.forces.sheets.reference import reference_for
from hulkgen.library import Library
from hulkgen.render.options import Printing
from hulkgen.render.pages.force import force_pdf, menu_pdf
from hulkgen.render.pages.squads import per_cent
from proofing import layout_faults
from reading import pdf_pages, pdf_text

LIBRARY = Library()
ARMIES = LIBRARY.ids("armies")
NOBODY = Side(id="marines", army="terminators", points=None, spent=None, timer_seconds=None)
PLAIN = Model("A1", "Amael", "marine", (), odds=Odds("225/1296", "855/1296", "11/36"))


def sheet(side):
    return force_pdf(side, Reference(), Printing(), LIBRARY)


def force(*models, **fields):
    return replace(NOBODY, squads=(Squad("A", "standard", 10, (), models),), **fields)


def shapes(pdf):
    return len(list(pypdfium2.PdfDocument(pdf)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])))


@pytest.mark.parametrize(
    ("fraction", "printed"),
    [("11/36", "31%"), ("19/27", "70%"), ("1/1296", "<1%"), ("1295/1296", ">99%"), ("1", "100%")],
)
def test_a_chance_is_rounded_but_never_to_a_certainty(fraction, printed):
    assert per_cent(fraction) == printed


def test_each_model_has_its_odds_as_per_cent_and_never_as_a_fraction():
    text = pdf_text(sheet(force(PLAIN)))
    assert "31% 17% 66%" in text
    assert "11/36" not in text
    assert "/1296" not in text


def test_odds_that_rest_on_a_house_figure_have_a_dagger():
    assert "†" not in pdf_text(sheet(force(PLAIN)))
    text = pdf_text(sheet(force(replace(PLAIN, odds=replace(PLAIN.odds, house_shot=True)))))
    assert "31%† 17% 66%" in text


def test_there_is_a_box_for_each_shot_and_psi_point_and_a_cross_for_each_shot_spent():
    def armed(spent):
        flamer = Supply("heavy-flamer", "Flamer", load=6, reloads=1, spent=spent)
        return shapes(sheet(force(replace(PLAIN, supplies=(flamer,), psi=20))))

    assert armed(0) - shapes(sheet(force(PLAIN))) == 12 + 20
    assert armed(4) - armed(0) == 4 * 2


def test_an_absurd_supply_is_a_number_and_not_a_ream_of_boxes():
    hoard = Supply("heavy-flamer", "Flamer", load=10_000, reloads=9_999)
    (page,) = pdf_pages(sheet(force(replace(PLAIN, supplies=(hoard,)))))
    assert "100000000 left" in page


def test_the_timer_shows_what_it_falls_to_as_leaders_are_lost():
    leaders = [replace(PLAIN, id=f"A{n}", leader=True) for n in (1, 2)]
    text = pdf_text(sheet(force(*leaders, timer=Timer(base=60), timer_seconds=120)))
    assert "TURN TIMER 2:00 as leaders fall: 1:30 → 1:00" in text


def test_a_captain_adds_command_points_while_he_is_in_play():
    text = pdf_text(sheet(force(replace(PLAIN, command=2), command=-3)))
    assert "COMMAND POINTS D6−3 +2 while A1 is in play" in text


def test_every_blip_and_ambush_has_a_numbered_box():
    text = pdf_text(sheet(replace(NOBODY, blips=Blips(0, 3, 30, 4))))
    assert f"drawn {' '.join(map(str, range(1, 31)))} AMBUSH One a turn 1 2 3 4 " in text


def test_endless_blips_have_a_turn_track_with_their_schedule_and_letters():
    blips = Blips(2, 2, None, 0, (BlipChange(13, 1),), letters={"A": "A Hybrid with a lasgun"})
    text = pdf_text(sheet(replace(NOBODY, blips=blips)))
    assert "TURNS" in text
    assert "1 from turn 13" in text
    assert "A A Hybrid with a lasgun" in text
    assert "AMBUSH" not in text


@pytest.mark.parametrize(
    ("army", "points"),
    [
        *[(army, None) for army in ARMIES if load_army(LIBRARY, army).bought],
        ("terminators", 50),
        ("terminators", 125),
        ("power-armour", 40),
    ],
)
def test_a_force_prints_cleanly_with_every_model_named(army, points):
    plan, dice = SidePlan("marines", army), Dice("1")
    side = raise_side(LIBRARY, plan, dice, dice, points=points, campaign=points == 125)
    pdf = force_pdf(side, reference_for(LIBRARY, [side]), Printing("letter"), LIBRARY)
    assert layout_faults(pdf) == []
    text = pdf_text(pdf)
    assert [model.id for model in side.models if f"{model.id} {model.name}" not in text] == []


@pytest.mark.parametrize("army", ARMIES)
def test_an_army_list_prints_cleanly_as_a_menu(army):
    menu = army_menu(LIBRARY, army, extended=True)
    pdf = menu_pdf("Menu", menu, Printing("letter"), LIBRARY, "hulkgen force print")
    assert layout_faults(pdf) == []
    text = pdf_text(pdf)
    assert all(table.title.upper() in text for table in menu.tables)
    assert "hulkgen force print --paper letter" in text


def test_a_squads_name_is_printed_as_it_was_typed():
    side = force(PLAIN)
    side = replace(side, squads=(replace(side.squads[0], name="R&D <Boss>"),))
    assert "SQUAD A R&D <Boss>" in pdf_text(sheet(side))


def test_each_reload_has_a_row_of_its_own_and_spent_shots_run_on_into_it():
    def armed(spent):
        cannon = Supply("assault-cannon", "Cannon", load=10, reloads=2, spent=spent)
        return sheet(force(replace(PLAIN, supplies=(cannon,))))

    assert "Cannon Reload Reload" in pdf_text(armed(0))
    assert shapes(armed(14)) - shapes(armed(0)) == 14 * 2


def test_the_dagger_of_a_house_price_is_on_the_cost_and_not_on_the_bid():
    side = force(PLAIN, points=22, spent=21)
    side = replace(side, squads=(replace(side.squads[0], house=True),))
    assert "21† of 22" in pdf_text(sheet(side))
