"""Deployment, reinforcements, ambushes, and turning blips over."""

from collections import Counter

from . import devices, fallen, hive, reserves
from .geometry import around, is_within
from .table import require, square_of

MOST_WAITING = 3
TOO_NEAR = 6
MINIATURES = 20
MOST_AMBUSHES_IN_PLAY = 2


def place(table, event):
    who, at = event["who"], square_of(event.get("at"))
    require(who not in table.pieces, "an id is never used twice")
    if who in table.gone:
        _come_back(table, table.gone.pop(who)[0], event, at)
    elif event["kind"] == "gun":
        devices.set_down_gun(table, event)
    else:
        _come_in(table, event, at)


def _come_in(table, event, at):
    piece = table.new_piece(event)
    if piece.model and table.doors.get(at) == "shut":  # A door is open if he must start in it.
        table.doors[at] = "open"
    require(table.has_room(piece, piece.body), "that square is not free")
    require(not at or table.is_free(at) or "from" in event, "that square is not free")
    if piece.model:
        reserves.place(table, piece)
    elif "from" in event:
        _from_a_blip(table, piece, event["from"])
    elif piece.kind == "ambush":
        _ambush(table, piece)
    elif piece.kind == "blob":
        hive.start_blob(table, piece)
        _count_a_blip(table)
    elif at and (mark := _its_vent(table, piece)):
        table.settle(*mark)
    elif table.turn and at:
        _solo_ambusher(table, piece)
    elif at is None:
        _reinforce(table, piece)
    else:
        _in_the_lair(table, piece)
    table.pieces[piece.id] = piece
    if "from" in event:
        _hide_entries(table)
    if piece.side == table.them and not piece.is_blip and at:
        table.count["models placed"] += 1


def _hide_entries(table):
    """A blip's model is there before a Marine can secure an entry, which it may hide."""
    for name in table.entries:
        if not any(table.can_secure(marine, name) for marine in table.marines):
            del table.due["secure", name]


def _come_back(table, piece, event, at):
    """A fallen model rises, or a Shokk Attack Gun's Gretchin lands."""
    if "how" in event:
        fallen.rise(table, piece, at)
    else:
        table.settle("return", piece.id, at)
    piece.square, piece.facing = at, event["facing"]
    require(table.has_room(piece, piece.body), "that square is not free")
    piece.ap = table.full_ap(piece) if "how" in event else 0
    table.pieces[piece.id] = piece


def _its_vent(table, piece):
    """The twist's demand that a piece answers, if it stands on or next to such a mark."""
    effect = {"blip": "spawn", "leader": "leader"}.get(piece.kind)
    owed = (due for due in +table.due if due[0] == effect)
    return next((due for due in owed if is_within(1, due[1], piece.square)), None)


def _in_the_lair(table, piece):
    starts_here = table.turn == 0 and table.features.get(piece.square) == piece.kind
    require(starts_here, "only a marked square starts with an enemy on it")


def allowance(table):
    """The most blips that this turn brings."""
    if table.turn == 0:
        return table.blips["start"]
    steps = [step for twist in table.twists for step in table.steps_of(twist)]
    extra = sum(figures["blips"] for name, figures, age in steps if (name, age) == ("reinforce", 0))
    return max(_usual_allowance(table) + table.sway("flow", "blips"), 0) + extra


def _usual_allowance(table):
    if table.blips.get("die"):
        return table.this_turn["rolled blips"]
    changes = [
        c["per_turn"] for c in table.blips.get("schedule", ()) if c["from_turn"] <= table.turn
    ]
    return changes[-1] if changes else table.blips["per_turn"]


def lost_blips(table):
    """In solo play, those of this turn that found no free entry. They count against the total."""
    if not (table.solo and table.blips and table.side == table.them and table.this_turn["blips"]):
        return 0
    in_place = 0 if table.blips.get("die") else table.this_turn["ambush"]
    return allowance(table) - in_place - table.this_turn["blips"]


