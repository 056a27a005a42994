"""When each twist must happen, and what must follow."""

from .acting import act
from .geometry import around, is_within, reading_order
from .hive import sphincters
from .table import require, square_of


def marks_of(table, twist):
    mark = twist.get("mark", {})
    own = (f"twist-{mark.get('kind')}", mark.get("label"))
    features = table.mission["board"]["features"]
    return [tuple(f["square"]) for f in features if (f["kind"], f.get("label")) == own]


def _is_due(table, twist, turn):
    when, earlier = twist["when"], table.happened.get(twist["id"], [])
    if earlier:
        has_more = "every" in when and len(earlier) < when.get("times", turn + 1)
        return has_more and turn == earlier[-1] + when["every"]
    if "near" in when:
        marks = marks_of(table, twist)
        return any(is_within(when["near"], m.square, s) for m in table.marines for s in marks)
    reached = {
        "turn": turn,
        "losses": table.how_many(table.us, "killed"),
        "kills": table.count["kills", table.us],
    }
    return any(figure >= when[key] for key, figure in reached.items() if key in when)


def _beginning(table, twist):
    return [(name, figures) for name, figures, age in table.steps_of(twist) if age == 0]


def _happen(table, twist):
    table.happened.setdefault(twist["id"], []).append(table.twist_turn)


def begin_turn(table, turn):
    """Its twists come before the turn's first `phase`."""
    if turn == table.twist_turn:
        return
    require(turn == table.turn + 1 and table.side != table.us, "a twist happens as a turn begins")
    table.twist_turn, table.provoker = turn, None
    for twist in table.twists:
        if _is_due(table, twist, turn):
            _happen(table, twist)
        table.due["twist", twist["id"]] += bool(_beginning(table, twist))
    _drop_overwatch(table)


def _drop_overwatch(table):
    if table.in_force("no-overwatch", table.us):
        for marine in table.marines:
            marine.overwatch = False


def switch(table, event):
    marine = table.piece(event)
    for twist in table.twists:
        is_there = any(is_within(1, marine.square, mark) for mark in marks_of(table, twist))
        if is_there and "switch" in twist["when"] and twist["id"] not in table.happened:
            require(marine.side == table.us == table.side, "a switch is thrown in their own turn")
            act(table, event, twist["when"]["switch"])
            _happen(table, twist)
            table.due["twist", twist["id"]] += bool(_beginning(table, twist))
            _drop_overwatch(table)
            return
    require(False, "he has no switch at hand")


def twist(table, event):
    begin_turn(table, event["turn"])
    table.settle("twist", event["id"])
    (found,) = (each for each in table.twists if each["id"] == event["id"])
    marks = marks_of(table, found)
    sections = frozenset(square for mark in marks for square in table.section[mark])
    for name, figures in _beginning(table, found):
        if name in ("spawn", "leader"):
            for mark in marks if name == "spawn" else sorted(marks, key=reading_order)[:1]:
                room = sum(map(table.is_free, (mark, *around(mark))))
                table.due[name, mark] += min(figures.get("blips", 1), room)
        elif name == "reinforce":
            table.count["granted"] += figures["blips"]
        elif name == "purge":
            squares = sorted(filter(table.piece_at, sections), key=reading_order)
            caught = dict.fromkeys(map(table.piece_at, squares))
            table.purged += [(piece.id, figures.get("score", 4)) for piece in caught]
            table.due["purge roll",] += len(caught)
        elif name == "smoke":
            table.due["mark", "smoke", sections] += 1
        elif name == "rubble":
            table.due["rubble", frozenset(marks)] += 1
        elif name in ("open-doors", "shut-doors"):
            free = [
                s for s, it in table.doors.items() if it != "destroyed" and not table.piece_at(s)
            ]
            table.due["doors", frozenset(free if name == "shut-doors" else ())] += 1


def twist_ends(table, event):
    begin_turn(table, event["turn"])
    steps = [s for each in table.twists if each["id"] == event["id"] for s in table.steps_of(each)]
    require(any(figures.get("turns") == age for _, figures, age in steps), "nothing ends now")


def purge_roll(table, die):
    table.settle("purge roll")
    who, score = table.purged.pop(0)
    table.due["killed", who] += die >= score


def doors(table, event):
    if table.sphincters and not any(due[0] == "doors" for due in +table.due):
        sphincters(table, event)
        return
    shut = frozenset(map(square_of, event["shut"]))
    table.settle("doors", shut)
    for square, state in table.doors.items():
        if state != "destroyed":
            table.doors[square] = "shut" if square in shut else "open"


def rubble(table, event):
    squares = frozenset(map(square_of, event["squares"]))
    table.settle("rubble", squares)
    table.features |= dict.fromkeys(squares, "rubble")


def time_is_up(table):
    """The side that a twist has made the winner, if one has."""
    steps = (step for twist in table.twists for step in table.steps_of(twist))
    sides = [figures["side"] for name, figures, age in steps if name == "win" and age >= 0]
    return {"us": table.us, "them": table.them}[sides[0]] if sides else None
