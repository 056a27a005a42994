"""Shots at one target, overwatch, jams and ammunition."""

from hulkgen.play.actions import ClearJam, Overwatch, Reload, Shoot
from hulkgen.play.engine.blasts import burst_over, explode, mark, sweep_arc
from hulkgen.play.engine.hits import Volley
from hulkgen.play.engine.match import Match, require
from hulkgen.play.pieces import Gun, Piece

CLEARING_AP = 1
GRENADE_DROPS_ON = 2


def shoot(match: Match, action: Shoot) -> None:
    marine, gun, at, position = action.piece, action.gun, action.at, match.position
    mode = gun.mode
    require(gun in marine.kind.guns and marine.has_rounds(gun), marine, "has nothing to fire")
    require(not (marine.jammed and "jams" in mode.traits), marine, "is jammed")
    aimed = position.covers(marine) & position.in_reach(marine.square, gun)
    require(aimed >> at & 1, marine, "has no shot at that square")
    _check_target(match, marine, gun, at)
    on_the_move = position.has_free_shot is marine and "move" in mode.traits
    cost = position.cost_of_a_shot(marine, gun)
    target = position.at[at] or at
    misses = marine.misses if marine.target == target else 0
    match.pay(marine, cost)

    volley = _open_fire(match, marine, gun, at, cost, overwatch=False)
    if "arc" in mode.traits:
        sweep_arc(volley, marine)
    else:
        at = _after_any_drop(match, gun, at)
        if mode.fills_section:
            burst_over(volley, match.ground.section[at])
        elif not volley.strike(at, min(misses, mode.sustained)) and not on_the_move:
            marine.target, marine.misses = target, misses + 1
        _leave_marker(match, gun, at)
    _cool_or_explode(match, marine, gun, volley)


def _check_target(match: Match, marine: Piece, gun: Gun, at: int) -> None:
    position, mode = match.position, gun.mode
    if mode.leaves == "melt":
        require(not position.pitfalls >> at & 1, marine, "cannot melt a pitfall")
    elif mode.leaves:
        require(not position.shut >> at & 1, marine, "cannot fire through a shut door")
    elif not mode.fills_section and "arc" not in mode.traits:
        require(position.target_at(at), marine, "has nothing to shoot at there")


def _open_fire(match: Match, marine: Piece, gun: Gun, at: int, ap: int, overwatch: bool) -> Volley:
    volley = Volley(match, gun.mode, marine)
    if gun.weapon_id in marine.loaded:
        marine.loaded[gun.weapon_id] -= gun.mode.rounds
    if match.recording:
        volley.event = match.log(
            "shoot",
            who=marine.id,
            weapon=gun.weapon_id,
            at=at,
            dice=volley.dice,
            ap=ap,
            overwatch=overwatch,
        )
        if len(gun.weapon.modes) > 1:
            volley.event["mode"] = gun.mode_id
    return volley


def _after_any_drop(match: Match, gun: Gun, at: int) -> int:
    """Where a shot lands. A grenade that is aimed at a hole can drop through it."""
    hole = match.ground.holes.get(at)
    if hole and hole.leads_down and "grenades" in gun.weapon.rules:
        return hole.to if match.roll_for("grenade") <= GRENADE_DROPS_ON else at
    return at


def _leave_marker(match: Match, gun: Gun, at: int) -> None:
    position, left = match.position, gun.mode.leaves
    if not left:
        return
    squares = match.ground.section[at] if gun.mode.fills_section else 1 << at
    mark(match, left, squares)
    if left == "flames":
        position.burned |= squares
        match.must_judge = True


def _cool_or_explode(match: Match, marine: Piece, gun: Gun, volley: Volley) -> None:
    weapon = gun.weapon
    if weapon.overheats is None:
        return
    if marine.fired >= weapon.overheats and volley.has_matched and marine.in_play:
        explode(match, marine, weapon.explosion)
    marine.fired += gun.mode.rounds


def fire_overwatch(match: Match, enemy: Piece) -> None:
    """Each Marine on overwatch who covers a piece that has just acted fires, until it dies."""
    position, square, sight = match.position, enemy.square, match.position.sight
    facing_it = [m for m in position.marines if sight[m.square].fire_arc[m.facing] >> square & 1]
    for marine in [marine for marine in facing_it if marine.overwatch]:
        if not enemy.in_play:
            return
        gun = marine.kind.watch_gun
        if not (gun and marine.in_play and position.watches(marine) >> square & 1):
            continue
        if not (marine.has_rounds(gun) and position.in_reach(marine.square, gun) >> square & 1):
            continue
        volley = _open_fire(match, marine, gun, square, 0, overwatch=True)
        marine.target = None
        if enemy.is_blip:
            volley.throw(gun.mode.dice)  # A false alarm cannot be killed, but can jam a gun.
        else:
            volley.strike(square)
        if volley.has_matched and "jams" in gun.mode.traits:
            marine.jammed, marine.overwatch = True, False
            match.log("jam", who=marine.id)
        _cool_or_explode(match, marine, gun, volley)


def set_overwatch(match: Match, action: Overwatch) -> None:
    marine = action.piece
    require(marine.kind.watch_gun and not marine.jammed, marine, "cannot go on overwatch")
    match.pay(marine, marine.kind.overwatch)
    marine.overwatch = True
    match.log("overwatch", who=marine.id, ap=marine.kind.overwatch)


def clear_jam(match: Match, action: ClearJam) -> None:
    marine = action.piece
    require(marine.jammed, marine, "is not jammed")
    match.pay(marine, CLEARING_AP)
    marine.jammed = False
    match.log("clear", who=marine.id, ap=CLEARING_AP)


def reload(match: Match, action: Reload) -> None:
    """What was left of the old load is lost."""
    marine, weapon = action.piece, action.weapon_id
    require(marine.reloads.get(weapon), marine, "has no reload")
    match.pay(marine, marine.kind.reload)
    marine.reloads[weapon] -= 1
    marine.loaded[weapon] = marine.load_of(weapon)
    match.log("reload", who=marine.id, ap=marine.kind.reload)
