import pytest

from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.plan import BlipPlan, SidePlan
from hulkgen.forces.sheets.menu import army_menu
from hulkgen.forces.sheets.reference import reference_for
from hulkgen.library import Library

STEALERS = SidePlan("stealers", "genestealers", blips=BlipPlan(rolled=True))


def rows(reference, title):
    table = next(table for table in reference.tables if table.title == title)
    return {row[0]: dict(zip(table.columns, row, strict=True)) for row in table.rows}


def cells(row, *columns):
    return " ".join(row[column] for column in columns)


def notes(reference):
    return {note.title: note.text for note in reference.notes}


def test_only_the_models_and_weapons_present_are_given(library, raised, typed):
    scouts = raised(force=typed("squads: [{type: scout}]"))
    reference = reference_for(library, [scouts, raised(STEALERS)])
    assert list(rows(reference, "Weapons")) == ["Storm bolter"]
    assert list(rows(reference, "Models")) == ["Sergeant", "Terminator", "Genestealer"]
    assert (
        cells(rows(reference, "Models")["Genestealer"], "Close assault", "Side / rear") == "3D6 2D6"
    )
    assert not {"Parry", "Reloading", "Flames", "Surrounded"} & set(notes(reference))
    assert "Bulkhead" not in rows(reference, "Weapons")["Storm bolter"]


def test_overwatch_lasts_until_he_acts_jams_or_is_assaulted(library, raised):
    reference = reference_for(library, [raised(), raised(STEALERS)])
    assert "lasts until he acts or is assaulted" in notes(reference)["Overwatch"]
    assert "on a double, which ends it too" in notes(reference)["Overwatch"]


def test_jams_are_not_mentioned_where_no_weapon_can_jam(library, raised, typed):
    bolters = raised(force=typed("army: power-armour\nsquads: [{type: tactical}]"))
    assert "jam" not in notes(reference_for(library, [bolters, raised(STEALERS)]))["Overwatch"]


@pytest.mark.parametrize("army", ["orks", "necrons", "dark-eldar"])
def test_a_turn_has_no_step_for_what_neither_force_brings(library, raised, army):
    texts = " ".join(notes(reference_for(library, [raised(army), raised(STEALERS)])).values())
    assert "actions;" in texts
    assert not [
        word for word in ("vortices", "Cards", "psychic effects", "new blips;") if word in texts
    ]
    assert "Tyranids" not in texts


def test_an_army_on_its_own_is_given_the_steps_that_any_enemy_may_bring(library):
    assert "vortices drift" in notes(army_menu(library, "necrons"))["Necron turn"]


def test_terminator_weapons_have_their_published_figures(library, raised, typed):
    side = raised(force=typed("squads: [{type: command}]"))
    weapons = rows(
        reference_for(library, [side, raised(STEALERS)], ["bulkhead", "crate"]), "Weapons"
    )
    columns = "AP", "Range", "Dice", "Stealer", "Terminator", "Door", "Crate", "Bulkhead"
    assert {name: cells(row, *columns) for name, row in weapons.items()} == {
        "Storm bolter": "1 any 2 6 6† 6 6 no",
        "Heavy flamer": "2 12 1 2+ 3+ no† 6 no",
        "Assault cannon: burst": "1 any 3 5+ 5+† 5+ 5+ 6",
        "Assault cannon: full auto": "2 any 3 3+† 3+† 3+† 3+† no",
        "Grenade launcher": "1 8 1 4+ 6 5+ 5+ no",
    }


def test_power_armour_weapons_have_their_published_figures(library, raised):
    side = raised(SidePlan("m", "power-armour", force="denzarks-hammer"))
    weapons = rows(reference_for(library, [side, raised(STEALERS)]), "Weapons")
    columns = "AP", "Range", "Dice", "Stealer", "Power armour", "Door"
    assert {name: cells(row, *columns) for name, row in weapons.items()} == {
        "Bolter": "1 any 1 6 5+† no",
        "Flamer": "2 12 1 4+ 2+ no",
        "Missile launcher: crack": "2 any 1 2+ 1+† auto",
        "Missile launcher: plasma": "2 any 1 4+ 4+ 5+",
        "Crack grenades": "2 2–3 1 3+ 2+† auto",
        "Frag grenades": "2 next 1 6 4+ no",
        "Plasma grenades": "2 next 1 4+ 4+ 5+",
        "Melta-bombs": "2 2–3 1 auto auto auto",
    }


def test_terminus_needs_grenades_and_uses_the_one_that_the_mission_says(library, raised, typed):
    def terminus(options, rules=()):
        path = typed(f"army: power-armour\nsquads: [{{type: tactical, options: [{options}]}}]")
        side = raised(SidePlan("m", "power-armour", rules=rules), force=path)
        return notes(reference_for(library, [side])).get("Terminus", "none")

    assert terminus("") == terminus("", ("crack-terminus",)) == "none"
    assert "primes a frag grenade" in terminus("grenades")
    assert "primes a crack grenade" in terminus("grenades", ("crack-terminus",))


