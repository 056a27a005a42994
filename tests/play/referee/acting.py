"""Who may act, what it costs him, and who may answer."""

from collections import Counter

from .table import require

OVERWATCH_RANGE = 12


def act(table, event, cost):
    """The piece that takes an action, once it has paid."""
    piece = table.piece(event)
    require(event["ap"] == cost, f"this costs {cost} AP")
    require(table.side is not None, "nobody acts before the first phase")
    require(not piece.prone or event["do"] == "stand", "a prone Marine can only stand up")
    _check_it_is_free_to(piece, event["do"])
    table.allowed.clear()
    if answers_first(table, event):
        # Overwatch is still to fire, but not his.
        _spend_command(table, piece, cost)
        table.fired_at_it.add(piece)
        table.witnesses.clear()
    elif piece.side == table.side:
        _in_its_own_turn(table, piece, cost)
        table.provoker, table.witnesses = None, set()
    else:
        _in_reply(table, piece, event, cost)
    piece.overwatch = piece.guard = piece.stance = piece.dancing = piece.turned_free = False
    piece.credit, piece.free_step = Counter(), None
    if event["do"] != "shoot":
        piece.misses = (None, 0)
    table.latest = piece.last = event
    return piece


def _check_it_is_free_to(piece, do):
    vows = piece.this_turn
    require(not piece.frozen, "it can only defend itself until its next turn")
    require(not piece.stuck or do in ("unstick", "stand"), "his Kiss is stuck")
    moves = do in ("move", "door", "stand", "remove") or (do == "overload" and "suicide" in vows)
    require("running" not in vows or moves, "a run is only for moving")
    require("solo" not in vows or do not in ("overwatch", "stance"), "a Solo cannot end so")
    require("rapid" not in vows or do == "shoot", "after Rapid Fire he does nothing else")
    require(piece.salvo < 2 or do == "shoot", "a salvo is rolled for when it ends")
    piece.salvo = 0


def answers_first(table, event):
    """Whether this is the one answer that any Marine may make, before overwatch fires."""
    enemy = table.provoker
    if "answer-first" not in table.customs or not enemy or table.fired_at_it:
        return False
    is_a_marines = event.get("who") in table.models[table.us] and table.side != table.us
    return is_a_marines and bool(table.witnesses or table.is_seen(enemy.square))


def _in_its_own_turn(table, piece, cost):
    if table.acting not in (None, piece):
        table.acting.ap, table.acting.credit = 0, Counter()
    table.acting, piece.acted = piece, True
    table.this_turn["actions"] += 1
    from_command = max(0, cost - piece.ap)
    piece.ap -= cost - from_command
    _spend_command(table, piece, from_command)
    if piece.side == table.them:
        require(table.solo or not table.this_turn["ambush"], "an ambush blip ends the turn")
        table.this_turn["enemy actions"] += 1


def _in_reply(table, piece, event, cost):
    require(piece.side in table.foes_of(table.side), "only a foe answers an action")
    require("answer-first" not in table.customs, "one answer comes before overwatch, if any saw")
    comes_with_a_step = cost == 0 and event["do"] == "shoot"
    sees_it = table.provoker and any(table.sees(piece, s) for s in table.provoker.body)
    require(
        comes_with_a_step
        or (piece.side not in table.answered and (sees_it or piece in table.witnesses)),
        "a Marine answers only an action that he sees, and it is answered once",
    )
    table.answered.add(piece.side)
    _spend_command(table, piece, cost)


def commanders(table, side):
    return [piece for piece in table.own(side) if piece.square and "side_command" in piece.profile]


def takes_command(table, piece):
    """Where a side's points come from some of its models, only their like may spend them."""
    if "rapid" in piece.this_turn:
        return False
    if table.sides[piece.side].get("command") is not None or "command" in piece.drugs:
        return True
    givers = commanders(table, piece.side)
    is_for_all = not piece.is_blip and any(each.has_rule("patriarch") for each in givers)
    return is_for_all or piece in givers or bool(givers and piece.has_rule("hive-mind"))


