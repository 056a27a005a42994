"""Working features, and finding and carrying a prize."""

from collections import Counter

from .acting import act
from .geometry import is_within
from .named import search_the_shelves
from .table import require, square_of

FINDS_ON = {2: 4, 3: 5}
"""The places that are left to search -> the score that finds it. With more it is a 6."""


def _act(table, event, when, usual_ap):
    marine, goals = table.piece(event), table.mission["victory"]
    goal = next((it for it in goals if (it["when"], it["side"]) == (when, marine.side)), None)
    require(goal and marine.side == table.side, "that is for his own turn")
    return act(table, event, goal.get("ap", usual_ap))


def work(table, event):
    marine, at = _act(table, event, "work", 2), square_of(event["at"])
    require(table.features.get(at) == table.goal("work")["features"], "nothing is there to work")
    require(is_within(1, marine.square, at), "he is not on or next to it")
    require((at, table.turn) not in table.worked, "it is worked once in a turn")
    table.worked.append((at, table.turn))


def is_worked(table, goal, number):
    if goal.get("together"):
        done = max(Counter(turn for _, turn in table.worked).values(), default=0)
    else:
        times = Counter(square for square, _ in table.worked)
        done = sum(count >= goal.get("times", 1) for count in times.values())
    has_left = table.how_many(goal["side"], "left") >= goal.get("leave", 0)
    return done >= goal.get("count", number) and has_left


def search(table, event):
    if "search-track" in table.rules:
        search_the_shelves(table, event)
        return
    marine, at = _act(table, event, "carry", 1), square_of(event["at"])
    require(at in table.prize and len(table.prize) > 1, "there is nothing to search there")
    require(is_within(1, marine.square, at), "he is not on or next to it")
    is_found = event["dice"][0] >= FINDS_ON.get(len(table.prize), 6)
    require(event["found"] == is_found, "the die says otherwise")
    table.prize.remove(at)
    if is_found:
        table.prize, table.bearer = set(), marine


def grab(table, event):
    marine = _act(table, event, "carry", 1)
    places = [table.bearer.square] if table.bearer else list(table.prize)
    require(len(places) == 1 and marine is not table.bearer, "there is nothing to take")
    require(not table.bearer or table.bearer.side in table.team_of(marine.side), "a foe has it")
    reach = 0 if "run-the-gauntlet" in table.rules and not table.bearer else 1
    require(is_within(reach, marine.square, places[0]), "he is not on or next to it")
    table.prize, table.bearer = set(), marine


def drop(table, event):
    bearer, at = table.piece(event), square_of(event["at"])
    require(bearer is table.bearer and bearer.square == at, "it drops where its bearer is")
    require(
        table.due["killed", bearer.id] or table.events[table.at + 1]["do"] == "remove", "he lives"
    )
    table.prize, table.bearer = {at}, None


def is_home(table, goal):
    if not table.bearer or table.bearer.side not in table.team_of(goal["side"]):
        return False
    if "burning" in goal and not table.ablaze:
        return False
    if "to" in goal:
        return table.in_zone(goal["to"], table.bearer.square)
    return table.bearer.id in table.gone