def test_rapid_fire_is_given_only_with_the_extended_lists(library, raised):
    assert "Rapid Fire" not in notes(reference_for(library, [raised("power-armour")]))
    assert "Rapid Fire" in notes(reference_for(library, [raised("power-armour", extended=True)]))


def test_marines_against_marines_get_their_own_rules(library, raised):
    ours = raised(
        SidePlan("m", "terminators", wargear=("blind-grenades",)), foes=[raised("traitors")]
    )
    found = notes(reference_for(library, [ours, raised("traitors", foes=[ours])]))
    assert {"Timer, Marine against Marine", "Interrupting", "Blind grenades"} <= set(found)
    assert "Interrupting" not in notes(reference_for(library, [raised(), raised(STEALERS)]))


def test_wargear_found_in_play_is_explained(library, raised):
    reference = reference_for(library, [raised()], extras=["power-field-generator"])
    assert "18 AP" in notes(reference)["Power field generator"]


@pytest.mark.parametrize("army", Library().ids("armies"))
def test_a_menu_offers_every_squad_and_option_of_its_army(library, army):
    listed = load_army(library, army)
    menu = army_menu(library, army, extended=True)
    printed = {cell for table in menu.tables for row in table.rows for cell in row}
    assert {*listed.squads, *listed.options} <= printed
    assert {p.title for p in listed.models.values() if p.title not in str(menu)} <= {"Patriarch"}


def test_the_plain_menu_leaves_out_the_extended_lists(library):
    menu = army_menu(library, "terminators")
    assert rows(menu, "Squads")["Standard squad"]["Points"] == "10†"
    assert "Grey Knight" not in str(menu)
    assert "Cyclone" not in str(menu)


def test_needing_a_one_is_given_only_where_a_shot_can_need_it(library, raised, typed):
    missiles = raised(force=typed("army: power-armour\nsquads: [{type: heavy-weapons}]"))
    assert "Needing a 1" not in notes(reference_for(library, [missiles, raised(STEALERS)]))
    assert "Needing a 1" in notes(reference_for(library, [missiles, raised("dark-eldar")]))


def test_a_gretchin_bomb_reaches_only_its_own_section(library):
    assert rows(army_menu(library, "orks"), "Weapons")["Gretchin Bomb"]["Range"] == "own"


def test_no_two_armies_give_one_title_to_different_rules(library):
    menus = [army_menu(library, army, extended=True) for army in library.ids("armies")]
    shared = {"Buying a force", "Psychic Attack Cards", "Marine turn", "Tyranid turn"}
    texts = {(note.title, note.text) for menu in menus for note in menu.notes}
    titles = [title for title, _ in texts if title not in shared]
    assert len(titles) == len(set(titles))


def test_a_menu_gives_the_turn_without_a_leader_only_if_such_a_force_is_legal(library):
    assert rows(army_menu(library, "power-armour"), "Turn length")["0"]["Turn"] == "2:00"
    assert "0" not in rows(army_menu(library, "terminators"), "Turn length")


def test_a_menu_says_who_needs_the_cards_and_gives_marines_their_other_timer(library):
    assert "Shadowseer" in notes(army_menu(library, "harlequins"))["Psychic Attack Cards"]
    traitors = notes(army_menu(library, "traitors"))
    assert "Psychic Attack Cards" not in traitors
    assert "Timer, Marine against Marine" in traitors


@pytest.mark.parametrize("army", sorted(set(Library().ids("armies")) - {"genestealers"}))
def test_a_menu_scores_every_weapon_against_genestealers_and_terminators(library, army):
    weapons = rows(army_menu(library, army, extended=True), "Weapons")
    assert all(weapon["Stealer"] and weapon["Terminator"] for weapon in weapons.values())


@pytest.mark.parametrize("army", ["dark-eldar", "harlequins", "necrons", "orks", "power-armour"])
def test_a_menu_has_every_note_that_a_force_bought_from_it_plays_by(library, raised, army):
    side, menu = raised(army), notes(army_menu(library, army))
    assert {note.title for note in side.notes} | notes(reference_for(library, [side])).keys() <= {
        *menu
    }


def test_the_necrons_menu_says_that_they_phase_out_at_a_quarter(library):
    assert "25% of them or fewer" in notes(army_menu(library, "necrons"))["Phase Out"]


@pytest.mark.parametrize(("options", "printed"), [("", False), ("flamer-reload", True)])
def test_reloading_is_explained_only_if_there_is_a_reload(library, raised, typed, options, printed):
    side = raised(force=typed(f"squads: [{{type: standard, options: [{options}]}}]"))
    assert ("reloading" in [note.id for note in reference_for(library, [side]).notes]) == printed


def test_a_game_s_reference_answers_what_a_newcomer_asks_first(library, raised):
    timed = notes(reference_for(library, [raised(), raised(STEALERS)]))
    assert list(timed)[:2] == ["A turn", "Out of time"]
    assert "Turning a blip over" in timed
    assert "Out of time" not in notes(reference_for(library, [raised(solo=True), raised(STEALERS)]))