def _spend_command(table, piece, points):
    if points:
        require(takes_command(table, piece), "it has too few AP, or another has acted since it did")
        require(points <= table.command[piece.side], "there are too few AP and command points")
        table.command[piece.side] -= points


def provoke(table, enemy, seen_by=()):
    """An enemy has acted. Those who saw it may answer, and overwatch must fire."""
    table.provoker, table.fired_at_it, table.unsighted = enemy, set(), set()
    table.answered = set()
    table.witnesses = {*seen_by, *watchers(table, enemy)}


def watchers(table, enemy):
    """The foes who see a model in its own turn, and have some means to answer it."""
    if enemy.side != table.side:
        return []
    able = (foe for foe in table.facing(enemy.side) if foe.overwatch or takes_command(table, foe))
    return [foe for foe in able if any(table.sees(foe, square) for square in enemy.body)]


def overwatch_mode(marine, loaded=False):
    for weapon, figures in marine.gear.items():
        for mode in figures.get("modes", {}).values():
            if "overwatch" in mode.get("traits", ()) and (
                not loaded or marine.loaded.get(weapon, 1)
            ):
                return weapon, mode
    return None, None


def can_fire_on_overwatch(table, marine, square):
    if not marine.overwatch:
        return False
    weapon, mode = overwatch_mode(marine, loaded=True)
    return (
        weapon is not None
        and table.in_range(marine, square, mode)
        and not marine.recharging.get(weapon)
        and table.sees(marine, square, arc=True)
        and table.in_range(marine, square, {"range": OVERWATCH_RANGE})
    )


def check_overwatch_has_fired(table, actor=None):
    """With several foes, each side's overwatch and answer come before those of the next."""
    enemy, sides = table.provoker, set(table.sides) - table.answered
    if actor and actor.side != table.side:
        sides &= {actor.side}
    if enemy and enemy.id in table.pieces and not enemy.is_blip:
        for marine in set(table.facing(enemy.side)) - table.fired_at_it - table.unsighted:
            fires = any(can_fire_on_overwatch(table, marine, square) for square in enemy.body)
            require(
                not (fires and marine.side in sides), f"{marine.id} is on overwatch, and must fire"
            )


def overwatch(table, event):
    marine = table.piece(event)
    if table.side is None:
        require(marine.side == table.rules.get("deploy-guard", {}).get("side"), "it is too early")
    else:
        act(table, event, marine.costs.get("overwatch"))
    require(overwatch_mode(marine)[0], "he has no weapon for overwatch")
    require(not marine.jammed, "a jammed weapon cannot go on overwatch")
    require(not table.in_force("no-overwatch", marine.side), "a twist forbids overwatch")
    marine.overwatch = True


def guard(table, event):
    act(table, event, table.piece(event).costs.get("guard")).guard = True


def stand_down(table):
    """A side's turn begins."""
    for marine in table.own(table.side):
        marine.guard = marine.stance = False
        marine.frozen, marine.misses_a_turn = marine.misses_a_turn, False
        marine.this_turn, marine.drugs = set(), set()
        marine.recharging = {name: max(n - 1, 0) for name, n in marine.recharging.items()}
        marine.jammed &= not table.plays_by(marine, "splinter-jams")
        if "brief-overwatch" in table.customs:
            marine.overwatch = marine.jammed = False


def clear(table, event):
    marine = act(table, event, 1)
    require(marine.jammed, "there is no jam to clear")
    marine.jammed = False
    may_watch = not table.in_force("no-overwatch", marine.side)
    marine.overwatch = "brief-overwatch" in table.customs and may_watch


def reload(table, event):
    marine = act(table, event, table.piece(event).costs.get("reloading"))
    spare = [supply for supply in marine.model["supplies"] if marine.reloads[supply["wargear"]]]
    require(spare, "he has no reload")
    marine.reloads[spare[0]["wargear"]] -= 1
    marine.loaded[spare[0]["wargear"]] = spare[0]["load"]
    marine.has_reloaded = True


def prime(table, event):
    marine = act(table, event, table.piece(event).costs.get("terminus"))
    grenade = table.mission["troops"][marine.side].get("primes")
    require(grenade in marine.profile["wargear"], "he has no grenade to prime")
    marine.primed = True
