"""A mission's twists, as the page's script needs them."""

from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.twists.parts import Twist
from hulkgen.missions.twists.wording import TwistWords
from hulkgen.render.companion.side_facts import Data


def twist_data(mission: Mission, twist: Twist, library: Library) -> Data:
    said = TwistWords(library, twist, mission.sides)
    printed = (rule.text for rule in mission.rules_on("twist") if rule.params.get("id") == twist.id)
    steps = [step.figures | {"span": step.turns, "words": said.clause(step)} for step in twist.do]
    return {
        "id": twist.id,
        "name": twist.name,
        "text": next(printed, "") or said.text(),
        "turn": twist.when.turn,
        "every": twist.when.every,
        "times": twist.when.times,
        "steps": steps,
    }
