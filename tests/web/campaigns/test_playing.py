"""Campaigns played in a real browser, by touch, by mouse and by keyboard."""

from pathlib import Path
from urllib.parse import urljoin

from campaigning import COMPANY, Table, at
from hulkgen.campaign.rules.renaming import LONGEST_NAME
from reading import pdf_text


def tick(visitor, *names):
    for name in names:
        boxes = [visitor.page.get_by_role(role, name=name) for role in ("checkbox", "radio")]
        boxes[0].or_(boxes[1]).first.check()


def test_a_campaign_is_started_and_its_first_mission_played(visit, screen):
    Path("company.yaml").write_text(COMPANY)
    visitor = visit("/campaigns/", screen)
    visitor.check_page()
    visitor.tap("Start Deathwing campaign")
    visitor.fill("Name", "ours")
    visitor.choose("Force", "company")
    visitor.page.get_by_text("Boards and seed").click()
    visitor.fill("Seed", 4)
    visitor.check_page()
    visitor.tap("Start the campaign", "Send squads")
    tick(visitor, "Squad B")
    visitor.check_page()
    visitor.tap("Review the orders")
    visitor.sees("rolls 2D6 to teleport in")
    assert Table().states["B"] == "ready"
    visitor.tap("Start the mission")
    visitor.check_page()
    name, sheets = visitor.download("Sheets")
    assert (name, "--mission 1" in pdf_text(sheets)) == ("ours 1 Reconnaissance.pdf", True)

    visitor.tap("Debrief")
    tick(visitor, "Marines", "B2 is dead")
    visitor.fill("B1 kills", 4)
    visitor.fill("Other kills", 2)
    visitor.fill("Blips used", 9)
    visitor.check_page()
    visitor.tap("See the consequences")
    visitor.sees("9 used, 116 left")
    visitor.tap("Change")
    visitor.fill("Blips used", 10)
    visitor.tap("See the consequences")
    visitor.control("Enter it in the ledger").dblclick()
    visitor.sees("Next: Mission 2")
    visitor.sees("10 used, 115 left")
    assert (Table().status["kills"], Table().alive("B")) == (6, ["B1", "B3", "B4", "B5"])
    for page, fact in (("Roster", "Blooded"), ("Story", "scouts came back"), ("Ledger", "sent B")):
        visitor.tap(page)
        visitor.sees(fact)
        visitor.check_page()


def test_the_defence_is_played_by_keyboard_and_back_does_not_show_its_secret(visit):
    table = at("defend-perimeter")
    visitor = visit("/campaigns/campaign?file=ours.yaml")
    visitor.press("Give secret orders")
    visitor.page.get_by_role("checkbox", name="Squad A").focus()
    for key in ("Tab", "Tab", "Space"):
        visitor.page.keyboard.press(key)
    visitor.press("Review the orders")
    visitor.sees("Squad D")
    visitor.press("Seal the orders")
    visitor.sees("chosen in secret")
    visitor.page.evaluate("history.go(-2)")
    visitor.sees("No squads can be sent now")
    assert "Squad D" not in visitor.page.content()
    for control in ("Attack", "Declare the attack", "Debrief"):
        visitor.press(control)
    assert table.states["D"] == "deployed"
    forfeit = visitor.page.get_by_role("radio", name="Squad E")
    assert forfeit.count() == 0
    visitor.press("Marines", "ArrowRight")
    forfeit.check()
    visitor.press("Blips used", "7")
    for control in ("See the consequences", "Enter it in the ledger"):
        visitor.press(control)
    assert table.states["E"] == "lost"
    visitor.press("Undo")
    assert table.states["E"] == "ready"
    visitor.press("Redo")
    assert table.states["E"] == "lost"


def test_the_roster_is_renamed_regrouped_and_corrected(visit, screen):
    table = at("reconnaissance")
    table.run("adjust", "--kill", "B4,B5", "--note", "Lost on the way")
    visitor = visit("/campaigns/roster?file=ours.yaml", screen)
    visitor.tap("Rename E1")
    visitor.fill("Name", "<b>Жуков</b>")
    visitor.tap("Rename", "Enter it in the ledger", "Regroup")
    visitor.sees("E1 <b>Жуков</b> joins")
    visitor.check_page()
    visitor.tap("See the consequences")
    visitor.check_page()
    visitor.tap("Enter it in the ledger", "Now", "Correct")
    assert table.alive("B") == ["B1", "B2", "B3", "E1", "E2"]
    tick(visitor, "C3")
    visitor.tap("See the consequences")
    visitor.sees("needs a note", "#note-cause")
    visitor.check_page()
    visitor.fill("What was wrong", "We forgot him")
    visitor.tap("See the consequences", "Enter it in the ledger", "Ledger")
    assert "C3" not in table.alive()
    visitor.tap("Go back to here (event 2)")
    assert table.alive("E") == ["E1", "E2"]
    visitor.tap("Redo all 3")
    assert "C3" not in table.alive()


