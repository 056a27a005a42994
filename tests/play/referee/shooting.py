"""Who may fire what, and all that follows a shot or a blast."""

from . import hive, named
from .acting import act, can_fire_on_overwatch
from .geometry import around, beside, distance, step_from, turned
from .hits import Volley, fills_a_section
from .table import require, square_of

BLIND_GRENADES = {"ap": 1, "dice": 0, "scores": {}, "traits": ["thrown"], "leaves": "smoke"}
SHOKK_BONUS = 6
SHOKK_QUARTERS = {3: 0, 4: 3, 5: 1, 6: 2}
"""The die -> where the Gretchin lands, in quarter turns from the target's front."""


def shoot(table, event):
    marine, at, weapon = table.piece(event), square_of(event["at"]), event["weapon"]
    require(weapon in marine.gear, "he does not carry that weapon")
    modes = marine.gear[weapon].get("modes") or {"shot": BLIND_GRENADES}
    mode = modes[event["mode"]] if len(modes) > 1 else next(iter(modes.values()))
    traits, rules = mode.get("traits", ()), marine.gear[weapon].get("rules", ())
    is_stopped = "jams" in traits or marine.has_rule("dreadnought")
    require(not (marine.jammed and is_stopped), "a jammed weapon cannot fire")
    _check_effects(table, marine, weapon, mode, event)
    stands_still = _pay(table, marine, event, mode)
    stands_still |= event["overwatch"] and "sustained-overwatch" in rules
    if mode.get("leaves") == "flames":
        table.scorcher = mode if "burning-squares" in rules else None
    overheated = _spend_rounds(table, marine, weapon, mode)
    with Volley(table, marine, mode, event) as volley:
        if "arc" in traits:
            marine.misses = (None, 0)
            volley.sweep()
        else:
            _check_aim(table, marine, at, mode)
            named.kindle(table, marine, at, mode)
            lands = _where_it_lands(table, at) if "grenades" in rules else at
            if fills_a_section(mode):
                _fill_section(table, volley, lands)
            else:
                _single(table, volley, lands, stands_still)
    size = 2 if "paired" in volley.effects else 20
    handfuls = [dice[n : n + size] for dice in volley.throws for n in range(0, len(dice), size)]
    if event["overwatch"] and "jams" in traits and any(len({*it}) < len(it) for it in handfuls):
        table.due["jam", marine.id] += 1
    if overheated and any(len({*dice}) == 1 for dice in handfuls):
        table.due["explode", marine.id] += 1


def _check_effects(table, firer, weapon, mode, event):
    effects = mode.get("effects", ())
    require("follows" not in effects, "that mode is not fired by itself")
    require("watch-only" not in effects or event["overwatch"], "that mode is for overwatch alone")
    require(not firer.recharging.get(weapon), "the weapon is recharging")
    require(("shokk" in effects) == bool(table.shokk_round), "each Shokk shot uses up a Gretchin")
    if "recharges" in effects:
        firer.recharging[weapon] = 2
    if "once" in effects:
        require(weapon not in firer.this_turn, "it fires once a turn")
        firer.this_turn.add(weapon)
    firer.misses_a_turn |= "spends" in effects


def _check_aim(table, marine, at, mode):
    require(table.sees(marine, at, arc=True), "it is not in sight and in arc")
    if "thrown" not in mode.get("traits", ()):
        require(table.in_range(marine, at, mode), "the target is out of range")
    elif table.is_hive:
        require(distance(marine.square, at) in hive.THROW, "a grenade goes 3 to 8 squares")
    else:
        own, section = table.section[marine.square], table.section[at]
        adjoins = any(other in section for s in own for other in (*beside(s), *table.holes(s)))
        require(adjoins and own != section, "a grenade goes into a section next to the thrower's")


def _pay(table, marine, event, mode):
    """Whether the shot is one that can be sustained."""
    traits, weapon = mode.get("traits", ()), event["weapon"]
    if event["overwatch"]:
        enemy, at = table.provoker, square_of(event["at"])
        require(event["ap"] == 0 and "overwatch" in traits, "this is no overwatch shot")
        require(enemy and at in enemy.body, "overwatch fires only at an enemy that has just acted")
        require(marine.side not in table.answered, "overwatch fires before the answer")
        require(marine not in table.fired_at_it, "overwatch fires once for each action")
        require(can_fire_on_overwatch(table, marine, at), "his overwatch does not cover that")
        table.fired_at_it.add(marine)
        return False
    if table.due["free", marine.id]:
        table.settle("free", marine.id)
        return False
    has_just_moved = marine.last.get("do") == "move" and table.latest is marine.last
    with_a_move = event["ap"] == 0 and "move" in traits and has_just_moved
    is_salvo = "salvo" in mode.get("effects", ())
    require(not with_a_move or "how" not in marine.last, "only a step brings a free shot")
    require(not with_a_move or not marine.turned_free, "a free turn brings no free shot")
    goes_on = event["ap"] == 0 and table.latest is marine.last
    credit, salvo = marine.credit, marine.salvo * goes_on
    is_free = with_a_move or (is_salvo and salvo)
    require(credit[weapon] or "rapid" not in marine.this_turn, "he has had his six shots")
    act(table, event, 0 if is_free else max(mode["ap"] - credit[weapon], 0))
    credit[weapon] = max(credit[weapon] - mode["ap"], 0)
    if marine.has_rule("volley"):  # What it pays for one weapon pays for each of the others.
        credit.update({other: event["ap"] for other in marine.gear if other != weapon})
    marine.credit, marine.salvo = credit, salvo + 1 if is_salvo else 0
    return not with_a_move


