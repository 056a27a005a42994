"""Securing entries, leaving the board, a mission's own actions, and who has won."""

from . import named
from .acting import act
from .arriving import has_more_to_come, lost_blips
from .errands import is_home, is_worked
from .geometry import offset, quarter_turns
from .table import require
from .twists import time_is_up

MOST_TURNS = 60


def secure(table, event):
    name = event["entry"]
    if table.turn == 0 and (start := table.rules.get("start-secured")):
        is_chosen = not start["entries"] and len(table.secured) < start["count"]
        require(name in start["entries"] or is_chosen, "too many entries begin secured")
    else:
        require(name not in table.secured, "it is secured already")
        is_reached = any(table.can_secure(marine, name) for marine in table.marines)
        require(is_reached, "no Marine is next to it and sees it")
        del table.due["secure", name]
    table.secured.add(name)
    for piece in table.enemies:
        if piece.square is None and piece.entry == name:
            table.due["secured", piece.id] += 1


def declare(table, event):
    rule, entries = table.rules.get("secure-nearest"), set(event["entries"])
    require(table.turn == 0, "the nearest entries are declared before play")
    if rule:
        chosen = entries - set(rule["entries"])
        is_right = chosen <= set(rule["tied"]) and len(chosen) == rule["choose"]
        require(is_right and entries >= set(rule["entries"]), "these are not the nearest entries")
    table.declared = entries


def leave(table, event):
    marine, rule = table.piece(event), table.rules.get("teleport-out")
    require(marine.side == table.side, "a model leaves only in its own turn")
    if "retreat" in table.rules:
        named.retreat(table, event)
        return
    if rule is None or marine.side != table.us:
        is_for_a_bearer = bool({"search-track", "run-the-gauntlet"} & {*table.rules})
        require(not is_for_a_bearer or marine is table.bearer, "only the bearer may leave")
        kind = "deployment" if is_for_a_bearer else "exit"
        exits = [zone for zone in table.mission["board"]["zones"] if zone["kind"] == kind]
        ends = [zone for zone in exits if tuple(zone["squares"][0]) == marine.square]
        require(ends, "he is not at the end of an exit")
        way = {0: "forward", 2: "back"}.get(quarter_turns(marine.facing, ends[0]["facing"]))
        act(table, event, marine.costs.get(way))
        return
    act(table, event, rule.get("ap", 4))
    table.this_turn["teleports"] += 1
    require(table.this_turn["teleports"] <= rule.get("a_turn", 1), "too many teleport in a turn")
    require(table.count["models placed"] >= rule["after_models"], "it is too early to teleport")
    is_there = rule["from"] == "anywhere" or table.in_zone(rule["from"], marine.square)
    require(is_there, "he cannot teleport from here")


def sees_the_goal(table):
    kinds = [goal["features"] for goal in table.mission["victory"] if goal["when"] == "destroy"]
    return any(table.is_seen(square) for square, kind in table.features.items() if kind in kinds)


def check_the_alarm_was_rolled(table):
    # With one squad no die can lose, so none need be rolled.
    if table.rules.get("alarm", {}).get("squads", 0) > 1 and not table.count["alarm rolls"]:
        require(not sees_the_goal(table), "the alarm is rolled on first sight of the goal")
    require(table.decided or not table.count["alarms"], "the alarm has lost the mission")


def jettison(table, event):
    marine = act(table, event, table.rules.get("jettison", {}).get("ap"))
    require(table.in_zone("objective", marine.square), "he is not on the bridge")
    table.count["jettison"] += 1


def take(table, event):
    cache = table.rules.get("cache", {})
    marine = act(table, event, cache.get("ap"))
    caches = [square for square, kind in table.features.items() if kind == "cache"]
    faces_it = any(offset(marine.square, marine.facing, square) == (1, 0) for square in caches)
    require(faces_it, "he does not face the cache")
    most = {"flamer": cache["flamer_reloads"], "assault-cannon": cache["cannon_reloads"]}
    weapon = next((name for name in marine.reloads if name in most), None)
    require(weapon and marine.reloads[weapon] < most[weapon], "he can carry no more")
    marine.reloads[weapon] += 1


def is_wiped_out(table, side):
    if table.sides[side].get("blips"):
        left = [piece for piece in table.own(side) if not piece.has_rule("squigs")]
        return not left and not has_more_to_come(table, lost_blips(table))
    can_come = table.reserves[side] and not ({*table.entries_of(side)} or {None}) <= table.secured
    return not table.own(side) and not can_come


def _are_wiped_out(table, sides):
    return all(is_wiped_out(table, side) for side in sides)


def _is_met(table, goal, turns_ended):
    side = goal["side"]
    foes = table.foes_of(side)
    models = [p for p in table.own(side) if p.square and not p.is_blip]
    features = table.mission["board"]["features"]
    things = [tuple(f["square"]) for f in features if f["kind"] == goal.get("features")]
    left = table.how_many(side, "left")
    too_many_died = any(
        line["when"] == "kill"
        and line["side"] in foes
        and table.count["kills", line["side"]] >= line["count"]
        for line in table.mission["victory"]
    )
    tests = {
        "destroy": lambda: (
            sum(_is_destroyed(table, s, goal) for s in things) >= goal.get("count", len(things))
        ),
        "burn": lambda: all(zone & table.burnt for zone in table.zones(goal["zones"])),
        "secure": lambda: (
            _secured(table, goal) >= goal.get("count", len(table.entries_of(table.them)))
        ),
        "leave": lambda: not _yet_to_leave(table, goal),
        "work": lambda: is_worked(table, goal, len(things)),
        "carry": lambda: is_home(table, goal),
        "withdraw": lambda: table.count["sightings"] and left and not models and not too_many_died,
        "reach": lambda: any(table.in_zone(goal["zones"], s) for m in models for s in m.body),
        "gather": lambda: models and all(table.in_zone(goal["zones"], m.square) for m in models),
        "kill": lambda: table.count["kills", side] >= goal["count"],
        "slay": lambda: any(p.kind == goal["features"] for p, _ in table.gone.values()),
        "last": lambda: (
            turns_ended >= goal["turns"] and (goal.get("draw") or not is_wiped_out(table, side))
        ),
        "wipe-out": lambda: _are_wiped_out(table, foes),
    }
    return bool(tests[goal["when"]]()) and len(models) >= _survivors_needed(goal)


