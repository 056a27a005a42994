"""Long jobs have progress and limits, can be stopped, and hold up no other page."""

from threading import Event

import pytest

from hulkgen.errors import Refusal
from on_screen import change, id_of, link, mission_of, waited

RAID = "scenario=raid&seed=23&points=22"


def labels_on_the_map(visitor):
    return visitor.page.locator(".plate text", has_text="Squad").all_text_contents()


def test_the_simulator_runs_with_progress_and_gives_a_replay(visit, screen, monkeypatch):
    monkeypatch.setattr("hulkgen.web.work.PATIENCE_SECONDS", 0)
    visitor = visit(f"/missions/?{RAID}", screen)
    squads = labels_on_the_map(visitor)
    visitor.tap("Simulate")
    visitor.field("Games").fill("4")
    visitor.field("Find the fair bid").check()
    visitor.press("Play the games")
    visitor.sees("How games end", seconds=120)
    visitor.sees("The band is 35% to 65%")
    assert labels_on_the_map(visitor) == squads != []
    visitor.check_page()
    assert visitor.download("Download the report")[1].startswith(b"%PDF")
    with visitor.page.expect_navigation() as replay:
        visitor.control("Watch a typical game").click()
    assert replay.value.status == 200
    visitor.sees("Turn", "body")


def test_a_replay_is_the_same_after_a_reload_says_why_it_was_won_and_leads_back(visit, screen):
    visitor = visit(f"/missions/?{RAID}", screen)
    page, mission = visitor.page, visitor.page.url
    visitor.control("Watch a game").click()
    page.locator("#position").wait_for()
    game = page.locator("#game").text_content()
    page.reload()
    assert page.locator("#game").text_content() == game
    page.locator("#position").press("End")
    visitor.sees(" win: ", "#log")
    visitor.tap("Back to the mission")
    assert page.url == mission


def test_a_force_that_a_player_fixed_can_be_exchanged_for_an_even_one(client, real_games):
    weak = waited(client, client.get("/missions/", scenario="raid", seed="23", points="6"))
    asked = {"mission": id_of(weak), "seed": "1", "games": "60", "fair_bid": "1"}
    played = waited(client, client.post("/missions/simulate", **asked))
    before = mission_of(weak)
    after = mission_of(waited(client, client.get(link(played, "even-force"))))
    assert before.outlook.chance < 0.35 < after.outlook.chance < 0.65
    assert (after.board.tiles, after.sides[1]) == (before.board.tiles, before.sides[1])


def test_too_many_games_are_refused_beside_the_field(client):
    raid = id_of(client.get(f"/missions/?{RAID}"))
    answer = client.post("/missions/simulate", mission=raid, games="2001")
    assert ("1 to 2,000" in answer.cause("games"), answer.value("games")) == (True, "2001")


def test_a_mission_that_cannot_be_simulated_says_what_is_lacking(client, fog):
    page = client.get("/missions/", scenario="raid", seed="1")
    assert "cannot play the rule 'fog'" in page.text


def test_a_difficulty_is_searched_for_with_progress_and_back_shows_what_was_before(
    visit, few_games, monkeypatch
):
    monkeypatch.setattr("hulkgen.web.work.PATIENCE_SECONDS", 0)
    visitor = visit("/missions/?scenario=raid&seed=23")
    before, address = visitor.text(".stats"), visitor.page.url
    visitor.choose("Difficulty", "Hard")
    visitor.page.wait_for_url(lambda url: "/missions/m/" in url and url != address)
    assert visitor.field("Difficulty").input_value() == "hard"
    with visitor.page.expect_response(address):
        visitor.page.go_back()
    visitor.settle()
    assert (visitor.text(".stats"), visitor.field("Difficulty").input_value()) == (before, "")


def test_a_search_that_no_game_can_decide_is_refused_beside_its_field(client, few_games, fog):
    answer = change(client, client.get(f"/missions/?{RAID}"), difficulty="even")
    assert "does not have the rule 'fog'" in answer.cause("difficulty")


@pytest.fixture
def endless(site):
    """Start a job that goes on until it is stopped."""

    def start(key, begin=site.works.start):
        def do(work):
            while not Event().wait(0.01):
                work.report(1, 2, "Halfway")

        return begin(key, f"Job {key}", do, then="/files/", back="/files/")

    return start


def test_other_pages_answer_while_a_job_runs_and_it_can_be_stopped(client, endless):
    work = endless("A")
    assert "Still working: Job A" in client.get("/missions/", seed="1").text
    assert client.get(f"/work/{work.id}/state").content.count(b"Halfway") == 1
    assert "Stopped: Job A" in client.post(f"/work/{work.id}/stop").text
    assert work.ended.wait(30)


def test_the_same_job_is_started_once_and_only_two_run_together(endless):
    assert endless("A") is endless("A")
    endless("B")
    with pytest.raises(Refusal, match="limit"):
        endless("C")


def test_a_job_begun_ahead_is_not_shown_and_gives_way_to_any_other(site, endless):
    endless("guess", site.works.start_ahead)
    guess = site.works.with_key("guess")
    assert site.works.running == []
    wanted = [endless("A"), endless("B")]
    assert (guess.ended.wait(30), site.works.running) == (True, wanted)


def test_a_job_begun_ahead_is_taken_up_by_the_page_that_asks_for_it(site, endless):
    endless("guess", site.works.start_ahead)
    guess = site.works.with_key("guess")
    assert (endless("guess"), site.works.running) == (guess, [guess])