def has_more_to_come(table, lost=0):
    total = table.blips["total"]
    is_open = {*table.entries_of(table.them)} - table.secured
    is_spent = total is not None and table.count["blips"] + lost >= total + table.count["granted"]
    return bool(is_open) and not is_spent and not table.count["jettison"]


def _reinforce(table, blip):
    require(blip.kind == "blip", "reinforcements come as blips")
    require(blip.entry in table.entries_of(blip.side), "that is not its side's entry")
    require(blip.entry not in table.secured, "nothing comes through a secured entry")
    _count_a_blip(table)
    square = tuple(table.entries[blip.entry]["square"])
    if "no-waiting" in table.rules and not table.solo:
        require(not table.this_turn["entry", blip.entry], "each goes to a different entry")
        table.this_turn["entry", blip.entry] += 1
        return
    if table.turn == 0 and "start-apart" in table.rules:
        is_alone = all(other.entry != blip.entry for other in table.enemies)
        require(is_alone, "the starting blips go to different entries")
    if table.solo:
        _check_nearest_entry(table, blip, square)
        return
    waiting = [p for p in table.enemies if p.is_blip and not p.square and p.entry == blip.entry]
    require(len(waiting) < MOST_WAITING, "at most three blips wait at an entry")
    is_near = any(is_within(TOO_NEAR, marine.square, square) for marine in table.marines)
    blip.must_wait = is_near and table.turn > 0


def _count_a_blip(table):
    require(table.side in (None, table.them), "blips arrive in their own turn")
    require(not table.this_turn["enemy actions"], "reinforcements come before anything moves")
    require(has_more_to_come(table), "no more blips are to come")
    table.count["blips"] += 1
    table.this_turn["blips"] += 1
    _check_allowance(table)


def _check_allowance(table):
    in_place = 0 if table.blips.get("die") else table.this_turn["ambush"]
    require(table.this_turn["blips"] + in_place <= allowance(table), "too many blips in a turn")


def _check_nearest_entry(table, blip, square):
    require(not table.this_turn["entry", blip.entry], "in solo play each entry takes one blip")
    steps = table.walks_from(marine.square for marine in table.marines)
    free = [
        steps.get(tuple(entry["square"]), 10_000)
        for name, entry in table.entries.items()
        if name not in table.secured and not table.this_turn["entry", name]
    ]
    require(steps.get(square, 10_000) == min(free), "in solo play the nearest entry comes first")
    table.this_turn["entry", blip.entry] += 1


def _count_an_ambush(table):
    most = table.blips["ambush"]
    table.count["ambush"] += 1
    table.this_turn["ambush"] += 1
    require(table.side == table.them, "an ambush comes in the enemy's turn")
    require(most is None or table.count["ambush"] <= most, "there are no more ambush blips")
    require(table.this_turn["ambush"] == 1, "one ambush blip a turn")
    _check_allowance(table)


def _ambush(table, blip):
    require(not table.solo, "a solo ambush blip is never put on the board")
    _count_an_ambush(table)
    in_play = sum(piece.kind == "ambush" for piece in table.enemies)
    require(in_play < MOST_AMBUSHES_IN_PLAY, "two ambush blips in play at most")
    require(not table.is_seen(blip.square), "an ambush blip is placed out of sight")
    is_near = any(is_within(TOO_NEAR - 1, m.square, blip.square) for m in table.marines)
    require(not is_near, "an ambush blip is placed 6 or more squares from every Marine")


def solo_ambush(table, event):
    require(table.solo, "only solo play draws an ambush blip face up")
    is_due = table.this_turn["rolled ambush"] or table.turn in table.ambush_turns
    if any("flow" in step for twist in table.twists for step in twist["do"]):
        # It waits for a turn in which there is a blip for it to take the place of.
        is_due = is_due or table.turn > table.ambush_turns[table.count["ambush"]]
    require(is_due, "no die brings an ambush in this turn")
    _count_an_ambush(table)
    if event["real"]:
        table.allowed.add(("ambusher",))
        table.count["blips"] += table.rules.get("ambush", {}).get("counted", False)
    else:
        table.this_turn["false alarms"] += 1


