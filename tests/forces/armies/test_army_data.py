"""The definitions themselves: where each figure comes from, and how house prices are made."""

from math import ceil

import pytest
from msgspec import Struct, structs

from hulkgen.errors import Refusal
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.armies.definition import Group
from hulkgen.forces.armies.figures import Blows, Figure
from hulkgen.forces.armies.squad_options import outfit
from hulkgen.forces.model import Timer
from hulkgen.forces.plan import Limit
from hulkgen.forces.sheets.menu import army_menu
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options

ARMIES = Library().ids("armies")
PUBLISHED_LISTS = {"terminators", "power-armour"}

BODY = {"unarmoured": 0, "light": 0.5, "power-armour": 0.5, "nimble": 1, "terminator": 1}
BODY |= {"armoured": 1, "tough": 2, "skimmer": 2, "monster": 6}
COMMANDERS = {"captain", "great-harlequin", "solitaire", "lord"}
HEAVY = """flamer assault-cannon cyclone autocannon reaper-autocannon twin-heavy-bolters
    mounted-cannon mounted-flamer mounted-missiles mounted-plasma splinter-cannon dark-lance
    shuriken-cannon jester-missiles gauss-cannon heavy-gauss-cannon heavy-bolter shokk-attack-gun"""
UPGRADES = """power-sword chain-fist nemesis-sword nemesis-halberd combi-flamer blaster shredder
    wych-blades harlequin-sword harlequins-kiss harlequin-plasma-pistol domino-field dread-mask
    phase-field vortex-grenades gauss-blaster warscythe warscythe resurrection-orb phase-shifter
    nightmare-shroud veil-of-darkness kombi-launcher plasma-gun hellfire-shell gretchin-bomb needler
    proximity-grenades power-field-generator"""


def numbers(value, path=()):
    """Every number in a definition, with the keys that lead to it."""
    if isinstance(value, Blows | int) and not isinstance(value, bool):
        yield path, value
    elif isinstance(value, Limit | Timer | Group):
        return  # What a force is made of, and the name of a timer's rule.
    elif isinstance(value, Struct):
        yield from numbers(structs.asdict(value), path)
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers(item, (*path, key))


@pytest.mark.parametrize("army", ARMIES)
def test_every_figure_has_its_origin(library, army):
    found = [(path, n) for path, n in numbers(load_book(library, army)) if path[-1] != "weight"]
    assert len(found) > 20
    for path, number in found:
        assert isinstance(number, Figure | Blows), path
        assert number.origin in ("published", "inferred", "house"), path


@pytest.mark.parametrize("army", ARMIES)
def test_only_the_two_published_lists_have_published_prices(library, army):
    listed = load_book(library, army).army
    entries = {("squad", name): squad for name, squad in listed.squads.items()}
    entries |= {("option", name): option for name, option in listed.options.items()}
    inferred = [("squad", "standard"), ("option", "captain")] * (army == "terminators")
    for key, entry in entries.items():
        in_a_book = army in PUBLISHED_LISTS and not entry.extended
        expected = "inferred" if key in inferred else "published" if in_a_book else "house"
        assert entry.cost.origin == expected, key


def test_no_weapon_of_the_extended_armies_has_a_published_score(library):
    """Those that do are Marine weapons under another name."""
    published = {
        name
        for army in ARMIES
        for name, item in load_book(library, army).armoury.items.items()
        if any(shot.score.origin == "published" for shot in item.shots.values())
    }
    assert published == {
        *("storm-bolter", "flamer", "assault-cannon", "grenade-launcher", "bolter"),
        *("missile-launcher", "crack-grenades", "frag-grenades", "plasma-grenades", "melta-bombs"),
        *("combi-bolter", "combi-flamer", "kombi-launcher", "jester-missiles"),
        *("mounted-cannon", "mounted-flamer", "mounted-missiles"),
    }


def worth(book, kit):
    """The method that docs/armies.md states."""
    profile, body = book.army.models[kit.model], BODY[book.target(kit.model)]
    points = body + (book.ap(kit.model) - 4) / 2
    points += 3 if book.rank(kit.model) in COMMANDERS else profile.leader
    points += 3 * kit.level * bool(profile.psi or profile.cards) + (profile.repair is not None)
    points += bool({"phase-shift", "pariah"} & set(profile.rules))
    for item in kit.wargear:
        points += (4 if body >= 1 else 1) * (item in HEAVY.split()) + 4 * (item == "tarantula")
        points += UPGRADES.split().count(item)
    return points + sum({"flamer": 2, "assault-cannon": 1}[weapon] for weapon in kit.reloads)