def _survivors_needed(goal):
    return goal.get("count", 0) if goal["when"] in ("last", "gather") else 0


def _yet_to_leave(table, goal):
    gone = [p.square for p, why in table.gone.values() if p.side == goal["side"] and why == "left"]
    if goal.get("each"):
        by_exit = (sum(square in zone for square in gone) for zone in table.zones("exit"))
        return sum(max(goal["count"] - left, 0) for left in by_exit)
    wanted = goal["count"] if goal["when"] == "leave" else goal.get("leave", 0)
    return max(wanted - len(gone), 0)


def _is_destroyed(table, square, goal):
    return square in table.wrecked or table.features[square] != goal["features"]


def _secured(table, goal):
    if "count" in goal and goal.get("nearest", True):
        nearest = table.declared or set(table.rules["secure-nearest"]["entries"])
        return len(table.secured & nearest)
    return len(table.secured)


def _sides_with(table, turns_ended, draw):
    goals = [goal for goal in table.mission["victory"] if goal.get("draw", False) == draw]
    # A team goes by its first side.
    return [table.team_of(goal["side"])[0] for goal in goals if _is_met(table, goal, turns_ended)]


def check_play_goes_on(table):
    if table.decided:
        require(table.own(table.us), "the game is decided, and nobody is left to withdraw")
        return
    require(not _sides_with(table, table.turn - 1, False), "a victory condition is already met")
    for side in table.sides:
        require(not _are_wiped_out(table, table.foes_of(side)), f"the {side} have no foe left")


def decided(table, event):
    """A campaign's raid goes on until every Marine is home or dead."""
    is_a_raid = table.rules.get("teleport-out", {}).get("from") == "deployment"
    require(is_a_raid and not table.decided, "there is no withdrawal to play")
    end(table, event)
    table.decided = event["winner"], event["why"]


def end(table, event):
    if table.decided:
        require((event["winner"], event["why"]) == table.decided, "it was decided otherwise")
        require(not table.own(table.us) or table.turn == MOST_TURNS, "some have still to withdraw")
        return
    winner, why = event["winner"], event["why"]
    ended = table.turn if table.side == [*table.sides][-1] else table.turn - 1
    winners = _sides_with(table, ended, False)
    if why == "unfinished":
        require(winner is None and table.turn == MOST_TURNS and not winners, "it is not unfinished")
        return
    if winner == "draw":
        drawing = _sides_with(table, ended, True)
        require(drawing and drawing[0] not in winners, "no condition makes this a draw")
        winner = table.foes_of(drawing[0])[0]
    else:
        require(set(_sides_with(table, ended, True)) <= {winner}, "this should be a draw")
    losers = table.foes_of(winner)
    loser = losers[0]
    require(winner == table.team_of(winner)[0], "a team goes by its first side")
    holds = {
        "goal": lambda: winner in winners,
        "wiped-out": lambda: _are_wiped_out(table, losers) and loser not in winners,
        "hopeless": lambda: all(_is_hopeless(table, side) for side in losers),
        "alarm": lambda: loser == table.us and table.count["alarms"],
        "clock": lambda: winner == time_is_up(table),
        "called-off": lambda: loser == table.them == table.side and "call-off" in table.rules,
    }
    require(holds[why](), f"the {winner} have not won in that way")


def _is_hopeless(table, side):
    """Whether none of a side's conditions can still come true, draws included."""
    if is_wiped_out(table, side):
        return True
    alive = len(table.own(side)) + len(table.reserves[side])
    waiting = [
        table.new_piece({"who": who, "side": side, "kind": table.models[side][who]["profile"]})
        for who in table.reserves[side]
    ]
    models = table.own(side) + waiting

    def can_fire(fits):
        return any(fits(mode) for model in models for mode in _loaded_modes(model))

    for goal in table.mission["victory"]:
        if goal["side"] != side or _is_met(table, goal, table.turn - 1):
            continue
        too_few = alive < max(_yet_to_leave(table, goal), _survivors_needed(goal))
        no_fire = goal["when"] == "burn" and not can_fire(lambda it: it.get("leaves") == "flames")
        no_fire |= "burning" in goal and named.has_lost_the_contract(table, can_fire)
        no_means = goal["when"] == "destroy" and not any(
            _can_destroy(table, model, goal["features"]) for model in models
        )
        if not (too_few or no_fire or no_means):
            return False
    return True


def _loaded_modes(model):
    loaded = (name for name in model.gear if model.loaded.get(name, 1) or model.reloads.get(name))
    return [mode for name in loaded for mode in model.gear[name].get("modes", {}).values()]


def _can_destroy(table, model, feature):
    target = table.mission["terrain"][feature].get("attacked_as")
    if not target:
        return any("vortex" in mode.get("effects", ()) for mode in _loaded_modes(model))
    can_shoot = any(target in mode["scores"] for mode in _loaded_modes(model))
    return can_shoot or model.profile["front"].get("bonus", 0) >= 0
