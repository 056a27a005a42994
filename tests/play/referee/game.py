"""A whole record, event by event: the order of a turn, and what must be settled between actions."""

from . import (
    acting,
    armies,
    arriving,
    assaulting,
    devices,
    errands,
    fallen,
    hive,
    moving,
    named,
    objectives,
    reserves,
    shooting,
    twists,
)
from .hits import check_dice
from .table import Foul, Table, require


def check_game(mission, record, solo=False):
    """`solo`: whether the solo rules ran the enemy in a mission that is not itself solo."""
    events = record["events"]
    table = Table(mission, events)
    table.solo = table.solo or solo
    for table.at, event in enumerate(events):
        try:
            _check(table, event)
        except Foul as foul:
            raise Foul(f"seed {record['seed']}, event {table.at}, {event}: {foul}") from None
    require(events[-1]["do"] == "end", "the record has no end")
    require(record["winner"] == events[-1]["winner"], "the record names another winner")
    require(record["turns"] == table.turn, "the record gives another number of turns")


def _check(table, event):
    require(event["do"] in EVENTS, "there is no such event")
    require(event["do"] != "end" or event is table.events[-1], "nothing happens after the end")
    if "from" not in event and event["do"] not in ("end", "draw"):
        arriving.check_all_were_placed(table)
    if event["do"] == "phase" and event["side"] == table.us and event["turn"] == table.turn + 1:
        acting.check_overwatch_has_fired(table)
        twists.begin_turn(table, event["turn"])
    if _is_a_choice(table, event):
        if not acting.answers_first(table, event) and not _comes_with_a_step(table, event):
            acting.check_overwatch_has_fired(table, table.pieces.get(event.get("who")))
            if table.this_turn["actions"]:
                armies.check_terror_has_struck(table)
        _check_all_is_settled(table)
    actor = table.pieces.get(event.get("who")) if _provokes(table, event) else None
    seen_by = acting.watchers(table, actor) if actor else []
    EVENTS[event["do"]](table, event)
    if actor and actor.side == table.side and not armies.is_too_quick(actor):
        acting.provoke(table, actor, seen_by)
    if not table.count["sightings"]:
        models = [enemy for enemy in table.enemies if not enemy.is_blip]
        table.count["sightings"] = sum(table.is_seen(model.square) for model in models)


def _comes_with_a_step(table, event):
    """A step and a shot are resolved before the overwatch that answers them."""
    is_free = event["do"] == "shoot" and not event["ap"] and not event["overwatch"]
    return is_free and table.provoker is not None and table.provoker.id == event["who"]


def _provokes(table, event):
    """Whether it is an action that can be answered. Moves, doors and attacks see to their own."""
    is_action = event.get("ap") or (event["do"] == "shoot" and _is_a_choice(table, event))
    return bool(is_action) and event["do"] not in ("move", "door", "assault", "remove")


def _is_a_choice(table, event):
    """Whether a player or a new phase begins something, which no earlier action caused."""
    if event["do"] in ("phase", "lift", "cheer", "run", "drug", "solo"):
        return True
    if event.get("overwatch") or table.due["free", event.get("who")]:
        return False
    is_free = not event.get("ap") and event["do"] in ("stand", "overload", "door")
    is_forced = event.get("how") in ("face", "fall", "pushed", "jump", "dance", "carried")
    return "ap" in event and not is_free and not is_forced


def _check_all_is_settled(table):
    require(not +table.due, f"these results are missing: {list(+table.due)}")
    arriving.check_solo_blips_are_turned_over(table)
    for blip in table.enemies:
        if blip.is_blip:
            require(not arriving.must_turn_over(table, blip), f"{blip.id} must be turned over")
    if table.turn:
        hive.check_sphincters_are_open(table)
        objectives.check_play_goes_on(table)
        objectives.check_the_alarm_was_rolled(table)


def _next_phase(table):
    """A side that has not yet arrived has no phase."""
    order, turn = list(table.sides), table.turn
    place = order.index(table.side) if table.side else -1
    while True:
        place = (place + 1) % len(order)
        side, turn = order[place], turn + (place == 0)
        arrivals = [each for each in table.mission["arrivals"] if each["side"] == side]
        has_arrived = turn >= min(each.get("turn", 1) for each in arrivals)
        if has_arrived:
            return turn, side


