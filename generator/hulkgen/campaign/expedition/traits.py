"""Advances, relics and wounds, as the figures that a mission prints and the engine plays."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from hulkgen.campaign.expedition.parts import Role, Trait
from hulkgen.forces.model import Model, Odds, Side
from hulkgen.forces.odds import assault_ways, kill_chance
from hulkgen.forces.profiles import FireMode, Profile, Roll, Troops, Weapon
from hulkgen.missions.model import Mission

LEAST_AP = 2
BEST_SCORE, WORST_SCORE = 2, 6


def gun_of(model: Model, troops: Troops) -> str | None:
    """The first of his weapons that shoots."""
    armed = (name for name in model.wargear if name in troops.weapons)
    return next((name for name in armed if troops.weapons[name].modes), None)


def roles_of(model: Model, troops: Troops) -> set[Role]:
    roles: set[Role] = {"any", "leader"} if model.leader else {"any"}
    gun, profile = gun_of(model, troops), troops.profile(model.profile, model.wargear)
    if not gun or (profile and profile.front.parries):
        roles.add("blade")
    if not gun:
        return roles
    if all(mode.fills_section for mode in troops.weapons[gun].modes.values()):
        return roles | {"fire"}
    is_counted = any(supply.wargear == gun for supply in model.supplies)
    return roles | {"heavy"} if is_counted else roles | {"gun"}


def with_traits(mission: Mission, side_id: str, traits: Mapping[str, Sequence[Trait]]) -> Mission:
    """The mission with a profile of his own for each model who has traits, and a gun if need be."""
    side, enemy = sorted(mission.sides, key=lambda each: each.id != side_id)[:2]
    troops, foe = mission.troops[side_id], _foe(side, mission.troops[enemy.id])
    models = {}
    for model in side.models:
        if own := traits.get(model.id):
            changed, troops = _changed(model, troops, own)
            models[model.id] = replace(changed, odds=_odds(model, changed, troops, foe))
    squads = [replace(s, models=tuple(models.get(m.id, m) for m in s.models)) for s in side.squads]
    ours = replace(side, squads=tuple(squads))
    sides = tuple(ours if each is side else each for each in mission.sides)
    return replace(mission, sides=sides, troops=mission.troops | {side_id: troops})


def _total(traits: Sequence[Trait], figure: str) -> int:
    return sum(getattr(trait, figure) for trait in traits)


def _changed(model: Model, troops: Troops, traits: Sequence[Trait]) -> tuple[Model, Troops]:
    if not (profile := troops.profile(model.profile, model.wargear)):
        return model, troops
    gun, suffix = gun_of(model, troops), model.id.lower()
    reloads = _total(traits, "reloads")
    supplies = [
        replace(s, reloads=s.reloads + reloads * (s.wargear == gun)) for s in model.supplies
    ]
    wargear = model.wargear
    if gun and (weapon := _weapon(troops.weapons[gun], traits)) != troops.weapons[gun]:
        own = f"{gun}-{suffix}"
        troops = replace(troops, weapons=troops.weapons | {own: weapon})
        wargear = tuple(own if name == gun else name for name in wargear)
        supplies = [replace(s, wargear=own) if s.wargear == gun else s for s in supplies]
    profile = replace(
        _profile(profile, troops, traits), kind=f"{profile.kind}-{suffix}", wargear=wargear
    )
    model = replace(
        model,
        profile=profile.kind,
        wargear=wargear,
        supplies=tuple(supplies),
        command=model.command + _total(traits, "command"),
    )
    return model, replace(troops, profiles=(*troops.profiles, profile))


def _profile(profile: Profile, troops: Troops, traits: Sequence[Trait]) -> Profile:
    def changed(roll: Roll) -> Roll:
        dice = max(roll.dice + _total(traits, "dice"), min(roll.dice, 1))
        return replace(roll, dice=dice, bonus=roll.bonus + _total(traits, "assault"))

    usual, actions = troops.actions | profile.actions, dict(profile.actions)
    for trait in traits:
        for action, change in trait.actions.items():
            if action in usual:
                actions[action] = max(actions.get(action, usual[action]) + change, 0)
    parries = max(profile.front.parries + _total(traits, "parries"), 0)
    return replace(
        profile,
        ap=max(profile.ap + _total(traits, "ap"), min(profile.ap, LEAST_AP)),
        front=replace(changed(profile.front), parries=parries),
        side=changed(profile.side),
        rear=changed(profile.rear),
        left=changed(profile.left) if profile.left else None,
        actions=actions,
    )


def _weapon(weapon: Weapon, traits: Sequence[Trait]) -> Weapon:
    def aimed(score: int) -> int:
        if not BEST_SCORE <= score <= WORST_SCORE:
            return score
        return min(max(score - _total(traits, "aim"), BEST_SCORE), WORST_SCORE)

    def changed(mode: FireMode) -> FireMode:
        limits = [each for each in (mode.range, *(trait.range for trait in traits)) if each]
        scores = {target: aimed(score) for target, score in mode.scores.items()}
        return replace(mode, scores=scores, range=min(limits, default=mode.range))

    return replace(weapon, modes={name: changed(mode) for name, mode in weapon.modes.items()})


def _foe(side: Side, enemy: Troops) -> Profile | None:
    """The enemy model that this side's printed odds are against."""
    named = (profile for profile in enemy.profiles if profile.title == side.foe)
    return next(named, next(iter(enemy.profiles), None))


def _odds(before: Model, after: Model, troops: Troops, foe: Profile | None) -> Odds | None:
    """His new odds. Where a special rule went into the old ones, there are none."""
    if not (before.odds and foe):
        return None
    old, new = (_plain_odds(model, troops, foe) for model in (before, after))
    if old == new:
        return before.odds
    if old != (before.odds.win, before.odds.lose, before.odds.shot):
        return None
    return replace(before.odds, win=new[0], lose=new[1], shot=new[2])


def _plain_odds(model: Model, troops: Troops, foe: Profile) -> tuple[str, str, str | None]:
    profile, gun = troops.profile(model.profile, model.wargear), gun_of(model, troops)
    roll = profile.front if profile else Roll(1)
    wins, losses, ways = assault_ways(max(roll.dice, 1), roll.bonus, roll.parries, foe.front)
    shot = None
    if gun:
        mode = next(iter(troops.weapons[gun].modes.values()))
        shot = str(kill_chance(mode.dice, mode.scores.get(foe.target, WORST_SCORE + 1)))
    return f"{wins}/{ways}", f"{losses}/{ways}", shot
