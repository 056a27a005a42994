"""Shots at one target, at a section and at a whole arc, and what their dice must do."""

from .acting import act, can_fire_on_overwatch
from .geometry import around, beside, gates
from .table import require, square_of

RESULTS = ("remove", "destroy", "mark", "jam", "place", "secure", "drop")


def check_dice(dice, count=None):
    require(all(die in range(1, 7) for die in dice), "a die shows 1 to 6")
    require(count in (None, len(dice)), f"it rolls {count} dice")


def shoot(table, event):
    marine, at, weapon = table.piece(event), square_of(event["at"]), event["weapon"]
    require(weapon in marine.profile.get("wargear", ()), "he does not carry that weapon")
    modes = marine.weapons[weapon]["modes"]
    mode = modes[event["mode"]] if len(modes) > 1 else next(iter(modes.values()))
    traits = mode.get("traits", ())
    require(not (marine.jammed and "jams" in traits), "a jammed weapon cannot fire")
    check_dice(event["dice"])
    rules = marine.weapons[weapon].get("rules", ())
    stands_still = _pay(table, marine, event, mode)
    stands_still |= event["overwatch"] and "sustained-overwatch" in rules
    if mode.get("leaves") == "flames":
        table.scorcher = mode if "burning-squares" in rules else None
    overheated = _spend_rounds(table, marine, weapon, mode)
    if "arc" in traits:
        _sweep(table, marine, mode, event["dice"], event.get("cover", []))
    else:
        require(table.sees(marine, at, arc=True), "the target is not in sight and in arc")
        require(table.in_range(marine, at, mode), "the target is out of range")
        if "thrown" in traits:
            _check_throw(table, marine, at)
        if "grenades" in rules:
            at = _where_it_lands(table, at)
        if "section" in traits or "thrown" in traits:
            _fill_section(table, at, mode, event["dice"])
        else:
            _single(table, marine, at, mode, event, stands_still)
    rolls = _in_groups(event["dice"], mode["dice"])
    if event["overwatch"] and "jams" in traits and len(set(event["dice"])) < len(event["dice"]):
        table.due["jam", marine.id] += 1
    if overheated and any(len(set(roll)) == 1 for roll in rolls):
        table.due["explode", marine.id] += 1


def _pay(table, marine, event, mode):
    """Whether the shot is one that can be sustained."""
    traits = mode.get("traits", ())
    if event["overwatch"]:
        enemy, at = table.provoker, square_of(event["at"])
        require(event["ap"] == 0 and "overwatch" in traits, "this is no overwatch shot")
        require(
            enemy and enemy.square == at, "overwatch fires only at an enemy that has just acted"
        )
        require(marine not in table.fired_at_it, "overwatch fires once for each action")
        require(can_fire_on_overwatch(table, marine, at), "his overwatch does not cover that")
        table.fired_at_it.add(marine)
        return False
    is_free = event["ap"] == 0
    if is_free:
        has_just_moved = marine.last.get("do") == "move" and table.latest is marine.last
        require("move" in traits and has_just_moved, "a shot is free only with a move")
        require(marine.last["ap"] > 0, "a free turn brings no free shot")
    act(table, event, 0 if is_free else mode["ap"])
    return not is_free


def _spend_rounds(table, marine, weapon, mode):
    """Whether the weapon has fired enough to blow up."""
    rounds = mode.get("rounds", 1)
    if weapon in marine.loaded:
        require(marine.loaded[weapon] >= rounds, "he is out of ammunition")
        marine.loaded[weapon] -= rounds
    limit = marine.weapons[weapon].get("overheats")
    overheated = limit is not None and marine.fired[weapon] >= limit
    overheated |= marine.has_reloaded and "hot-reload" in marine.weapons[weapon].get("rules", ())
    marine.fired[weapon] += rounds
    return overheated


def _single(table, marine, at, mode, event, stands_still):
    target = table.piece_at(at)
    kind = target_kind(table, target) if target else table.thing_at(at)
    if mode.get("leaves"):
        table.due["mark", mode["leaves"], frozenset([at])] += 1
    if kind is None:
        false_alarm = event["overwatch"] and table.provoker.kind == "ambush"
        has_dropped = at != square_of(event["at"])
        require(false_alarm or has_dropped or mode.get("leaves"), "there is nothing there to shoot")
        return
    is_proof = not target and mode.get("bullets") and table.terrain(at).get("bulletproof")
    if is_proof or kind not in mode["scores"]:  # He may waste a shot on it.
        check_dice(event["dice"], 0)
        marine.misses = (None, 0)
        return
    last, misses = marine.misses
    misses = misses if last == (target or at) and stands_still else 0
    score = mode["scores"][kind]
    needed = score - _aim(table, mode) - min(misses, mode.get("sustained", 0))
    # One who needs a 1 adds a die, and misses only if all show 1.
    check_dice(event["dice"], mode["dice"] + (needed <= 1) if score else 0)
    hits = not score or _hits(event["dice"], max(needed, 2)) >= _hits_needed(mode, kind)
    if hits and mode.get("bullets") and _is_stopped(table, marine, at, event.get("cover", [])):
        hits = False
    marine.misses = (target or at, misses + 1) if stands_still and not hits else (None, 0)
    is_false_alarm = event["overwatch"] and target and target.kind == "ambush"
    if hits and not is_false_alarm:
        table.due[("killed", target.id) if target else ("destroy", at)] += 1


