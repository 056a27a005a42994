import pytest

from hulkgen.app.balancing import search
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.play.games import Players, play_game, usual_players
from hulkgen.play.setup import prepare

EDITIONS = ("first", "2009")


def lesson(number, edition, **asked):
    return Workshop(Order(f"lesson-{number}", "1", asked={"edition": edition, **asked})).mission()


def deeds_of_veterans(mission):
    setup = prepare(mission)
    games = [play_game(setup, str(seed), Players(), record=True) for seed in range(4)]
    return [event for game in games for event in game.events]


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_first_lesson_is_five_storm_bolters_and_nothing_more(edition):
    mission = lesson(1, edition).value
    marines = mission.sides[0]
    assert [model.profile for model in marines.models] == ["storm-bolter"] * 5
    assert (marines.timer_seconds, marines.command) == (None, None)
    events = deeds_of_veterans(mission)
    assert {"shoot", "move"} <= {event["do"] for event in events}
    assert not {"overwatch", "guard"} & {event["do"] for event in events}
    assert not any(event.get("command") for event in events if event["do"] == "phase")
    assert [profile.kind for profile in mission.troops["stealers"].profiles] == ["genestealer"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_first_lessons_notes_explain_nothing_that_it_lacks(edition):
    notes = lesson(1, edition).value.reference.notes
    text = " ".join(f"{n.title} {n.text}" for n in notes if n.id != "first-lesson").lower()
    assert [word for word in ("overwatch", "command", "section", "timer") if word in text] == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_second_lesson_adds_overwatch_command_points_and_the_flamer(edition):
    mission = lesson(2, edition).value
    marines = mission.sides[0]
    assert "flamer" in [model.profile for model in marines.models]
    assert (marines.timer_seconds, marines.command) == (None, 0)
    assert "overwatch" in {event["do"] for event in deeds_of_veterans(mission)}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_novice_plays_the_learners_side_and_only_the_last_lesson_is_timed(edition, number):
    mission = lesson(number, edition).value
    assert usual_players(prepare(mission)) == Players("novice", "veteran")
    assert mission.sides[0].timer_seconds == (180 if number == 3 else None)


def test_a_lessons_board_is_chosen_for_seven_wins_in_ten(real_games, monkeypatch):
    aims = []

    def first(trials, candidates, aim, rounds):
        aims.append(aim)
        return next(iter(candidates))

    monkeypatch.setattr(search, "first_good", first)
    lesson(1, "first")
    assert aims == [0.7]
