"""`any` and twists in the app."""

from on_screen import change, fields_of, mission_of, roll, waited


def ids(page):
    return {twist.id for twist in mission_of(page).twists}


def test_the_app_opens_on_any_objective_with_twists(client):
    page = waited(client, client.get("/"))
    assert fields_of(page)["scenario"] == "any"
    assert all(twist.name in page.text for twist in mission_of(page).twists)
    assert ids(page)


def test_twists_are_chosen_rolled_again_and_taken_away(client):
    page = waited(client, client.get("/missions/", scenario="any", seed="4"))
    first = mission_of(page)
    page = change(client, page, twist="second-wave")
    assert ids(page) == {"second-wave"}
    page = roll(client, page, "twists")
    assert (len(ids(page) - {"second-wave"}), fields_of(page)["twist"]) == (1, "")
    page = change(client, page, twists="0")
    assert (ids(page), fields_of(page)["twists"]) == (set(), "0")
    assert (mission_of(page).sides, mission_of(page).board.tiles) == (
        first.sides,
        first.board.tiles,
    )


def test_a_named_scenario_gives_way_to_any(client):
    page = waited(client, client.get("/missions/", scenario="raid", seed="4"))
    assert not ids(page)
    assert ids(change(client, page, scenario="any"))
