"""An expedition, played through the commands."""

import re
from collections import Counter
from pathlib import Path

import pytest

import hulkgen
from campaigning import Table, models_of, rule_of
from hulkgen.app.campaigns.opening import open_campaign
from reading import pdf_text

COMPANY = """
army: terminators
points: 50
squads: [{type: command}, {type: standard}, {type: standard}, {type: standard}]
"""
PRIZES = ("recruits", "relic", "nest", "news", "surgery", "relay")
PARTY = "A1,A2,A3,A4,A5,B1,B2,B3,B4,B5"


def begin(changes="", *flags, seed="1"):
    """An expedition of four known squads, with a pack's changes to its tables."""
    if changes:
        Path("pack/campaigns").mkdir(parents=True)
        Path("pack/campaigns/expedition.yaml").write_text(f"expedition: {{{changes}}}")
        flags = (*flags, "--pack", "pack")
    return Table.start("--rules", "expedition", *flags, force=COMPANY, seed=seed)


def every_prize(figures):
    return "prizes: {" + ", ".join(f"{prize}: {{{figures}}}" for prize in PRIZES) + "}"


def marines(table):
    return {model["id"]: model for squad in table.status["squads"] for model in squad["models"]}


def profile_of(mission, model_id, side=0):
    model = models_of(mission["sides"][side])[model_id]
    profiles = mission["troops"][mission["sides"][side]["id"]]["profiles"]
    return next(each for each in profiles if each["kind"] == model["profile"])


def test_next_takes_the_first_choice_and_a_fit_party_and_pays_for_the_rest():
    table = begin()
    first, *others = table.status["choices"]
    mission = table.next()
    assert mission["scenario"] == first["scenario"]
    assert first["twist"] in [twist["id"] for twist in mission["twists"]]
    assert ",".join(models_of(mission["sides"][0])) == PARTY
    assert table.status["fortunes"] == [each["price"] for each in others]
    assert table.status["choices"] == []
    assert table.next("--choose", first["name"].upper()) == mission
    assert "other orders" in table.refused("next", "--choose", others[0]["id"])


def test_what_is_not_on_offer_is_refused():
    table = begin()
    assert "no way leads from here to 'heart'" in table.refused("next", "--choose", "heart")
    assert table.status["choices"][1]["id"] in table.refused("next", "--choose", "nowhere")
    assert "15 strong, and a party is 4 to 10" in table.refused("next", "--squads", "A,B,C")
    table.next()
    assert "no leader" in table.refused("record", "--winner", "marines", "--leader", "hurt")
    assert "cannot be a win" in table.refused("record", "--winner", "marines", "--dead", PARTY)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--rules", "expedition", "--length", "4"], "Give 5 to 9"),
        (["--rules", "expedition", "--army", "genestealers"], "cannot be bought"),
        (["--rules", "expedition", "--enemy", "orcs"], "orks"),
        (["--army", "orks"], "--rules expedition"),
    ],
)
def test_a_start_that_cannot_be_played_writes_nothing(flags, cause):
    assert cause in Table().run("new", "--seed", 1, *flags, code=1).stderr
    assert not Table().path.exists()


def test_a_fixed_campaign_has_nothing_to_choose():
    table = Table.start(force=COMPANY)
    assert table.status["choices"] == []
    assert "no map" in table.refused("next", "--choose", "brig", "--squads", "A")


def test_the_enemy_and_the_board_are_the_same_for_any_party():
    table = begin()
    one = table.send("A,B")
    table.run("undo")
    other = table.send("C")
    assert one["sides"][1] == other["sides"][1]
    assert one["board"]["tiles"] == other["board"]["tiles"]


def test_a_defeat_costs_blips_and_the_prize_and_the_campaign_goes_on():
    nothing = "danger: usual, gives: {name: X, blips: 0}, price: {blips: 0, lasts: mission}"
    table = begin(every_prize(nothing))
    table.next()
    table.record("stealers", dead=PARTY)
    assert table.status["fortunes"] == ["Lost ground"]
    assert len(table.status["squads"]) == 4
    after_a_defeat = table.next()["sides"][1]["blips"]
    table.run("undo", 2)
    table.record("marines")
    after_a_win = table.next()["sides"][1]["blips"]
    assert "schedule" not in after_a_win
    assert after_a_defeat["schedule"] == [{"from_turn": 9, "per_turn": after_a_win["per_turn"] + 1}]


def test_the_fallen_die_by_their_roll_and_the_rest_fight_wounded_until_they_rest():
    wounds = "wounds: {broken-arm: {ap: -1}, cracked-spine: {ap: -1}}"
    table = begin(f"{wounds}, {every_prize('heals: no, price: {saves: 0}')}")
    table.send("A,B")
    table.record("stealers", dead=PARTY)
    rolls = open_campaign(table.path).ledger.events[-1].changes.progress.fates
    wounded = [model for model in rolls if rolls[model] > 2]
    assert table.alive("A", "B") == wounded
    assert [key for key, model in marines(table).items() if model["wound"]] == wounded
    mission = table.send("A,B")
    assert {profile_of(mission, model)["ap"] for model in wounded} == {3}
    table.run("undo")
    table.send("C,D")
    table.record("marines")
    assert not any(model["wound"] for model in marines(table).values())