def _hits(dice, score):
    return sum(die >= score for die in dice)


def _hits_needed(mode, kind):
    return mode.get("hits", {}).get(kind, 1)


def _aim(table, mode):
    return table.sway("aim", "bonus", table.us) if mode.get("bullets") else 0


def _is_stopped(table, marine, at, dice):
    """Whether rubble on the way stops a hit."""
    scores = [table.terrain(at).get("cover")]
    for gate in gates(marine.square, at) if at[2] == marine.square[2] else ():
        covers = [table.terrain(square).get("cover") for square in gate]
        if all(cover or table.is_opaque(s) for cover, s in zip(covers, gate, strict=True)):
            scores.append(max(cover or 0 for cover in covers))
    scores = [score for score in scores if score]
    check_dice(dice, len(scores))
    return any(die >= score for die, score in zip(dice, scores, strict=True))


def target_kind(table, piece):
    """A blip is hit as the models behind it are."""
    profile = table.mission["troops"][table.them]["profiles"][0] if piece.is_blip else piece.profile
    return profile["target"]


def _check_throw(table, marine, at):
    own, section = table.section[marine.square], table.section[at]
    adjoins = any(other in section for s in own for other in (*beside(s), *table.holes(s)))
    require(adjoins and own != section, "a grenade goes into a section next to the thrower's")


def _where_it_lands(table, at):
    """A grenade that is aimed at a hole drops through on 1-2."""
    below = table.leads_to.get(at)
    if below is None or below[2] < at[2]:
        return at
    roll = table.events[table.at + 1]
    require(roll.get("why") == "grenade", "a grenade at a hole is rolled for")
    table.due["grenade roll",] += 1
    return below if roll["dice"][0] <= 2 else at


def _fill_section(table, at, mode, dice):
    section = table.section[at]
    strike(table, section, mode, dice)
    if mode.get("leaves"):
        table.due["mark", mode["leaves"], section] += 1


def strike(table, squares, mode, dice, spared=None):
    """Everything on these squares is rolled for, in an order that the record does not give."""
    scores = {}
    for square in squares:
        piece = table.piece_at(square)
        if piece and piece is not spared:
            scores["killed", piece.id] = mode["scores"].get(target_kind(table, piece))
        elif thing := table.thing_at(square):
            scores["destroy", square] = mode["scores"].get(thing)
    _match_dice(table, scores, mode, dice)


def _match_dice(table, scores, mode, dice, stopped=0):
    """`stopped`: the most hits that rubble can have stopped, whose targets live on any die."""
    fallen = results_ahead(table)
    rolled = {result: score for result, score in scores.items() if score}
    check_dice(dice, len(rolled) * mode["dice"])
    rolls = [[die + _aim(table, mode) for die in roll] for roll in _in_groups(dice, mode["dice"])]
    fits = _fit(table, mode, rolls, rolled, fallen, stopped) or _is_cut_short(table)
    require(fits, "the dice do not match who was killed")
    for result, score in scores.items():
        if score == 0 or (score and result in fallen):
            table.due[result] += 1


def _fit(table, mode, rolls, scores, fallen, stopped):
    """Whether the rolls can be shared out so that just the fallen fall."""
    for result, score in scores.items():
        piece = table.pieces.get(result[1])
        if piece and (needed := _hits_needed(mode, target_kind(table, piece))) > 1:
            others = {other: scores[other] for other in scores if other != result}
            return any(
                _fit(table, mode, rolls[:n] + rolls[n + 1 :], others, fallen, stopped)
                for n, roll in enumerate(rolls)
                if (_hits(roll, score) >= needed) == (result in fallen)
                or (stopped and result not in fallen)
            )
    # If any order fits, it is the lowest dice for the survivors, each list from low to high.
    spared = sorted(score for result, score in scores.items() if result not in fallen)
    spared = spared[stopped:] + [7] * len(spared[:stopped])
    struck = sorted(score for result, score in scores.items() if result in fallen)
    return _can_share(sorted(map(max, rolls)), spared, struck)


def _can_share(dice, spared, struck):
    """Whether each survivor can be given a die under his score, and each of the dead one not."""
    if not dice:
        return True
    lowest, rest = dice[0], dice[1:]
    if spared and lowest < spared[0] and _can_share(rest, spared[1:], struck):
        return True
    return bool(struck) and lowest >= struck[0] and _can_share(rest, spared, struck[1:])


