"""Bought models that deploy, or that wait off the board and come on by an entry."""

from .table import require


def arrival_of(table, piece):
    squads = table.sides[piece.side]["squads"]
    squad = next(squad["id"] for squad in squads if piece.model in squad["models"])
    arrivals = (each for each in table.mission["arrivals"] if each["side"] == piece.side)
    return squad, next(each for each in arrivals if squad in each["squads"])


def place(table, piece):
    require(piece.id in table.reserves[piece.side], "it is not waiting to come into play")
    table.reserves[piece.side].remove(piece.id)
    squad, arrival = arrival_of(table, piece)
    if piece.square:
        require(table.turn == 0 and arrival["at"] != "entries", "it deploys, and before play")
        require(arrival["at"] == "anywhere" or zone_of(table, piece), "it deploys in its own zone")
        return
    require(piece.side == table.side, "a model comes on in its own turn")
    require(table.events[table.at + 1].get("who") == piece.id, "it is placed as it steps on")
    if _overflows(table, piece.side):
        last = table.rules["deploy-seventeen"]["lost_after_turn"]
        require(table.turn <= last, "it has waited too long")
        return
    require(arrival["at"] == "entries", "it should have deployed")
    require(table.entries[piece.entry]["side"] == piece.side, "that is not its side's entry")
    require(piece.entry not in table.secured, "nothing comes through a secured entry")
    require(table.turn >= _first_turn(table, squad, arrival), "it is too early for its squad")
    table.this_turn["came on"] += 1
    most = arrival.get("models_a_turn")
    require(most is None or table.this_turn["came on"] <= most, "too many come on in a turn")
    if "arrival-turns" in table.rules:
        group = table.entries[piece.entry]["group"]
        require(table.groups.setdefault(squad, group) == group, "a squad keeps to one pair")
        require([*table.groups.values()].count(group) == 1, "each squad has its own pair")


def _first_turn(table, squad, arrival):
    if turns := arrival.get("turns_by_d6"):
        # A side that has lost the toss has its first turn in the game's second.
        is_late = table.opener != arrival["side"]
        return turns[table.arrival_dice[arrival["squads"].index(squad)] - 1] + is_late
    return arrival.get("turn", 1)


def _overflows(table, side):
    return table.rules.get("deploy-seventeen", {}).get("side") == side


def way_on(table, piece):
    """The square on which a piece that waits outside steps first."""
    if piece.entry in table.entries:
        return tuple(table.entries[piece.entry]["square"])
    zones = table.mission["board"]["zones"]
    return next(tuple(zone["squares"][0]) for zone in zones if zone["id"] == piece.entry)


def zone_of(table, piece):
    for zone in table.mission["board"]["zones"]:
        squares = [*zone["squares"], *zone.get("overflow", ())]
        is_own = zone["kind"] == "deployment" and zone["side"] == piece.side
        if is_own and list(piece.square) in squares:
            return zone
    return None


def check_deployment(table):
    for arrival in table.mission["arrivals"]:
        side = arrival["side"]
        if arrival["at"] == "entries":
            continue
        deployed = [piece for piece in table.own(side) if piece.model]
        squads = [s for s in table.sides[side]["squads"] if s["id"] in arrival["squads"]]
        wanted = sum(len(squad["models"]) for squad in squads)
        if _overflows(table, side):
            wanted = min(wanted, table.rules["deploy-seventeen"]["squares"])
        require(len(deployed) == wanted, "every model deploys")
        for squad in squads if arrival["at"] == "deployment" else ():
            zones = [zone_of(table, p) for p in deployed if p.model in squad["models"]]
            # The map suggests a zone for each squad, unless squads may be split.
            is_whole = all(zone is zones[0] for zone in zones)
            require(is_whole or not any("squads" in z for z in zones), "a squad deploys whole")


def lose(table, event):
    """A model that never came on is lost."""
    who, why = event["who"], event["why"]
    side = next(name for name, waiting in table.reserves.items() if who in waiting)
    if table.due[why, who]:
        table.settle(why, who)
    else:
        require(why == "lost" and _is_late(table, side), "it can still come on")
    table.reserves[side].remove(who)


def _is_late(table, side):
    if _overflows(table, side):
        return table.turn >= table.rules["deploy-seventeen"]["lost_after_turn"]
    hurry = table.rules.get("enter-six-a-turn", {})
    return hurry.get("side") == side and table.this_turn["came on"] < hurry["least"]


def check_the_late_are_lost(table):
    """As a side's turn ends."""
    side = table.side
    require(not (table.reserves[side] and _is_late(table, side)), "those still outside are lost")
    is_waiting = any(not piece.square for piece in table.own(side))
    require(not (is_waiting and "no-waiting" in table.rules), "nothing may wait outside")


def check_it_is_not_barred(table, piece, square):
    """Where nothing is secured, no model stands on the last square of a bought enemy's entry."""
    if "entry-points" not in table.rules or {"secure-entries", "start-secured"} & {*table.rules}:
        return
    for side in table.foes_of(piece.side):
        ways_in = {tuple(table.entries[name]["square"]) for name in table.entries_of(side)}
        is_barred = (
            table.models[side] and square in ways_in and not _is_in_a_zone(table, piece, square)
        )
        require(not is_barred, "no enemy may stand on an entry's last square")


def _is_in_a_zone(table, piece, square):
    zones = table.mission["board"]["zones"]
    return any(zone["side"] == piece.side and list(square) in zone["squares"] for zone in zones)