def test_an_honour_earns_an_advance_that_is_printed_and_played():
    others = ("swift", "brawler", "watchful", "sure-footed")
    table = begin("advances: {" + ", ".join(f"{each}: {{role: fire}}" for each in others) + "}")
    table.send("B,C")
    table.record("marines", "--kills", "B3=3,B4=2,C3=3")
    assert [marines(table)[each]["advances"] for each in ("B3", "B4")] == [["Duellist"], []]
    mission = table.send("B,D", "-o", "next.pdf")
    assert profile_of(mission, "B3")["front"]["bonus"] == 1
    assert "Duellist (+1 in close assault)" in " ".join(pdf_text("next.pdf").split())
    table.run("next", "-o", "companion.html")
    assert "Duellist (+1 in close assault)" in Path("companion.html").read_text("utf-8")
    assert hulkgen.simulate(mission, games=2, seed=1)["games"] == 2


def test_a_relic_changes_its_bearers_odds_and_is_lost_with_him_in_a_defeat():
    others = ("widowmaker", "pilgrims-greaves", "first-banner", "vigil", "martyrs-gauntlet")
    relics = ", ".join(f"{each}: {{role: gun, aim: 1}}" for each in others)
    table = begin(f"dies_on: {{lost: 6}}, relics: {{{relics}}}, {every_prize('relic: yes')}")
    table.send("B,C")
    table.record("marines", "--kills", "B4=2")
    [relic] = marines(table)["B4"]["relics"]
    party = models_of(table.send("B", "-o", "next.pdf")["sides"][0])
    assert "3× Terminator Storm bolter, power glove" in " ".join(pdf_text("next.pdf").split())
    # A storm bolter's two dice need a 6, and with the relic a 5.
    assert (party["B5"]["odds"]["shot"], party["B4"]["odds"]["shot"]) == ("11/36", "5/9")
    assert f"{relic} is lost with" in table.record("stealers", dead="B1,B2,B3,B4,B5")


def test_recruits_are_a_new_squad_that_can_be_sent_renamed_and_corrected():
    table = begin(every_prize("recruits: yes"))
    table.next()
    table.record("marines")
    names = [model["name"] for model in marines(table).values()]
    assert len(set(names)) == len(names) == 25
    table.run("rename", "E1", "Lazarus")
    table.run("adjust", "--kill", "E2", "--note", "A slip")
    table.run("adjust", "--revive", "E2", "--note", "Another")
    assert models_of(table.send("E")["sides"][0])["E1"]["name"] == "Lazarus"


def test_no_recruit_has_a_name_that_a_player_has_given():
    table = begin(every_prize("recruits: yes"))
    table.run("rename", "A2", open_campaign(table.path).state.start.expedition.spare_names[0])
    table.next()
    table.record("marines")
    assert len({model["name"] for model in marines(table).values()}) == 25


def test_the_suggested_party_can_be_fielded_from_the_box():
    hulkgen.new_campaign("ours.yaml", "expedition", seed=1, edition="2009")
    party = models_of(hulkgen.next_mission("ours.yaml")["sides"][0]).values()
    needed = Counter(model["miniature"] for model in party)
    assert len(party) >= 8
    assert needed.pop("storm-bolter") <= 5 and set(needed.values()) == {1}


def test_a_captains_death_is_felt_in_the_rules_and_the_story():
    table = begin(
        f"dies_on: {{won: 6}}, {every_prize('gives: {name: X, command: 0}, price: {command: 0}')}"
    )
    captain, heir = (marines(table)[each]["name"] for each in ("A1", "B1"))
    table.next()
    table.record("marines", dead="A1")
    assert marines(table)["B1"]["advances"] == ["Oath of Vengeance"]
    assert table.next()["sides"][0]["command"] == -2
    sequel = open_campaign(table.path).state.games[0].end.changes.progress.tale[1]
    assert captain in sequel and heir in sequel
    table.record("marines")
    assert "Mourning" not in table.status["fortunes"]


@pytest.mark.parametrize(
    ("result", "changes"),
    [
        (["marines", "--leader", "hurt"], {"Lamed", "Maimed", "Half-blind"}),
        (["marines"], {"Wary", "Enraged"}),
        (["stealers", "--dead", PARTY], {"Feared", "Followed", "Emboldened"}),
    ],
)
def test_the_leader_appears_early_and_is_changed_by_the_meeting(result, changes):
    table = begin()
    table.next()
    table.record("marines")
    mission, leader = table.send("A,B"), open_campaign(table.path).state.start.expedition.leader
    assert leader.name in [twist["name"] for twist in mission["twists"]]
    assert "leader" in mission["debrief"]["asks"]
    table.run("record", "--winner", *result)
    assert len(changes & set(table.status["fortunes"])) == 1