def _following(table):
    for event in table.events[table.at + 1 :]:
        yield event
        if event["do"] not in RESULTS and event.get("why") != "grenade":
            return


def _is_cut_short(table):
    return [*_following(table)][-1]["do"] == "end"


def results_ahead(table):
    """The kills and the destruction that the record lists for this action."""
    results = set()
    for event in _following(table):
        if event["do"] == "destroy":
            results.add(("destroy", square_of(event["at"])))
        elif event["do"] == "remove" and event["why"] == "killed":
            results.add(("killed", event["who"]))
    return results


def _sweep(table, marine, mode, dice, cover):
    """Full auto: everything in sight is rolled for, and then whatever each kill uncovers."""
    fallen, scores = results_ahead(table), {}
    before = dict(table.pieces), dict(table.doors), set(table.wrecked)
    while found := {r: s for r, s in _in_the_arc(table, marine, mode) if r not in scores}:
        scores |= found
        for kind, what in fallen & found.keys():
            if kind == "killed":
                del table.pieces[what]
            elif table.doors.get(what) == "shut":
                table.doors[what] = "destroyed"
            else:
                table.wrecked.add(what)
    table.pieces, table.doors, table.wrecked = before
    marine.misses = (None, 0)
    stops_on = [t["cover"] for t in table.mission.get("terrain", {}).values() if t.get("cover")]
    _match_dice(table, scores, mode, dice, sum(die >= min(stops_on) for die in cover))


def _in_the_arc(table, marine, mode):
    for piece in table.pieces.values():
        if piece is not marine and table.sees(marine, piece.square, arc=True):
            yield ("killed", piece.id), mode["scores"].get(target_kind(table, piece))
    for square in {*table.doors, *table.features}:
        is_target = table.thing_at(square) and not table.terrain(square).get("bulletproof")
        if is_target and table.sees(marine, square, arc=True):
            yield ("destroy", square), mode["scores"].get(table.thing_at(square))


def _in_groups(dice, size):
    return [dice[first : first + size] for first in range(0, len(dice), size or 1)]


def burn(table, event):
    piece = table.piece(event)
    table.settle("burn", piece.id)
    strike(table, [piece.square], table.scorcher, event["dice"])


def jam(table, event):
    marine = table.piece(event)
    table.settle("jam", marine.id)
    marine.jammed, marine.overwatch = True, False


def explode(table, event):
    marine = table.pieces.get(event["who"]) or table.gone[event["who"]][0]
    if table.due["terminus", marine.id]:
        table.settle("terminus", marine.id)
        _terminus(table, marine, event["dice"])
        return
    table.settle("explode", marine.id)
    if enemy := table.provoker:
        table.unsighted |= {m for m in table.marines if not table.sees(m, enemy.square)}
    weapons = marine.gear.values()
    blast = next(weapon["explosion"] for weapon in weapons if "explosion" in weapon)
    strike(table, around(marine.square), blast, event["dice"])
    table.due["killed", marine.id] += 1


def _terminus(table, marine, dice):
    grenade = marine.weapons[table.mission["troops"][marine.side]["primes"]]
    (mode,) = grenade["modes"].values()
    foe = marine.foe
    if "thrown" in mode.get("traits", ()):
        squares = table.section[marine.square] - {marine.square, foe.square}
        strike(table, squares, mode, dice)
        table.allowed.add(("mark", mode.get("leaves"), table.section[marine.square]))
    else:
        strike(table, [foe.square], mode, dice)


def overload(table, event):
    marine = table.piece(event)
    weapons = marine.gear.values()
    mode = next((weapon["overload"] for weapon in weapons if "overload" in weapon), None)
    require(mode, "he has no weapon to overload")
    if event["ap"] == 0:
        threats = [e for e in table.enemies if e.square in beside(marine.square)]
        is_attacked = table.side == table.them and any(
            table.sees(marine, e.square) for e in threats
        )
        require(is_attacked, "an overload is free only against an attacker that he sees")
    else:
        act(table, event, mode["ap"])
    strike(table, table.section[marine.square], mode, event["dice"])
    for square in table.section[marine.square]:
        table.due["destroy", square] += table.doors.get(square) == "open"


def mark(table, event):
    squares = frozenset(map(tuple, event["squares"]))
    table.settle("mark", event["kind"], squares)
    table.marks |= dict.fromkeys(squares, event["kind"])
    if event["kind"] == "flames":
        table.burnt |= squares


def destroy(table, event):
    at = square_of(event["at"])
    table.settle("destroy", at)
    if table.doors.get(at) in ("shut", "open"):
        table.doors[at] = "destroyed"
    elif leaves := table.terrain(at).get("leaves"):
        table.features[at] = leaves
    else:
        table.wrecked.add(at)
        top = table.leads_to.get(at)
        if top and top[2] < at[2]:
            table.wrecked.add(top)
