"""Every campaign can be played through the forms, and a refused one keeps what was typed."""

import shutil
from pathlib import Path

import pytest

from campaigning import COMPANY, Table, at, layout_of
from hulkgen.library import data_folder
from reading import pdf_text

FROZEN = Path(__file__).parents[2] / "frozen"


def sent(tab, **orders):
    page = tab("send")
    page.press("Review the orders", **orders)
    return page.press("Start the mission")


def debriefed(tab, **answers):
    page = tab("debrief")
    page.press("See the consequences", **answers)
    return page.press("Enter it in the ledger")


def test_the_last_stages_are_played_to_the_record(tab, client):
    table = at("defend-perimeter")
    page = tab("send")
    page.press("Review the orders", squads="D")
    page.press("Seal the orders")
    assert "perimeter for good: D" in tab("attack").press("Leave them alone", note="All quiet").text
    for squad in "BA":
        sent(tab, squads=squad)
        end = debriefed(tab, winner="marines", blips="5")
    assert "The Marines have won the campaign" in end.text
    assert table.status["winner"] == "marines"
    assert "All quiet" in pdf_text(client.get("/campaigns/record.pdf", file="ours.yaml").content)


def test_the_perimeter_shows_its_torpedoes_and_its_risk_before_and_keeps_its_entries(tab):
    table = at("establish-perimeter")
    review = tab("send").press("Review the orders", squads=list("ACDE")).text
    assert "Torpedoes: 4 used, 0 left" in review
    assert "last of the torpedoes" in review
    sent(tab, squads="A")
    page = tab("debrief")
    refused = page.press("See the consequences", winner="marines", blips="3", secured=list("ABC"))
    assert "4 entries stay secured" in refused.cause("secured")
    debriefed(tab, winner="marines", blips="3", secured=list("ABCE"))
    assert "A, B, C and E" in table.run("status").stdout


def test_a_board_can_be_left_standing_or_drawn(tab):
    table = at("establish-perimeter")
    last = table.next("--preview", "--same-board")
    assert "left standing (a house rule)" in tab("send").answer.text
    sent(tab, squads="A", board="same")
    assert layout_of(table.next()) == layout_of(last)
    table.run("undo")
    shutil.copy(data_folder("templates") / "examples/board.yaml", "drawn.yaml")
    sent(tab, squads="A", board="drawn.yaml")
    assert not table.next()["board"]["tiles"]


def test_expunge_takes_a_saved_force_and_asks_who_stays_behind(tab):
    Path("squad.yaml").write_text("army: power-armour\npoints: 12\nsquads: [{type: tactical}]\n")
    tab("new", rules="expunge").press("Start the campaign", name="ours", seed="4")
    assert "10 strong" in sent(tab, force="squad.yaml").text
    debriefed(tab, winner="draw")
    assert "removes 1" in tab("send").press("Review the orders").cause("drop")
    sent(tab, drop="A3")
    assert "A3" not in Table().alive()


