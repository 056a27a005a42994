"""The chance that a search aims at, and what to tell the player when it misses."""

from collections.abc import Sequence

from hulkgen.advice import advice
from hulkgen.errors import warn
from hulkgen.forces.model import Side
from hulkgen.forces.plan import SidePlan, even_chance, foes_of, rivals_of
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Options, Outlook
from hulkgen.missions.rules.named import Learner
from hulkgen.missions.scenario import load_scenario

AIMS = {"easy": 0.75, "even": 0.5, "hard": 0.3}
"""For two teams. With more, each is in proportion to an even share."""
LEARNERS_AIM = 0.7

MISSED, LOPSIDED, LOPSIDED_AS_PUBLISHED = 0.1, 0.15, 0.25
"""The player is told of a result that is further than this from his difficulty, or from even."""
UPSET = 0.25
"""He is told of a change that takes an even game so far from even."""
NO_HOPE = 0.3
"""With three teams, he is also told of one that has less than this share of an even chance."""


def aim_of(options: Options, even: float, is_a_lesson: bool = False) -> float:
    if is_a_lesson and not options.difficulty:
        return LEARNERS_AIM
    return AIMS[options.difficulty or "even"] * even / AIMS["even"]


def warn_of_a_miss(library: Library, mission: Mission) -> None:
    """To be called on a new mission. A force that the player chose is his own affair."""
    options, outlook = mission.options, mission.outlook
    is_his_own = options.force or options.points is not None or mission.named(Learner)
    if not outlook or (is_his_own and not options.difficulty):
        return
    plan, even = load_scenario(library, mission.scenario).sides[0], even_chance(mission.sides)
    if (rivals := rivals_of(mission.sides)) and not options.difficulty:
        _warn_of_no_hope(rivals, outlook, even)
    aim = aim_of(options, even)
    allowed = LOPSIDED_AS_PUBLISHED * even / AIMS["even"] if plan.is_published else LOPSIDED
    if round(abs(outlook.chance - aim), 6) <= (MISSED if options.difficulty else allowed):
        return
    text = (
        "the search could not make this mission {level}: the {side} won {won:.0%} of {games} "
        "games, and the aim was {aim:.0%}. {way_out}"
    )
    way_out = advice(_way_out(mission, plan, outlook.chance > aim), bid=outlook.fair_bid)
    figures = {"won": outlook.chance, "games": outlook.games, "aim": aim}
    side, level = mission.sides[0].label, options.difficulty or "even"
    warn(advice(text, level=level, side=side, way_out=way_out, **figures))


def warn_of_an_upset(saved: Mission, changed: Mission) -> None:
    """A change keeps the force, which may have been even only without it."""
    before, now = saved.outlook, changed.outlook
    if not before or not now:
        return
    was_even = abs(before.chance - even_chance(saved.sides)) <= MISSED
    if was_even and abs(now.chance - even_chance(changed.sides)) > UPSET:
        text = (
            "after this change the {side} win {now:.0%}, where they won {before:.0%}. "
            "For a close game, add {difficulty:even}."
        )
        warn(advice(text, side=changed.sides[0].label, now=now.chance, before=before.chance))


def _warn_of_no_hope(foes: Sequence[Side], outlook: Outlook, even: float) -> None:
    weakest = min(foes, key=lambda side: outlook.wins[side.id])
    if (won := outlook.wins[weakest.id] / outlook.games) < NO_HOPE * even:
        text = "the {side} won only {won:.0%} of {games} games. Try another {seed}."
        warn(advice(text, side=weakest.label, won=won, games=outlook.games))


def _way_out(mission: Mission, plan: SidePlan, is_too_easy: bool) -> str:
    options, enemy = mission.options, foes_of(mission.sides[0], mission.sides)[0]
    if plan.force and plan.points is None:
        return "Its forces are published, so try another {seed} for another board."
    fair_bid = mission.outlook.fair_bid if mission.outlook else None
    if fair_bid and fair_bid != mission.sides[0].points and not options.difficulty:
        return "Try {points:{bid}}, which is the fair bid, or another {seed}."
    if plan.is_published and not fair_bid and not options.difficulty:
        return "No bid was fair on this board, so try another {seed}."
    if plan.is_published or options.points is not None:
        return f"Try {'fewer' if is_too_easy else 'more'} {{points}}, or another {{seed}}."
    if options.collection and mission.collection and mission.collection.miniatures:
        return "Your collection's miniatures limit the force. Try another {seed} or scenario."
    if options.enemy or options.army:
        return _another_enemy(enemy, is_too_easy)
    return "Try another {seed} or scenario."


def _another_enemy(enemy: Side, is_too_easy: bool) -> str:
    if enemy.squads:
        return f"Try {'more' if is_too_easy else 'fewer'} {{enemy_points}}, or another scenario."
    if is_too_easy:
        return "Try a weaker {army}, a stronger {enemy} or another scenario."
    return "Try a stronger {army}, a weaker {enemy} or another scenario."