@pytest.mark.parametrize(("killer", "answer"), [("A3", "Fire-hardened"), ("A4", "Scattering")])
def test_the_enemy_answers_the_weapon_that_is_relied_on(killer, answer):
    table = begin()
    for _ in range(2):
        before = table.send("A,B")
        table.record("marines", "--kills", f"{killer}=9")
    assert answer in table.status["fortunes"]

    def score(mission):
        gun = models_of(mission["sides"][0])[killer]["wargear"][0]
        modes = mission["troops"]["marines"]["weapons"][gun]["modes"]
        return next(iter(modes.values()))["scores"]["genestealer"]

    assert score(table.send("A,B")) == score(before) + 1


def test_a_company_that_cannot_make_a_party_is_broken():
    table = begin("dies_on: {lost: 6}")
    for squads in ("A,B", "C,D"):
        table.record("stealers", dead=",".join(models_of(table.send(squads)["sides"][0])))
    assert (table.status["winner"], table.status["choices"]) == ("stealers", [])
    # Nobody swears an oath, or learns anything, for a mission that will never come.
    assert not open_campaign(table.path).ledger.events[-1].changes.progress.fortunes


def test_the_record_tells_the_story_from_breach_to_end_under_todays_names():
    table = begin("", "--length", 5)
    while not table.status["winner"]:
        last = table.next()
        table.record("marines", "--kills", "A4=4")
    state = open_campaign(table.path).state
    old, leader = state.models["A1"].name, state.start.expedition.leader.name
    assert leader in rule_of(last, "expedition")["text"]
    table.run("rename", "A1", "Ishmael")
    table.run("print", "-o", "book.pdf")
    story = " ".join(pdf_text("book.pdf").split())
    assert all(sector.name in story for sector in state.start.expedition.sectors)
    assert "AFTERWARD" in story and story.count(leader.removeprefix("The ")) > 4
    assert (
        story.count("Ishmael") > 4
        and story.count(old) == story.count(f"{old} (A1) is now called") == 1
    )


@pytest.mark.parametrize(
    ("army", "enemy"), [("orks", "traitors"), ("harlequins", "tyranids"), ("necrons", "necrons")]
)
def test_any_bought_army_can_face_any_enemy(army, enemy):
    status = hulkgen.new_campaign(
        "ours.yaml", "expedition", army=army, enemy=enemy, length=5, seed=2
    )
    while not status["winner"]:
        mission = hulkgen.next_mission("ours.yaml", choose=status["choices"][-1]["id"])
        assert [side["army"] for side in mission["sides"]] == [army, enemy]
        first = next(iter(models_of(mission["sides"][0])))
        status = hulkgen.record_result("ours.yaml", "marines", kills={first: 7})
    assert (status["winner"], len(status["route"])) == ("marines", 5)
    assert mission["sides"][0]["name"] != mission["sides"][1]["name"]


def test_a_pack_adds_a_sector_and_a_result_needs_no_pack():
    place = "galley: {name: Galley, prize: feast, objectives: [raid]}"
    prize = "feast: {name: Feast, gives: {name: Well fed, command: 1}, price: {name: Hunger}}"
    table = begin(f"sectors: {{{place}}}, prizes: {{{prize}}}", "--length", 9)
    assert "Galley (feast)" in table.run("status").output
    table.next()
    Path("pack").rename("gone")
    table.record("marines", "--kills", "A1=3")
    assert marines(table)["A1"]["advances"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("sectors: {brig: {prize: gold}}", "there is no prize 'gold'"),
        ("sectors: {brig: {objectives: [riad]}}", "there is no scenario 'riad'"),
        ("advances: {swift: {ap: 9}}", "'ap'"),
    ],
)
def test_a_fault_in_a_pack_is_refused_at_its_line(changes, cause):
    Path("pack/campaigns").mkdir(parents=True)
    Path("pack/campaigns/expedition.yaml").write_text(f"# Ours\nexpedition: {{{changes}}}")
    said = Table().run("new", "--rules", "expedition", "--pack", "pack", code=1).stderr
    assert "expedition.yaml, line 2" in said and cause in said


def test_the_fallen_are_said_to_have_rolled():
    table = begin()
    table.next()
    said = " ".join(table.record("marines", dead="A2,B2").split())
    assert re.search(r"rolled a D6 to survive: [1-6] for A2 and [1-6] for B2\.", said)
    assert "Nobody died" not in said
    table.run("undo")
    assert "rolled" not in table.record("marines")


def test_a_blip_is_explained_where_it_is_chosen_and_where_it_is_counted():
    table = begin(every_prize("price: {name: Cold, lasts: campaign, blips: 1}"))
    assert "Where blips are endless" in " ".join(table.run("status").output.split())
    notes = {note["id"]: note["text"] for note in table.next()["sides"][0]["notes"]}
    assert "rate of arrival" in notes["fortunes"]