def _spend_rounds(table, marine, weapon, mode):
    """Whether the weapon has fired enough to blow up."""
    rounds, figures = mode.get("rounds", 1), marine.weapons[weapon]
    second = (weapon, "second")
    supply = second if fills_a_section(mode) and second in marine.loaded else weapon
    if supply in marine.loaded:
        require(marine.loaded[supply] >= rounds, "he is out of ammunition")
        marine.loaded[supply] -= rounds
    limit = figures.get("overheats")
    overheated = limit is not None and (
        marine.fired[weapon] >= limit or "hot-cannons" in table.rules
    )
    overheated |= marine.has_reloaded and "hot-reload" in figures.get("rules", ())
    marine.fired[weapon] += rounds
    return overheated


def _single(table, volley, at, stands_still):
    marine, mode, event, effects = volley.firer, volley.mode, volley.event, volley.effects
    target = table.piece_at(at)
    if mode.get("leaves"):
        table.due["mark", mode["leaves"], frozenset([at])] += 1
    if event["overwatch"] and table.provoker.kind == "ambush":  # A false alarm can jam a gun.
        volley.throw(mode["dice"])
        return
    needs_none = at != square_of(event["at"]) or mode.get("leaves") or "shatters" in effects
    require(target or table.thing_at(at) or needs_none, "there is nothing there to shoot")
    last, misses = marine.misses
    misses = misses if last == (target or at) and stands_still else 0
    hits = volley.strike(at, min(misses, mode.get("sustained", 0)))
    marine.misses = (target or at, misses + 1) if stands_still and not hits else (None, 0)
    bursts = (hits or not target) if "shatters" in effects else hits and "bursts" in effects
    table.due["burst", marine.id] += bursts
    gretchin, table.shokk_round = table.shokk_round, None
    if gretchin and not hits:
        _scatter(table, volley, at, gretchin)


def _scatter(table, volley, at, gretchin):
    table.due["shokk roll",] += 1
    (die,) = next(e for e in table.events[table.at :] if e.get("why") == "shokk")["dice"]
    target = table.piece_at(at)
    front = (target and target.facing) or turned(volley.firer.facing, 2)
    lands = die in SHOKK_QUARTERS and step_from(at, turned(front, SHOKK_QUARTERS[die]))
    if not lands or table.is_solid(lands):
        return
    if table.piece_at(lands):
        volley.strike(lands)
        return
    table.due["return", gretchin.id, lands] += 1
    if target in table.facing(gretchin.side):
        table.due["free", gretchin.id] += 1
        gretchin.blow = SHOKK_BONUS


def takes_as_a_round(table, piece):
    """Whether a model is lost to the Shokk Attack Gun next to him."""
    shot = next(e for e in table.events[table.at + 1 :] if e["do"] != "doors")
    if shot.get("weapon") != "shokk-attack-gun" or not piece.has_rule("looting"):
        return False
    table.shokk_round = piece
    return table.piece(shot).square in around(piece.square)


def _where_it_lands(table, at):
    """A grenade that is aimed at a hole drops through on 1-2."""
    below = table.leads_to.get(at)
    if below is None or below[2] < at[2]:
        return at
    roll = table.events[table.at + 1]
    require(roll.get("why") == "grenade", "a grenade at a hole is rolled for")
    table.due["grenade roll",] += 1
    return below if roll["dice"][0] <= 2 else at


def _fill_section(table, volley, at):
    section = table.section[at]
    volley.firer.misses = (None, 0)
    volley.fill(section)
    if leaves := volley.mode.get("leaves"):
        table.due["mark", leaves, section] += 1
    if "vortex" in volley.effects:
        table.due["sweep", section] += any(table.marks.get(s, "melt") != "melt" for s in section)
        named.swallow_idols(table, volley.firer, section)


def burst(table, event):
    """A needler's victim, a venom cannon's shot, a proximity grenade, or flames that spread."""
    firer, at = table.known(event["who"]), square_of(event["at"])
    weapon = firer.weapons[event["weapon"]]
    modes = list(weapon.get("modes", {}).values())
    if not modes:
        table.settle("mine", at)
        mode, squares = weapon["explosion"], {*table.section[at], *around(at)}
    elif modes[0].get("leaves") == "flames":
        mode, squares = modes[0], hive.spread_flames(table, at)
    else:
        table.settle("burst", firer.id)
        mode = next(mode for mode in modes if "follows" in mode.get("effects", ()))
        squares = table.section[at] if fills_a_section(mode) else filter(table.piece_at, around(at))
    with Volley(table, firer, mode, event) as volley:
        volley.fill(set(squares))


