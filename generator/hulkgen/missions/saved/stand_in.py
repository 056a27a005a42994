"""A scenario worked back from a saved mission, for when the pack that defined it has gone."""

from hulkgen.board.needs import Needs
from hulkgen.forces.plan import SidePlan
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Rule
from hulkgen.missions.rules.wording import STATED_FOR_EACH_SIDE, wordings
from hulkgen.missions.rules.workings import WORKINGS
from hulkgen.missions.scenario import Deployment, RuleUse, Scenario
from hulkgen.values import Located


def stand_in(library: Library, saved: Mission) -> tuple[Scenario, tuple[Rule, ...]]:
    """The scenario, and the rules that keep their saved words. The others are worked out anew."""
    book = wordings(library, "scenarios")
    uses, kept = [], []
    for rule in saved.rules:
        if rule.name in STATED_FOR_EACH_SIDE or rule.topic == "twist":
            continue
        if rule.name in WORKINGS and rule.name in book:
            figures = {"side", *book[rule.name].params} & rule.params.keys()
            uses.append(RuleUse(Located(rule.name), {k: rule.params[k] for k in sorted(figures)}))
        else:
            uses.append(RuleUse(Located(rule.name)))
            kept.append(rule)
    has_squads = {zone.side for zone in saved.board.zones if zone.squads}
    scenario = Scenario(
        id=saved.scenario,
        name=saved.story.scenario,
        board=Needs(),
        sides=tuple(
            SidePlan(side.id, side.army, side.name, side.team, side.points) for side in saved.sides
        ),
        rules=tuple(uses),
        victory=saved.victory,
        deployment={side.id: Deployment(split=side.id not in has_squads) for side in saved.sides},
    )
    return scenario, tuple(kept)