def test_a_released_last_stand_carries_its_ammunition_on(tab):
    table = Table(shutil.copy(FROZEN / "ledger-last-stand.yaml", "ours.yaml"))
    for page in ("campaign", "roster", "story", "events", "correct"):
        assert tab(page).answer.status == 200
    left = {
        "ammo-A1-grenade-launcher": "2",
        "ammo-A3-assault-cannon": "99",
        "ammo-A4-flamer": "0",
        "psi-A5": "1",
    }
    refused = tab("debrief").press("See the consequences", winner="marines", **left)
    assert "from 0 to" in refused.cause("ammo-A3-assault-cannon")
    debriefed(tab, winner="marines", **left | {"ammo-A3-assault-cannon": "3"})
    models = table.status["squads"][0]["models"]
    assert (models[2]["ammo"], models[4]["psi"]) == ({"assault-cannon": 3}, 1)


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"winner": ""}, "winner", "Say who won"),
        ({"dead": ["B1", "B2"]}, "dead", "two Marines killed"),
        ({"blips": ""}, "blips", "0 to 125"),
        ({"blips": "126"}, "blips", "0 to 125"),
        ({"kills-B3": "lots"}, "kills-B3", "not a whole number"),
    ],
)
def test_a_refused_debrief_keeps_its_answers_and_names_no_flag(tab, typed, field, cause):
    at("reconnaissance").send("B")
    answers = {"winner": "marines", "blips": "9", "kills-B1": "3", "note": "</textarea> & more"}
    refused = tab("debrief").press("See the consequences", **answers | typed)
    assert cause in refused.cause(field)
    assert (refused.status, refused.value("kills-B1")) == (422, "3")
    assert "&lt;/textarea&gt; &amp; more" in refused.html
    assert "--" not in refused.text


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [({"points": "126"}, "points", "limit of 125"), ({"force": "big.yaml"}, "force", "125")],
)
def test_a_campaign_that_is_refused_keeps_its_name_and_leaves_no_ledger(tab, typed, field, cause):
    Path("big.yaml").write_text("squads:\n" + "  - {type: standard}\n" * 13)
    refused = tab("new").press("Start the campaign", name="ours", **typed)
    assert (cause in refused.cause(field), refused.value("name")) == (True, "ours")
    assert not Path("ours.yaml").exists()


def test_a_new_campaign_is_laid_for_the_folders_table_and_replaces_no_other(tab):
    before = at("reconnaissance").path.read_bytes()
    Path("settings.yaml").write_text("table: 120x90cm\n")
    tab("new").press("Start the campaign", name="ours", points="20")
    assert Path("ours.yaml").read_bytes() == before
    assert 'table: "120x90cm"' in Path("ours 2.yaml").read_text()


def test_a_campaigns_winning_bid_and_a_saved_force_each_lead_to_its_start(client):
    page = client.post("/forces/bid", army="terminators", **{"for": "campaign"})
    for taken, bid in enumerate((90, 70)):
        page = client.post(page.path, taken=taken, bid=bid)
    assert 'href="/campaigns/new?points=70"' in page.html
    assert client.get("/campaigns/new", points=70).value("points") == "70"
    Path("company.yaml").write_text(COMPANY)
    assert 'href="/campaigns/new?force=company.yaml"' in client.get("/forces/").html
    assert '"company.yaml" selected' in client.get("/campaigns/new", force="company.yaml").html


@pytest.mark.parametrize(
    "name", ["D&D: Act 1, “Blood” & 100%!", '../a\\b "c"?', "50%25 off.", "Ωmega ☠ (2)", "😀" * 45]
)
def test_a_campaigns_name_keeps_every_character(tab, client, name):
    assert f"{name} " in tab("new").press("Start the campaign", name=name, points="20").text
    assert f"{name} " in client.get("/campaigns/").text
    (ledger,) = Path().glob("[!.]*.yaml")
    assert not set(ledger.name) & set('<>:"/\\|?*')


def test_a_refusal_stands_once_beside_the_field_that_chose_the_file_and_names_no_id(tab):
    Path("company.yaml").write_text(COMPANY)
    tab("new", rules="expunge").press("Start the campaign", name="ours", seed="4")
    refused = tab("send").press("Review the orders", force="company.yaml")
    assert "written for Power armour" in refused.cause("force")
    assert refused.text.count("written for") == 1
    refused = tab("new").press("Start the campaign", cards="14")
    assert "'deathwing'" not in refused.cause("cards")
    assert 'data-sets="cards"' in refused.html


def test_a_name_that_cannot_be_printed_is_warned_of_before_it_is_given(tab):
    at("reconnaissance")
    assert "lack some letters" in tab("rename", who="A1").press("Rename", name="漢字").text
    assert "lack some letters" not in tab("rename", who="A1").press("Rename", name="Jörg").text


def test_the_orders_give_the_chance_of_the_squads_chosen(tab, real_games):
    at("reconnaissance")
    review = tab("send").press("Review the orders", squads=["A", "B"])
    assert "Outlook (400 simulated games): Marines win" in review.text