def phase(table, event):
    turn, side = expected = _next_phase(table)
    if table.turn == 0 and "deploy-guard" in table.rules:  # A coin is tossed for the first turn.
        side = table.opener = event["side"]
    require((event["turn"], event["side"]) == (turn, side), f"the next phase is {expected}")
    require(turn <= objectives.MOST_TURNS, "a game stops after 60 turns")
    require(not twists.time_is_up(table), "a twist has ended the game")
    if table.turn == 0:
        reserves.check_deployment(table)
    else:
        _check_the_turn_has_ended(table, side)
    table.count["blips"] += arriving.lost_blips(table)
    is_new_turn, table.turn, table.side = turn > table.turn, turn, side
    is_smoking = any(
        age == 0 for t in table.twists for n, _, age in table.steps_of(t) if n == "smoke"
    )
    left = {kind for (by, kind), squares in table.laid.items() if by == side and squares}
    left -= {"smoke"} if is_smoking else set()
    require(not left, "flames go out at the end of a turn")
    acting.stand_down(table)
    has_points = table.sides[side].get("command") is not None or acting.commanders(table, side)
    own = table.own(side)
    if own and not table.reserves[side] and all(piece.has_rule("dreadnought") for piece in own):
        has_points = False
    if has_points:
        table.command_bonus = _command_bonus(table)
        _draw_command_points(table, event["command"])
    else:
        require(event["command"] == 0, "this side has no command points")
        table.command[side] = 0
    false_alarms = table.this_turn["false alarms"] if side != table.us else 0
    table.this_turn.clear()
    table.this_turn.update({"drawn": bool(has_points), "false alarms": false_alarms})
    for each in (table.allowed, table.witnesses, table.cheers, table.fell_this_turn):
        each.clear()
    table.acting = table.latest = table.provoker = None
    for piece in table.pieces.values():
        piece.acted = piece.must_wait = piece.turned_free = False
        piece.attacked = piece.free_step = None
        piece.credit.clear()
        piece.last, piece.misses = {}, (None, 0)
        piece.ap = table.full_ap(piece) if piece.side == side and not piece.frozen else 0
    if is_new_turn:
        objectives.check_play_goes_on(table)
    fallen.begin_phase(table)


def _check_the_turn_has_ended(table, next_side):
    reserves.check_the_late_are_lost(table)
    is_alive = any("suicide" in piece.this_turn for piece in table.own(table.side))
    require(not is_alive, "a Suicidal Run ends by exploding")
    if table.has_extended_turn(table.side):
        require(not any(p.overwatch for p in table.own(next_side)), "their overwatch is lifted")


def _command_bonus(table):
    side = table.side
    bonus = table.sides[side].get("command") or 0
    bonus += max((p.profile["side_command"] for p in acting.commanders(table, side)), default=0)
    bonus += sum(piece.model.get("command", 0) for piece in table.own(side))
    bonus -= table.this_turn["false alarms"] if side == table.us else 0
    return bonus + table.sway("command", "points", side)


def _draw_command_points(table, points):
    bonus = table.command_bonus
    require(max(bonus + 1, 0) <= points <= max(bonus + 6, 0), "no die gives so many command points")
    table.command[table.side] = points


def redraw(table, event):
    before = table.events[table.at - 1]
    is_fresh = before["do"] == "phase" and before["side"] == event["side"] == table.us
    require(is_fresh, "command points are drawn again at once, and only once")
    leaders = (m for m in table.marines if "second-draw" in m.profile.get("rules", ()))
    require(any(leaders), "nobody in play allows a second draw")
    _draw_command_points(table, event["command"])


def lift(table, event):
    side = event["side"]
    require(_next_phase(table)[1] == side, "flames last until the end of the enemy's turn")
    table.features |= dict.fromkeys(table.laid[side, "melt"], "pitfall")
    for kind in ("flames", "smoke", "melt"):
        table.laid[side, kind].clear()
    table.lay_marks()
    table.provoker = None


def stand_down(table, event):
    piece = table.piece(event)
    is_next = _next_phase(table)[1] == piece.side and table.has_extended_turn(table.side)
    is_twisted = any("no-overwatch" in step for twist in table.twists for step in twist["do"])
    require(is_next or is_twisted, "nothing ends its overwatch")
    piece.overwatch = False


def remove(table, event):
    if any(event["who"] in waiting for waiting in table.reserves.values()):
        reserves.lose(table, event)
        return
    piece, why = table.piece(event), event["why"]
    if why == "revealed":
        require(piece.is_blip, "only a blip is turned over")
        arriving.turn_over(table, piece, event["value"], event.get("lord", False))
    elif why == "left":
        objectives.leave(table, event)
    elif why != "lost" or not _may_be_lost(table, piece):
        table.settle(why, piece.id)
    require(piece is not table.bearer or why == "left", "the prize drops where its bearer dies")
    for gunner in (p for p in table.pieces.values() if p.gun and piece in (p, p.gun)):
        devices.part(table, gunner)
    if why == "killed":
        _die(table, piece, event)
    table.due.pop(("kiss roll", piece.id), None)
    table.gone[piece.id] = table.pieces.pop(piece.id), "wrecked" if piece.kind == "gun" else why


def _may_be_lost(table, piece):
    if piece.kind == "gun":  # It goes with a gunner who leaves.
        return table.pieces.get(table.events[table.at + 1].get("who"), piece).gun is piece
    if not piece.square:
        return "no-waiting" in table.rules
    return shooting.takes_as_a_round(table, piece)