def _solo_ambusher(table, model):
    table.settle("ambusher")
    steps = table.walks_from(marine.square for marine in table.marines)
    require(steps.get(model.square) == TOO_NEAR, "a solo ambush is exactly six steps away")
    require(not table.is_seen(model.square), "a solo ambush is out of sight")


def must_turn_over(table, blip):
    if blip.square is None or blip.kind == "blob":
        return False
    is_found = blip.kind == "ambush" and table.is_next_to_a_marine(blip.square)
    return is_found or table.is_seen(blip.square)


def turn_over(table, blip, value, is_lord):
    is_own_choice = table.side in (None, table.them) and not blip.acted
    is_own_choice = is_own_choice and blip.kind == "blip"
    is_own_choice = is_own_choice or (table.solo and blip.kind == "blip")
    require(must_turn_over(table, blip) or is_own_choice, "this blip cannot be turned over now")
    if blip.kind == "ambush":
        require(value in (0, 1), "an ambush blip is one model or a false alarm")
        if table.rules.get("ambush", {}).get("counted"):
            table.count["blips"] += value
    else:
        broods = [brood for face in table.blips["cup"] for brood in table.blips["contents"][face]]
        require(value in [sum(brood.values()) for brood in broods], "no blip has that value")
    if is_lord:
        lords = table.mission["troops"][table.them]["profiles"]
        require(any(p.get("in_place_of") == value for p in lords), "no lord takes such a place")
        require(not table.count["lords"], "a lord comes once in a mission")
        table.count["lords"] += 1
    table.turned_over = (blip, 1 if is_lord else value, [])
    table.lord_is_due = is_lord


def _from_a_blip(table, model, source):
    require(table.turned_over and table.turned_over[0].id == source, "its blip is not turned over")
    blip, value, placed = table.turned_over
    require(len(placed) < value, "the blip does not hold so many")
    is_lord = "in_place_of" in model.profile
    require(is_lord == table.lord_is_due, "a lord comes alone, and in place of a blip's models")
    if blip.square is None:
        require(model.square is None and model.entry == blip.entry, "they wait where it waited")
    elif placed:
        is_near = {*model.body} & {*_room_round(table, blip)}
        require(is_near, "the rest stand next to the blip's square")
    else:
        require(blip.square in model.body, "one model takes the blip's square")
    placed.append(model)
    kinds = Counter(each.kind for each in placed)
    broods = [Counter(b) for face in table.blips["cup"] for b in table.blips["contents"][face]]
    fits = any(kinds <= brood and brood.total() == value for brood in broods)
    require(fits or is_lord or blip.kind == "ambush", "no blip holds these models")
    model.must_wait = blip.must_wait
    if blip.kind == "ambush":
        model.ap = blip.ap
    elif blip.acted:
        model.ap = 0
    if table.acting is blip:
        table.acting = model
    if table.provoker is blip:
        table.provoker = model


def _room_round(table, blip):
    return [s for s in (*around(blip.square), *table.holes(blip.square)) if table.is_free(s)]


def check_solo_blips_are_turned_over(table):
    if table.solo and table.this_turn["enemy actions"]:
        require(
            not any(e.kind == "blip" for e in table.enemies), "solo blips become models at once"
        )


def check_all_were_placed(table):
    if table.turned_over:
        blip, value, placed = table.turned_over
        table.turned_over = None
        has_room = blip.square is None or any(
            s[2] == blip.square[2] for s in _room_round(table, blip)
        )
        miniatures = table.mission["troops"][table.them].get("miniatures", MINIATURES)
        has_room = has_room and sum(not enemy.is_blip for enemy in table.enemies) < miniatures
        # A large model needs more room than one square.
        has_room &= not any(p.get("large") for p in table.mission["troops"][blip.side]["profiles"])
        require(len(placed) == value or not has_room, "a blip's models are lost only with no room")