def squad_worth(book, kind, options):
    squad = outfit(book, kind, options)
    return None if squad.faults else sum(worth(book, kit) for kit in squad.kits)


@pytest.mark.parametrize("army", ARMIES)
def test_house_prices_follow_the_method_which_also_gives_the_terminator_list(library, army):
    book = load_book(library, army)
    for kind, squad in book.army.squads.items():
        if army == "terminators" or squad.cost.origin == "house":
            assert squad.cost == ceil(squad_worth(book, kind, [])), kind
        for name in squad.options:
            option = book.army.options[name]
            if army != "terminators" and option.cost.origin != "house":
                continue
            # Some options need another first, as a reload needs its weapon.
            starts = [[], *([other] for other in squad.options)]
            start = next(s for s in starts if squad_worth(book, kind, [*s, name]) is not None)
            gain = squad_worth(book, kind, [*start, name]) - squad_worth(book, kind, start)
            assert option.cost == (1 if option.everyone else gain), (kind, name)


def test_every_item_and_rule_is_used_by_some_army(library):
    books = [load_book(library, army) for army in ARMIES]
    carried = {i for b in books for profile in b.army.models.values() for i in profile.wargear}
    carried |= {i for b in books for option in b.army.options.values() for i in option.gives}
    assert {item for b in books for item in b.armoury.items} - carried == set()
    printed = {note.id for army in ARMIES for note in army_menu(library, army, True).notes}
    printed |= {note.id for note in generate(library, Options(), "1", "raid").reference.notes}
    unprinted = {rule for book in books for rule in book.armoury.rules} - printed
    of_scenarios = {"crack-terminus", "first-lesson", "second-lesson"}
    assert {rule for rule in unprinted if not rule.startswith("duel-")} == of_scenarios


def test_a_pack_replaces_one_figure_and_it_prints_as_the_players_own(raised, typed):
    typed("kind: army\nid: terminators\nsquads: {scout: {cost: 5}}", "pack/army.yaml")
    shot = "{storm-bolter: {shots: {shot: {score: 5 published}}}}"
    typed(f"kind: wargear\nid: terminator\nitems: {shot}", "pack/guns.yaml")
    side = raised(books=Library(["pack"]), force=typed("squads: [{type: scout}]"))
    assert (side.spent, side.squads[0].house, len(side.models)) == (5, True, 3)
    assert (side.models[0].odds.shot, side.models[0].odds.house_shot) == ("5/9", False)


def test_the_example_army_works(hulkgen, raised, typed):
    hulkgen("init", "army", "pack/army.yaml")
    path = typed("squads: [{type: breachers}, {type: standard}]")
    assert raised(books=Library(["pack"]), force=path).spent == 18


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("squads: {scout: {cost: 0}}", "'cost' cannot be 0"),
        ("squads: {scout: {cost: 4 invented}}", "should be a whole number"),
        ("squads: {scout: {models: [sargeant]}}", "no model 'sargeant'"),
        ("squads: {scout: {models: [900 sergeant]}}", "cannot have 900"),
        ("squads: {scout: {options: [sword]}}", "no option 'sword'"),
        ("models: {captain: {wargear: [spoon]}}", "no wargear 'spoon'"),
        ("models: {captain: {front: lots}}", "'front' cannot be 'lots'"),
        ("models: {captain: {target: ghost}}", "no target 'ghost'"),
        ("options: {captain: {becomes: major}}", "no model 'major'"),
        ("options: {captain: {level: true}}", "exactly one of"),
        ("armoury: {targets: {terminator: {name: T, like: terminator}}}", "no earlier target"),
        ("models: {captain: {wargear: ['']}}", "no wargear ''"),
        ("wargear: [nothing]", "no wargear 'nothing'"),
        ("names: nobody", "no names 'nobody'"),
        ("points: 80", "'points' cannot be 80"),
    ],
)
def test_a_wrong_figure_or_name_in_a_pack_is_refused_at_its_line(raised, typed, change, cause):
    typed(f"kind: army\nid: terminators\n{change}", "pack/army.yaml")
    with pytest.raises(Refusal, match=cause) as refusal:
        raised(books=Library(["pack"]))
    assert (refusal.value.file.endswith("army.yaml"), refusal.value.line) == (True, 3)