def _die(table, piece, event):
    may_rise = event.get("may_rise", False)
    fallen.fall(table, piece, may_rise)
    is_no_kill = piece.kind == "gun" or (may_rise and piece.has_rule("squigs"))
    for killer in table.foes_of(piece.side):
        table.count["kills", killer] += event["value"] if piece.is_blip else not is_no_kill
    table.due["rubble", frozenset(piece.body)] += piece.has_rule("dreadnought")
    armies.cyclone_is_shaken(table, piece)


def special(table, event):
    rule, who = event["rule"], event["who"]
    if rule == "phase-out":
        table.settle(rule, table.side)
    elif rule in ("terror", "pariah"):
        armies.freeze(table, table.piece(event), rule)
    elif rule == "soul-price":
        named.pay_the_price(table, table.piece(event))
    elif rule == "destroyed":
        fallen.destroyed(table, table.known(who))
    else:
        table.settle(rule, who)
        piece = table.known(who)
        piece.face_up &= rule != "face-down"
        if rule == "harlequins-kiss":
            piece.stuck, piece.stance = True, False


def roll(table, event):
    check_dice(event["dice"], 1)
    (die,), why = event["dice"], event["why"]
    if why == "pitfall":
        moving.pitfall_roll(table, die)
    elif why == "crush":
        moving.crush_roll(table, die)
    elif why == "landing":
        moving.landing_roll(table, die)
    elif why == "reinforcements":
        face = table.blips["die"][die - 1]
        table.this_turn["rolled blips"] = face["blips"]
        table.this_turn["rolled ambush"] = face["ambush"]
    elif why == "alarm":
        require(not table.count["alarm rolls"], "the alarm is rolled once")
        require(objectives.sees_the_goal(table), "no Marine sees the goal")
        table.count["alarm rolls"] += 1
        table.count["alarms"] += die < table.rules["alarm"]["squads"]
    elif why == "purge":
        twists.purge_roll(table, die)
    elif why == "toss":
        require(table.turn == 0 and "deploy-guard" in table.rules, "no rule calls for a toss")
    elif why == "arrival":
        require(table.turn == 0 and "arrival-turns" in table.rules, "no squad is to be rolled for")
        table.arrival_dice.append(die)
    elif why in ("grenade", "shokk", "field"):
        table.settle(f"{why} roll")
    elif why in ("kiss", "salvo", "cyclone"):
        getattr(armies, f"{why}_roll")(table, die)
    else:
        require(why == "ambush" and table.solo, "no rule calls for this roll")
        table.ambush_turns.append(table.turn + die)


EVENTS = {
    "phase": phase,
    "redraw": redraw,
    "lift": lift,
    "stand-down": stand_down,
    "draw": armies.draw,
    "run": armies.run,
    "cheer": armies.cheer,
    "drug": armies.drug,
    "stance": armies.stance,
    "loot": armies.loot,
    "solo": armies.solo,
    "rapid-fire": armies.rapid_fire,
    "deathdance": armies.deathdance,
    "unstick": armies.unstick,
    "shroud": armies.shroud,
    "special": special,
    "repair": fallen.repair,
    "rematch": assaulting.rematch,
    "mine": devices.mine,
    "defuse": devices.defuse,
    "field": devices.field,
    "batter": devices.batter,
    "shield": devices.shield,
    "unplug": devices.unplug,
    "plug": devices.plug,
    "engulf": hive.engulf,
    "ablaze": named.ablaze,
    "rummage": named.rummage,
    "collect": named.collect,
    "gauntlet": named.gauntlet,
    "burst": shooting.burst,
    "sweep": shooting.sweep,
    "remove": remove,
    "roll": roll,
    "place": arriving.place,
    "ambush": arriving.solo_ambush,
    "move": moving.move,
    "door": moving.door,
    "prone": moving.prone,
    "stand": moving.stand,
    "overwatch": acting.overwatch,
    "guard": acting.guard,
    "clear": acting.clear,
    "reload": acting.reload,
    "prime": acting.prime,
    "shoot": shooting.shoot,
    "burn": shooting.burn,
    "jam": shooting.jam,
    "explode": shooting.explode,
    "overload": shooting.overload,
    "mark": shooting.mark,
    "destroy": shooting.destroy,
    "assault": assaulting.assault,
    "cut": assaulting.cut,
    "secure": objectives.secure,
    "declare": objectives.declare,
    "jettison": objectives.jettison,
    "take": objectives.take,
    "twist": twists.twist,
    "twist-ends": twists.twist_ends,
    "switch": twists.switch,
    "doors": twists.doors,
    "rubble": twists.rubble,
    "work": errands.work,
    "search": errands.search,
    "grab": errands.grab,
    "drop": errands.drop,
    "decided": objectives.decided,
    "end": objectives.end,
}