def test_a_campaign_on_the_screen_follows_a_change_made_elsewhere(visit):
    table = at("reconnaissance")
    visitor = visit("/campaigns/campaign?file=ours.yaml")
    table.send("B")
    visitor.sees("In play: Mission 1")


def test_back_and_reload_send_nothing_again_and_keep_the_answers(visit, screen):
    table = at("reconnaissance")
    table.send("B")
    visitor, posts = visit("/campaigns/campaign?file=ours.yaml", screen), []
    page = visitor.page
    page.on("request", lambda asked: asked.method == "POST" and posts.append(asked.url))
    visitor.tap("Debrief")
    tick(visitor, "Marines", "B2 is dead")
    visitor.fill("Blips used", 9)
    page.locator("#note").press("Enter")
    visitor.sees("Record this result?")
    for move in (page.go_back, page.go_forward, page.reload):
        move()
        assert visitor.field("Blips used").input_value() == "9"
        assert visitor.field("B2 is dead").is_checked()
    assert len(posts) == 1
    visitor.tap("See the consequences", "Enter it in the ledger")
    page.go_back()
    visitor.sees("Next: Mission 2")
    assert len(posts) == 3


def test_back_sends_nothing_again_even_before_the_answer_has_all_its_scripts(visit):
    at("reconnaissance").send("B")
    visitor = visit("/campaigns/campaign?file=ours.yaml")
    page = visitor.page
    visitor.tap("Debrief")
    tick(visitor, "Marines")
    visitor.fill("Blips used", 9)
    page.route("**/static/{forms,live}.js", lambda held_back: None, times=2)
    visitor.control("See the consequences").click(no_wait_after=True)
    visitor.sees("Record this result?")
    page.go_back()
    page.go_forward()
    assert visitor.field("Blips used").input_value() == "9"


def test_the_second_half_of_a_double_click_does_nothing_on_the_next_page(visit):
    table = at("establish-perimeter")
    visitor = visit("/campaigns/events?file=ours.yaml")
    visitor.tap("Undo")
    visitor.sees("Took back event 3")
    visitor.control("Undo").hover()
    visitor.page.mouse.down(click_count=2)
    visitor.page.mouse.up(click_count=2)
    visitor.tap("Now")
    assert table.states["B"] == "deployed"


def test_the_raids_orders_give_the_risk_of_the_alarm_for_the_squads_chosen(visit):
    at("raid")
    visitor = visit("/campaigns/send?file=ours.yaml", "phone")
    tick(visitor, "Squad A")
    assert "that cannot happen" in visitor.text("[data-squads]:visible")
    tick(visitor, "Squad B", "Squad C")
    assert "On 2 or less" in visitor.text("[data-squads]:visible")
    visitor.tap("Review the orders")
    visitor.sees("On 2 or less")


def test_the_longest_names_fit_every_page_on_a_phone(visit):
    table = at("reconnaissance")
    for who in ("B", "B1", "B2"):
        table.run("rename", who, f"{who}{'W' * LONGEST_NAME}"[:LONGEST_NAME])
    table.run("adjust", "--kill", "B2", "--note", "W" * 200)
    table = Table(table.path.rename(f"{'W' * 60}.yaml"))
    visitor = visit("/campaigns/", "phone")

    def overflowing(*pages):
        for page in pages:
            visitor.page.goto(f"{urljoin(visitor.page.url, page)}?file={table.path}&who=B1")
            yield from ((page, text) for text in visitor.overflowing())

    pages = ("/campaigns/", "campaign", "roster", "send", "correct", "rename", "events")
    assert list(overflowing(*pages)) == []
    table.send("B")
    assert list(overflowing("debrief", "story", "campaign", "/sharing/", "/files/")) == []


def test_a_refusal_has_a_button_for_its_way_out(visit):
    at("reconnaissance")
    Path("few.yaml").write_text("sections: {corner: 0}\n")
    Path("settings.yaml").write_text("collection: few.yaml\n")
    visitor = visit("/campaigns/send?file=ours.yaml", "phone")
    tick(visitor, "Squad B")
    visitor.page.get_by_text("Corridors and table").click()
    tick(visitor, "Use my sections")
    visitor.tap("Review the orders")
    visitor.check_page()
    assert visitor.page.locator(".cause").count() + visitor.page.get_by_role("alert").count() == 1
    visitor.page.get_by_role("button", name="to print").tap()
    visitor.sees("Give these orders?")