def burn(table, event):
    piece, firer = table.piece(event), table.known(event["by"])
    burning = [square for square in piece.body if table.marks.get(square) == "flames"]
    require(burning, "it does not stand in flames")
    if not table.due["burn", piece.id]:  # Section effects strike again as such a turn ends.
        require(table.has_extended_turn(table.side), "this turn has no second strike of flames")
        require(not table.this_turn["burnt", piece.id], "flames strike again only once")
        table.this_turn["burnt", piece.id] = table.due["burn", piece.id] = 1
    table.settle("burn", piece.id)
    (mode,) = firer.weapons[event["weapon"]]["modes"].values()
    with Volley(table, firer, mode, event) as volley:
        volley.strike(burning[0])


def jam(table, event):
    marine = table.piece(event)
    table.settle("jam", marine.id)
    marine.jammed, marine.overwatch = True, False


def explode(table, event):
    piece = table.known(event["who"])
    if table.due["terminus", piece.id] and not table.due["explode", piece.id]:
        _terminus(table, piece, event)
        return
    if piece.kind == "gun":
        require(piece.fuse is not None and piece.side == table.side, "it is still plugged in")
        require(table.turn >= piece.fuse, "it explodes at the end of its side's next turn")
    else:
        table.settle("explode", piece.id)
    if enemy := table.provoker:
        table.unsighted |= {m for m in table.facing(enemy.side) if not table.sees(m, enemy.square)}
    blast = piece.profile.get("blast") or next(
        weapon["explosion"] for weapon in piece.gear.values() if "explosion" in weapon
    )
    if piece.id in table.pieces and not table.plays_by(piece, "cyclone"):
        table.kill(piece)
    squares = table.sections_of(piece.body) if fills_a_section(blast) else around(piece.square)
    with Volley(table, piece, blast, event) as volley:
        volley.fill(squares)
    for doomed in table.tied if table.plays_by(piece, "cyclone") else ():
        table.kill(doomed)


def _terminus(table, marine, event):
    table.settle("terminus", marine.id)
    grenade = marine.weapons[table.mission["troops"][marine.side]["primes"]]
    (mode,) = grenade["modes"].values()
    with Volley(table, marine, mode, event) as volley:
        if fills_a_section(mode):
            volley.fill(table.section[marine.square])
            table.allowed.add(("mark", mode.get("leaves"), table.section[marine.square]))
        else:
            volley.strike(marine.foe.square)


def overload(table, event):
    """A hammer, a bomb or a Tarantula takes its bearer's section with it."""
    piece, weapons = table.piece(event), table.piece(event).gear.values()
    bombs = [m for it in weapons for m in it.get("modes", {}).values() if m.get("range") == 0]
    mode = next(iter([it["overload"] for it in weapons if "overload" in it] + bombs), None)
    require(mode, "he has no weapon to overload")
    if event["ap"]:
        act(table, event, mode["ap"])
    elif table.side != piece.side or "suicide" not in piece.this_turn:
        near = set(beside(piece.square))
        threats = [foe for foe in table.own(table.side) if near & {*foe.body}]
        is_attacked = any(table.sees(piece, s) for foe in threats for s in foe.body)
        require(is_attacked, "a blast is free only against an attacker that he sees")
    section = table.sections_of(piece.footprint)
    with Volley(table, piece, mode, event) as volley:
        volley.fill(section)
    for each in filter(None, (piece, piece.gun)):
        table.kill(each)
    for square in section if mode["scores"].get("door") == 0 else ():
        table.due["destroy", square] += table.doors.get(square) == "open"
    if mode.get("leaves"):
        table.due["mark", mode["leaves"], section] += 1


def mark(table, event):
    squares = frozenset(map(tuple, event["squares"]))
    table.settle("mark", event["kind"], squares)
    table.laid[event["side"], event["kind"]] |= squares
    table.lay_marks()
    if event["kind"] == "flames":
        table.burnt |= squares


def sweep(table, event):
    squares = frozenset(map(tuple, event["squares"]))
    table.settle("sweep", squares)
    for (_, kind), laid in table.laid.items():
        laid -= squares if kind != "melt" else set()
    table.lay_marks()


def destroy(table, event):
    at = square_of(event["at"])
    table.settle("destroy", at)
    if table.doors.get(at) in ("shut", "open") and table.features.get(at) != "rubble":
        table.doors[at] = "destroyed"
    elif table.features[at] == "rubble":
        del table.features[at]
    elif leaves := table.terrain(at).get("leaves"):
        table.features[at] = leaves
    else:
        table.wrecked.add(at)
        top = table.leads_to.get(at)
        if top and top[2] < at[2]:
            table.wrecked.add(top)
