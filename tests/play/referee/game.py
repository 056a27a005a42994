"""A whole record, event by event: the order of a turn, and what must be settled between actions."""

from . import acting, arriving, assaulting, errands, moving, objectives, shooting, twists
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
    if "from" not in event and event["do"] != "end":
        arriving.check_all_were_placed(table)
    if event["do"] == "phase" and event["side"] == table.us and event["turn"] == table.turn + 1:
        acting.check_overwatch_has_fired(table)
        twists.begin_turn(table, event["turn"])
    if _is_a_choice(event):
        if not acting.answers_first(table, event):
            acting.check_overwatch_has_fired(table)
        _check_all_is_settled(table)
    EVENTS[event["do"]](table, event)
    if not table.count["sightings"]:
        models = [enemy for enemy in table.enemies if not enemy.is_blip]
        table.count["sightings"] = sum(table.is_seen(model.square) for model in models)


def _is_a_choice(event):
    """Whether a player or a new phase begins something, which no earlier action caused."""
    if event["do"] == "stand" and not event["ap"]:
        return False
    is_forced = event.get("overwatch") or event.get("how") in ("face", "fall", "pushed", "jump")
    return event["do"] in ("phase", "lift") or ("ap" in event and not is_forced)


def _check_all_is_settled(table):
    require(not +table.due, f"these results are missing: {list(+table.due)}")
    arriving.check_solo_blips_are_turned_over(table)
    for blip in table.enemies:
        if blip.is_blip:
            require(not arriving.must_turn_over(table, blip), f"{blip.id} must be turned over")
    if table.turn:
        objectives.check_play_goes_on(table)
        objectives.check_the_alarm_was_rolled(table)


def phase(table, event):
    is_ours = table.side != table.us
    turn = table.turn + 1 if is_ours else table.turn
    expected = (turn, table.us if is_ours else table.them)
    require((event["turn"], event["side"]) == expected, f"the next phase is {expected}")
    require(turn <= objectives.MOST_TURNS, "a game stops after 60 turns")
    if table.turn == 0:
        arriving.check_deployment(table)
    table.count["blips"] += arriving.lost_blips(table)
    table.turn, table.side = expected
    if is_ours:
        is_smoking = any(
            age == 0 for t in table.twists for n, _, age in table.steps_of(t) if n == "smoke"
        )
        left = set(table.marks.values()) - ({"smoke"} if is_smoking else set())
        require(not left, "flames go out at the end of a turn")
        acting.stand_down(table)
        table.command_bonus = _command_bonus(table)
        _draw_command_points(table, event["command"])
    else:
        require(event["command"] == 0, "the enemy has no command points")
    table.this_turn.clear()
    table.allowed.clear()
    table.witnesses.clear()
    table.acting = table.latest = table.provoker = None
    for piece in table.pieces.values():
        piece.acted = piece.must_wait = False
        piece.last = {}
        piece.ap = table.full_ap(piece) if piece.side == table.side else 0
        piece.misses = (None, 0)
    if is_ours:
        objectives.check_play_goes_on(table)


def _command_bonus(table):
    bonus = table.mission["sides"][0]["command"]
    bonus += sum(marine.model.get("command", 0) for marine in table.marines)
    bonus -= table.this_turn["false alarms"]
    return bonus + table.sway("command", "points", table.us)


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
    require(table.side == table.them, "flames last until the end of the enemy's turn")
    table.features |= {square: "pitfall" for square, kind in table.marks.items() if kind == "melt"}
    table.marks = {}
    table.provoker = None


def remove(table, event):
    piece, why = table.piece(event), event["why"]
    if why == "revealed":
        require(piece.is_blip, "only a blip is turned over")
        arriving.turn_over(table, piece, event["value"], event.get("lord", False))
    elif why == "left":
        objectives.leave(table, event)
    else:
        table.settle(why, piece.id)
    require(piece is not table.bearer or why == "left", "the prize drops where its bearer dies")
    if why == "killed":
        killer = table.them if piece.side == table.us else table.us
        table.count["kills", killer] += event["value"] if piece.is_blip else 1
    table.gone[piece.id] = table.pieces.pop(piece.id), why


def roll(table, event):
    shooting.check_dice(event["dice"], 1)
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
    elif why == "grenade":
        table.settle("grenade roll")
    else:
        require(why == "ambush" and table.solo, "no rule calls for this roll")
        table.ambush_turns.append(table.turn + die)


EVENTS = {
    "phase": phase,
    "redraw": redraw,
    "lift": lift,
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
    "end": objectives.end,
}
